//! What a cup with the quick games has beyond a plain one: two kinds of game by turns, pairs
//! and twists.

use serde::{Deserialize, Serialize};

use super::twist::Twist;
use crate::cartridge::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix {
    /// The ids of the quick games.
    quick: Vec<String>,
    /// The seats of this round, if it is played in pairs.
    pub pairs: Option<[Seat; Seat::COUNT]>,
    /// That of this round.
    pub twist: Option<Twist>,
}

impl Mix {
    pub fn new(quick: Vec<String>) -> Self {
        Self { quick, pairs: None, twist: None }
    }

    /// Those of `games` that may follow the `latest`: the ones of the other kind, if there are any.
    /// A cup opens with a quick one.
    pub fn following(&self, latest: Option<&String>, games: &[String]) -> Vec<String> {
        let wants_quick = latest.is_none_or(|id| !self.quick.contains(id));
        let others = self.of_kind(wants_quick, games);
        if others.is_empty() { games.to_vec() } else { others }
    }

    /// Those of `games` that are of the same kind as `id`.
    pub fn like(&self, id: &String, games: &[String]) -> Vec<String> {
        self.of_kind(self.quick.contains(id), games)
    }

    /// Whether a restored one fits a table of `players`.
    pub fn fits(&self, players: usize) -> bool {
        let seats_all = |pairs: [Seat; Seat::COUNT]| {
            players == Seat::COUNT && Seat::ALL.iter().all(|seat| pairs.contains(seat))
        };
        self.pairs.is_none_or(seats_all)
            && self.twist.is_none_or(|twist| twist.seat().index() < players)
    }

    fn of_kind(&self, is_quick: bool, games: &[String]) -> Vec<String> {
        games.iter().filter(|id| self.quick.contains(id) == is_quick).cloned().collect()
    }
}
