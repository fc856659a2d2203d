//! What is fixed before a match: how many play, and for what.

use super::court::Court;
use crate::cartridge::Ticks;

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first to that many points wins.
    Points(u8),
    /// Each has that many lives, and the last with any wins.
    Lives(u8),
    /// A miss scores for everyone else, until that time is up. Nobody has to sit out.
    Clock(Ticks),
    /// One life each, and paddles that wear away.
    SuddenDeath,
}

/// All that is fixed before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub players: usize,
    pub goal: Goal,
}

impl Format {
    pub fn court(self) -> Court {
        Court::for_players(self.players)
    }

    /// The lives that each starts with, if the score counts lives.
    pub fn lives(self) -> Option<u8> {
        match self.goal {
            Goal::Lives(lives) => Some(lives),
            Goal::SuddenDeath => Some(1),
            Goal::Points(_) | Goal::Clock(_) => None,
        }
    }

    /// Whether it is a round of a cup, which starts by itself and cannot be stopped.
    pub fn is_cup_round(self) -> bool {
        matches!(self.goal, Goal::Clock(_) | Goal::SuddenDeath)
    }
}
