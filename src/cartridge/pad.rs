//! The twelve buttons and the stick of one player, after mapping.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::{Direction, ExtraPad, Point, Stick};

/// How long a direction is held before it first repeats, in ticks.
const REPEAT_DELAY: u16 = 14;
/// From how many ticks after that it repeats how often: the longer the hold, the faster.
const REPEAT_PERIODS: [(u16, u16); 3] = [(36, 2), (12, 3), (0, 6)];

/// A button of the console's pad. `A` confirms and `B` goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    L,
    R,
    Start,
    Select,
}

impl Button {
    /// All twelve.
    pub const ALL: [Self; 12] = {
        use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
        [Up, Down, Left, Right, A, B, X, Y, L, R, Start, Select]
    };

    /// Its name in scripts, the status and the config.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"]
            [self as usize]
    }

    /// The button of that name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(name))
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(u16);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// The four directions.
    pub const DPAD: Self = Self(0b1111);

    /// Whether `button` is in the set.
    pub fn contains(self, button: impl Into<Button>) -> bool {
        !(self & button.into().into()).is_empty()
    }

    /// Whether the set has no button.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The buttons in the set.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }

    /// Where the directions in the set point: -1, 0 or 1 on each axis.
    pub fn heading(self) -> Point {
        let held = Direction::ALL.into_iter().filter(|&direction| self.contains(direction));
        held.fold(Point::default(), |sum, direction| sum + direction.offset())
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self(1 << button as u16)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, |set, button| set | button.into())
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Buttons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Buttons {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// One player's buttons and stick during one tick.
///
/// A stick that leans far also holds the direction buttons, so most games can ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pad {
    /// The buttons that are down.
    pub held: Buttons,
    /// The buttons that went down on this tick.
    pub pressed: Buttons,
    /// The stick; at rest for keys and d-pads.
    pub stick: Stick,
    /// For how many ticks the same directions have been held.
    steady: u16,
    /// At rest, unless a ROM uses them.
    #[serde(skip_serializing_if = "ExtraPad::is_at_rest")]
    pub(crate) extra: ExtraPad,
}

impl Pad {
    /// Whether `button` is down.
    pub fn holds(&self, button: impl Into<Button>) -> bool {
        self.held.contains(button)
    }

    /// Whether `button` went down on this tick.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        self.pressed.contains(button)
    }

    /// How a cursor moves on this tick, by -1, 0 or 1 on each axis: once when a direction is
    /// pressed, then again and again, ever faster, while it is held.
    pub fn step(&self) -> Point {
        let repeats = self.steady.checked_sub(REPEAT_DELAY).is_some_and(|since| {
            let period = REPEAT_PERIODS.iter().find(|(from, _)| since >= *from);
            period.is_some_and(|(_, period)| since % period == 0)
        });
        if repeats { self.held.heading() } else { self.pressed.heading() }
    }

    /// [`step`](Self::step) as one direction, for cursors that cannot move diagonally.
    pub fn direction(&self) -> Option<Direction> {
        let step = self.step();
        let along = if step.y == 0 { step } else { Point::new(0, step.y) };
        Direction::ALL.into_iter().find(|direction| direction.offset() == along)
    }

    /// This pad one tick later, when it holds `held`.
    #[must_use]
    pub(crate) fn followed_by(&self, held: Buttons, stick: Stick) -> Self {
        let directions = held & Buttons::DPAD;
        let same = !directions.is_empty() && directions == self.held & Buttons::DPAD;
        let steady = if same { self.steady.wrapping_add(1) } else { 0 };
        Self { held, pressed: held - self.held, stick, steady, extra: ExtraPad::default() }
    }

    #[must_use]
    pub(crate) fn with_extra(self, extra: ExtraPad) -> Self {
        Self { extra, ..self }
    }

    /// This pad as if opposite directions cancelled each other.
    #[must_use]
    pub(crate) fn without_opposites(&self) -> Self {
        let is_opposed =
            |direction: &Direction| self.holds(*direction) && self.holds(direction.opposite());
        self.without(Direction::ALL.into_iter().filter(is_opposed).map(Button::from).collect())
    }

    /// Two pads as one.
    #[must_use]
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let steers = |pad: &Self| !(pad.held & Buttons::DPAD).is_empty();
        let other_is_newer = steers(other) && (!steers(self) || other.steady < self.steady);
        Self {
            held: self.held | other.held,
            pressed: self.pressed | other.pressed,
            stick: self.stick.or(other.stick),
            extra: self.extra.merged(other.extra),
            steady: if other_is_newer { other.steady } else { self.steady },
        }
    }

    /// This pad as if `buttons` were not there.
    #[must_use]
    pub(crate) fn without(&self, buttons: Buttons) -> Self {
        Self { held: self.held - buttons, pressed: self.pressed - buttons, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_direction_steps_once_then_repeats_ever_faster() {
        let mut pad = Pad::default();
        let mut steps = Vec::new();
        for tick in 0..56 {
            pad = pad.followed_by(Button::Left.into(), Stick::default());
            steps.extend(pad.direction().map(|_| tick));
        }
        assert_eq!(steps, [0, 14, 20, 26, 29, 32, 35, 38, 41, 44, 47, 50, 52, 54]);
    }
}
