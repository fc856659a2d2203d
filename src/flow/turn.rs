//! Whose turn it is, and how it passes round the table.

use serde::{Deserialize, Serialize};

use crate::cartridge::Seat;

/// The seat on turn. [`Input::turn_pad`](crate::Input::turn_pad) gives the pad that acts for it,
/// which may be one that is passed around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Turn(Seat);

impl Turn {
    /// The turn of `seat`.
    pub const fn of(seat: Seat) -> Self {
        Self(seat)
    }

    /// The first turn of a round, counting rounds from 1. It moves on a seat with each.
    pub fn opening(round: u32, players: usize) -> Self {
        Self(Seat::ALL[round.saturating_sub(1) as usize % players.clamp(1, Seat::COUNT)])
    }

    /// Who has it.
    pub const fn seat(self) -> Seat {
        self.0
    }

    /// Whether it belongs to one of `players`, as a restored one may not.
    pub const fn is_among(self, players: usize) -> bool {
        self.0.index() < players
    }

    /// Hands it to the next of `players`.
    pub fn pass(&mut self, players: usize) {
        self.0 = self.0.next(players);
    }

    /// Hands it to the next of `players` who does not sit out. If all do, it stays.
    pub fn pass_over(&mut self, players: usize, sits_out: impl Fn(Seat) -> bool) {
        for _ in Seat::first(players) {
            self.pass(players);
            if !sits_out(self.0) {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_goes_round_past_those_who_sit_out() {
        let mut turn = Turn::opening(5, 3);
        assert_eq!(turn.seat(), Seat::TWO);
        turn.pass_over(3, |seat| seat == Seat::THREE);
        assert_eq!(turn.seat(), Seat::ONE);
        turn.pass_over(3, |_| true);
        assert_eq!(turn.seat(), Seat::ONE);
    }
}
