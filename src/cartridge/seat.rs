//! The places in a game.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four places in a game. It is shown and stored counting from 1.
///
/// A game for `n` always sees its players in the first `n` seats, whichever pads they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// How many there are.
    pub const COUNT: usize = 4;
    /// The first.
    pub const ONE: Self = Self(0);
    /// The second.
    pub const TWO: Self = Self(1);
    /// The third.
    pub const THREE: Self = Self(2);
    /// The fourth.
    pub const FOUR: Self = Self(3);
    /// All four, in order.
    pub const ALL: [Self; Self::COUNT] = [Self::ONE, Self::TWO, Self::THREE, Self::FOUR];

    /// The first `count` seats, four at most.
    pub fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(count)
    }

    /// The seat at `index`, counting from 0.
    pub fn at(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// 0 to 3.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 4.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The seat after this one at a table of `players`.
    #[must_use]
    pub fn next(self, players: usize) -> Self {
        Self::first(players).find(|&seat| seat > self).unwrap_or(Self::ONE)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::at(usize::from(number).wrapping_sub(1)).ok_or("seats go from 1 to 4")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}
