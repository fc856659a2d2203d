//! A handheld that fills the window: its lens, and its pad and buttons as large as there is room for.

use super::super::room;
use super::sprites::{SPRITES, centered};
use crate::cartridge::{Color, Frame, Hue, Point, Rect};
use crate::ui::palette::{DUSK, INK, MAROON, NAVY, NIGHT, SLATE, WHITE};
use crate::ui::{Ramp, shapes};

/// How far the lens reaches beyond the game, where there is room for a wide one.
const WIDE_LENS: i32 = 16;
const NARROW_LENS: i32 = 6;
/// The least plastic beside the lens for small controls, and for large ones.
const SMALL_GRIP: i32 = 44;
const LARGE_GRIP: i32 = 76;
/// The height over which the controls are spread, however small the game is.
const LEAST_GRIP_HEIGHT: i32 = 220;
const CORNER_RADIUS: i32 = 14;

/// The controls of one size.
struct Controls {
    pad: &'static str,
    button: &'static str,
    /// From the middle between the two buttons to the upper one.
    spread: Point,
}

const SMALL: Controls =
    Controls { pad: "small_pad", button: "small_button", spread: Point::new(8, -9) };
const LARGE: Controls =
    Controls { pad: "large_pad", button: "large_button", spread: Point::new(16, -10) };

pub fn draw(frame: &mut Frame, all: Rect, hole: Rect, shell: Color, buttons: Color) {
    let plastic = Ramp::new(shell.mix(INK, 70), shell, shell.mix(WHITE, 50));
    body(frame, all, plastic);
    let rim = if hole.x >= SMALL_GRIP + WIDE_LENS + 8 { WIDE_LENS } else { NARROW_LENS };
    let lens =
        Rect::new(hole.x - rim, hole.y - NARROW_LENS, hole.w + 2 * rim, hole.h + 2 * NARROW_LENS);
    glass(frame, lens, hole, plastic);
    let grips = Rect::around(lens.center(), all.w, lens.h.max(LEAST_GRIP_HEIGHT));
    let left = Rect { x: 0, w: lens.x, ..grips };
    let right = Rect { x: lens.right(), w: all.right() - lens.right(), ..grips };
    if left.w >= SMALL_GRIP {
        let controls = if left.w >= LARGE_GRIP { &LARGE } else { &SMALL };
        left_grip(frame, left, controls, plastic);
        right_grip(frame, right, controls, plastic, Ramp::around(buttons));
    }
}

/// A rectangle with round corners.
fn slab(frame: &mut Frame, rect: Rect, radius: i32, color: Color) {
    let inner = rect.inset(radius);
    frame.fill(Rect { x: rect.x, w: rect.w, ..inner }, color);
    frame.fill(Rect { y: rect.y, h: rect.h, ..inner }, color);
    for y in [inner.y, inner.bottom() - 1] {
        for x in [inner.x, inner.right() - 1] {
            shapes::disc(frame, (x, y), radius, color);
        }
    }
}

/// The light comes from the top left.
fn body(frame: &mut Frame, all: Rect, plastic: Ramp) {
    frame.fill(all, Color::hex(0));
    let layers = [
        (0, 0, plastic.dark.mix(INK, 120)),
        (1, 1, plastic.dark),
        (1, 4, plastic.light),
        (3, 4, plastic.dark.mix(plastic.mid, 140)),
        (3, 6, plastic.mid),
    ];
    for (before, after, color) in layers {
        let rect = Rect::new(before, before, all.w - before - after, all.h - before - after);
        slab(frame, rect, CORNER_RADIUS - before, color);
    }
}

fn glass(frame: &mut Frame, lens: Rect, hole: Rect, plastic: Ramp) {
    slab(frame, lens.inset(-1).moved((1, 1)), 7, plastic.light);
    slab(frame, lens.inset(-1), 7, plastic.dark);
    slab(frame, lens, 6, INK);
    slab(frame, lens.inset(1), 5, DUSK);
    slab(frame, Rect { w: lens.w - 3, h: lens.h - 3, ..lens.inset(2) }, 5, NIGHT.mix(DUSK, 90));
    if hole.x - lens.x == WIDE_LENS {
        for (row, color) in [(10, MAROON), (14, NAVY)] {
            frame.fill(Rect { y: hole.y + row, h: 2, ..lens.inset(3) }, color);
        }
        let light = Point::new(lens.x + WIDE_LENS / 2, hole.y + hole.h / 3);
        centered(frame, SPRITES.get("light"), light, Ramp::of(Hue::Red));
        SPRITES.get("cell").draw_silhouette(frame, light + (-4, 7), SLATE);
    }
    frame.fill(hole.inset(-1), Color::hex(0));
}

/// A shallow hollow around each of `centers`.
fn dish(frame: &mut Frame, centers: &[Point], radius: i32, plastic: Ramp) {
    let floor = plastic.mid.mix(plastic.dark, 110);
    for (offset, color) in [(-1, plastic.dark), (1, plastic.light), (0, floor)] {
        for &center in centers {
            shapes::disc(frame, center + (0, offset), radius, color);
        }
    }
}

fn left_grip(frame: &mut Frame, grip: Rect, controls: &Controls, plastic: Ramp) {
    let at = |percent: i32| Point::new(grip.center().x + 1, grip.y + grip.h * percent / 100);
    centered(frame, room::SPRITES.get("couch"), at(13), Ramp::PALE);
    let pad = SPRITES.get(controls.pad);
    dish(frame, &[at(45)], pad.bounds().w / 2 + 3, plastic);
    centered(frame, pad, at(45) + (0, 1), Ramp::GREY);
    for center in [at(74), at(83)] {
        let ends = shapes::points_between(center + (-8, 0), center + (8, 0));
        dish(frame, &Vec::from_iter(ends), 6, plastic);
        centered(frame, SPRITES.get("pill"), center, Ramp::GREY);
    }
}

fn right_grip(frame: &mut Frame, grip: Rect, controls: &Controls, plastic: Ramp, buttons: Ramp) {
    let at = |percent: i32| Point::new(grip.center().x - 2, grip.y + grip.h * percent / 100);
    for row in 0..3 {
        let groove = Rect::around(at(11) + (0, 5 * row), (grip.w - 22).min(62), 1);
        frame.fill(groove, plastic.dark);
        frame.fill(groove.moved((0, 1)), plastic.light);
    }
    let button = SPRITES.get(controls.button);
    let ends = [at(45) - controls.spread, at(45) + controls.spread];
    let between = Vec::from_iter(shapes::points_between(ends[0], ends[1]));
    dish(frame, &between, button.bounds().w / 2 + 3, plastic);
    for center in ends {
        centered(frame, button, center + (0, 1), buttons);
    }
    speaker(frame, at(79), (grip.w - 14).min(44) / 10, plastic);
}

/// A round field of holes, `reach` of them from its middle to its edge.
fn speaker(frame: &mut Frame, center: Point, reach: i32, plastic: Ramp) {
    let holes = Ramp { mid: plastic.dark.mix(INK, 170), ..plastic };
    for y in -reach..=reach {
        for x in (-reach..=reach).filter(|x| x * x + y * y <= reach * reach + 1) {
            centered(frame, SPRITES.get("hole"), center + (5 * x, 5 * y), holes);
        }
    }
}
