//! What a player does on one tick.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Button, Direction, Pad, Point, Seat};

/// A small thumb finds any of these, so all are the one button.
const THE_BUTTON: [Button; 4] = [Button::A, Button::B, Button::X, Button::Y];

/// A direction and one button, from a person or from a bot. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Command {
    /// The directions that are held: -1, 0 or 1 on each axis.
    pub heading: Point,
    /// Whether the button went down on this tick. A press during a freeze arrives after it.
    pub pressed: bool,
    /// Whether the button is down.
    pub held: bool,
}

impl Command {
    /// Steers by the signs of `heading`.
    pub fn steering(heading: Point) -> Self {
        Self { heading: Point::new(heading.x.signum(), heading.y.signum()), ..Self::default() }
    }

    /// The same, with the button going down if `pressed`.
    #[must_use]
    pub fn pressing(self, pressed: bool) -> Self {
        Self { pressed, held: self.held || pressed, ..self }
    }

    /// The same, with the button staying down if `held`.
    #[must_use]
    pub fn holding(self, held: bool) -> Self {
        Self { held: held || self.pressed, ..self }
    }

    /// Whether it steers that way, alone or on a diagonal.
    pub fn steers(self, direction: Direction) -> bool {
        let offset = direction.offset();
        offset.x * self.heading.x.signum() + offset.y * self.heading.y.signum() > 0
    }

    pub(super) fn of(pad: &Pad) -> Self {
        Self::steering(pad.held.heading())
            .pressing(THE_BUTTON.iter().any(|&button| pad.pressed(button)))
            .holding(THE_BUTTON.iter().any(|&button| pad.holds(button)))
    }
}

/// What one seat brings to a tick, for rules that are kept apart from sound and picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// What it does.
    pub command: Command,
    /// How much help it gets, from 0 to 3.
    pub handicap: u8,
}

/// A [`Move`] for each seat.
pub type Moves = [Move; Seat::COUNT];
