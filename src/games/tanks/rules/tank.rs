//! One tank: its supplies, and what things cost it.

use serde::{Deserialize, Serialize};

use super::action::{Refusal, check};
use super::crates::{Gift, REPAIR};
use super::terms::MOST_HEALTH;
use super::weapon::Weapon;
use crate::cartridge::{Direction, Point, Seat};

pub const TURN_POINTS: u8 = 5;
/// Fewer points for the very first turn make up for going first.
pub const OPENING_POINTS: u8 = 3;
pub const MOVE_COST: u8 = 1;
pub const SHOT_COST: u8 = 3;
pub const RELOAD_COST: u8 = 3;
pub const STARTING_SHELLS: u8 = 3;
pub const MOST_SHELLS: u8 = 4;
/// What reloading gives, and what a building leaves.
pub const RESUPPLY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tank {
    pub seat: Seat,
    pub at: Point,
    pub facing: Direction,
    pub health: u8,
    pub full_health: u8,
    /// Action points; none unless it is on turn.
    pub points: u8,
    pub shells: u8,
    /// The damage that it has done to enemies.
    pub dealt: u8,
}

impl Tank {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Whether it has the points and the shells for a shot.
    pub fn can_shoot(&self, weapon: Weapon) -> Result<(), Refusal> {
        check(self.points >= SHOT_COST, Refusal::Points)?;
        check(self.shells >= weapon.shells(), Refusal::Shells)
    }

    pub fn receive(&mut self, gift: Gift) {
        match gift {
            Gift::Repair => {
                self.health = MOST_HEALTH.min(self.health + REPAIR);
                self.full_health = self.full_health.max(self.health);
            }
            Gift::Boost => self.points = TURN_POINTS,
        }
    }

    pub fn can_reload(&self) -> Result<(), Refusal> {
        check(self.points >= RELOAD_COST, Refusal::Points)?;
        check(self.shells < MOST_SHELLS, Refusal::Full)
    }
}
