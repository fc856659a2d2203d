//! A fairground at night, with the rink in front.

use super::floor::{GRID, SIDE};
use crate::cartridge::{Color, Frame, Hue, Point, Rect, Ticks};
use crate::ui::palette::{
    BLUSH, DUSK, INK, LEMON, MIST, NAVY, NIGHT, PINK, PLUM, SLATE, STEEL, VIOLET, WHITE,
};
use crate::ui::{Ramp, Sheet, scatter, shapes, wave};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/trails/trails.sprites"));

const RINK: Rect = Rect::new(15, 70, GRID.w * SIDE, GRID.h * SIDE);
/// Both reach beyond the picture, which shakes.
const AIR: Rect = Rect::new(-4, -4, Frame::WIDTH + 8, 66);
const GROUND: Rect = Rect::new(-4, AIR.bottom(), Frame::WIDTH + 8, 180);
const RAIL: i32 = 7;
/// The rings on the floor.
const PAINT: Color = DUSK.mix(PLUM, 50);
const WHEEL: Point = Point::new(262, 50);
const WHEEL_RADIUS: i32 = 23;
/// The ticks for one turn of the big wheel.
const WHEEL_TURN: u32 = 1440;
const BULB_PITCH: usize = 12;

/// Where a place in the rink is in the picture.
pub fn on_screen(position: Point) -> Point {
    RINK.corner() + position
}

pub fn draw(frame: &mut Frame, age: Ticks) {
    sky(frame, age);
    wheel(frame, age);
    for (name, x, hue) in [
        ("tent", 6, Hue::Red),
        ("tree", 50, Hue::Red),
        ("stall", 68, Hue::Teal),
        ("tree", 104, Hue::Red),
        ("tree", 116, Hue::Red),
        ("tent", 134, Hue::Violet),
        ("tree", 178, Hue::Red),
        ("stall", 196, Hue::Orange),
        ("tree", 296, Hue::Red),
    ] {
        let sprite = SPRITES.get(name);
        sprite.draw_tinted(frame, (x, GROUND.y + 1 - sprite.bounds().h), Ramp::of(hue));
    }
    frame.fill(GROUND, INK.mix(NAVY, 70));
    rail(frame, age);
    tiles(frame, RINK);
    for (radius, thickness) in [(52, 3), (45, 1), (20, 6), (6, 7)] {
        shapes::ring(frame, RINK.center(), radius, thickness, PAINT);
    }
    frame.blend(Rect { h: 3, ..RINK }, INK, 120);
}

pub fn tiles(frame: &mut Frame, area: Rect) {
    frame.fill(area, NIGHT);
    for row in 0..area.h / SIDE {
        for column in 0..area.w / SIDE {
            let tile = Rect::new(column * SIDE, row * SIDE, SIDE, SIDE).moved(area.corner());
            if (row + column) % 2 == 0 {
                frame.fill(tile, NIGHT.mix(DUSK, 120));
            }
            frame.set(tile.corner(), SLATE);
        }
    }
}

fn sky(frame: &mut Frame, age: Ticks) {
    shapes::gradient(frame, AIR, &[NIGHT, NIGHT, NAVY, NAVY, PLUM, PLUM.mix(PINK, 70)]);
    for star in 0..40 {
        let is_bright = Ticks(age.0 + 31 * star).phase(20, 7) == 0;
        let at = (scatter(star, Frame::WIDTH), scatter(star + 50, 50));
        frame.set(at, if is_bright { WHITE } else { STEEL });
    }
    SPRITES.get("moon").draw(frame, (108, 34));
}

fn wheel(frame: &mut Frame, age: Ticks) {
    shapes::ring(frame, WHEEL, WHEEL_RADIUS, 1, BLUSH);
    shapes::ring(frame, WHEEL, WHEEL_RADIUS - 8, 1, VIOLET);
    for (index, &hue) in (0..).zip(Hue::ALL) {
        let turn = age.0 + index * WHEEL_TURN / Hue::ALL.len() as u32;
        let along = |ahead: u32| wave(Ticks(turn + ahead), WHEEL_TURN, WHEEL_RADIUS - 1);
        let end = WHEEL + (along(WHEEL_TURN / 4), along(0));
        shapes::line(frame, WHEEL, end, VIOLET);
        SPRITES.get("gondola").draw_tinted(frame, end - (3, 0), Ramp::of(hue));
    }
    for foot in [-8, -7, 7, 8] {
        shapes::line(frame, WHEEL, WHEEL + (foot, 14), MIST);
    }
    shapes::disc(frame, WHEEL, 2, LEMON);
}

/// A padded rail, with bulbs that chase each other slowly.
fn rail(frame: &mut Frame, age: Ticks) {
    let outer = RINK.inset(-RAIL);
    shapes::rounded(frame, outer.inset(-1), 4, INK);
    shapes::rounded(frame, outer, 3, BLUSH.mix(VIOLET, 140));
    shapes::rounded(frame, outer.inset(1), 2, PLUM.mix(VIOLET, 90));
    shapes::outline(frame, RINK.inset(-2), PLUM);
    shapes::outline(frame, RINK.inset(-1), PINK);
    let track = RINK.inset(-4);
    let across = (track.x + 5..track.right()).step_by(BULB_PITCH);
    let down = (track.y + 7..track.bottom()).step_by(BULB_PITCH);
    let rows = across.flat_map(|x| [(x, track.y - 1), (x, track.bottom())]);
    let columns = down.flat_map(|y| [(track.x - 1, y), (track.right(), y)]);
    for (index, at) in (0..).zip(rows.chain(columns)) {
        let name = if index / 2 % 3 == age.phase(24, 3) { "bulb_lit" } else { "bulb" };
        SPRITES.get(name).draw(frame, Point::from(at) - (1, 1));
    }
}
