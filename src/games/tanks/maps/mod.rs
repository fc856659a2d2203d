//! Where the map of a match comes from: the seed, or a drawing.

mod drawn;
mod generated;
#[cfg(test)]
mod tests;

use super::rules::Map;
use crate::cartridge::{Dice, Point};
pub use drawn::Drawing;
pub use generated::{BRAWL_SIZE, Landscape};

#[derive(Clone, Debug)]
pub enum Source {
    /// A new map of that size for every match.
    Generated(Landscape, Point),
    /// A new small map, on which the tanks start near each other.
    Close(Landscape),
    Drawn(Map),
}

impl Source {
    pub fn map(&self, players: usize, dice: &mut Dice) -> Map {
        match self {
            Self::Generated(landscape, size) => landscape.generate(*size, players, dice),
            Self::Close(landscape) => landscape.generate_close(players, dice),
            Self::Drawn(map) => map.clone(),
        }
    }
}
