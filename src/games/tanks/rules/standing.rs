//! How a match ends, and how well each side has done.

use serde::{Deserialize, Serialize};

use super::tank::Tank;
use crate::cartridge::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Destruction,
    Time,
    /// The two ends of a mission.
    Success,
    Failure,
}

/// How well a side has done. Its fields count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    health: u32,
    /// How many tanks fell before this side's last did; 0 while it survives.
    outlived: usize,
    dealt: u32,
}

impl Standing {
    /// That of the seats for which `is_ally` holds. `fallen` are the destroyed, from first to last.
    pub fn of(is_ally: impl Fn(Seat) -> bool, tanks: &[Tank], fallen: &[Seat]) -> Self {
        let total = |part: fn(&Tank) -> u8| -> u32 {
            tanks.iter().filter(|tank| is_ally(tank.seat)).map(part).map(u32::from).sum()
        };
        let health = total(|tank| tank.health);
        let fell = fallen.iter().rposition(|&other| is_ally(other)).filter(|_| health == 0);
        Self { health, outlived: fell.unwrap_or(0), dealt: total(|tank| tank.dealt) }
    }
}

/// Whether health alone sets the winner apart, so that the damage dealt does not count.
pub fn is_won_on_health(standings: &[Standing]) -> bool {
    let best = standings.iter().max();
    best.is_some_and(|best| {
        standings.iter().all(|other| other == best || other.health < best.health)
    })
}
