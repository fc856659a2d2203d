//! A match of several games.

use super::tally::Tally;
use crate::cartridge::{Frame, Point, Seat};
use crate::ui::Text;
use crate::ui::palette::{GOLD, SLATE};

/// From one star to the next, in pixels.
const STAR_PITCH: i32 = 9;

/// A match that goes to whoever first wins more than half of this many games. Draws do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(pub u8);

impl BestOf {
    /// The wins that decide it.
    pub fn wins_needed(self) -> u16 {
        u16::from(self.0) / 2 + 1
    }

    /// Whether that many wins decide it.
    pub fn is_won_with(self, wins: u16) -> bool {
        wins >= self.wins_needed()
    }

    /// Who has won it, if anyone has yet.
    pub fn winner(self, tally: &Tally) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.is_won_with(tally.wins(seat)))
    }

    /// A star for each win that is needed, from `at` rightwards, of which `wins` are lit.
    pub fn draw_stars(self, frame: &mut Frame, at: Point, wins: u16) {
        for star in 0..self.wins_needed() {
            let color = if star < wins { GOLD } else { SLATE };
            Text::new(color).draw(frame, at + (STAR_PITCH * i32::from(star), 0), "★");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_wins_take_a_best_of_three_however_many_draws_lie_between() {
        let mut tally = Tally::new(2);
        for winner in [Some(Seat::TWO), None, None, Some(Seat::ONE), Some(Seat::TWO)] {
            assert_eq!(BestOf(3).winner(&tally), None);
            tally.record(winner);
        }
        assert_eq!(BestOf(3).winner(&tally), Some(Seat::TWO));
        assert_eq!((tally.played(), tally.draws()), (5, 2));
    }
}
