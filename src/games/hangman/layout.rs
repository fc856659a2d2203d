//! Where the word's tiles and the result stand on the screen.

use super::rules::Puzzle;
use crate::cartridge::{Frame, Point, Rect};

/// The result of a word replaces the letter keys, which are of no more use, and leaves the
/// buttons beside them free.
pub const WORD_RESULT_ROOM: Rect = Rect::new(0, 182, 258, 46);
/// The result of a party round lies over the scene.
pub const PARTY_RESULT_ROOM: Rect = Rect::new(4, 15, 312, 108);
pub const BOARD: Rect = Rect::new(0, 128, Frame::WIDTH, 52);
/// From one tile to the next and how many rows fit, for large tiles and for small ones.
const SIZES: [(Point, usize); 2] = [(Point::new(18, 24), 2), (Point::new(10, 16), 3)];
const MARGIN: i32 = 8;

/// Where each character of `word` stands, on the largest tiles that fit.
pub fn tiles(word: &str) -> Vec<Rect> {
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
    let tiles = puzzle.word().chars().zip(tiles(puzzle.word()));
    tiles
        .filter(move |&(letter, _)| puzzle.spelling().key(letter) == Some(key))
        .map(|(_, at)| at.center())
}

#[cfg(test)]
mod tests {
    use super::super::words::CHARACTER_LIMIT;
    use super::*;

    #[test]
    fn an_entry_of_any_length_stays_on_the_board() {
        for word_length in 1..40 {
            let phrase = format!("{} ", "w".repeat(word_length)).repeat(CHARACTER_LIMIT);
            for length in 1..=CHARACTER_LIMIT {
                let tiles = tiles(&phrase[..length]);
                assert_eq!(tiles.len(), length);
                assert!(tiles.iter().all(|&tile| tile.overlap(BOARD) == tile), "{tiles:?}");
            }
        }
    }
}
