//! How a lesson is explained: in words, and in a small picture of its pattern.

use super::board::DIGITS;
use super::skin::{Ground, Scale, Skin, inside};
use super::sprites::{CELLS, PATH, centered};
use crate::cartridge::{Frame, Point, Rect};
use crate::games::minesweeper::layout::LARGEST_CELL;
use crate::games::minesweeper::rules::Lesson;
use crate::language::{Message, msg};
use crate::ui::palette::{BARK, CORAL, INK, LIME, WOOD};

/// Its title, and what it teaches.
pub fn words(lesson: &Lesson) -> (Message, Message) {
    match lesson.id {
        "corner" => (msg!("minesweeper-corner"), msg!("minesweeper-corner-why")),
        "enough" => (msg!("minesweeper-enough"), msg!("minesweeper-enough-why")),
        "two" => (msg!("minesweeper-two"), msg!("minesweeper-two-why")),
        "three" => (msg!("minesweeper-three"), msg!("minesweeper-three-why")),
        "one-one" => (msg!("minesweeper-one-one"), msg!("minesweeper-one-one-why")),
        "one-two" => (msg!("minesweeper-one-two"), msg!("minesweeper-one-two-why")),
        "one-two-one" => (msg!("minesweeper-one-two-one"), msg!("minesweeper-one-two-one-why")),
        "one-two-two-one" => {
            (msg!("minesweeper-one-two-two-one"), msg!("minesweeper-one-two-two-one-why"))
        }
        "two-two" => (msg!("minesweeper-two-two"), msg!("minesweeper-two-two-why")),
        "two-three" => (msg!("minesweeper-two-three"), msg!("minesweeper-two-three-why")),
        "one-four" => (msg!("minesweeper-one-four"), msg!("minesweeper-one-four-why")),
        "counter" => (msg!("minesweeper-counter"), msg!("minesweeper-counter-why")),
        id => (id.into(), Message::default()),
    }
}

/// The `rows` of a diagram, around `middle`.
pub fn diagram(frame: &mut Frame, skin: &dyn Skin, middle: Point, rows: &[&str]) {
    let columns = rows.first().map_or(0, |row| row.len()) as i32;
    let bounds = Rect::around(middle, columns * LARGEST_CELL, rows.len() as i32 * LARGEST_CELL);
    frame.fill(bounds.inset(-1), INK);
    skin.well(frame, bounds.inset(-2));
    cells(frame, skin, Rect { w: LARGEST_CELL, h: LARGEST_CELL, ..bounds }, rows);
}

/// `rows` in the letters of a diagram, from the square `first` on.
pub fn cells(frame: &mut Frame, skin: &dyn Skin, first: Rect, rows: &[&str]) {
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()) {
            cell(frame, skin, first.moved((x * first.w, y * first.h)), letter);
        }
    }
}

/// The edge of the board, as courses of bricks.
fn wall(frame: &mut Frame, square: Rect) {
    frame.fill(square, BARK);
    frame.clipped(square, |frame| {
        for (course, column) in (0..4).flat_map(|course| (0..3).map(move |it| (course, it))) {
            let brick = Rect::new(column * 8 - course % 2 * 4, course * 4, 7, 3);
            frame.fill(brick.moved(square.corner()), WOOD);
        }
    });
}

fn cell(frame: &mut Frame, skin: &dyn Skin, square: Rect, letter: char) {
    if letter == '|' {
        return wall(frame, square);
    }
    let scale = Scale::of(square);
    let is_open = letter == '.' || letter.is_ascii_digit();
    skin.ground(frame, square, if is_open { Ground::Open } else { Ground::Covered });
    if letter == 'F' || letter == 'v' {
        frame.blend(inside(square), if letter == 'v' { LIME } else { CORAL }, 130);
    }
    let (sprite, color) = match letter {
        'v' => (PATH.get("tick"), None),
        'F' | 'f' => (CELLS.get(skin.flag(scale)), None),
        '1'..='8' => {
            let index = letter as usize - '1' as usize;
            (CELLS.get(DIGITS[scale as usize][index]), Some(skin.colors().digits[index]))
        }
        _ => return,
    };
    let at = centered(sprite, inside(square));
    match color {
        Some(color) => sprite.draw_silhouette(frame, at, color),
        None => sprite.draw_tinted(frame, at, skin.colors().flag),
    }
}
