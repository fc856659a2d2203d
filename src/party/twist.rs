//! Now and then a round is tilted towards whoever is behind.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Dice, Seat};

/// How often a round that may have a twist gets one, in percent.
const CHANCE: u8 = 50;
/// How many points the last must be behind.
const LEAST_GAP: u8 = 2;
/// What a tailwind adds to a handicap.
pub const TAILWIND_STARS: u8 = 2;
/// The points for finishing ahead of a hunted leader.
pub const BOUNTY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// The last gets more stars.
    Tailwind(Seat),
    /// The points of the last count double.
    Double(Seat),
    /// All who finish ahead of the leader get a bounty.
    Hunt(Seat),
}

/// The scoreboard, as far as a twist depends on it.
pub struct Race<'a> {
    pub leaders: &'a [Seat],
    pub trailing: &'a [Seat],
    /// The points between them.
    pub gap: u8,
    pub is_final: bool,
}

impl Twist {
    /// Perhaps a twist. `can_take_stars` says whose handicap is not yet the highest.
    pub fn draw(
        race: &Race,
        can_take_stars: impl Fn(Seat) -> bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        if race.gap < LEAST_GAP || !dice.chance(CHANCE) {
            return None;
        }
        let mut twists = Vec::new();
        // To help only one of several who are last would be a favour of its own.
        if let &[last] = race.trailing {
            twists.extend(can_take_stars(last).then_some(Self::Tailwind(last)));
            twists.extend((!race.is_final).then_some(Self::Double(last)));
        }
        if let &[leader] = race.leaders {
            twists.push(Self::Hunt(leader));
        }
        dice.pick(&twists).copied()
    }

    /// Whom it is about.
    pub fn seat(self) -> Seat {
        let (Self::Tailwind(seat) | Self::Double(seat) | Self::Hunt(seat)) = self;
        seat
    }

    /// What it adds to the `prize` of `seat`, in a round in which each came in its `place`.
    pub fn bonus(self, seat: Seat, prize: u8, place: impl Fn(Seat) -> u8) -> u8 {
        match self {
            Self::Double(last) if last == seat => prize,
            Self::Hunt(leader) if place(seat) < place(leader) => BOUNTY,
            _ => 0,
        }
    }
}
