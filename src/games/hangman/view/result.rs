//! The cards at the end of a word and of a round.

use super::super::game::Game;
use super::super::rules::Ending;
use super::super::setup::Mode;
use super::super::standing;
use super::super::state::CROW;
use crate::cartridge::{Context, Outcome, Seat};
use crate::flow::{ResultCard, Verdict};
use crate::language::{player_name, tr};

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
    let star_for = |seat| tr!("hangman-star-for", name = player_name(&context.player(seat).name));
    if setup.players == 1 && setup.best_of.is_some() {
        let is_won = puzzle.ending() == Some(Ending::Won);
        let words = if is_won { star_for(Seat::ONE) } else { tr!("hangman-star-for-crow") };
        return Some(card.detail(&words));
    }
    // Each word is a round of its own for the records, unless it is part of a party round.
    if setup.players == 1 || setup.mode == Mode::Party || game.state().day.is_some() {
        return Some(card);
    }
    let outcome = Outcome::ranked(1, &game.state().contest.points_for_the_word());
    Some(match (setup.best_of, &outcome.winners[..]) {
        (Some(_), &[winner]) => card.detail(&star_for(winner)),
        (Some(_), _) => card.detail(&tr!("hangman-no-star")),
        (None, winners) => card.detail(&Verdict::of(winners, context).headline()),
    })
}

/// Who has won the match, once anyone has.
pub fn of_match<'a>(game: &Game, context: &'a Context) -> Option<ResultCard<'a>> {
    let champion = game.champion()?;
    if game.setup().players == 1 && champion == CROW {
        return Some(ResultCard::lost(&tr!("hangman-crow-wins")));
    }
    let wins = standing::wins(game.state())?;
    let score: Vec<_> = wins.iter().map(u16::to_string).collect();
    Some(ResultCard::of(Verdict::of(&[champion], context)).detail(&score.join(" : ")))
}

/// The card for a round of a cup that ended with those points.
pub fn of_party<'a>(totals: &[u16], context: &'a Context) -> ResultCard<'a> {
    let outcome = Outcome::ranked(1, totals);
    ResultCard::of(Verdict::of(&outcome.winners, context))
        .headings(&[&tr!("hangman-points")])
        .standings(context, &outcome.places, |seat| vec![totals[seat.index()].to_string()])
}
