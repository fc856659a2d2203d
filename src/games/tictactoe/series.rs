//! The games of a duel: the tally, who plays A, and when a match is over.

use serde::{Deserialize, Serialize};

use super::rules::Side;
use crate::cartridge::Seat;
use crate::flow::{BestOf, Tally};

pub const PLAYERS: usize = Side::BOTH.len();

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    /// Of this match, or without matches of all games.
    #[serde(flatten)]
    tally: Tally,
    /// The games of matches that came before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier: Option<u32>,
    /// Whether the second seat plays A.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_swapped: bool,
    #[serde(skip)]
    best_of: Option<BestOf>,
}

impl Series {
    /// Without `best_of` it never ends, and the first seat is always A.
    pub fn new(best_of: Option<BestOf>) -> Self {
        Self { tally: Tally::new(PLAYERS), earlier: None, is_swapped: false, best_of }
    }

    /// This restored series under the option that it was played with.
    pub fn under(self, best_of: Option<BestOf>) -> Self {
        Self { best_of, ..self }
    }

    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    pub const fn best_of(&self) -> Option<BestOf> {
        self.best_of
    }

    /// Who plays `side` in this game.
    pub const fn seat(&self, side: Side) -> Seat {
        Seat::ALL[if self.is_swapped { side.other() } else { side }.index()]
    }

    /// Whether the players had the other sides in the game before this one.
    pub fn has_changed_sides(&self) -> bool {
        self.best_of.is_some() && self.played() > 0
    }

    /// Counts a finished game, and gives its number since the boot.
    pub fn record(&mut self, winner: Option<Side>) -> u32 {
        self.tally.record(winner.map(|side| self.seat(side)));
        self.played()
    }

    /// Whether a match has come to its end. Draws use up games, as good players hardly ever lose.
    pub fn is_over(&self) -> bool {
        self.best_of.is_some_and(|best_of| best_of.is_played_out(&self.tally))
    }

    /// Who has won a match that is over.
    pub fn winner(&self) -> Option<Seat> {
        self.best_of?.winner(&self.tally)
    }

    /// Goes on to the next game, which may be the first of a new match.
    pub fn advance(&mut self) {
        self.is_swapped ^= self.best_of.is_some();
        if self.is_over() {
            self.earlier = Some(self.played());
            self.tally = Tally::new(PLAYERS);
        }
    }

    fn played(&self) -> u32 {
        self.tally.played().saturating_add(self.earlier.unwrap_or(0))
    }
}
