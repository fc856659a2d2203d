//! The two weapons: their range, their chances and their damage.

use serde::{Deserialize, Serialize};

use crate::cartridge::Point;

/// The cannon's chance to hit in percent, at 1 tile and on to the end of its range.
const CANNON_CHANCES: [u8; 6] = [100, 100, 100, 85, 70, 55];
/// Its range in tiles.
pub const CANNON_RANGE: usize = CANNON_CHANCES.len();
const MORTAR_CHANCE: u8 = 75;
/// The mortar's range in steps.
pub const MORTAR_NEAREST: i32 = 3;
pub const MORTAR_FARTHEST: i32 = 5;
pub const DAMAGE: u8 = 2;
pub const DAMAGE_FROM_BEHIND: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Cannon,
    Mortar,
}

impl Weapon {
    pub const ALL: [Self; 2] = [Self::Cannon, Self::Mortar];

    /// The shells that one shot takes.
    pub const fn shells(self) -> u8 {
        match self {
            Self::Cannon => 1,
            Self::Mortar => 2,
        }
    }

    /// The chance to hit, in percent, at that many steps.
    pub fn chance(self, steps: i32) -> u8 {
        match self {
            Self::Cannon => *CANNON_CHANCES.get((steps - 1) as usize).unwrap_or(&0),
            Self::Mortar => MORTAR_CHANCE,
        }
    }
}

/// A weapon and its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub weapon: Weapon,
    pub at: Point,
}
