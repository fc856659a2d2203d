//! The screen: the scene and its notes above, the word in the middle, the keyboard below.

mod art;
mod desk;
mod figure;
mod gallows;
mod gentle;
mod notes;
mod race;
mod result;
mod scene;
mod tiles;
mod top_bar;

pub use art::{daily_art, label_art, mode_art, theme_art};
pub use race::draw as draw_race;

use super::game::{ANSWER_PAUSE, Game};
use super::layout::{PARTY_RESULT_ROOM, WORD_RESULT_ROOM};
use super::rules::{Answer, Puzzle};
use super::state::{News, Phase};
use crate::cartridge::{Context, Frame, Point, Rect, Ticks};
use crate::flow::daily;
use crate::language::{player_name, tr};
use crate::ui::palette::DUSK;
use figure::Figure;
use notes::NOTES;

/// Where the calendar hangs during the word of the day.
const CALENDAR: Point = Point::new(124, 17);

pub fn draw(frame: &mut Frame, game: &Game, context: &Context) {
    let state = game.state();
    scene::draw(frame, game.theme(), state.age);
    top_bar::draw(frame, game, context);
    tiles::board(frame);
    desk::draw(frame, game, context);
    match &state.phase {
        Phase::Entering(secret) => {
            tiles::word(frame, &Puzzle::new(secret, "", game.spelling()), state.since_move);
            let setter = player_name(&context.player(state.contest.turn()).name);
            notes::note(frame, notes_room(game), &tr!("hangman-enter-secret", setter));
        }
        Phase::Guessing(puzzle) => guessing(frame, game, puzzle, context),
    }
    top_bar::stars(frame, game, context);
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
    if let Some(card) = result::of_match(game, context) {
        card.draw(frame, context, notes_room(game), state.since_move);
    }
}

fn guessing(frame: &mut Frame, game: &Game, puzzle: &Puzzle, context: &Context) {
    let state = game.state();
    let max_misses = game.setup().max_misses;
    let since_miss = match state.news {
        Some((News::Guessed(_, Answer::Miss) | News::WrongWord(Answer::Miss), age)) => age,
        _ => Ticks::SECOND,
    };
    frame.shifted(state.effects.tremor(context), |frame| {
        Figure { puzzle, max_misses, since_miss, age: state.age }.draw(
            frame,
            game.setup(),
            context,
        );
    });
    tiles::word(frame, puzzle, state.since_move);
    if let Some(attempt) = &state.attempt {
        tiles::attempt(frame, puzzle, attempt);
    }
    match state.day {
        Some(day) if game.has_ended() => _ = daily::household(frame, NOTES, context, day),
        _ if game.champion().is_some() => {}
        day => {
            let free = state.contest.free_misses(context.player(state.contest.turn()).handicap);
            notes::on_the_word(frame, notes_room(game), puzzle, max_misses, free);
            if day.is_some() {
                daily::calendar(frame, CALENDAR, day);
            }
        }
    }
}

/// In a match the notes hang below the stars.
fn notes_room(game: &Game) -> Rect {
    let taken = if game.state().tally.is_some() { top_bar::STARS_HEIGHT } else { 0 };
    Rect { y: NOTES.y + taken, h: NOTES.h - taken, ..NOTES }
}
