//! The saloon at sunset, and the picture on the shelf.

use crate::language::tr;
use crate::ui::palette::{
    BARK, CORAL, CREAM, GOLD, INK, LEMON, MAROON, ORANGE, PINK, PLUM, RED, TAN, UMBER, WHITE, WOOD,
};
use crate::ui::{self, Ramp, Sheet, Text, scatter, shapes, wave};
use crate::{Color, Frame, Hue, Label, Point, Rect, Ticks};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/quickdraw/town.sprites"));

const HORIZON: i32 = 160;
const WALL: Rect = Rect::new(44, 62, 232, 110);
const GABLE: Rect = Rect::new(102, 40, 116, 24);
const SIGN: Rect = Rect::new(116, 42, 88, 19);
const AWNING: Rect = Rect::new(38, 135, 243, 9);
const DOOR: Rect = Rect::new(144, 146, 32, 26);
const PORCH: Rect = Rect::new(36, 172, 248, 6);

pub fn draw(frame: &mut Frame, age: Ticks) {
    desert(frame, age);
    upper_floor(frame);
    ground_floor(frame);
    SPRITES.get("cactus").draw(frame, (5, 134));
    SPRITES.get("cactus").mirrored().draw(frame, (292, 146));
    let rolled = Point::new((age.0 % 900) as i32 - 40, 177 - wave(age, 70, 7).abs());
    let weed = SPRITES.get("tumbleweed");
    (0..age.phase(7, 4)).fold(weed.clone(), |weed, _| weed.turned()).draw(frame, rolled);
}

pub fn cover(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[CORAL, ORANGE, GOLD]);
    shapes::disc(frame, (32, 30), 27, LEMON);
    mesa(frame, Rect::new(-8, 34, 20, 14), MAROON);
    mesa(frame, Rect::new(54, 30, 20, 18), MAROON);
    SPRITES.get("bandit").draw(frame, (14, 6));
    SPRITES.get("splash0").draw(frame, (-7, 17));
    SPRITES.get("big_pistol").draw_tinted(frame, (52, 32), Ramp::of(Hue::Blue));
}

fn desert(frame: &mut Frame, age: Ticks) {
    let sky = Rect::new(-4, -4, Frame::WIDTH + 8, HORIZON + 4);
    shapes::gradient(frame, sky, &[PLUM, PLUM.mix(PINK, 90), PINK, CORAL, ORANGE, GOLD]);
    shapes::disc(frame, (300, 112), 19, GOLD);
    shapes::disc(frame, (300, 112), 16, LEMON);
    for cloud in 0..5 {
        let x = (scatter(cloud, 400) + (age.0 / 24) as i32) % 400 - 60;
        let streak = Rect::new(x, 40 + 13 * cloud as i32, 34 + scatter(cloud + 9, 24), 3);
        shapes::rounded(frame, streak, 1, CORAL.mix(CREAM, 110));
        frame.fill(Rect::new(x + 9, streak.y - 2, streak.w / 2, 2), CREAM);
    }
    mesa(frame, Rect::new(-6, 112, 30, 48), RED.mix(PLUM, 80));
    mesa(frame, Rect::new(280, 126, 22, 34), RED.mix(PLUM, 80));
    mesa(frame, Rect::new(22, 140, 30, 20), MAROON);
    mesa(frame, Rect::new(306, 142, 24, 18), MAROON);
    let street = Rect::new(-4, HORIZON, Frame::WIDTH + 8, 74);
    shapes::gradient(frame, street, &[WOOD, TAN, TAN, TAN.mix(CREAM, 70)]);
    for pebble in 0..60 {
        let at = Point::new(scatter(pebble, Frame::WIDTH), 180 + scatter(pebble + 99, 48));
        let w = 1 + scatter(pebble + 200, 4);
        frame.fill(Rect::new(at.x, at.y, w, 1), TAN.mix(WOOD, 150));
        frame.fill(Rect::new(at.x, at.y - 1, w - 1, 1), CREAM);
    }
}

/// A flat rock that widens towards its foot.
fn mesa(frame: &mut Frame, rect: Rect, color: Color) {
    for row in 0..rect.h {
        let spread = row / 6 + (row - rect.h * 2 / 3).max(0);
        let line = Rect::new(rect.x - spread, rect.y + row, rect.w + 2 * spread, 1);
        frame.fill(line, if row % 9 == 4 { color.mix(INK, 40) } else { color });
        frame.fill(Rect::new(line.right() - 2, line.y, 2, 1), color.mix(ORANGE, 130));
    }
}

fn planks(frame: &mut Frame, rect: Rect, color: Color) {
    frame.fill(rect.inset(-1), INK);
    frame.fill(rect, color);
    for (row, y) in (0..).zip((rect.y..rect.bottom()).step_by(6)) {
        frame.fill(Rect { y, h: 1, ..rect }, color.mix(UMBER, 120));
        frame.fill(Rect { y: y + 1, h: 1, ..rect }, color.mix(TAN, 80));
        for joint in 0..rect.w as u32 / 50 {
            let x = rect.x + scatter(row * 16 + joint, rect.w - 8);
            frame.fill(Rect::new(x, y, 1, 6).overlap(rect), color.mix(UMBER, 120));
            frame.fill(Rect::new(x + 2, y + 3, 1, 1).overlap(rect), UMBER);
        }
    }
}

pub fn beam(frame: &mut Frame, rect: Rect) {
    frame.fill(rect.inset(-1), INK);
    frame.fill(rect, TAN);
    shapes::bevel(frame, rect, CREAM, WOOD);
}

fn upper_floor(frame: &mut Frame) {
    planks(frame, GABLE, WOOD);
    planks(frame, WALL, WOOD);
    beam(frame, Rect::new(GABLE.x - 4, GABLE.y - 3, GABLE.w + 8, 3));
    for x in [WALL.x - 4, GABLE.right()] {
        beam(frame, Rect::new(x, WALL.y - 3, GABLE.x - WALL.x + 4, 4));
    }
    ui::plate(frame, SIGN, Ramp::new(UMBER, MAROON, RED));
    let name = tr!("quickdraw-sign");
    let large = Text::title(Ramp::GOLD);
    let style = if large.width(&name) < SIGN.w - 4 { large } else { Text::new(GOLD) };
    style.draw_in(frame, Rect { h: SIGN.h - 2, ..SIGN }, &name);
    for x in [58, 232] {
        SPRITES.get("horns").draw(frame, (x, 42));
    }
    for x in [123, 197] {
        frame.blend(Rect::around((x, 91), 9, 15), GOLD, 60);
        SPRITES.get("lantern").draw(frame, (x - 3, 85));
    }
}

fn ground_floor(frame: &mut Frame) {
    let wall = Rect { y: AWNING.bottom(), h: PORCH.y - AWNING.bottom(), ..WALL };
    planks(frame, wall, BARK);
    frame.fill(DOOR.inset(-1), INK);
    shapes::gradient(frame, DOOR, &[UMBER, ORANGE, GOLD]);
    for x in [DOOR.x + 1, DOOR.center().x + 1] {
        beam(frame, Rect::new(x, DOOR.y + 8, 14, 13));
        for slat in 0..3 {
            frame.fill(Rect::new(x + 3, DOOR.y + 11 + 3 * slat, 8, 1), BARK);
        }
    }
    for x in [112, 190] {
        SPRITES.get("poster").draw(frame, (x, 147));
    }
    frame.blend(Rect { h: 5, ..wall }, INK, 90);
    for x in [41, 100, 217, 276] {
        beam(frame, Rect::new(x, wall.y, 3, wall.h));
    }
    for (index, x) in (AWNING.x..AWNING.right()).step_by(9).enumerate() {
        let color = if index % 2 == 0 { RED } else { WHITE };
        let stripe = Rect { x, w: 9, ..AWNING };
        shapes::rounded(frame, Rect { h: stripe.h + 3, ..stripe }, 2, INK);
        shapes::rounded(frame, Rect { h: stripe.h + 2, ..stripe }, 2, color.mix(MAROON, 90));
        frame.fill(Rect { h: 6, ..stripe }, color);
    }
    frame.fill(Rect { h: 1, ..AWNING }.moved((0, -1)), INK);
    beam(frame, PORCH);
    frame.blend(Rect { h: 4, ..PORCH }.moved((-4, PORCH.h + 1)), UMBER, 80);
    for x in [50, 71, 248] {
        SPRITES.get("barrel").draw(frame, (x, PORCH.y - 23));
    }
}
