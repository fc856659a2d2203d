//! All of a campaign that is saved. Stars are not: the console keeps them for each player.

use serde::{Deserialize, Serialize};

use super::atlas::Cursor;
use crate::cartridge::{Dice, Ticks};
use crate::games::tanks::play::Play;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub dice: Dice,
    /// How many missions have been played to their end.
    pub finished: u32,
    pub crew: Crew,
    pub cursor: Cursor,
    pub phase: Phase,
    /// How long the present phase has been on.
    pub age: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Phase {
    Map,
    /// The orders, and the play that was left to read them again.
    Briefing(Option<Box<Play>>),
    Mission(Box<Play>),
}

/// Whether the second seat takes the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crew {
    /// Not until its pad is touched.
    Open,
    Alone,
    Together,
}

impl Crew {
    pub const fn size(self) -> usize {
        match self {
            Self::Open | Self::Alone => 1,
            Self::Together => 2,
        }
    }
}
