//! The four seats in front of the console.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Seat;

/// Where a person sits: each has a pad, a set of keys and a signed-in player of its own.
///
/// A game never sees these. Its [`Seat`]s are its own places, which the session hands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CouchSeat(Seat);

impl CouchSeat {
    pub const COUNT: usize = Seat::COUNT;
    pub const ONE: Self = Self(Seat::ONE);
    pub const TWO: Self = Self(Seat::TWO);
    pub const ALL: [Self; Self::COUNT] =
        [Self::ONE, Self::TWO, Self(Seat::THREE), Self(Seat::FOUR)];

    /// The seat at `index`, counting from 0.
    pub fn at(index: usize) -> Option<Self> {
        Seat::at(index).map(Self)
    }

    /// The seat with the same number as a place in a game.
    pub const fn numbered_as(place: Seat) -> Self {
        Self(place)
    }

    /// The place in a game with the same number, which gives a guest their name and colour.
    pub const fn usual_place(self) -> Seat {
        self.0
    }

    /// 0 to 3.
    pub const fn index(self) -> usize {
        self.0.index()
    }

    /// The next seat; after the last, the first.
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.next(Self::COUNT))
    }
}

impl TryFrom<u8> for CouchSeat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Seat::try_from(number).map(Self)
    }
}

impl fmt::Display for CouchSeat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
