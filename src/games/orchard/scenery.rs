//! The orchard with its barn and fence, and the pictures for the shelf and the setup screen.

use super::ground::{MIDDLE, Side};
use crate::ui::palette::{CREAM, FOREST, GREEN, ICE, LEMON, LIME, SKY, TAN, TEAL, WHITE, WOOD};
use crate::ui::{Action, Figure, Ramp, Sheet, scatter, shapes, wave};
use crate::{Direction, Frame, Hue, Label, Player, Point, Rect, Seat, Ticks};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/orchard/orchard.sprites"));

const HORIZON: i32 = 76;
const GRASS: Rect = Rect::new(-4, HORIZON, Frame::WIDTH + 8, 158);

pub fn ramp(side: Side) -> Ramp {
    if side == Side::Straw { Ramp::GOLD } else { Ramp::of(Hue::Violet) }
}

/// The hat of `side`, on a head whose top is at `head`.
pub fn hat(frame: &mut Frame, side: Side, head: Point) {
    let name = if side == Side::Straw { "straw_hat" } else { "mushroom_hat" };
    SPRITES.get(name).draw(frame, head - (9, 8));
}

pub fn draw(frame: &mut Frame, age: Ticks) {
    distance(frame, age);
    meadow(frame);
    for x in (-6..Frame::WIDTH).step_by(16) {
        SPRITES.get("fence").draw(frame, (x, HORIZON - 7));
    }
    for at in [(-8, 76), (44, 75), (116, 73), (180, 73), (300, 77)] {
        SPRITES.get("bush").draw(frame, at);
    }
    SPRITES.get("hay").draw(frame, (256, 73));
    SPRITES.get("hay").draw(frame, (274, 77));
    for (index, home) in (0..).zip([(62, 84), (190, 78), (290, 200), (28, 204)]) {
        let flight = Ticks(age.0 + 211 * index);
        let at = Point::from(home) + (wave(flight, 330, 14), wave(flight, 97, 5));
        let name = if flight.phase(7, 2) == 0 { "butterfly" } else { "butterfly_folded" };
        SPRITES.get(name).draw(frame, at);
    }
}

/// What stands in front of the players.
pub fn foreground(frame: &mut Frame) {
    for at in [(-10, 206), (-4, 216), (14, 220), (304, 205), (298, 215), (278, 221)] {
        SPRITES.get("bush").draw(frame, at);
    }
}

pub fn cover(frame: &mut Frame) {
    backdrop(frame);
    SPRITES.get("trunk").draw(frame, (43, 22));
    SPRITES.get("crown").draw(frame, (28, -12));
    for at in [(38, 4), (52, 11), (50, 37)] {
        SPRITES.get("apple").draw(frame, at);
    }
    let feet = Point::new(17, 46);
    let player = Player::guest(Seat::ONE);
    Figure::of(&player).facing(Direction::Left).doing(Action::Carrying).draw(frame, feet, Ticks(0));
    hat(frame, Side::Straw, feet - (0, Figure::HEIGHT));
    SPRITES.get("apple").draw(frame, feet - (4, 32));
    SPRITES.get("golden").draw(frame, feet - (5, 43));
}

/// The teams of a choice of the option `teams`.
pub fn teams(frame: &mut Frame, choice: &str) {
    backdrop(frame);
    let spots = match choice {
        "alone" => [(11, 38), (54, 28), (39, 37), (54, 47)],
        _ => [(10, 31), (18, 46), (54, 31), (46, 46)],
    };
    for (seat, feet) in Seat::ALL.into_iter().zip(spots.map(Point::from)) {
        let is_left = feet.x < Label::ART.center().x;
        let facing = if is_left { Direction::Right } else { Direction::Left };
        Figure::of(&Player::guest(seat)).facing(facing).draw(frame, feet, Ticks(20));
        hat(frame, if is_left { Side::Straw } else { Side::Mushroom }, feet - (0, Figure::HEIGHT));
    }
}

fn backdrop(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[SKY, ICE, ICE]);
    shapes::gradient(frame, Rect { y: 26, h: 22, ..Label::ART }, &[LIME, GREEN]);
}

fn distance(frame: &mut Frame, age: Ticks) {
    shapes::gradient(frame, Rect { y: -4, h: HORIZON + 4, ..GRASS }, &[SKY, SKY, ICE, WHITE]);
    shapes::disc(frame, (292, 44), 10, LEMON);
    shapes::disc(frame, (292, 44), 8, WHITE);
    for cloud in 0..4 {
        let x = (95 * cloud + (age.0 / 20) as i32) % 380 - 30;
        let y = 38 + scatter(cloud as u32, 10);
        for (along, radius) in [(-8, 3), (-2, 6), (6, 4), (11, 2)] {
            shapes::disc(frame, (x + along, y - radius), radius, WHITE);
        }
    }
    for (period, top, color) in [(190, 58, TEAL.mix(ICE, 150)), (130, 66, GREEN.mix(ICE, 100))] {
        for x in GRASS.x..GRASS.right() {
            let y = top + wave(Ticks((x + 40) as u32), period, 5);
            frame.fill(Rect::new(x, y, 1, HORIZON - y), color);
        }
    }
    SPRITES.get("barn").draw(frame, (10, HORIZON - 37));
}

/// Mown in stripes, and worn bare round each basket.
fn meadow(frame: &mut Frame) {
    let light = GREEN.mix(LIME, 120);
    frame.fill(GRASS, light);
    for y in (GRASS.y..GRASS.bottom()).step_by(36) {
        let stripe = Rect { y, h: 18, ..GRASS };
        frame.fill(stripe, GREEN.mix(LIME, 85));
        shapes::dither(frame, Rect { h: 2, ..stripe }.moved((0, 16)), light);
    }
    frame.blend(Rect { h: 12, ..GRASS }, FOREST, 70);
    for plant in 0..54 {
        let at = (scatter(plant, Frame::WIDTH), 96 + scatter(plant + 70, 128));
        let name = ["tuft", "tuft", "tuft", "tuft", "daisy", "clover"][plant as usize % 6];
        SPRITES.get(name).draw(frame, at);
    }
    path(frame);
    for side in Side::BOTH {
        let middle = Point::new(side.basket().x, MIDDLE.y - 2);
        shapes::disc(frame, middle, 31, TAN.mix(GREEN, 120));
        shapes::disc(frame, middle, 29, TAN);
        shapes::ring(frame, middle, 27, 2, ramp(side).mid);
        for stone in 0..14 {
            let at = middle + (scatter(stone, 36) - 18, scatter(stone + 30, 36) - 18);
            frame.fill(Rect::around(at, 2, 1), if stone % 2 == 0 { WOOD } else { CREAM });
        }
    }
}

/// The track that feet have worn from basket to basket.
fn path(frame: &mut Frame) {
    for x in 0..Frame::WIDTH {
        let out = Ticks(x.abs_diff(MIDDLE.x));
        let middle = Point::new(x, MIDDLE.y + wave(Ticks(out.0 + 44), 176, 7));
        let width = 17 + wave(out, 37, 2) + scatter(x as u32 / 2, 3);
        shapes::dither(frame, Rect::around(middle, 1, width + 6), TAN.mix(LIME, 130));
        frame.fill(Rect::around(middle, 1, width), TAN.mix(LIME, 70));
        if scatter(x as u32 + 400, 9) == 0 {
            let pebble = middle + (-2, scatter(x as u32 + 800, 12) - 6);
            frame.fill(Rect::around(pebble, 2, 1), if x % 2 == 0 { CREAM } else { WOOD });
        }
    }
}
