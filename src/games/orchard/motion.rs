//! What still moves after an event, and changes nothing in the game.

use serde::{Deserialize, Serialize};

use super::ground::TREES;
use crate::Seat;

/// How long each motion lasts, in ticks.
pub const SHAKING: u8 = 24;
pub const TOSSING: u8 = 24;
pub const LIFTING: u8 = 8;

#[derive(Default, Serialize, Deserialize)]
pub struct Motion {
    /// The ticks that are left of each tree's shaking.
    pub trees: [u8; TREES.len()],
    pub hands: [Hands; Seat::COUNT],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Hands {
    /// The ticks that are left of lifting an apple, and of tossing so many into the basket.
    pub lifting: u8,
    pub tossing: u8,
    pub tossed: u8,
}

impl Motion {
    pub fn tick(&mut self) {
        self.trees = self.trees.map(|left| left.saturating_sub(1));
        for hands in &mut self.hands {
            hands.lifting = hands.lifting.saturating_sub(1);
            hands.tossing = hands.tossing.saturating_sub(1);
        }
    }
}
