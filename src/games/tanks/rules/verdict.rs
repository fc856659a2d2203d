//! When a match is decided, and who stands where at its end.

use serde::{Deserialize, Serialize};

use super::{Battle, Tank};
use crate::cartridge::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Destruction,
    Time,
}

/// How well a side has done. Its fields count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    health: u32,
    /// How many tanks fell before this side's last did; 0 while it survives.
    outlived: usize,
    dealt: u32,
}

impl Battle {
    /// Whether only one side is left.
    pub(super) fn is_decided(&self) -> bool {
        let first = self.survivors().next();
        first.is_none_or(|first| {
            !self.survivors().any(|tank| self.are_enemies(first.seat, tank.seat))
        })
    }

    /// The standing of each seat's side.
    pub fn standings(&self) -> Vec<Standing> {
        self.tanks.iter().map(|tank| self.standing(tank.seat)).collect()
    }

    /// The seats of the side that has won; none before the end, and none after a draw.
    pub fn winners(&self) -> Vec<Seat> {
        let best = self.standings().into_iter().max().filter(|_| self.ending.is_some());
        let seats = self.tanks.iter().map(|tank| tank.seat);
        let leaders: Vec<Seat> = seats.filter(|&seat| Some(self.standing(seat)) == best).collect();
        let contested = leaders.windows(2).any(|pair| self.are_enemies(pair[0], pair[1]));
        if contested { Vec::new() } else { leaders }
    }

    /// The winner; of a team, its first survivor.
    pub fn winner(&self) -> Option<Seat> {
        self.winners().into_iter().find(|seat| self.tanks[seat.index()].is_alive())
    }

    /// Whether health alone sets the winner apart, so that the damage dealt does not count.
    pub fn is_won_on_health(&self) -> bool {
        let (standings, best) = (self.standings(), self.standings().into_iter().max());
        best.is_some_and(|best| {
            standings.iter().all(|other| *other == best || other.health < best.health)
        })
    }

    fn standing(&self, seat: Seat) -> Standing {
        let is_ally = |other: Seat| !self.are_enemies(seat, other);
        let total = |part: fn(&Tank) -> u8| -> u32 {
            self.tanks.iter().filter(|tank| is_ally(tank.seat)).map(part).map(u32::from).sum()
        };
        let health = total(|tank| tank.health);
        let fell = self.fallen.iter().rposition(|&other| is_ally(other)).filter(|_| health == 0);
        Standing { health, outlived: fell.unwrap_or(0), dealt: total(|tank| tank.dealt) }
    }
}
