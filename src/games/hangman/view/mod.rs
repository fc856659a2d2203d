//! The screen: the scene and its notes above, the word in the middle, the keyboard below.

mod desk;
mod gallows;
mod scene;
mod tiles;

pub use gallows::label_art;

use super::game::{ANSWER_PAUSE, Game};
use super::layout::{PARTY_RESULT_ROOM, WORD_RESULT_ROOM};
use super::rules::{Answer, Ending, Puzzle};
use super::setup::Mode;
use super::state::{News, Phase};
use super::words::Flaw;
use crate::cartridge::{Context, Frame, Outcome, Rect, Seat, Ticks};
use crate::flow::{ResultCard, Verdict};
use crate::language::{player_name, tr};
use crate::ui::palette::{
    BARK, CLOUD, CORAL, CREAM, DUSK, FOREST, GOLD, INK, LIME, MIST, RED, SLATE, TAN, UMBER, WHITE,
};
use crate::ui::{self, Align, Ramp, Text, shapes};

const TOP_BAR: Rect = Rect::new(0, 0, Frame::WIDTH, 13);
/// The column beside the gallows, where the notes hang.
const NOTES: Rect = Rect::new(150, 16, 166, 92);
/// From one tried letter to the next, and how many are in a row.
const CHIP: Rect = Rect::new(0, 0, 11, 17);
const CHIPS_IN_A_ROW: usize = 14;
const NEWS: Rect = Rect::new(0, 111, Frame::WIDTH - 4, 12);

pub fn draw(frame: &mut Frame, game: &Game, context: &Context) {
    let state = game.state();
    scene::draw(frame, game.theme(), state.age);
    top_bar(frame, game, context);
    tiles::board(frame);
    desk::draw(frame, game, context.player(state.contest.turn()));
    match &state.phase {
        Phase::Entering(secret) => {
            tiles::word(frame, &Puzzle::new(secret, "", game.spelling()), state.since_move);
            let setter = player_name(&context.player(state.contest.turn()).name);
            note(frame, NOTES, &tr!("hangman-enter-secret", setter));
        }
        Phase::Guessing(puzzle) => guessing(frame, game, puzzle, context),
    }
    news(frame, game, context);
    frame.clipped(Frame::STAGE, |frame| state.effects.draw(frame));
    if game.is_party_over() && state.since_move >= ANSWER_PAUSE {
        let age = Ticks(state.since_move.0 - ANSWER_PAUSE.0);
        party_result(game, context).draw(frame, context, PARTY_RESULT_ROOM, age);
    } else if let Some(card) = word_result(game, context) {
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
    let used = tried(frame, puzzle, game.setup().max_misses, free) + 3;
    if !puzzle.clue().is_empty() {
        let room = Rect { y: NOTES.y + used, h: NOTES.h - used - 4, ..NOTES };
        note(frame, room, &tr!("hangman-clue", clue = puzzle.clue()));
    }
}

/// Everyone's points, or for one player the list and the words solved.
fn top_bar(frame: &mut Frame, game: &Game, context: &Context) {
    let state = game.state();
    let list = &game.setup().list;
    let right = |color| Text::new(color).aligned(Align::Right);
    if game.setup().players == 1 {
        frame.blend(TOP_BAR, INK, 200);
        let solved = match state.finished {
            0 => tr!("hangman-first-word"),
            finished => tr!("hangman-solved-count", solved = state.solved, finished),
        };
        let used = right(GOLD).draw(frame, (TOP_BAR.w - 4, 3), &solved);
        let used =
            used + right(MIST).draw(frame, (TOP_BAR.w - used - 14, 3), &list.summary().words());
        Text::new(WHITE).at_most(TOP_BAR.w - used - 26).draw(frame, (4, 3), &list.name().words());
        return;
    }
    let width = (TOP_BAR.w / game.setup().players as i32).min(TOP_BAR.w / 3);
    let left = (TOP_BAR.w - width * game.setup().players as i32) / 2;
    for (seat, total) in Seat::ALL.into_iter().zip(state.contest.totals()) {
        let tag = Rect { x: left + width * seat.index() as i32, w: width - 1, ..TOP_BAR };
        let player = context.player(seat);
        let is_on_turn = seat == state.contest.turn() && !game.has_ended();
        frame.fill(tag, if is_on_turn { DUSK } else { INK });
        shapes::outline(frame, tag, if is_on_turn { WHITE } else { SLATE });
        let points = right(WHITE).draw(frame, (tag.right() - 2, 3), &total.to_string());
        ui::emblem(frame, (tag.x + 2, 2), player);
        let name = player_name(&player.name).words();
        let style = Text::new(Ramp::of(player.hue).light).fitted(tag.w - points - 15, &name);
        style.draw(frame, (tag.x + 12, 3), &name);
    }
}

/// The misses that are left and the letters tried, in order. Returns the height that it took.
fn tried(frame: &mut Frame, puzzle: &Puzzle, max_misses: u8, free_misses: u8) -> i32 {
    let rows = puzzle.guesses().len().div_ceil(CHIPS_IN_A_ROW).max(1) as i32;
    let panel = Rect { h: 19 + rows * CHIP.h, ..NOTES };
    ui::panel(frame, panel);
    Text::new(MIST).draw(frame, panel.corner() + (6, 6), &tr!("hangman-tried"));
    let hearts = (0..free_misses).map(|_| GOLD);
    let hearts =
        (0..max_misses).map(|miss| if miss < puzzle.misses() { SLATE } else { RED }).chain(hearts);
    for (place, color) in (1..).zip(hearts) {
        Text::new(color).draw(frame, (panel.right() - 5 - 8 * place, panel.y + 6), "♥");
    }
    for (index, &key) in puzzle.guesses().iter().enumerate() {
        let column = (index % CHIPS_IN_A_ROW) as i32;
        let row = (index / CHIPS_IN_A_ROW) as i32;
        let chip = CHIP.moved(panel.corner() + (6 + column * CHIP.w, 15 + row * CHIP.h));
        let is_right = puzzle.count(key) > 0;
        let (color, mark, mark_color) =
            if is_right { (LIME, "✓", LIME) } else { (CLOUD, "×", CORAL) };
        if is_right {
            shapes::rounded(frame, Rect { w: chip.w - 1, ..chip }, 1, FOREST.mix(INK, 70));
        }
        Text::new(color).centered().draw(frame, chip.corner() + (5, 1), &key.to_string());
        Text::new(mark_color).centered().draw(frame, chip.corner() + (5, 9), mark);
    }
    panel.h
}

/// A slip of paper at the top right of `room`, as large as `text` needs.
fn note(frame: &mut Frame, room: Rect, text: &str) {
    let style = Text::new(UMBER);
    let lines = style.wrap(text, room.w - 10);
    let width = lines.iter().map(|line| style.width(line)).max().unwrap_or(0) + 10;
    let rows = (lines.len() as i32).min((room.h - 5) / Text::LINE);
    if rows > 0 {
        let width = if rows < lines.len() as i32 { room.w } else { width };
        let slip = Rect::new(room.right() - width, room.y, width, rows * Text::LINE + 5);
        frame.fill(slip.moved((1, 1)), BARK);
        frame.fill(slip, CREAM);
        shapes::bevel(frame, slip, WHITE, TAN);
        style.paragraph(frame, Rect::new(slip.x + 5, slip.y + 4, room.w - 10, slip.h - 6), text);
    }
}

/// One line on what has just happened, or else on whose turn it is.
fn news(frame: &mut Frame, game: &Game, context: &Context) {
    let player = context.player(game.state().contest.turn());
    let (line, color) = match game.state().news.as_ref().map(|(news, _)| news) {
        _ if game.has_ended() => return,
        Some(News::Abandoned(word)) => (tr!("hangman-abandoned", word), WHITE),
        Some(News::Unplayable(flaw)) => {
            (tr!("hangman-unplayable", flaw = Flaw::told_by(flaw)), CORAL)
        }
        Some(News::Guessed(key, Answer::Repeat)) => (tr!("hangman-repeat", key), WHITE),
        Some(News::Guessed(key, Answer::Slip)) => (tr!("hangman-slip", key), WHITE),
        Some(News::Guessed(_, Answer::Void)) => (tr!("hangman-void"), WHITE),
        Some(News::Guessed(key, Answer::Forgiven)) => (tr!("hangman-forgiven", key), GOLD),
        _ if game.puzzle().is_none() => (tr!("hangman-hidden"), WHITE),
        news if game.setup().players > 1 => {
            let name = player_name(&player.name);
            let turn = match news {
                Some(News::Guessed(_, Answer::Hit(points))) => {
                    tr!("hangman-hit", points, name)
                }
                Some(News::Guessed(key, _)) => tr!("hangman-miss", key, name),
                Some(_) => tr!("hangman-too-slow", name),
                None => tr!("hangman-turn", name),
            };
            (turn, Ramp::of(player.hue).light)
        }
        _ if game.puzzle().is_some_and(|puzzle| puzzle.guesses().is_empty()) => {
            (tr!("hangman-pick"), WHITE)
        }
        _ => return,
    };
    let style = Text::new(color).fitted(NEWS.w - 14, &line);
    let width = style.width(&line) + 10;
    let pill = Rect { x: NEWS.right() - width, w: width, ..NEWS };
    shapes::rounded(frame, pill, 2, INK);
    style.draw_in(frame, pill, &line);
}

/// How the word ended, once it has.
fn word_result<'a>(game: &Game, context: &Context) -> Option<ResultCard<'a>> {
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

fn party_result<'a>(game: &Game, context: &'a Context) -> ResultCard<'a> {
    let totals = game.state().contest.totals();
    let outcome = Outcome::ranked(1, &totals);
    ResultCard::of(Verdict::of(&outcome.winners, context))
        .headings(&[&tr!("hangman-points")])
        .standings(context, &outcome.places, |seat| vec![totals[seat.index()].to_string()])
}
