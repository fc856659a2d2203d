//! The guided match: a small field, a practice target that never fires, and one lesson at a time.

use serde::{Deserialize, Serialize};

use super::maps::Drawing;
use super::rules::weapon::Weapon;
use super::rules::{Battle, Event, Terms};
use crate::cartridge::{Button, Control, Dice, Seat, Ticks};

pub const PUPIL: Seat = Seat::ONE;
const HEALTH: u8 = 7;
/// Its clock never runs, but a match with no time left would end after a round.
const TIME: Ticks = Ticks::from_seconds(60);
const FIELD: &str = "
    ^^....#....^^
    ^...........^
    .........^...
    .1....#..^2..
    .........^...
    ^...........^
    ^^....#....^^";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Drive,
    Aim,
    Fire,
    EndTurn,
    Reload,
    Mortar,
    Rockfall,
    Finish,
}

impl Lesson {
    /// The lesson after `event` in the pupil's turn.
    pub fn after(self, event: Event) -> Self {
        match (self, event) {
            (Self::Drive, Event::TurnBegan(_)) => Self::Aim,
            (Self::Drive | Self::Aim, Event::Aimed) => Self::Fire,
            (Self::Fire, Event::Cancelled) => Self::Aim,
            (Self::Fire, Event::Fired(_)) => Self::EndTurn,
            (Self::EndTurn, Event::TurnBegan(_)) => Self::Reload,
            (Self::EndTurn | Self::Reload, Event::Supplied { .. }) => Self::Mortar,
            (Self::Mortar, Event::Fired(aim)) if aim.weapon == Weapon::Mortar => Self::Rockfall,
            (Self::Rockfall, Event::Damaged { tank: Some(_), .. }) => Self::Finish,
            _ => self,
        }
    }

    /// The control that it teaches.
    pub fn control(self) -> Control {
        match self {
            Self::Drive => Control::Dpad,
            Self::Aim | Self::Fire | Self::Rockfall | Self::Finish => Button::A.into(),
            Self::EndTurn => Button::Y.into(),
            Self::Reload => Button::R.into(),
            Self::Mortar => Button::X.into(),
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Drive => {
                "Drive right, towards the house. Each move costs a point. Use all three."
            }
            Self::Aim => {
                "A turn brings 5 points. On the bright tiles you keep the 3 that a shot costs. \
                Aim the cannon."
            }
            Self::Fire => "The sight shows chance and damage. Point it at the house and fire.",
            Self::EndTurn => "Too few points for another shot. Drive on, or end your turn early.",
            Self::Reload => "Shots use shells. Reload, or drive over those that a house leaves.",
            Self::Mortar => "The mortar fires over cover, 3 to 5 steps far. Try it.",
            Self::Rockfall => "Shoot the mountain beside tank 2, and the rocks will fall on it.",
            Self::Finish => {
                "Finish it! The cannon hits harder from behind. In a real match, fire closes in."
            }
        }
    }
}

pub fn battle(dice: Dice) -> Battle {
    let drawing = Drawing::read("the guide", FIELD).ok();
    let map = drawing.and_then(|drawing| drawing.for_players(2)).expect("the guide's map is sound");
    let terms = Terms { health: HEALTH, first_fire: None, ..Terms::full(2, TIME) };
    Battle::arranged(terms, map, vec![PUPIL, Seat::TWO], dice)
}
