//! An analog stick.

use serde::{Deserialize, Serialize};

/// How far a stick leans beyond its dead zone, from -[`FULL`](Self::FULL) to `FULL`. +Y is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick {
    /// To the right.
    pub x: i8,
    /// Downwards.
    pub y: i8,
}

impl Stick {
    /// All the way.
    pub const FULL: i8 = 127;

    /// The stick at those fractions of its travel.
    pub fn leaning(x: f32, y: f32) -> Self {
        let scale = |amount: f32| (amount.clamp(-1.0, 1.0) * f32::from(Self::FULL)).round() as i8;
        Self { x: scale(x), y: scale(y) }
    }

    /// This stick, or the other while this one is at rest.
    #[must_use]
    pub(crate) fn or(self, other: Self) -> Self {
        if self == Self::default() { other } else { self }
    }
}
