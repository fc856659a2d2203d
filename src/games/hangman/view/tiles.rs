//! The word with its gaps, as tiles on a wooden board.

use super::super::layout::{self, BOARD};
use super::super::letters;
use super::super::rules::{Ending, GAP, Puzzle};
use crate::cartridge::{Color, Frame, Hue, Rect, Ticks};
use crate::ui::palette::{BARK, CREAM, GOLD, INK, LIME, MAROON, RED, TAN, UMBER, WHITE, WOOD};
use crate::ui::{self, Ramp, Text, ease_out, scatter, shapes, wave};

const FLIP: Ticks = Ticks(9);

pub fn board(frame: &mut Frame) {
    frame.fill(BOARD, BARK);
    for plank in 0..4 {
        let y = BOARD.y + 13 * plank;
        frame.fill(Rect { y, h: 1, ..BOARD }, BARK.mix(WOOD, 110));
        frame.fill(Rect { y: y + 12, h: 1, ..BOARD }, UMBER);
        frame.fill(Rect::new(20 + scatter(plank as u32, 280), y, 1, 12), UMBER);
    }
    for grain in 0..60 {
        let at = BOARD.corner() + (scatter(grain, BOARD.w), scatter(grain + 70, BOARD.h));
        frame.fill(Rect::around(at, 5 + grain as i32 % 14, 1), BARK.mix(UMBER, 90));
    }
    ui::plate(frame, Rect::new(-3, BOARD.y - 3, BOARD.w + 6, 6), Ramp::new(BARK, WOOD, TAN));
}

/// `since_move` is the age of the last guess.
pub fn word(frame: &mut Frame, puzzle: &Puzzle, since_move: Ticks) {
    let tiles = puzzle.word().chars().zip(layout::tiles(puzzle.word()));
    for (index, (character, tile)) in (0..).zip(tiles) {
        let face = puzzle.spelling().shown(character).to_string();
        let text = |color| lettering(tile, color);
        let is_newest = puzzle.spelling().key(character).as_ref() == puzzle.guesses().last();
        let (ramp, ink, lift) = match (puzzle.masked(character) == GAP, puzzle.ending()) {
            _ if letters::is_given(character) => {
                text(CREAM).shadowed().draw_in(frame, tile, &face);
                continue;
            }
            (true, None) => {
                gap(frame, tile);
                continue;
            }
            (true, Some(_)) => (Ramp::new(MAROON, RED, RED), WHITE, 0),
            (_, Some(Ending::Won)) => {
                let ripple = Ticks(since_move.0 % 60 + 400 - index * 5);
                (Ramp::new(WOOD, GOLD, WHITE), INK, wave(ripple, 60, 2).max(0))
            }
            _ if is_newest => (Ramp::new(TAN, LIME, WHITE), INK, ease_out(8, 0, since_move, FLIP)),
            _ => (Ramp::new(TAN, CREAM, WHITE), INK, 0),
        };
        let tile = tile.moved((0, -lift));
        ui::plate(frame, tile.inset(-1), ramp);
        let top = tile.y + (tile.h - text(ink).height()) / 2 + i32::from(!face.is_ascii());
        text(ink).centered().draw(frame, (tile.center().x, top), &face);
    }
}

/// The keys of an `attempt` at the whole word, over the gaps, and a mark on the next gap.
pub fn attempt(frame: &mut Frame, puzzle: &Puzzle, attempt: &str) {
    let tiles = puzzle.pattern().chars().zip(layout::tiles(puzzle.word())).collect::<Vec<_>>();
    let mut gaps = tiles.into_iter().filter(|&(shown, _)| shown == GAP).map(|(_, tile)| tile);
    for (key, tile) in attempt.chars().zip(&mut gaps) {
        ui::plate(frame, tile.inset(-1), Ramp::of(Hue::Blue));
        lettering(tile, WHITE).draw_in(frame, tile, &key.to_string());
    }
    if let Some(next) = gaps.next() {
        shapes::outline(frame, next, WHITE);
        shapes::outline(frame, next.inset(-1), Ramp::of(Hue::Blue).light);
    }
}

fn lettering(tile: Rect, color: Color) -> Text {
    if tile.w > 12 { Text::new(color).large() } else { Text::new(color) }
}

fn gap(frame: &mut Frame, tile: Rect) {
    shapes::rounded(frame, tile, 1, UMBER);
    frame.fill(Rect::new(tile.x + 1, tile.y, tile.w - 2, 1), INK);
    frame.fill(Rect::new(tile.x + 2, tile.bottom() - 4, tile.w - 4, 2), CREAM);
}
