//! Time as games know it: counted ticks, and the time of day that the console hands in.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A span of game time, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(0);
    /// One second.
    pub const SECOND: Self = Self(60);

    /// That many seconds.
    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::SECOND.0))
    }

    /// The whole seconds in it.
    pub const fn seconds(self) -> u32 {
        self.0 / Self::SECOND.0
    }

    /// Adds a tick.
    pub const fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Takes a tick away, and says whether none are left.
    pub const fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    /// Which picture of a looping animation is due, when each of its `pictures` lasts `each` ticks.
    pub const fn phase(self, each: u32, pictures: u32) -> u32 {
        self.0 / each % pictures
    }
}

/// Minutes and seconds, as in `2:05`.
impl fmt::Display for Ticks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.seconds() / 60, self.seconds() % 60)
    }
}

/// The local time, to the minute. It is noon until the console says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)")]
pub struct TimeOfDay(u8, u8);

impl TimeOfDay {
    /// That time on a 24-hour clock, if there is one.
    pub const fn new(hour: u8, minute: u8) -> Option<Self> {
        if hour < 24 && minute < 60 { Some(Self(hour, minute)) } else { None }
    }

    /// 0 to 23.
    pub const fn hour(self) -> u8 {
        self.0
    }

    /// 0 to 59.
    pub const fn minute(self) -> u8 {
        self.1
    }
}

impl Default for TimeOfDay {
    fn default() -> Self {
        Self(12, 0)
    }
}

impl TryFrom<(u8, u8)> for TimeOfDay {
    type Error = &'static str;

    fn try_from((hour, minute): (u8, u8)) -> Result<Self, Self::Error> {
        Self::new(hour, minute).ok_or("no such time of day")
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:02}:{:02}", self.0, self.1)
    }
}
