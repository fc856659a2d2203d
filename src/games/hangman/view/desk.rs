//! The strip below the word: the entry field, the keyboard and its buttons.

use super::super::game::{Game, TURN_TIME};
use super::super::keyboard::{Key, Keyboard};
use super::super::rules::Puzzle;
use super::super::setup::Mode;
use crate::cartridge::{Context, Frame, Hue, Rect, Ticks};
use crate::language::tr;
use crate::ui::palette::{CORAL, DUSK, INK, MIST, NIGHT, SLATE, STEEL, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

const DESK: Rect = Rect::new(0, 180, Frame::WIDTH, 48);
const FIELD: Rect = Rect::new(5, 196, 26, 28);
/// From this width on, a key has room for a large letter.
const LARGE_KEY: i32 = 28;
/// Where a party round has its clocks instead of buttons.
const CLOCKS: Rect = Rect::new(260, 186, 56, 7);

pub fn draw(frame: &mut Frame, game: &Game, context: &Context) {
    let keyboard = game.keyboard();
    let player = context.player(game.state().contest.turn());
    letters(frame, &keyboard, game.puzzle(), Some(game.state().cursor));
    buttons(frame, &keyboard, game);
    let is_shared = game.setup().players > 1 && !game.has_ended();
    let accent = if is_shared { Ramp::of(player.hue) } else { Ramp::GOLD };
    if let Some(&rect) = keyboard.grid.keys().get(game.state().cursor) {
        shapes::outline(frame, rect, WHITE);
        shapes::outline(frame, rect.inset(-1), accent.mid);
    }
    entry_field(frame, game, keyboard.keys.get(game.state().cursor), accent);
    if game.setup().mode == Mode::Party {
        clocks(frame, game, accent);
    }
}

/// The desk with its letters, of which one may be `chosen`.
pub fn letters(
    frame: &mut Frame,
    keyboard: &Keyboard,
    puzzle: Option<&Puzzle>,
    chosen: Option<usize>,
) {
    frame.fill(DESK, DUSK);
    frame.fill(Rect { h: 1, ..DESK }, INK);
    frame.fill(Rect { y: DESK.y + 1, h: 1, ..DESK }, SLATE);
    for index in 0..keyboard.keys.len() {
        key(frame, puzzle, keyboard, index, chosen == Some(index));
    }
}

fn key(
    frame: &mut Frame,
    puzzle: Option<&Puzzle>,
    keyboard: &Keyboard,
    index: usize,
    is_chosen: bool,
) {
    let Some(letter) = keyboard.character(index) else { return };
    let rect = keyboard.grid.keys()[index];
    let label = if letter == ' ' { '_' } else { letter }.to_string();
    let lettering =
        |color| if rect.w >= LARGE_KEY { Text::new(color).large() } else { Text::new(color) };
    let ramp = match puzzle.filter(|puzzle| puzzle.has_tried(letter)) {
        Some(puzzle) if puzzle.count(letter) > 0 => Ramp::of(Hue::Green),
        Some(_) => {
            shapes::rounded(frame, rect, 2, NIGHT);
            return lettering(STEEL).draw_in(frame, rect, &label);
        }
        None if is_chosen => Ramp::GOLD,
        None => Ramp::PALE,
    };
    ui::plate(frame, rect, ramp);
    lettering(ramp.ink()).draw_in(frame, Rect { h: rect.h - 1, ..rect }, &label);
}

fn buttons(frame: &mut Frame, keyboard: &Keyboard, game: &Game) {
    for (index, (key, &rect)) in keyboard.keys.iter().zip(keyboard.grid.keys()).enumerate() {
        let label = match key {
            Key::Character(_) => continue,
            Key::LoadList => tr!("hangman-load-list"),
            Key::NewWord if game.champion().is_some() => tr!("flow-hint-rematch"),
            Key::NewWord => tr!("hangman-new-word"),
            Key::Solve => tr!("hangman-solve"),
            Key::Done => tr!("hangman-done"),
            Key::Erase => tr!("hangman-erase"),
        };
        ui::button(frame, rect, &label, index == game.state().cursor);
    }
}

/// Shows the letter that would be entered next, unless it has been tried.
fn entry_field(frame: &mut Frame, game: &Game, chosen: Option<&Key>, accent: Ramp) {
    Text::new(MIST).centered().draw(frame, (FIELD.center().x, FIELD.y - 10), &tr!("hangman-next"));
    frame.fill(FIELD, INK);
    shapes::bevel(frame, FIELD, NIGHT, SLATE);
    if game.has_ended() {
        return;
    }
    let tried = game.puzzle().map_or(&[][..], Puzzle::guesses);
    if let Some(Key::Character(letter)) = chosen
        && !tried.contains(letter)
    {
        Text::title(accent).draw_in(frame, Rect { h: FIELD.h - 4, ..FIELD }, &letter.to_string());
    }
    if game.state().age.phase(30, 2) == 0 {
        frame.fill(Rect::new(FIELD.x + 6, FIELD.bottom() - 5, FIELD.w - 12, 2), WHITE);
    }
}

fn clocks(frame: &mut Frame, game: &Game, accent: Ramp) {
    let state = game.state();
    let words = game.setup().party_words();
    let number = state.finished.saturating_add((!game.has_ended()).into());
    Text::new(MIST).draw_in(frame, CLOCKS, &tr!("hangman-word-number", number, words));
    let left = Ticks(game.setup().word_time().0.saturating_sub(state.on_word.0));
    Text::title(Ramp::PALE).draw_in(frame, Rect { y: 198, h: 14, ..CLOCKS }, &left.to_string());
    let track = Rect { y: 218, h: 5, ..CLOCKS };
    frame.fill(track, INK);
    if !game.has_ended() {
        let left = TURN_TIME.0.saturating_sub(state.since_move.0);
        let color = if left < 2 * Ticks::SECOND.0 { CORAL } else { accent.light };
        let width = (track.w - 2) * left as i32 / TURN_TIME.0 as i32;
        frame.fill(Rect { w: width, ..track.inset(1) }, color);
    }
}
