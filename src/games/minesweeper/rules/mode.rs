//! The ways to play, and what holds for every round of a game.

use super::grid::{Cell, Field};
use super::lesson::Lesson;
use crate::cartridge::{Seat, Ticks};

/// In a party hunt, how long a player may take over one move, and how long the hunt may last.
pub const MOVE_LIMIT: Ticks = Ticks::from_seconds(8);
pub const PARTY_LIMIT: Ticks = Ticks::from_seconds(150);
/// How long a rush may last, and how long a hunter must rest in it after a miss.
pub const RUSH_LIMIT: Ticks = Ticks::from_seconds(55);
pub const REST: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Together,
    Hunt,
    /// A hunt against the clock. It has no safe opening, which would be a gift to whoever is second.
    Party,
    /// A hunt against the clock in which all dig at once.
    Rush,
    /// Alone on the board of the day.
    Daily,
    /// Alone on a puzzle of the path.
    Lesson(&'static Lesson),
}

/// What holds for every round of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub field: Field,
    pub mode: Mode,
    pub players: usize,
    pub no_guess: bool,
    /// How many mines it takes to lose.
    pub lives: u8,
}

impl Rules {
    /// With one life, and boards that need no guess.
    pub const fn new(field: Field, mode: Mode, players: usize) -> Self {
        Self { field, mode, players, no_guess: true, lives: 1 }
    }

    pub const fn lesson(&self) -> Option<&'static Lesson> {
        if let Mode::Lesson(lesson) = self.mode { Some(lesson) } else { None }
    }

    pub fn is_hunt(&self) -> bool {
        matches!(self.mode, Mode::Hunt | Mode::Party | Mode::Rush)
    }

    pub fn takes_turns(&self) -> bool {
        matches!(self.mode, Mode::Hunt | Mode::Party)
    }

    /// How long a round may last. Only those of a cup have a limit.
    pub fn time_limit(&self) -> Option<Ticks> {
        match self.mode {
            Mode::Party => Some(PARTY_LIMIT),
            Mode::Rush => Some(RUSH_LIMIT),
            _ => None,
        }
    }

    /// Where the cursor of `seat` begins: in the middle, in a quarter of its own, or on a pattern.
    pub fn start(&self, seat: Seat) -> Cell {
        let middle = self.field.middle();
        let (x, y) = [(-1, -1), (1, 1), (1, -1), (-1, 1)][seat.index()];
        match self.mode {
            Mode::Rush => middle + (x * middle.x / 2, y * middle.y / 2),
            Mode::Lesson(lesson) => lesson.pattern.iter().next().unwrap_or(middle),
            _ => middle,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.players)
    }
}
