//! A match of several games.

use super::badge::Badge;
use super::tally::Tally;
use crate::cartridge::{Frame, Hue, Label, Options, Point, Rect, Seat, Setting, Ticks};
use crate::language::msg;
use crate::ui::palette::{GOLD, INK, SLATE};
use crate::ui::{Ramp, Text};

/// From one star to the next, in pixels.
const STAR_PITCH: i32 = 9;
/// The most games that the option offers.
const MOST_GAMES: i32 = 9;

/// A match of this many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(pub u8);

impl BestOf {
    /// The option `best_of`, from 1 to 9 games. Its default is 1.
    pub fn setting() -> Setting {
        Setting::number("best_of", msg!("flow-best-of"), 1..=MOST_GAMES, 1)
            .help(msg!("flow-best-of-help"))
            .pictured(|frame, games| Self(games.parse().unwrap_or(1)).picture(frame))
    }

    /// The match that [`setting`](Self::setting) asks for, unless games are played one by one.
    pub fn chosen(options: &Options) -> Option<Self> {
        let games = options.number("best_of").clamp(1, MOST_GAMES) as u8;
        (games > 1).then_some(Self(games))
    }

    /// The wins that decide it, however the other games end.
    pub fn wins_needed(self) -> u16 {
        u16::from(self.0) / 2 + 1
    }

    /// Whether that many wins decide it.
    pub fn is_won_with(self, wins: u16) -> bool {
        wins >= self.wins_needed()
    }

    /// The [`leader`](Tally::leader), once it [is played out](Self::is_played_out). If the best
    /// are level then, a game may call it a draw or play on until there is one.
    pub fn winner(self, tally: &Tally) -> Option<Seat> {
        tally.leader().filter(|_| self.is_played_out(tally))
    }

    /// Whether all games are played, or nobody can catch the leader in those that are left. A draw
    /// uses up a game.
    pub fn is_played_out(self, tally: &Tally) -> bool {
        let left = u32::from(self.0).saturating_sub(tally.played());
        let mut wins = Seat::ALL.map(|seat| u32::from(tally.wins(seat)));
        wins.sort_unstable();
        let [.., second, first] = wins;
        left == 0 || first > second + left
    }

    /// A star for each win that is needed, from `at` rightwards, of which `wins` are lit.
    pub(crate) fn draw_stars(self, frame: &mut Frame, at: Point, wins: u16) {
        for star in 0..self.wins_needed() {
            let color = if star < wins { GOLD } else { SLATE };
            Text::new(color).draw(frame, at + (STAR_PITCH * i32::from(star), 0), "★");
        }
    }

    /// The width of those stars.
    pub(crate) fn stars_width(self) -> i32 {
        STAR_PITCH * i32::from(self.wins_needed())
    }

    /// For the setup screen: a trophy, the number of games, and the stars that win it.
    fn picture(self, frame: &mut Frame) {
        let band = Rect { y: Label::ART.h - 13, h: 13, ..Label::ART };
        let tile = Rect { w: 40, h: band.y, ..Label::ART };
        let ground = Ramp::of(Hue::Blue).mid;
        frame.clear(ground.mix(INK, 150));
        Badge::Trophy(None).draw(frame, tile, ground, Ticks::SECOND, true);
        let beside = Rect { x: tile.w, w: Label::ART.w - tile.w, ..tile };
        Text::title(Ramp::GOLD).draw_in(frame, beside, &self.0.to_string());
        frame.fill(band, INK);
        self.draw_stars(frame, band.center() - (self.stars_width() / 2 - 1, 3), self.wins_needed());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_that_is_level_at_its_end_goes_to_whoever_leads_next() {
        let mut tally = Tally::new(2);
        for winner in [Some(Seat::TWO), None, Some(Seat::ONE), None, Some(Seat::TWO)] {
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
            assert_eq!(BestOf(games).winner(&tally), leader);
        }
    }
}
