//! A match of several games.

use super::tally::Tally;
use crate::cartridge::{Frame, Options, Point, Seat, Setting};
use crate::language::msg;
use crate::ui::Text;
use crate::ui::palette::{GOLD, SLATE};

/// From one star to the next, in pixels.
const STAR_PITCH: i32 = 9;
/// The most games that the option offers.
const MOST_GAMES: i32 = 9;

/// A match that goes to whoever first wins more than half of this many games. Draws do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(pub u8);

impl BestOf {
    /// The option `best_of`, from 1 to 9 games. Its default is 1.
    pub fn setting() -> Setting {
        Setting::number("best_of", msg!("flow-best-of"), 1..=MOST_GAMES, 1)
            .help(msg!("flow-best-of-help"))
    }

    /// The match that [`setting`](Self::setting) asks for, unless games are played one by one.
    pub fn chosen(options: &Options) -> Option<Self> {
        let games = options.number("best_of").clamp(1, MOST_GAMES) as u8;
        (games > 1).then_some(Self(games))
    }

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

    /// For a game in which draws are common, and so use up games: whether all are played, or
    /// nobody can catch the [`leader`](Tally::leader) in those that are left.
    pub fn is_played_out(self, tally: &Tally) -> bool {
        let left = u32::from(self.0).saturating_sub(tally.played());
        let mut wins = Seat::ALL.map(|seat| u32::from(tally.wins(seat)));
        wins.sort_unstable();
        let [.., second, first] = wins;
        left == 0 || first > second + left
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

    #[test]
    fn a_match_is_played_out_when_the_leader_cannot_be_caught_or_no_game_is_left() {
        let (one, two) = (Some(Seat::ONE), Some(Seat::TWO));
        for (games, winners, leader) in [
            (3, vec![one, one], one),
            (3, vec![None, two, None], two),
            (3, vec![one, two, None], None),
            (5, vec![one, None, None, one], one),
        ] {
            let mut tally = Tally::new(2);
            for winner in winners {
                assert!(!BestOf(games).is_played_out(&tally));
                tally.record(winner);
            }
            assert!(BestOf(games).is_played_out(&tally));
            assert_eq!(tally.leader(), leader);
        }
    }
}
