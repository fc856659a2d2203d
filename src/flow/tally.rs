//! Wins and draws over a run of rematches.

use serde::{Deserialize, Serialize};

use crate::cartridge::Seat;

/// How often each seat has won, and how often nobody has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    wins: Vec<u16>,
    draws: u16,
}

impl Tally {
    /// An empty one for that many players.
    pub fn new(players: usize) -> Self {
        Self { wins: vec![0; players], draws: 0 }
    }

    /// How many players it counts for. Check that of a restored one.
    pub fn players(&self) -> usize {
        self.wins.len()
    }

    /// Counts a finished game, which without a `winner` is a draw.
    pub fn record(&mut self, winner: Option<Seat>) {
        let wins = winner.and_then(|seat| self.wins.get_mut(seat.index()));
        let count = wins.unwrap_or(&mut self.draws);
        *count = count.saturating_add(1);
    }

    /// The games that `seat` has won.
    pub fn wins(&self, seat: Seat) -> u16 {
        self.wins.get(seat.index()).copied().unwrap_or(0)
    }

    /// Who has won more games than anyone else.
    pub fn leader(&self) -> Option<Seat> {
        let seats = || Seat::first(self.players());
        seats()
            .find(|&seat| seats().all(|rival| rival == seat || self.wins(seat) > self.wins(rival)))
    }

    /// The games that nobody has won.
    pub const fn draws(&self) -> u16 {
        self.draws
    }

    /// All games counted, which is the round of the last one's [`Outcome`](crate::Outcome).
    pub fn played(&self) -> u32 {
        self.wins.iter().copied().chain([self.draws]).map(u32::from).fold(0, u32::saturating_add)
    }
}
