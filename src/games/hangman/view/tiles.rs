//! The word with its gaps, as tiles on a wooden board.

use super::super::letters;
use super::super::rules::{Ending, GAP, Puzzle};
use crate::cartridge::{Frame, Point, Rect, Ticks};
use crate::ui::palette::{BARK, CREAM, GOLD, INK, LIME, MAROON, RED, TAN, UMBER, WHITE, WOOD};
use crate::ui::{self, Ramp, Text, ease_out, scatter, shapes, wave};

pub const BOARD: Rect = Rect::new(0, 128, Frame::WIDTH, 52);
/// From one tile to the next and how many rows fit, for large tiles and for small ones.
const SIZES: [(Point, usize); 2] = [(Point::new(18, 24), 2), (Point::new(10, 16), 3)];
const MARGIN: i32 = 8;
const FLIP: Ticks = Ticks(9);

/// Where each character of `word` stands, on the largest tiles that fit.
fn layout(word: &str) -> Vec<Rect> {
    let word: Vec<char> = word.chars().collect();
    let columns = |pitch: Point| ((BOARD.w - 2 * MARGIN) / pitch.x) as usize;
    let is_unbroken =
        |rows: &[&[char]]| rows.iter().rev().skip(1).all(|row| row.last().is_some_and(can_end_row));
    let [large, small] = SIZES.map(|(pitch, room)| (pitch, room, wrapped(&word, columns(pitch))));
    let (pitch, rows) = match (large, small) {
        ((pitch, room, rows), _) if rows.len() <= room && is_unbroken(&rows) => (pitch, rows),
        (_, (pitch, room, rows)) if rows.len() <= room => (pitch, rows),
        (_, (pitch, ..)) => (pitch, word.chunks(columns(pitch)).collect()),
    };
    let top = BOARD.center().y + 1 - pitch.y * rows.len() as i32 / 2;
    let tiles = (0..).zip(rows).flat_map(|(line, row)| {
        let width = row.len() as i32 - i32::from(row.last() == Some(&' '));
        let first =
            Rect::new(BOARD.center().x - width * pitch.x / 2, top, pitch.x - 1, pitch.y - 2);
        (0..row.len() as i32).map(move |column| first.moved((column * pitch.x, line * pitch.y)))
    });
    tiles.collect()
}

const fn can_end_row(character: &char) -> bool {
    matches!(character, ' ' | '-')
}

/// Breaks after spaces and hyphens, and elsewhere only where it must.
fn wrapped(mut rest: &[char], columns: usize) -> Vec<&[char]> {
    let mut rows = Vec::new();
    while rest.len() > columns {
        let end = rest[..columns].iter().rposition(can_end_row).map_or(columns, |last| last + 1);
        rows.push(&rest[..end]);
        rest = &rest[end..];
    }
    rows.push(rest);
    rows
}

/// The middle of each tile that `key` reveals.
pub fn places_of(puzzle: &Puzzle, key: char) -> impl Iterator<Item = Point> {
    let tiles = puzzle.word().chars().zip(layout(puzzle.word()));
    tiles.filter(move |&(letter, _)| letters::key(letter) == Some(key)).map(|(_, at)| at.center())
}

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
    let tiles = puzzle.word().chars().zip(layout(puzzle.word()));
    for (index, (character, tile)) in (0..).zip(tiles) {
        let face = letters::shown(character).to_string();
        let text = |color| if tile.w > 12 { Text::new(color).large() } else { Text::new(color) };
        let is_newest = letters::key(character).as_ref() == puzzle.guesses().last();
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

fn gap(frame: &mut Frame, tile: Rect) {
    shapes::rounded(frame, tile, 1, UMBER);
    frame.fill(Rect::new(tile.x + 1, tile.y, tile.w - 2, 1), INK);
    frame.fill(Rect::new(tile.x + 2, tile.bottom() - 4, tile.w - 4, 2), CREAM);
}

#[cfg(test)]
mod tests {
    use super::super::super::words::CHARACTER_LIMIT;
    use super::*;

    #[test]
    fn an_entry_of_any_length_stays_on_the_board() {
        for word_length in 1..40 {
            let phrase = format!("{} ", "w".repeat(word_length)).repeat(CHARACTER_LIMIT);
            for length in 1..=CHARACTER_LIMIT {
                let tiles = layout(&phrase[..length]);
                assert_eq!(tiles.len(), length);
                assert!(tiles.iter().all(|&tile| tile.overlap(BOARD) == tile), "{tiles:?}");
            }
        }
    }
}
