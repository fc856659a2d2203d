//! The scene without a gallows: the scarecrow holds a balloon for each miss that is left.

use super::super::rules::{Ending, Puzzle};
use super::super::words::pictures;
use super::gallows;
use crate::cartridge::{Frame, Hue, Point, Rect, Ticks};
use crate::ui::palette::CREAM;
use crate::ui::{Ramp, Sheet, shapes, wave};

static SPRITES: Sheet = Sheet::new(include_str!("../../../../assets/hangman/gentle.sprites"));
pub static PICTURES: Sheet =
    Sheet::new(include_str!("../../../../assets/hangman/pictures.sprites"));

/// Below the top bar, behind which a balloon leaves.
const SKY: Rect = Rect::new(0, 13, Frame::WIDTH, 112);
/// From where the scarecrow would hang to where it stands, and its raised hand there.
const STANDING: Point = Point::new(-46, 15);
const HAND: Point = Point::new(63, 72);
/// The corner of each balloon. The last in the list is the first to go.
const BUNCH: [(i32, i32); 12] = [
    (58, 28),
    (47, 21),
    (70, 24),
    (59, 14),
    (36, 27),
    (80, 17),
    (35, 14),
    (24, 21),
    (91, 24),
    (13, 27),
    (12, 14),
    (101, 15),
];
/// From a balloon's corner to its knot.
const KNOT: Point = Point::new(7, 18);
/// How long a balloon takes to fly out of sight.
const FLIGHT: Ticks = Ticks(55);
const EASEL: Point = Point::new(87, 47);
const CANVAS: Point = Point::new(6, 8);

/// `since_miss` is how long the last balloon has been flying.
pub fn draw(frame: &mut Frame, puzzle: &Puzzle, max_misses: u8, since_miss: Ticks, age: Ticks) {
    let held = usize::from(max_misses.saturating_sub(puzzle.misses()));
    let hop = if puzzle.ending() == Some(Ending::Won) { wave(age, 56, 6).abs() } else { 0 };
    let hand = HAND - (0, hop);
    frame.clipped(SKY, |frame| {
        for index in 0..held {
            shapes::line(frame, floating(index, age) + KNOT, hand, CREAM);
        }
        for index in (0..held).rev() {
            balloon(frame, floating(index, age), index);
        }
        if puzzle.misses() > 0 && since_miss < FLIGHT {
            let flown = since_miss.0 as i32;
            let at = floating(held, age) + (flown, -flown * flown / 55);
            shapes::line(frame, at + KNOT, at + KNOT + (-4, 13), CREAM);
            balloon(frame, at, held);
        }
    });
    let glad: &[&str] = match puzzle.ending() {
        Some(Ending::Won) => &["head", "left_arm", "right_arm"],
        _ if held == 0 => &[],
        _ if since_miss < FLIGHT => &["right_arm"],
        _ => &["head", "right_arm"],
    };
    gallows::scarecrow(frame, STANDING - (0, hop), glad);
}

/// The picture of the word on an easel, which hops once it has been found.
pub fn easel(frame: &mut Frame, puzzle: &Puzzle, age: Ticks) {
    let Some(picture) = pictures::of(puzzle.word()) else { return };
    let hop = if puzzle.ending() == Some(Ending::Won) { wave(age, 56, 4).abs() } else { 0 };
    SPRITES.get("easel").draw(frame, EASEL);
    PICTURES.get(picture).draw(frame, EASEL + CANVAS - (0, hop));
}

/// What stands in the easel's place when a word has no picture.
pub fn fence(frame: &mut Frame, age: Ticks) {
    SPRITES.get("fence").draw(frame, (76, 101));
    gallows::crow(frame, (93, 91), age);
}

pub fn balloon(frame: &mut Frame, at: Point, index: usize) {
    let hues = [Hue::Red, Hue::Gold, Hue::Green, Hue::Violet, Hue::Orange, Hue::Pink, Hue::Blue];
    SPRITES.get("balloon").draw_tinted(frame, at, Ramp::of(hues[index % hues.len()]));
}

fn floating(index: usize, age: Ticks) -> Point {
    let own = Ticks(age.0 % 3400 + index as u32 * 47);
    Point::from(BUNCH[index % BUNCH.len()]) + (wave(own, 200, 1), wave(own, 170, 1))
}
