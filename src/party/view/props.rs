//! The backdrop, the mascots and the other things that the cup's screens share.

use crate::cartridge::{Color, Frame, Hue, Label, Player, Point, Rect, Ticks};
use crate::language::player_name;
pub use crate::party::sprites::SPRITES;
use crate::ui::palette::{
    BARK, CLOUD, INK, LEMON, MAROON, NIGHT, PLUM, TAN, UMBER, VIOLET, WHITE, WOOD,
};
use crate::ui::{self, MASCOTS, Ramp, Text, scatter, shapes};
pub(crate) use crate::ui::{Pose, mascot};

/// The row where the curtain meets the boards.
const FLOOR: i32 = 192;
/// One fold of the curtain, as the widths of its stripes and how much light each catches.
const FOLD: [(i32, u8); 5] = [(3, 20), (4, 90), (7, 150), (3, 190), (3, 90)];
const BOARD_HEIGHT: i32 = 9;
/// From one player to the next.
pub const SPACING: i32 = 78;
/// How long a heading takes to drop in, and a card to slide in.
pub const ENTRANCE: Ticks = Ticks(14);

/// The curtain, the boards and the bunting.
pub fn backdrop(frame: &mut Frame, age: Ticks) {
    curtain(frame, Rect { h: FLOOR, ..Frame::STAGE }, PLUM);
    for (row, y) in (0..).zip((FLOOR..Frame::STAGE.h).step_by(BOARD_HEIGHT as usize)) {
        let board = Rect::new(0, y, Frame::WIDTH, BOARD_HEIGHT);
        let wood = BARK.mix(WOOD, 20 + 45 * row as u8);
        frame.fill(board, wood);
        frame.fill(Rect { h: 1, ..board }, UMBER);
        frame.fill(Rect { h: 1, y: y + 1, ..board }, wood.mix(TAN, 60));
        for joint in (row * 23 % 64..Frame::WIDTH).step_by(64) {
            frame.fill(Rect { x: joint, w: 1, ..board }, UMBER);
            frame.fill(Rect::new(joint + 9 + row * 7, y + 5, 14, 1), wood.mix(UMBER, 60));
        }
    }
    frame.blend(Rect::new(0, FLOOR - 3, Frame::WIDTH, 8), INK, 100);
    for flag in 0..Frame::WIDTH / 10 {
        let sag = ui::wave(Ticks(flag as u32 % 8 * 2 + 1), 32, 4);
        let flutters = Ticks(age.0 / 20 + flag as u32).phase(1, 4) == 0;
        let ramp = Ramp::of(Hue::ALL[flag as usize * 3 % Hue::ALL.len()]);
        SPRITES.get(if flutters { "flag1" } else { "flag0" }).draw_tinted(
            frame,
            (flag * 10, sag - 2),
            ramp,
        );
    }
}

fn curtain(frame: &mut Frame, area: Rect, velvet: Color) {
    let mut x = area.x;
    for (width, light) in FOLD.into_iter().cycle() {
        if x >= area.right() {
            return;
        }
        frame.fill(Rect { x, w: width, ..area }, NIGHT.mix(velvet, light));
        x += width;
    }
}

/// A cone of light from `lamp` down to a pool `width` wide at `target`.
pub fn spotlight(frame: &mut Frame, lamp: Point, target: Point, width: i32) {
    let drop = target.y - lamp.y;
    for row in 0..drop {
        let center = lamp + ((target.x - lamp.x) * row / drop, row);
        frame.blend(Rect::around(center, 6 + (width - 6) * row / drop, 1), LEMON, 30);
    }
}

/// The title of a screen.
pub fn heading(frame: &mut Frame, title: &str, ramp: Ramp, age: Ticks) {
    let y = ui::ease_out(-4, 12, age, ENTRANCE);
    Text::title(ramp).centered().fitted(Frame::WIDTH - 16, title).draw(
        frame,
        (Frame::WIDTH / 2, y),
        title,
    );
}

/// The middle of the column with that `index`, when `count` players stand in a row.
pub fn column(index: i32, count: usize) -> i32 {
    Frame::WIDTH / 2 + (2 * index + 1 - count as i32) * SPACING / 2
}

/// A player's name on a dark strip, with the middle of its top at `at`.
pub fn name_plate(frame: &mut Frame, at: Point, player: &Player) {
    let text = Text::new(Ramp::of(player.hue).light).fitted(62, &player_name(&player.name).words());
    let strip = Rect::around(at + (0, 5), text.width(&player_name(&player.name).words()) + 8, 11);
    shapes::rounded(frame, strip, 1, INK);
    text.draw_in(frame, strip, &player_name(&player.name).words());
}

/// A game as a cartridge that fills `area`: as much of its picture as fits, over its title.
pub fn cartridge(frame: &mut Frame, area: Rect, label: &Label) {
    ui::plate(frame, area, Ramp::around(label.shell));
    let w = (area.w - 6).min(Label::ART.w);
    let h = (area.h - 17).min(Label::ART.h);
    let window = Rect::new(area.center().x - w / 2, area.y + (area.h - 11 - h) / 2, w, h);
    frame.fill(window.inset(-1), INK);
    art(frame, window, label);
    let strip = Rect::new(area.x + 1, window.bottom() + 1, area.w - 2, 11);
    frame.fill(strip, INK);
    let title = label.title.words();
    Text::new(CLOUD).fitted(strip.w, &title).draw_in(frame, Rect { h: 9, ..strip }, &title);
}

/// As much of the middle of a game's picture as fits into `window`.
pub fn art(frame: &mut Frame, window: Rect, label: &Label) {
    frame.clipped(window, |frame| {
        let whole = Rect::around(window.center(), Label::ART.w, Label::ART.h);
        frame.within(whole, |frame| (label.art)(frame));
    });
}

/// The cursor, as a pulsing frame around `area`.
pub fn cursor(frame: &mut Frame, area: Rect, ramp: Ramp, age: Ticks) {
    shapes::rounded(frame, area.inset(-3), 3, INK);
    shapes::rounded(
        frame,
        area.inset(-2),
        2,
        if age.phase(20, 2) == 0 { ramp.light } else { ramp.mid },
    );
}

/// The metal of a place.
pub fn metal(place: u8) -> Ramp {
    match place {
        1 => Ramp::GOLD,
        2 => Ramp::PALE,
        3 => Ramp::new(BARK, WOOD, TAN),
        _ => Ramp::GREY,
    }
}

/// A medal with its place on it, 13 pixels square.
pub fn medal(frame: &mut Frame, center: Point, place: u8) {
    SPRITES.get("medal").draw_tinted(frame, center - (6, 6), metal(place));
    Text::new(metal(place).ink()).centered().draw(frame, center - (0, 3), &place.to_string());
}

/// The picture on the cartridge.
pub fn cover(frame: &mut Frame) {
    curtain(frame, Label::ART, MAROON.mix(VIOLET, 70));
    spotlight(frame, Point::new(32, -12), Point::new(32, 44), 50);
    spotlight(frame, Point::new(32, -12), Point::new(32, 44), 34);
    frame.fill(Rect::new(0, 42, 64, 6), BARK);
    frame.fill(Rect::new(0, 42, 64, 1), TAN);
    for piece in 0..26 {
        let color = Ramp::of(Hue::ALL[piece as usize % Hue::ALL.len()]).light;
        frame.fill(
            Rect::new(scatter(piece, 64), scatter(piece + 99, 30), 1 + piece as i32 % 2, 1),
            color,
        );
    }
    MASCOTS.get("cheer").draw_tinted(frame, (-5, 20), Ramp::of(Hue::Blue));
    MASCOTS.get("cheer").draw_tinted(frame, (44, 20), Ramp::of(Hue::Red));
    SPRITES.get("cup").draw(frame, (16, 12));
    SPRITES.get("glint").draw_silhouette(frame, (20, 9), WHITE);
}
