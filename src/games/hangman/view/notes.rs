//! What hangs beside the scarecrow: the letters tried, the clue, and a line of news.

use super::super::game::Game;
use super::super::rules::{Answer, Puzzle};
use super::super::state::News;
use super::super::words::Flaw;
use crate::cartridge::{Context, Frame, Rect};
use crate::flow::daily;
use crate::language::{player_name, tr};
use crate::ui::palette::{
    BARK, CLOUD, CORAL, CREAM, FOREST, GOLD, INK, LIME, MIST, RED, SLATE, TAN, UMBER, WHITE,
};
use crate::ui::{self, Ramp, Text, shapes};

/// The column beside the gallows, where the notes hang.
pub const NOTES: Rect = Rect::new(150, 16, 166, 92);
/// From one tried letter to the next, and how many are in a row.
const CHIP: Rect = Rect::new(0, 0, 11, 17);
const CHIPS_IN_A_ROW: usize = 14;
const NEWS: Rect = Rect::new(0, 111, Frame::WIDTH - 4, 12);

/// The letters tried and the clue, in `room`.
pub fn on_the_word(
    frame: &mut Frame,
    room: Rect,
    puzzle: &Puzzle,
    max_misses: u8,
    free_misses: u8,
) {
    let used = tried(frame, room, puzzle, max_misses, free_misses) + 3;
    if !puzzle.clue().is_empty() {
        let rest = Rect { y: room.y + used, h: room.h - used - 4, ..room };
        note(frame, rest, &tr!("hangman-clue", clue = puzzle.clue()));
    }
}

/// The misses that are left and the letters tried, in order. Returns the height that it took.
fn tried(frame: &mut Frame, room: Rect, puzzle: &Puzzle, max_misses: u8, free_misses: u8) -> i32 {
    let rows = puzzle.guesses().len().div_ceil(CHIPS_IN_A_ROW).max(1) as i32;
    let panel = Rect { h: 19 + rows * CHIP.h, ..room };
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
pub fn note(frame: &mut Frame, room: Rect, text: &str) {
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
pub fn news(frame: &mut Frame, game: &Game, context: &Context) {
    let player = context.player(game.state().contest.turn());
    let has_played = |day| daily::has_played(context, game.state().contest.turn(), day);
    let (line, color) = match game.state().news.as_ref().map(|(news, _)| news) {
        _ if game.has_ended() => return,
        _ if game.state().is_attempt_complete() => (tr!("hangman-sure"), GOLD),
        _ if game.state().attempt.is_some() => (tr!("hangman-fill"), GOLD),
        Some(News::WrongWord(_)) if game.setup().players == 1 => (tr!("hangman-wrong-word"), CORAL),
        Some(News::Abandoned(word)) => (tr!("hangman-abandoned", word), WHITE),
        Some(News::Unplayable(flaw)) => {
            (tr!("hangman-unplayable", flaw = Flaw::told_by(flaw)), CORAL)
        }
        Some(News::Guessed(key, Answer::Repeat)) => (tr!("hangman-repeat", key), WHITE),
        Some(News::Guessed(key, Answer::Slip)) => (tr!("hangman-slip", key), WHITE),
        Some(News::Guessed(_, Answer::Void)) => (tr!("hangman-void"), WHITE),
        Some(News::Guessed(key, Answer::Forgiven)) => (tr!("hangman-forgiven", key), GOLD),
        _ if game.puzzle().is_none() => (tr!("hangman-hidden"), WHITE),
        None if game.state().day.is_some_and(has_played) && game.setup().players == 1 => {
            (tr!("hangman-practice"), WHITE)
        }
        news if game.setup().players > 1 => {
            let name = player_name(&player.name);
            let turn = match news {
                Some(News::Guessed(_, Answer::Hit(points))) => {
                    tr!("hangman-hit", points, name)
                }
                Some(News::Guessed(key, _)) => tr!("hangman-miss", key, name),
                Some(News::WrongWord(_)) => tr!("hangman-wrong-word-next", name),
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
