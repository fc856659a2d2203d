//! The screen: the scene and its notes above, the word in the middle, the keyboard below.

mod desk;
mod gallows;
mod notes;
mod race;
mod result;
mod scene;
mod tiles;
mod top_bar;

pub use gallows::label_art;
pub use race::draw as draw_race;

use super::game::{ANSWER_PAUSE, Game};
use super::layout::{PARTY_RESULT_ROOM, WORD_RESULT_ROOM};
use super::rules::{Answer, Puzzle};
use super::state::{News, Phase};
use crate::cartridge::{Context, Frame, Ticks};
use crate::language::{player_name, tr};
use crate::ui::palette::DUSK;
use notes::NOTES;

pub fn draw(frame: &mut Frame, game: &Game, context: &Context) {
    let state = game.state();
    scene::draw(frame, game.theme(), state.age);
    top_bar::draw(frame, game, context);
    tiles::board(frame);
    desk::draw(frame, game, context.player(state.contest.turn()));
    match &state.phase {
        Phase::Entering(secret) => {
            tiles::word(frame, &Puzzle::new(secret, "", game.spelling()), state.since_move);
            let setter = player_name(&context.player(state.contest.turn()).name);
            notes::note(frame, NOTES, &tr!("hangman-enter-secret", setter));
        }
        Phase::Guessing(puzzle) => guessing(frame, game, puzzle, context),
    }
    notes::news(frame, game, context);
    frame.clipped(Frame::STAGE, |frame| state.effects.draw(frame));
    if game.is_party_over() && state.since_move >= ANSWER_PAUSE {
        let age = Ticks(state.since_move.0 - ANSWER_PAUSE.0);
        result::of_party(&state.contest.totals(), context).draw(
            frame,
            context,
            PARTY_RESULT_ROOM,
            age,
        );
    } else if let Some(card) = result::of_word(game, context) {
        frame.fill(WORD_RESULT_ROOM, DUSK);
        card.draw(frame, context, WORD_RESULT_ROOM, state.since_move);
    }
}

fn guessing(frame: &mut Frame, game: &Game, puzzle: &Puzzle, context: &Context) {
    let state = game.state();
    let since_miss = match state.news {
        Some((News::Guessed(_, Answer::Miss), age)) => age,
        _ => Ticks::SECOND,
    };
    frame.shifted(state.effects.tremor(context), |frame| {
        gallows::draw(frame, puzzle, game.setup().max_misses, since_miss, state.age);
    });
    tiles::word(frame, puzzle, state.since_move);
    let free = state.contest.free_misses(context.player(state.contest.turn()).handicap);
    notes::on_the_word(frame, NOTES, puzzle, game.setup().max_misses, free);
}
