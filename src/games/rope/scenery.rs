//! The circus tent with its audience, and the picture on the shelf.

use crate::ui::palette::{
    CREAM, DUSK, GOLD, INK, LEMON, MAROON, NIGHT, ORANGE, PLUM, RED, SLATE, TAN, WHITE, WOOD,
};
use crate::ui::{Action, Figure, Ramp, Sheet, scatter, shapes, wave};
use crate::{Color, Frame, Hue, Label, Player, Point, Rect, Seat, Ticks};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/rope/circus.sprites"));

const MIDDLE: i32 = Frame::WIDTH / 2;
const ROOF: i32 = 62;
const RING: Rect = Rect::new(-4, 158, Frame::WIDTH + 8, 76);
const FANS: [[&str; 2]; 3] = [["fan0", "fan0_up"], ["fan1", "fan1_up"], ["fan2", "fan2_up"]];

pub fn draw(frame: &mut Frame, age: Ticks, is_applauding: bool) {
    shapes::gradient(frame, Rect::new(-4, ROOF - 8, RING.w, RING.y), &[INK, NIGHT, NIGHT, DUSK]);
    audience(frame, age, is_applauding);
    roof(frame);
    ring(frame);
    for y in ROOF..200 {
        frame.blend(Rect::around((MIDDLE, y), 70 + (y - ROOF) * 9 / 10, 1), LEMON, 16);
    }
}

pub fn cover(frame: &mut Frame) {
    for stripe in 0..8 {
        frame.fill(Rect::new(8 * stripe, 0, 8, 40), if stripe % 2 == 0 { MAROON } else { PLUM });
    }
    frame.fill(Rect { y: 38, h: 10, ..Label::ART }, TAN);
    shapes::disc(frame, (32, 21), 19, GOLD);
    shapes::disc(frame, (32, 21), 17, LEMON);
    for (color, thickness) in [(INK, 4), (WHITE, 2)] {
        for x in 0..Label::ART.w {
            let at = (x, 24 + wave(Ticks(x as u32), 128, 20));
            frame.fill(Rect::around(at, thickness - 1, thickness), color);
        }
    }
    let player = Player::guest(Seat::TWO);
    let jumper = Figure::of(&player).doing(Action::Jumping).without_shadow();
    jumper.draw(frame, Point::new(32, 36), Ticks(20));
    for plate in 0..4 {
        let at = (24 + plate % 2, 14 - 3 * plate);
        SPRITES.get("plate").draw_tinted(frame, at, Ramp::of(Hue::Blue));
    }
    SPRITES.get("star").draw(frame, (3, 4));
    SPRITES.get("star").draw(frame, (52, 9));
}

fn oval(frame: &mut Frame, rect: Rect, color: Color) {
    for row in 0..rect.h {
        let rise = 2 * row + 1 - rect.h;
        let width = (rect.w.pow(2) * (rect.h.pow(2) - rise.pow(2))).isqrt() / rect.h;
        frame.fill(Rect::around((rect.center().x, rect.y + row), width, 1), color);
    }
}

/// Stripes that run together towards the top of the tent, and end in scallops.
fn roof(frame: &mut Frame) {
    for stripe in -16..16 {
        let color = if stripe % 2 == 0 { RED } else { CREAM };
        shapes::disc(frame, (MIDDLE + 20 * stripe + 10, ROOF - 3), 10, ORANGE);
        shapes::disc(frame, (MIDDLE + 20 * stripe + 10, ROOF - 5), 10, color.mix(MAROON, 70));
        for y in -4..ROOF - 4 {
            let edge = |stripe: i32| MIDDLE + stripe * 20 * (y + 90) / (ROOF + 86);
            let shade = color.mix(NIGHT, (170 - 2 * y) as u8);
            frame.fill(Rect::new(edge(stripe), y, edge(stripe + 1) - edge(stripe), 1), shade);
        }
    }
    frame.fill(Rect::new(RING.x, ROOF - 5, RING.w, 2), GOLD);
    frame.fill(Rect::new(RING.x, ROOF - 3, RING.w, 1), MAROON);
}

/// It sits in the dark, so that the rope stands out.
fn audience(frame: &mut Frame, age: Ticks, is_applauding: bool) {
    for row in 0..4 {
        let y = 80 + 17 * row;
        let dimmed = |color: Color| color.mix(NIGHT, 215 - 10 * row as u8);
        for column in 0..22 {
            let fan = (row * 32 + column) as u32;
            let beat = Ticks(age.0 + scatter(fan, 400) as u32);
            let is_up = if is_applauding { beat.phase(8, 3) > 0 } else { beat.phase(20, 20) == 0 };
            let hue = Ramp::of(Hue::ALL[scatter(fan + 500, 8) as usize]);
            let ramp = Ramp::new(dimmed(hue.dark), dimmed(hue.mid), dimmed(hue.light));
            let at = (16 * column - 8 * (row % 2) - 6, y - 2 * i32::from(is_up));
            let name = FANS[scatter(fan + 900, 3) as usize][usize::from(is_up)];
            SPRITES.get(name).draw_tinted(frame, at, ramp);
        }
        frame.fill(Rect::new(RING.x, y + 14, RING.w, 4), NIGHT);
        frame.fill(Rect::new(RING.x, y + 14, RING.w, 1), SLATE.mix(NIGHT, 120));
    }
}

fn ring(frame: &mut Frame) {
    shapes::gradient(frame, RING, &[WOOD, WOOD.mix(TAN, 110), WOOD.mix(TAN, 110), WOOD]);
    oval(frame, Rect::around((MIDDLE, 188), 230, 46), TAN);
    oval(frame, Rect::around((MIDDLE, 187), 196, 34), TAN.mix(CREAM, 130));
    for grain in 0..120 {
        let at = Point::new(scatter(grain, Frame::WIDTH), RING.y + scatter(grain + 300, RING.h));
        frame.blend(Rect::around(at, 2, 1), if grain % 2 == 0 { WOOD } else { CREAM }, 110);
    }
    for x in RING.x..RING.right() {
        let y = RING.y - 10 + (x - MIDDLE).pow(2) / 2600;
        let color = if (x + 330) / 20 % 2 == 0 { RED } else { CREAM };
        frame.fill(Rect::new(x, RING.y - 10, 1, y - RING.y + 10), NIGHT);
        frame.fill(Rect::new(x, y - 1, 1, 14), INK);
        frame.fill(Rect::new(x, y, 1, 3), GOLD.mix(WOOD, 90));
        frame.fill(Rect::new(x, y + 3, 1, 9), color.mix(PLUM, 110));
        frame.blend(Rect::new(x, y + 13, 1, 3), INK, 60);
    }
}
