//! The guided match: a small field, a practice target that never fires, and one lesson at a time.

use serde::{Deserialize, Serialize};

use super::maps::Drawing;
use super::rules::weapon::Weapon;
use super::rules::{Battle, Event, Terms};
use crate::cartridge::{Button, Control, Dice, Seat, Ticks};
use crate::language::{Message, msg};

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

    pub fn advice(self) -> Message {
        match self {
            Self::Drive => {
                msg!("tanks-lesson-drive")
            }
            Self::Aim => {
                msg!("tanks-lesson-aim")
            }
            Self::Fire => msg!("tanks-lesson-fire"),
            Self::EndTurn => msg!("tanks-lesson-end"),
            Self::Reload => msg!("tanks-lesson-reload"),
            Self::Mortar => msg!("tanks-lesson-mortar"),
            Self::Rockfall => msg!("tanks-lesson-rocks"),
            Self::Finish => {
                msg!("tanks-lesson-finish")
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
