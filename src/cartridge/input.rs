//! Everything that reaches a game from outside during one tick.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Date, Pad, Point, Progress, Seat, Stylus, TimeOfDay, Tuning};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    /// A child can beat it.
    Easy,
    /// A fair match for most.
    #[default]
    Normal,
    /// As well as it can.
    Hard,
}

impl Skill {
    /// The skill called `easy`, `normal` or `hard`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::Easy),
            "normal" => Some(Self::Normal),
            "hard" => Some(Self::Hard),
            _ => None,
        }
    }
}

/// Who steers a seat. It can change on any tick, so a game keeps a bot ready for every seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pilot {
    /// The seat is not in the game.
    #[default]
    Nobody,
    /// A person.
    Human,
    /// The game's own bot.
    Computer(Skill),
}

/// A player's colour. `ui::Ramp::of` gives its shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Blue,
    Red,
    Green,
    Gold,
    Violet,
    Orange,
    Pink,
    Teal,
}

impl Hue {
    /// Every hue; the first four are the seats' own.
    pub const ALL: &[Self] = {
        use Hue::{Blue, Gold, Green, Orange, Pink, Red, Teal, Violet};
        &[Blue, Red, Green, Gold, Violet, Orange, Pink, Teal]
    };
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// A person, the computer, or nobody.
    pub pilot: Pilot,
    /// Up to [`NAME_LIMIT`](Self::NAME_LIMIT) characters.
    pub name: Arc<str>,
    /// Their colour.
    pub hue: Hue,
    /// Their shape, for `ui::emblem`.
    pub emblem: u8,
    /// How much help they get, from 0 for none to [`HANDICAP_LIMIT`](Self::HANDICAP_LIMIT).
    pub handicap: u8,
    /// Whether the computer only stands in for the person of this name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    /// Their medals and stars in this cartridge. Guests share the household's.
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
}

impl Player {
    /// The most characters in a name.
    pub const NAME_LIMIT: usize = 12;
    /// The most help that a player can get.
    pub const HANDICAP_LIMIT: u8 = 3;

    /// The person in `seat` who has not signed in.
    pub fn guest(seat: Seat) -> Self {
        // Made once, because every tick asks for several.
        static NAMES: LazyLock<[Arc<str>; Seat::COUNT]> =
            LazyLock::new(|| Seat::ALL.map(|seat| format!("Player {seat}").into()));
        Self {
            pilot: Pilot::Human,
            name: Arc::clone(&NAMES[seat.index()]),
            hue: Hue::ALL[seat.index()],
            emblem: seat.index() as u8,
            handicap: 0,
            stand_in: false,
            progress: Progress::default(),
        }
    }

    /// The computer in `seat`.
    pub fn computer(seat: Seat, skill: Skill) -> Self {
        let name = format!("CPU {seat}").into();
        Self { pilot: Pilot::Computer(skill), name, ..Self::guest(seat) }
    }

    /// The computer's skill, if it is the computer.
    pub fn skill(&self) -> Option<Skill> {
        match self.pilot {
            Pilot::Computer(skill) => Some(skill),
            Pilot::Human | Pilot::Nobody => None,
        }
    }
}

/// A press of a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Click {
    /// The main button.
    Left,
    /// The main button with Shift held.
    Shift,
    /// The other button.
    Right,
    /// The wheel.
    Middle,
}

/// The mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pointer {
    /// Where it is in the frame; nothing before it first moves, and in the borders.
    pub at: Option<Point>,
    /// Whether it moved on this tick.
    pub moved: bool,
    /// The button that went down on this tick.
    pub clicked: Option<Click>,
    /// The button that is down.
    pub held: Option<Click>,
}

impl Pointer {
    /// Where it is, if it moved or clicked on this tick: the moment for a cursor to follow it.
    pub fn pointing(&self) -> Option<Point> {
        self.at.filter(|_| self.moved || self.clicked.is_some())
    }

    /// Where the main button went down on this tick.
    pub fn left_click(&self) -> Option<Point> {
        self.at.filter(|_| self.clicked == Some(Click::Left))
    }
}

/// The only way into a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Input {
    /// Who is in each seat.
    pub players: [Player; Seat::COUNT],
    /// Each seat's own pad. It is at rest while the computer steers the seat.
    pub pads: [Pad; Seat::COUNT],
    /// Whether each seat has shown that it has a device of its own, by using it in this game.
    pub present: [bool; Seat::COUNT],
    /// All devices as one, also those of people who have no place in the game.
    pub anyone: Pad,
    /// During text entry, the keys that still work as buttons, whichever seat they belong to.
    pub(crate) typist: Pad,
    /// The mouse.
    pub pointer: Pointer,
    /// The character typed on this tick. Fast typing is spread over the following ticks.
    pub typed: Option<char>,
    /// The local time.
    pub time: TimeOfDay,
    /// The local date. A game of the day notes it in its state when it deals.
    #[serde(skip_serializing_if = "Date::is_default")]
    pub date: Date,
    /// Whether a child must not get beyond what a parent has allowed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) child_mode: bool,
    /// The disc that is put in on this tick, counting from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) disc: Option<u32>,
    /// The mouse, for a game that has a stylus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stylus: Option<Stylus>,
    /// Whether the machine's reset button is pressed on this tick.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) reset: bool,
    /// What a ROM's machine is tuned to from this tick on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tuning: Option<Arc<Tuning>>,
}

impl Default for Input {
    /// Four guests who touch nothing.
    fn default() -> Self {
        Self {
            players: Seat::ALL.map(Player::guest),
            pads: Default::default(),
            present: Default::default(),
            anyone: Pad::default(),
            typist: Pad::default(),
            pointer: Pointer::default(),
            typed: None,
            time: TimeOfDay::default(),
            date: Date::default(),
            child_mode: false,
            disc: None,
            stylus: None,
            reset: false,
            tuning: None,
        }
    }
}

impl Input {
    /// Who is in `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The pad of `seat`, for games in which all play at once.
    pub fn pad(&self, seat: Seat) -> &Pad {
        &self.pads[seat.index()]
    }

    /// Whether a person steers `seat`.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).pilot == Pilot::Human
    }

    /// The pad that acts for `seat` on its turn: its own if it has one, else any that is passed
    /// around. During text entry the keyboard is everyone's.
    pub fn turn_pad(&self, seat: Seat) -> &Pad {
        match self.is_person(seat) {
            true if !self.present[seat.index()] => &self.anyone,
            true if !self.typist.held.is_empty() => &self.typist,
            _ => self.pad(seat),
        }
    }

    /// The input for an inner game whose seats are `seats` of this one, in that order.
    #[must_use]
    pub(crate) fn reseated(&self, seats: &[Seat]) -> Self {
        let mut inner = self.clone();
        for to in 0..Seat::COUNT {
            if let Some(from) = seats.get(to) {
                inner.players[to] = self.player(*from).clone();
                inner.pads[to] = *self.pad(*from);
                inner.present[to] = self.present[from.index()];
            } else {
                inner.players[to].pilot = Pilot::Nobody;
                inner.pads[to] = Pad::default();
            }
        }
        inner
    }
}
