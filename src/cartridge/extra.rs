//! What an emulated machine may have beyond the twelve buttons: triggers, sticks, a stylus, motors.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::{Direction, Point, Rect, Stick};

/// A trigger, the click of a stick, or one direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    L2,
    R2,
    L3,
    R3,
    LeftStick(Direction),
    RightStick(Direction),
}

impl Extra {
    /// Those that are either down or up, in the order of libretro's numbers.
    pub const BUTTONS: [Self; 4] = [Self::L2, Self::R2, Self::L3, Self::R3];

    pub fn all() -> impl Iterator<Item = Self> {
        let left = Direction::ALL.map(Self::LeftStick);
        let right = Direction::ALL.map(Self::RightStick);
        [Self::BUTTONS, left, right].into_iter().flatten()
    }

    /// Its name in the config and the status.
    pub const fn name(self) -> &'static str {
        [
            "l2",
            "r2",
            "l3",
            "r3",
            "left_stick_up",
            "left_stick_down",
            "left_stick_left",
            "left_stick_right",
            "right_stick_up",
            "right_stick_down",
            "right_stick_left",
            "right_stick_right",
        ][self.index()]
    }

    /// Its place in [`all`](Self::all).
    pub const fn index(self) -> usize {
        match self {
            Self::L2 => 0,
            Self::R2 => 1,
            Self::L3 => 2,
            Self::R3 => 3,
            Self::LeftStick(direction) => 4 + direction as usize,
            Self::RightStick(direction) => 8 + direction as usize,
        }
    }
}

/// A set of extras.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras(u16);

impl Extras {
    pub const NONE: Self = Self(0);
    pub const BUTTONS: Self = Self(0x00F);
    pub const LEFT_STICK: Self = Self(0x0F0);
    pub const RIGHT_STICK: Self = Self(0xF00);

    pub fn contains(self, extra: Extra) -> bool {
        !(self & extra.into()).is_empty()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Extra> {
        Extra::all().filter(move |&extra| self.contains(extra))
    }
}

impl From<Extra> for Extras {
    fn from(extra: Extra) -> Self {
        Self(1 << extra.index())
    }
}

impl FromIterator<Extra> for Extras {
    fn from_iter<I: IntoIterator<Item = Extra>>(extras: I) -> Self {
        extras.into_iter().fold(Self::NONE, |set, extra| set | extra.into())
    }
}

impl BitOr for Extras {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Extras {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Extras {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// How one player holds the extras during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExtraPad {
    /// Those of [`Extra::BUTTONS`] that are down.
    pub held: Extras,
    pub left: Stick,
    pub right: Stick,
}

impl ExtraPad {
    pub fn is_at_rest(&self) -> bool {
        *self == Self::default()
    }

    /// Two pads as one.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        Self {
            held: self.held | other.held,
            left: self.left.or(other.left),
            right: self.right.or(other.right),
        }
    }
}

/// What a running game does with the controls beyond the twelve buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// The extras that have an effect.
    pub(crate) used: Extras,
    /// Those of them that no hotkey may take.
    pub(crate) needed: Extras,
    pub(crate) stylus: bool,
}

/// The mouse over a game's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stylus {
    pub at: Spot,
    pub touches: bool,
}

/// A place in a picture of any size. Both numbers go from -32,767 at the left or top to 32,767.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
}

impl Spot {
    /// The middle of the pixel `at` of a picture that covers `area`, if it is inside.
    pub fn within(area: Rect, at: Point) -> Option<Self> {
        let along = |offset: i32, length: i32| {
            let length = i64::from(length);
            ((2 * i64::from(offset) + 1 - length) * i64::from(i16::MAX) / length) as i16
        };
        area.contains(at)
            .then(|| Self { x: along(at.x - area.x, area.w), y: along(at.y - area.y, area.h) })
    }
}

/// How fast a pad's two motors turn, until something else is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vibration {
    pub strong: u16,
    pub weak: u16,
}
