//! The medals, and who has earned them.

use super::rules::{Answer, Ending};
use super::setup::Setup;
use super::state::State;
use crate::cartridge::{Medal, Outcome, Output, Seat};
use crate::flow::daily;
use crate::language::msg;
use crate::ui::Sheet;

static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/hangman/medals.sprites"));

/// The fewest different letters of a flawless word, and the fewest gaps that a mind reader fills.
const FLAWLESS_LETTERS: usize = 4;
const MIND_READER_GAPS: u8 = 4;

pub fn all() -> [Medal; 6] {
    [
        Medal::new("flawless", msg!("hangman-medal-flawless"), msg!("hangman-medal-flawless-how"))
            .picture(|frame| SPRITES.get("flawless").draw(frame, (0, 0))),
        Medal::new(
            "close_call",
            msg!("hangman-medal-close-call"),
            msg!("hangman-medal-close-call-how"),
        )
        .picture(|frame| SPRITES.get("close_call").draw(frame, (0, 0))),
        Medal::new(
            "mind_reader",
            msg!("hangman-medal-mind-reader"),
            msg!("hangman-medal-mind-reader-how"),
        )
        .picture(|frame| SPRITES.get("mind_reader").draw(frame, (0, 0))),
        Medal::new("stumper", msg!("hangman-medal-stumper"), msg!("hangman-medal-stumper-how"))
            .picture(|frame| SPRITES.get("stumper").draw(frame, (0, 0))),
        Medal::new("champion", msg!("hangman-medal-champion"), msg!("hangman-medal-champion-how"))
            .picture(|frame| SPRITES.get("champion").draw(frame, (0, 0))),
        Medal::new("daily", msg!("hangman-medal-daily"), msg!("hangman-medal-daily-how"))
            .picture(daily::medal_art),
    ]
}

/// For the word that has just ended with `answer`.
pub fn for_a_word(state: &State, setup: &Setup, answer: Answer, output: &mut Output) {
    let Some(puzzle) = state.puzzle() else { return };
    if puzzle.ending() == Some(Ending::Lost) {
        if let Some(setter) = state.contest.setter() {
            output.award(setter, "stumper");
        }
        return;
    }
    let keys = puzzle.guesses();
    let is_clean = puzzle.misses() == 0 && keys.iter().all(|&key| puzzle.count(key) > 0);
    let earned = [
        ("flawless", is_clean && keys.len() >= FLAWLESS_LETTERS),
        ("close_call", puzzle.misses() + 1 == setup.max_misses),
        ("mind_reader", matches!(answer, Answer::Solved(MIND_READER_GAPS..))),
    ];
    for (medal, _) in earned.into_iter().filter(|&(_, is_earned)| is_earned) {
        output.award(state.contest.turn(), medal);
    }
    for seat in Seat::first(setup.players).filter(|_| state.day.is_some()) {
        output.award(seat, "daily");
    }
}

pub fn for_a_match(outcome: &Outcome, output: &mut Output) {
    for &winner in &outcome.winners {
        output.award(winner, "champion");
    }
}
