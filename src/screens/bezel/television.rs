//! A wooden TV at night, with as much of the living room as there is room for beside it.

use super::super::room;
use super::sprites::{SPRITES, centered, standing};
use crate::cartridge::{Color, Frame, Hue, Point, Rect};
use crate::ui::palette::{
    BARK, CREAM, DUSK, INK, MIST, NAVY, NIGHT, ORANGE, PINE, PLUM, SLATE, STEEL, TAN, UMBER, WOOD,
};
use crate::ui::{self, Ramp, shapes};

/// The widths of the mask around the tube, of the cabinet's wood, and of the panel with the dials.
const MASK: i32 = 6;
const CASE: i32 = 6;
const PANEL: i32 = 37;
/// The least wall that gets furniture, and the least that gets a hanging plant.
const FURNISHED_WALL: i32 = 38;
const PLANTED_WALL: i32 = 22;
/// How much darker the room is than the set, out of 255, so that it draws no eye from the game.
const DUSK_IN_THE_ROOM: u8 = 60;

pub fn draw(frame: &mut Frame, all: Rect, hole: Rect) {
    let mask = hole.inset(-MASK);
    let has_panel = all.right() - mask.right() >= PANEL;
    let face = Rect { w: mask.w + if has_panel { PANEL } else { 0 }, ..mask };
    let cabinet = face.inset(-CASE);
    wall(frame, all);
    let left = Rect { x: 0, w: cabinet.x, ..cabinet };
    let right = Rect { x: cabinet.right(), w: all.right() - cabinet.right(), ..cabinet };
    if left.w >= FURNISHED_WALL {
        window_and_shelves(frame, left);
    }
    if right.w >= PLANTED_WALL {
        hanging_plant(frame, right);
    }
    sideboard(frame, Rect { y: cabinet.bottom() + 2, ..all });
    frame.blend(all, INK, DUSK_IN_THE_ROOM);
    wooden_case(frame, cabinet);
    frame.fill(face.inset(-1), INK);
    tube(frame, mask, hole);
    if has_panel {
        panel(frame, Rect { x: mask.right() + 1, w: PANEL - 1, ..mask });
    }
}

fn wall(frame: &mut Frame, all: Rect) {
    let paper = NIGHT.mix(PINE, 110);
    frame.fill(all, paper);
    for column in 0..=all.w / 18 {
        frame.fill(Rect { x: column * 18, w: 1, ..all }, paper.mix(INK, 70));
        for row in -1..=all.h / 20 {
            let at = (column * 18 + 6, row * 20 + column % 2 * 10);
            SPRITES.get("sprig").draw_silhouette(frame, at, paper.mix(MIST, 22));
        }
    }
}

fn window_and_shelves(frame: &mut Frame, wall: Rect) {
    let x = wall.center().x;
    let level = |percent: i32| wall.y + wall.h * percent / 100;
    let width = (wall.w - 10).min(64);
    night_window(frame, Rect::new(x - width / 2, level(7), width, wall.h * 28 / 100));
    let is_wide = width >= 52;
    let upper = Point::new(x, level(59));
    let lamp = upper + (if is_wide { -16 } else { -9 }, 0);
    for radius in [26, 19, 13] {
        glow(frame, lamp + (0, -16), radius);
    }
    standing(frame, SPRITES.get("lava_lamp"), lamp, Ramp::PALE);
    let (stack, offset) = if is_wide { ("cartridges", 10) } else { ("few_cartridges", 7) };
    standing(frame, SPRITES.get(stack), upper + (offset, 0), Ramp::PALE);
    shelf(frame, upper, width + 4);
    let lower = Point::new(x, level(82));
    shelf(frame, lower, width + 4);
    if is_wide {
        standing(frame, room::SPRITES.get("plant"), lower + (18, 0), Ramp::PALE);
    }
    // Its tail hangs over the edge.
    standing(frame, SPRITES.get("cat"), lower + (if is_wide { -9 } else { 0 }, 9), Ramp::PALE);
}

fn glow(frame: &mut Frame, center: Point, radius: i32) {
    for y in -radius..=radius {
        let reach = (radius * radius + radius - y * y).isqrt();
        frame.blend(Rect::new(-reach, y, 2 * reach + 1, 1).moved(center), ORANGE, 16);
    }
}

fn night_window(frame: &mut Frame, window: Rect) {
    frame.fill(window, INK);
    frame.fill(window.inset(1), STEEL);
    shapes::bevel(frame, window.inset(1), MIST, SLATE);
    frame.fill(window.inset(3), INK);
    let sky = window.inset(4);
    frame.clipped(sky, |frame| {
        shapes::gradient(frame, sky, &[NAVY.mix(INK, 130), NAVY, NAVY.mix(PLUM, 130), PLUM]);
        for star in 0..(sky.w * sky.h / 130) as u32 {
            let at = (ui::scatter(2 * star, sky.w), ui::scatter(2 * star + 1, sky.h * 2 / 3));
            frame.set(sky.corner() + at, if star % 3 == 0 { CREAM } else { STEEL });
        }
        let moon = sky.corner() + (sky.w * 3 / 4 + 1, sky.h / 5);
        centered(frame, SPRITES.get("moon"), moon, Ramp::PALE);
        standing(frame, SPRITES.get("town"), Point::new(sky.center().x, sky.bottom()), Ramp::PALE);
    });
    let middle = sky.center();
    for bar in [Rect { x: middle.x - 1, w: 2, ..sky }, Rect { y: middle.y - 3, h: 2, ..sky }] {
        frame.fill(bar, SLATE);
        frame.fill(Rect { w: (bar.w - 1).max(1), h: (bar.h - 1).max(1), ..bar }, STEEL);
    }
    let sill = Rect::new(window.x - 2, window.bottom() - 1, window.w + 4, 5);
    frame.blend(sill.moved((1, 2)), INK, 110);
    ui::plate(frame, Rect { h: 6, ..sill }, Ramp::new(SLATE, STEEL, MIST));
}

/// A board whose top has its middle at `top`.
fn shelf(frame: &mut Frame, top: Point, width: i32) {
    let board = Rect::new(top.x - width / 2, top.y - 1, width, 6);
    frame.blend(board.moved((1, 3)), INK, 110);
    for x in [board.x + 3, board.right() - 8] {
        SPRITES.get("bracket").draw(frame, (x, board.bottom()));
    }
    frame.fill(board, INK);
    frame.fill(board.inset(1), WOOD);
    shapes::bevel(frame, board.inset(1), TAN, BARK);
}

fn hanging_plant(frame: &mut Frame, wall: Rect) {
    let pot = Point::new(wall.center().x, wall.y + wall.h / 4);
    let plant = SPRITES.get("ivy");
    let top = pot.y - plant.bounds().h / 2;
    frame.fill(Rect::new(pot.x, 0, 1, top), TAN.mix(INK, 90));
    centered(frame, plant, pot, Ramp::PALE);
    let ledge = Point::new(pot.x, wall.y + wall.h * 72 / 100);
    if wall.w >= FURNISHED_WALL - 8 {
        standing(frame, room::SPRITES.get("pad"), ledge, Ramp::of(Hue::Red));
        shelf(frame, ledge, 28);
    }
}

/// What the set stands on, from the top of `area` down.
fn sideboard(frame: &mut Frame, area: Rect) {
    frame.fill(area, UMBER);
    frame.fill(Rect { h: 9, ..area }, INK);
    frame.fill(Rect { y: area.y + 1, h: 6, ..area }, BARK);
    frame.fill(Rect { y: area.y + 1, h: 1, ..area }, WOOD);
    for door in 0..=area.w / 80 {
        shapes::bevel(frame, Rect::new(door * 80 + 4, area.y + 13, 72, 90), BARK, INK);
    }
}

fn wooden_case(frame: &mut Frame, cabinet: Rect) {
    frame.blend(cabinet.moved((4, 2)), INK, 120);
    for x in [cabinet.x + 20, cabinet.right() - 44] {
        frame.fill(Rect::new(x, cabinet.bottom(), 24, 3), INK);
    }
    shapes::rounded(frame, cabinet, 3, INK);
    let wood = cabinet.inset(1);
    shapes::rounded(frame, wood, 2, UMBER);
    shapes::rounded(frame, Rect { w: wood.w - 1, h: wood.h - 1, ..wood }, 2, WOOD);
    shapes::rounded(frame, wood.inset(1), 1, BARK);
    // The grain runs along each board.
    let grain = wood.inset(1);
    frame.clipped(grain, |frame| {
        for (index, along) in (0..).zip((0..grain.w.max(grain.h)).step_by(7)) {
            let length = 5 + ui::scatter(3 * index, 14);
            let across = ui::scatter(3 * index + 1, 3);
            let color = BARK.mix(if index % 2 == 0 { UMBER } else { WOOD }, 110);
            for y in [grain.y + across, grain.bottom() - 1 - across] {
                frame.fill(Rect::new(grain.x + along, y, length, 1), color);
            }
            for x in [grain.x + across, grain.right() - 1 - across] {
                frame.fill(Rect::new(x, grain.y + along, 1, length), color);
            }
        }
    });
}

/// The mask slopes in towards the glass, so its top is in shadow and its bottom in the light.
fn tube(frame: &mut Frame, mask: Rect, hole: Rect) {
    frame.fill(mask, NIGHT);
    shapes::bevel(frame, mask, STEEL, SLATE);
    for depth in 2..MASK - 1 {
        shapes::bevel(frame, mask.inset(depth), INK.mix(NIGHT, 90), DUSK);
    }
    shapes::rounded(frame, hole.inset(-2), 2, Color::hex(0));
}

/// Two dials, three knobs, the loudspeaker, the maker's badge and the power light.
fn panel(frame: &mut Frame, panel: Rect) {
    frame.fill(panel, DUSK);
    shapes::bevel(frame, panel, STEEL, NIGHT);
    let x = panel.center().x;
    let tuner = Rect { h: 88.min(panel.h - 6), ..panel.inset(3) };
    frame.fill(tuner, NIGHT);
    shapes::bevel(frame, tuner, INK, SLATE);
    frame.clipped(tuner, |frame| {
        let dial = SPRITES.get("dial");
        centered(frame, dial, Point::new(x, tuner.y + 18), Ramp::PALE);
        centered(frame, &dial.turned(), Point::new(x, tuner.y + 50), Ramp::PALE);
        for offset in [-9, 0, 9] {
            centered(frame, SPRITES.get("knob"), Point::new(x + offset, tuner.y + 76), Ramp::PALE);
        }
    });
    let top = tuner.bottom() + 4;
    let speaker = Rect { y: top, h: panel.bottom() - 36 - top, ..tuner };
    if speaker.h < 8 {
        return;
    }
    frame.fill(speaker, INK);
    for y in (speaker.y + 2..speaker.bottom() - 2).step_by(4) {
        frame.fill(Rect { y, h: 2, ..speaker.inset(1) }, DUSK);
        frame.fill(Rect { y, h: 1, ..speaker.inset(1) }, SLATE);
    }
    centered(frame, room::SPRITES.get("couch"), Point::new(x, panel.bottom() - 25), Ramp::PALE);
    centered(frame, SPRITES.get("switch"), Point::new(x + 5, panel.bottom() - 10), Ramp::PALE);
    let light = Point::new(x - 9, panel.bottom() - 10);
    centered(frame, SPRITES.get("light"), light, Ramp::of(Hue::Green));
}
