//! The screen: the scene and its notes above, the word in the middle, the keyboard below.

mod desk;
mod gallows;
mod scene;
mod tiles;

pub use gallows::label_art;
pub use tiles::places_of;

use super::game::{ANSWER_PAUSE, Hangman, News, Phase};
use super::rules::{Answer, Ending, Puzzle};
use crate::cartridge::{Context, Frame, Hue, Outcome, Rect, Seat, Ticks};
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
const VERDICT: Rect = Rect { y: 104, h: 21, ..NOTES };
const NEWS: Rect = Rect::new(0, 111, Frame::WIDTH - 4, 12);

pub fn draw(frame: &mut Frame, game: &Hangman, context: &Context) {
    let state = &game.state;
    scene::draw(frame, game.theme(), state.age);
    top_bar(frame, game, context);
    tiles::board(frame);
    desk::draw(frame, game, context.player(state.contest.turn()));
    match &state.phase {
        Phase::Entering(secret) => {
            tiles::word(frame, &Puzzle::new(secret, ""), state.since_move);
            let setter = &context.player(state.contest.turn()).name;
            note(
                frame,
                NOTES,
                &format!("{setter}, enter a secret word. Everyone else, look away!"),
            );
        }
        Phase::Guessing(puzzle) => guessing(frame, game, puzzle, context),
    }
    news(frame, game, context);
    frame.clipped(Frame::STAGE, |frame| state.effects.draw(frame));
    if game.is_party_over() && state.since_move >= ANSWER_PAUSE {
        party_result(frame, game, context);
    }
}

fn guessing(frame: &mut Frame, game: &Hangman, puzzle: &Puzzle, context: &Context) {
    let state = &game.state;
    let since_miss = match state.news {
        Some((News::Guessed(_, Answer::Miss), age)) => age,
        _ => Ticks::SECOND,
    };
    frame.shifted(state.effects.tremor(context), |frame| {
        gallows::draw(frame, puzzle, game.setup.max_misses, since_miss, state.age);
    });
    tiles::word(frame, puzzle, state.since_move);
    let free = state.contest.free_misses(context.player(state.contest.turn()).handicap);
    let used = tried(frame, puzzle, game.setup.max_misses, free) + 3;
    if let Some(ending) = puzzle.ending() {
        let (title, ramp) = match ending {
            Ending::Won => ("Solved!", Ramp::GOLD),
            Ending::Lost if puzzle.misses() < game.setup.max_misses => ("Time is up!", Ramp::PALE),
            Ending::Lost => ("Out of guesses", Ramp::of(Hue::Red)),
        };
        verdict(frame, title, ramp);
    }
    if !puzzle.clue().is_empty() {
        let room = Rect { y: NOTES.y + used, h: NOTES.h - used - 4, ..NOTES };
        note(frame, room, &format!("Clue: {}", puzzle.clue()));
    }
    if puzzle.ending() == Some(Ending::Won) {
        ui::confetti(frame, context, state.since_move);
    }
}

/// How the word ended, on a plate that sets it off from the scene.
fn verdict(frame: &mut Frame, title: &str, ramp: Ramp) {
    let style = Text::title(ramp);
    let width = style.width(title) + 12;
    let plate = Rect { x: VERDICT.right() - width, w: width, ..VERDICT };
    shapes::rounded(frame, plate, 2, INK);
    style.draw_in(frame, Rect { h: plate.h - 2, ..plate }, title);
}

/// Everyone's points, or for one player the list and the words solved.
fn top_bar(frame: &mut Frame, game: &Hangman, context: &Context) {
    let (state, list) = (&game.state, &game.setup.list);
    let right = |color| Text::new(color).aligned(Align::Right);
    if game.setup.players == 1 {
        frame.blend(TOP_BAR, INK, 200);
        let solved = match state.finished {
            0 => "First word".into(),
            finished => format!("Solved {} of {finished}", state.solved),
        };
        let used = right(GOLD).draw(frame, (TOP_BAR.w - 4, 3), &solved);
        let used = used + right(MIST).draw(frame, (TOP_BAR.w - used - 14, 3), &list.summary());
        Text::new(WHITE).at_most(TOP_BAR.w - used - 26).draw(frame, (4, 3), list.name());
        return;
    }
    let width = TOP_BAR.w / Seat::COUNT as i32;
    let left = (TOP_BAR.w - width * game.setup.players as i32) / 2;
    for (seat, score) in Seat::ALL.into_iter().zip(state.contest.scores()) {
        let tag = Rect { x: left + width * seat.index() as i32, w: width - 1, ..TOP_BAR };
        let player = context.player(seat);
        let is_on_turn = seat == state.contest.turn() && !game.has_ended();
        frame.fill(tag, if is_on_turn { DUSK } else { INK });
        shapes::outline(frame, tag, if is_on_turn { WHITE } else { SLATE });
        let points = right(WHITE).draw(frame, (tag.right() - 3, 3), &score.total.to_string());
        ui::emblem(frame, (tag.x + 2, 2), player);
        let name = Text::new(Ramp::of(player.hue).light).at_most(tag.w - points - 18);
        name.draw(frame, (tag.x + 13, 3), &player.name);
    }
}

/// The misses that are left and the letters tried, in order. Returns the height that it took.
fn tried(frame: &mut Frame, puzzle: &Puzzle, max_misses: u8, free_misses: u8) -> i32 {
    let rows = puzzle.guesses().len().div_ceil(CHIPS_IN_A_ROW).max(1) as i32;
    let panel = Rect { h: 19 + rows * CHIP.h, ..NOTES };
    ui::panel(frame, panel);
    Text::new(MIST).draw(frame, panel.corner() + (6, 6), "Tried");
    let hearts = (0..free_misses).map(|_| GOLD);
    let hearts =
        (0..max_misses).map(|miss| if miss < puzzle.misses() { SLATE } else { RED }).chain(hearts);
    for (place, color) in (1..).zip(hearts) {
        Text::new(color).draw(frame, (panel.right() - 5 - 8 * place, panel.y + 6), "♥");
    }
    for (index, &key) in puzzle.guesses().iter().enumerate() {
        let (column, row) = ((index % CHIPS_IN_A_ROW) as i32, (index / CHIPS_IN_A_ROW) as i32);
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
fn news(frame: &mut Frame, game: &Hangman, context: &Context) {
    let player = context.player(game.state.contest.turn());
    let (line, color) = match game.state.news.as_ref().map(|(news, _)| news) {
        _ if game.has_ended() => return,
        Some(News::Abandoned(word)) => (format!("The word was {word}"), WHITE),
        Some(News::Unplayable(flaw)) => (format!("That will not do: {flaw}"), CORAL),
        Some(News::Guessed(key, Answer::Repeat)) => (format!("{key} was tried before"), WHITE),
        Some(News::Guessed(_, Answer::Void)) => ("Only letters count".into(), WHITE),
        Some(News::Guessed(key, Answer::Forgiven)) => {
            (format!("No {key}, but that was free"), GOLD)
        }
        _ if game.puzzle().is_none() => {
            ("Letters stay hidden. The _ key is a space.".into(), WHITE)
        }
        news if game.setup.players > 1 => {
            let turn = match news {
                Some(News::Guessed(_, Answer::Hit(points))) => {
                    format!("+{points}! {} goes again", player.name)
                }
                Some(News::Guessed(key, _)) => format!("No {key}. {} is next", player.name),
                Some(_) => format!("Too slow! {} is next", player.name),
                None => format!("{} to play", player.name),
            };
            (turn, Ramp::of(player.hue).light)
        }
        _ if game.puzzle().is_some_and(|puzzle| puzzle.guesses().is_empty()) => {
            ("Pick or type a letter".into(), WHITE)
        }
        _ => return,
    };
    let style = Text::new(color).at_most(NEWS.w - 14);
    let width = style.width(&line) + 10;
    let pill = Rect { x: NEWS.right() - width, w: width, ..NEWS };
    shapes::rounded(frame, pill, 2, INK);
    style.draw_in(frame, pill, &line);
}

fn party_result(frame: &mut Frame, game: &Hangman, context: &Context) {
    let totals: Vec<u16> = game.state.contest.scores().iter().map(|score| score.total).collect();
    let (title, ramp) = match Outcome::ranked(1, &totals).winners[..] {
        [seat] => {
            let player = context.player(seat);
            (format!("{} wins!", player.name), Ramp::of(player.hue))
        }
        _ => ("A tie!".into(), Ramp::PALE),
    };
    let detail = format!("{} points", totals.iter().max().unwrap_or(&0));
    let age = Ticks(game.state.since_move.0 - ANSWER_PAUSE.0);
    ui::banner(frame, 104, &title, &detail, ramp, age);
}
