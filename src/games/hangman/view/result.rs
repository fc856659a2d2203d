//! The cards at the end of a word and of a round.

use super::super::game::Game;
use super::super::rules::Ending;
use super::super::setup::Mode;
use crate::cartridge::{Context, Outcome};
use crate::flow::{ResultCard, Verdict};
use crate::language::tr;

/// How the word ended, once it has.
pub fn of_word<'a>(game: &Game, context: &Context) -> Option<ResultCard<'a>> {
    let setup = game.setup();
    let puzzle = game.puzzle()?;
    let card = match puzzle.ending()? {
        Ending::Won => ResultCard::won(&tr!("hangman-solved")),
        Ending::Lost if puzzle.misses() < setup.max_misses => {
            ResultCard::lost(&tr!("hangman-time-up"))
        }
        Ending::Lost => ResultCard::lost(&tr!("hangman-lost")),
    };
    // Each word is a round of its own for the records, unless it is part of a party round.
    if setup.players == 1 || setup.mode == Mode::Party {
        return Some(card);
    }
    let outcome = Outcome::ranked(1, &game.state().contest.points_for_the_word());
    Some(card.detail(&Verdict::of(&outcome.winners, context).headline()))
}

/// The card for a round of a cup that ended with those points.
pub fn of_party<'a>(totals: &[u16], context: &'a Context) -> ResultCard<'a> {
    let outcome = Outcome::ranked(1, totals);
    ResultCard::of(Verdict::of(&outcome.winners, context))
        .headings(&[&tr!("hangman-points")])
        .standings(context, &outcome.places, |seat| vec![totals[seat.index()].to_string()])
}
