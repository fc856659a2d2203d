//! Who has won: a word, the word of the day, or a match.

use super::setup::{Mode, Setup};
use super::state::State;
use crate::cartridge::{Outcome, Seat};

/// The side that has won the match. While the best are level, it goes on.
pub fn champion(state: &State, setup: &Setup) -> Option<Seat> {
    setup.best_of?.winner(state.tally.as_ref()?)
}

/// How many words of the match each side has won.
pub fn wins(state: &State) -> Option<Vec<u16>> {
    let tally = state.tally.as_ref()?;
    Some(Seat::first(tally.players()).map(|side| tally.wins(side)).collect())
}

/// What there is to report now that a word has ended, unless it is only a part of a round.
pub fn outcome(state: &State, setup: &Setup, is_won: bool) -> Option<Outcome> {
    let round = state.finished.into();
    if let Some(wins) = wins(state) {
        let champion = champion(state, setup)?;
        return Some(match setup.players {
            1 => Outcome::shared(round, 1, champion == Seat::ONE),
            _ => Outcome::ranked(round, &wins),
        });
    }
    match (state.day, setup.players) {
        _ if setup.mode == Mode::Party => None,
        (Some(day), players) => Some(Outcome::shared(round, players, is_won).of_day(day)),
        (None, 1) => Some(Outcome::shared(round, 1, is_won)),
        (None, _) => Some(Outcome::ranked(round, &state.contest.points_for_the_word())),
    }
}
