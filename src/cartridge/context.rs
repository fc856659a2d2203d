//! What a cartridge may draw but its rules must never see: names, bindings, records, comfort.

use serde::{Deserialize, Serialize};

use super::{Button, Control, Date, Hue, Player, Seat, Ticks};
use crate::language::Message;

/// How a control looks on the device in a player's hands. `ui::glyph` draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Glyph {
    /// Keyboard keys, named as they are printed.
    Keys(Vec<String>),
    /// A pad's face button, by the side of the diamond that it is on.
    Face(super::Direction),
    /// Any other pad button, by name.
    Named(String),
    /// The d-pad, with the axes that matter.
    #[non_exhaustive]
    Dpad {
        /// Left and right matter.
        across: bool,
        /// Up and down matter.
        upright: bool,
    },
    /// Nothing is bound.
    Unbound,
    /// A face button of a pad whose brand is known, by the side of the diamond that it is on.
    Branded(Brand, super::Direction),
    /// Pad buttons that are pressed together, by name.
    Chord(Vec<String>),
}

/// Whose letters or shapes a pad's face buttons bear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Brand {
    /// A is below, B right, X left and Y above, each in its colour.
    Xbox,
    /// Cross, circle, square and triangle.
    PlayStation,
    /// B is below, A right, Y left and X above.
    Nintendo,
}

/// The quickest unassisted round of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BestTime {
    /// The category of the [`Outcome`](super::Outcome).
    pub category: String,
    /// Who set it.
    pub name: String,
    /// How long it took.
    pub time: Ticks,
}

/// One player's first try at the game of a day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DailyResult {
    /// The day.
    pub date: Date,
    /// Who played it.
    pub name: String,
    /// Their colour.
    pub hue: Hue,
    /// Whether they won.
    pub won: bool,
    /// How long it took, if it was timed and they had no help.
    pub time: Option<Ticks>,
    /// On how many days in a row they have won, up to that one.
    pub streak: u32,
}

impl DailyResult {
    /// A result of `player`, as a test would make one.
    pub fn new(date: Date, player: &Player, won: bool, time: Option<Ticks>, streak: u32) -> Self {
        Self { date, name: player.name.to_string(), hue: player.hue, won, time, streak }
    }
}

/// What the console lends to [`Cartridge::draw`](super::Cartridge::draw).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    pub(crate) players: [Player; Seat::COUNT],
    /// For each seat, a glyph for each of [`Control::ALL`].
    pub(crate) glyphs: [Vec<Glyph>; Seat::COUNT],
    pub(crate) open: [bool; Seat::COUNT],
    pub(crate) best_times: Vec<BestTime>,
    pub(crate) calm: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) daily_results: Vec<DailyResult>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) child_mode: bool,
    /// The hint bar, with the menu button last. Only the end of a recording holds it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) hint_bar: Vec<(Glyph, String)>,
    /// The message behind each of its English verbs. Older recordings have none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) hint_messages: Vec<Message>,
}

impl Default for Context {
    fn default() -> Self {
        Self {
            players: Seat::ALL.map(Player::guest),
            glyphs: Seat::ALL.map(|_| Control::ALL.map(Glyph::on_a_standard_pad).to_vec()),
            open: [false; Seat::COUNT],
            best_times: Vec::new(),
            calm: false,
            daily_results: Vec::new(),
            child_mode: false,
            hint_bar: Vec::new(),
            hint_messages: Vec::new(),
        }
    }
}

impl Context {
    /// Who plays this seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// How `control` looks on the device that this seat used last.
    pub fn glyph(&self, seat: Seat, control: impl Into<Control>) -> &Glyph {
        let control = control.into();
        let index = Control::ALL.iter().position(|&known| known == control);
        index.and_then(|index| self.glyphs[seat.index()].get(index)).unwrap_or(&Glyph::Unbound)
    }

    /// Whether the computer only holds this seat until a person steers.
    pub fn is_open(&self, seat: Seat) -> bool {
        self.open[seat.index()]
    }

    /// This cartridge's best times, one for each category that has one.
    pub fn best_times(&self) -> &[BestTime] {
        &self.best_times
    }

    /// The household's results in this cartridge's game of `date`: the winners first, from the
    /// quickest. The console lends those of today and of yesterday.
    pub fn daily_results(&self, date: Date) -> impl Iterator<Item = &DailyResult> {
        self.daily_results.iter().filter(move |result| result.date == date)
    }

    /// Whether the console is in child mode, for a game that has a gentler look.
    pub fn child_mode(&self) -> bool {
        self.child_mode
    }

    /// Whether the players asked for less shake and flash.
    pub fn calm(&self) -> bool {
        self.calm
    }

    /// The same with a hint bar, for the end of a recording.
    #[must_use]
    pub(crate) fn with_hint_bar(self, hints: Vec<(Glyph, Message)>) -> Self {
        let hint_bar = hints.iter().map(|(glyph, verb)| (glyph.clone(), verb.english())).collect();
        Self { hint_bar, hint_messages: hints.into_iter().map(|(_, verb)| verb).collect(), ..self }
    }

    /// That hint bar, for drawing in the present language.
    pub(crate) fn recorded_hints(&self) -> Vec<(Glyph, Message)> {
        let hint = |(index, (glyph, verb)): (usize, &(Glyph, String))| {
            (glyph.clone(), Message::behind(verb, self.hint_messages.get(index)))
        };
        self.hint_bar.iter().enumerate().map(hint).collect()
    }

    /// The context for an inner game whose seats are `seats` of this one, in that order.
    #[must_use]
    pub(crate) fn reseated(&self, seats: &[Seat]) -> Self {
        let mut inner = Self { calm: self.calm, child_mode: self.child_mode, ..Self::default() };
        for (to, from) in (0..Seat::COUNT).zip(seats) {
            inner.players[to] = self.player(*from).clone();
            inner.glyphs[to].clone_from(&self.glyphs[from.index()]);
        }
        inner
    }
}

impl Glyph {
    pub(crate) fn on_a_standard_pad(control: Control) -> Self {
        use super::Direction::{Down, Left, Right, Up};
        let dpad = |across, upright| Self::Dpad { across, upright };
        match control {
            Control::Dpad => dpad(true, true),
            Control::LeftRight | Control::Button(Button::Left | Button::Right) => dpad(true, false),
            Control::UpDown | Control::Button(Button::Up | Button::Down) => dpad(false, true),
            Control::Button(Button::A) => Self::Face(Down),
            Control::Button(Button::B) => Self::Face(Right),
            Control::Button(Button::X) => Self::Face(Left),
            Control::Button(Button::Y) => Self::Face(Up),
            Control::Button(other) => Self::Named(other.name().to_uppercase()),
            Control::Menu => Self::Named("SELECT".into()),
            Control::Typing | Control::Digits(..) => Self::Unbound,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, msg};

    #[test]
    fn a_recorded_hint_is_stored_in_english_and_drawn_in_the_present_language() {
        let context = Context::default().with_hint_bar(vec![(Glyph::Unbound, msg!("skill-easy"))]);
        let mut stored = Language::german().during(|| serde_json::to_value(&context).unwrap());
        assert_eq!(stored["hint_bar"][0][1], "Easy");
        let in_german = |stored: &serde_json::Value| {
            let hints = Context::deserialize(stored).unwrap().recorded_hints();
            Language::german().during(|| hints[0].1.words().to_string())
        };
        assert_eq!(in_german(&stored), "Leicht");
        stored.as_object_mut().unwrap().remove("hint_messages");
        assert_eq!(in_german(&stored), "Easy");
    }
}
