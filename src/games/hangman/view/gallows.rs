//! The gallows and the scarecrow, which grow with each miss.

use super::super::rules::{Ending, Puzzle};
use crate::cartridge::{Frame, Point, Ticks};
use crate::ui::{Sheet, ease_out, wave};

static SPRITES: Sheet = Sheet::new(include_str!("../../../../assets/hangman/gallows.sprites"));

/// Each part in the order in which it appears, with its place.
const PARTS: [(&str, Point); 12] = [
    ("base", Point::new(20, 111)),
    ("post", Point::new(32, 22)),
    ("beam", Point::new(27, 24)),
    ("brace", Point::new(38, 30)),
    ("rope", Point::new(83, 22)),
    ("head", Point::new(75, 45)),
    ("body", Point::new(76, 64)),
    ("left_arm", Point::new(59, 65)),
    ("right_arm", Point::new(93, 65)),
    ("left_leg", Point::new(72, 85)),
    ("right_leg", Point::new(86, 85)),
    ("hat", Point::new(70, 36)),
];
/// The first part that goes when the scarecrow is saved, and the first that belongs to it.
const ROPE: usize = 4;
const FIGURE: usize = 5;
const FALL: Ticks = Ticks(10);

/// How many parts stand after `misses`: more with each, and all on exactly the last.
fn parts(misses: u8, max_misses: u8) -> usize {
    PARTS.len() * usize::from(misses) / usize::from(max_misses)
}

/// `since_miss` is the age of the newest parts.
pub fn draw(frame: &mut Frame, puzzle: &Puzzle, max_misses: u8, since_miss: Ticks, age: Ticks) {
    let shown = parts(puzzle.misses(), max_misses);
    let settled = parts(puzzle.misses().saturating_sub(1), max_misses);
    let is_free = puzzle.ending() == Some(Ending::Won);
    for (index, &(name, at)) in PARTS.iter().enumerate().take(shown) {
        let drop = if index < settled { 0 } else { ease_out(-14, 0, since_miss, FALL) };
        let name = if name == "head" && shown == PARTS.len() { "dizzy_head" } else { name };
        let sway = if index < FIGURE { 0 } else { wave(age, 160, 1) };
        if index < ROPE || !is_free {
            SPRITES.get(name).draw(frame, at + (sway, drop));
        }
    }
    if is_free {
        dancer(frame, Point::new(4, 14 - wave(age, 56, 9).abs()));
    }
    crow(frame, if shown > 2 { (54, 12) } else { (122, 100) }, age);
}

/// The scarecrow, whole and cheering, `offset` from where it would hang.
pub fn dancer(frame: &mut Frame, offset: Point) {
    scarecrow(frame, offset, &["head", "left_arm", "right_arm"]);
}

/// The whole scarecrow, of which the parts in `glad` smile or are raised.
pub fn scarecrow(frame: &mut Frame, offset: Point, glad: &[&str]) {
    for &(name, at) in &PARTS[FIGURE..] {
        let (name, lift) = match name {
            _ if !glad.contains(&name) => (name, 0),
            "left_arm" => ("left_arm_up", 11),
            "right_arm" => ("right_arm_up", 11),
            _ => ("glad_head", 0),
        };
        SPRITES.get(name).draw(frame, at + offset - (0, lift));
    }
}

pub fn crow(frame: &mut Frame, perch: (i32, i32), age: Ticks) {
    SPRITES.get(if age.phase(20, 9) == 0 { "crow_cawing" } else { "crow" }).draw(frame, perch);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawing_grows_with_each_miss_and_is_complete_on_exactly_the_last() {
        for allowed in 3..=12 {
            assert!((0..allowed).all(|made| parts(made, allowed) < parts(made + 1, allowed)));
            assert_eq!((parts(0, allowed), parts(allowed, allowed)), (0, PARTS.len()));
        }
    }
}
