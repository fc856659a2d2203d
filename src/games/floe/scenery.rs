//! The polar sea at dusk, and the picture on the cartridge.

use crate::cartridge::{Direction, Frame, Label, Player, Point, Rect, Seat, Ticks};
use crate::ui::palette::{BLUE, BLUSH, CREAM, ICE, LEMON, NAVY, PINK, PLUM, SKY, VIOLET, WHITE};
use crate::ui::{Action, Figure, Sheet, scatter, shapes, wave};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/floe/floe.sprites"));

/// Both reach beyond the picture, which shakes.
const AIR: Rect = Rect::new(-4, -4, Frame::WIDTH + 8, 62);
const SEA: Rect = Rect::new(-4, AIR.bottom(), Frame::WIDTH + 8, 180);
const SUN: Point = Point::new(226, SEA.y - 2);
const WAVES: u32 = 46;
/// The top left corner of each raft of penguins, and how many stand on it.
const RAFTS: [(Point, i32); 3] =
    [(Point::new(2, 76), 2), (Point::new(283, 84), 1), (Point::new(280, 211), 2)];
/// Where the whale shows its tail, and how many ticks pass between two dives.
const WHALE: Point = Point::new(12, 219);
const WHALE_PERIOD: u32 = 700;

/// The penguins hop while they are `excited`.
pub fn draw(frame: &mut Frame, age: Ticks, is_excited: bool) {
    shapes::gradient(frame, AIR, &[PLUM, PLUM, VIOLET, VIOLET, PINK, BLUSH, CREAM]);
    shapes::disc(frame, SUN, 12, LEMON);
    shapes::disc(frame, SUN, 9, WHITE);
    for (name, x) in [("berg", 8), ("small_berg", 66), ("small_berg", 150), ("berg", 262)] {
        let berg = SPRITES.get(name);
        berg.draw(frame, (x, SEA.y - berg.bounds().h));
    }
    let shades =
        [SKY.mix(BLUE, 130), BLUE, BLUE.mix(NAVY, 45), BLUE.mix(NAVY, 90), BLUE.mix(NAVY, 135)];
    shapes::gradient(frame, SEA, &shades);
    frame.fill(Rect { h: 1, ..SEA }, ICE);
    for row in 0..6 {
        let width = 24 - 3 * row + wave(Ticks(age.0 + 23 * row as u32), 90, 3);
        frame.fill(Rect::around((SUN.x, SEA.y + 2 + 2 * row), width, 1), CREAM);
    }
    for index in 0..WAVES {
        let own = Ticks(age.0 + scatter(index, 400) as u32);
        let x = scatter(index + 100, SEA.w) + wave(own, 300, 3);
        let name = ["ripple0", "ripple1", "ripple2", "ripple1"][own.phase(22, 4) as usize];
        SPRITES.get(name).draw(frame, (x - 8, SEA.y + 6 + index as i32 * 164 / WAVES as i32));
    }
    for (corner, penguins) in RAFTS {
        raft(frame, corner, penguins, Ticks(age.0 + corner.y as u32), is_excited);
    }
    whale(frame, Ticks(age.0 % WHALE_PERIOD));
}

fn raft(frame: &mut Frame, corner: Point, penguins: i32, age: Ticks, is_excited: bool) {
    let corner = corner + (0, wave(age, 170, 1));
    SPRITES.get("raft").draw(frame, corner);
    for index in 0..penguins {
        let hop = if is_excited { wave(Ticks(age.0 + 9 * index as u32), 28, 4).abs() } else { 0 };
        let penguin = SPRITES.get(if is_excited { "penguin_cheering" } else { "penguin" });
        penguin.draw(frame, corner + (17 - 6 * penguins + 12 * index, -8 - hop + index));
    }
}

fn whale(frame: &mut Frame, age: Ticks) {
    let tail = SPRITES.get("tail");
    let Rect { w, h, .. } = tail.bounds();
    let height = if age.0 < 200 { wave(age, 400, h + 3).min(h) } else { 0 };
    if height > 0 {
        let above = Rect::new(WHALE.x, WHALE.y - h, w, h);
        frame.clipped(above, |frame| tail.draw(frame, WHALE - (0, height)));
        SPRITES.get("wake").draw(frame, WHALE + (w / 2 - 11, -2));
    }
}

pub fn cover(frame: &mut Frame) {
    let horizon = 20;
    shapes::gradient(frame, Rect { h: horizon, ..Label::ART }, &[VIOLET, PINK, BLUSH, CREAM]);
    SPRITES.get("small_berg").draw(frame, (2, horizon - 12));
    let sea = Rect { y: horizon, h: Label::ART.h - horizon, ..Label::ART };
    shapes::gradient(frame, sea, &[SKY.mix(BLUE, 130), BLUE, BLUE.mix(NAVY, 90)]);
    SPRITES.get("cover_floe").draw(frame, (-8, 26));
    SPRITES.get("splash1").draw(frame, (41, 27));
    let [blue, red] = [Seat::ONE, Seat::TWO].map(Player::guest);
    let pusher = Figure::of(&blue).facing(Direction::Right).doing(Action::Straining);
    pusher.squashed(2).draw(frame, Point::new(22, 36), Ticks::ZERO);
    Figure::of(&red).doing(Action::Stunned).without_shadow().draw(
        frame,
        Point::new(48, 27),
        Ticks(4),
    );
    SPRITES.get("impact").draw(frame, (28, 15));
}
