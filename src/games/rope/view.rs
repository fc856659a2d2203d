//! Paints the players with their plates, and the way to the bell.

use super::layout::{self, FLOOR, PLATE_PITCH};
use super::program::ACTS;
use super::rules::{BANKING, Jumper, Pass, Performance, Phase, Stance};
use super::scenery::{self, SPRITES};
use super::swing;
use crate::flow::quick::{Moment, Scene};
use crate::ui::palette::{CLOUD, GOLD, INK, LEMON, NIGHT, SLATE, WHITE};
use crate::ui::{Action, Figure, Ramp, arc, ease_out, scatter, shapes, wave};
use crate::{Frame, Point, Rect, Seat, Ticks};

/// Ticks that a new plate takes to drop on the stack, and a lost one to reach the floor.
const DROP: u32 = 8;
const TUMBLE: u32 = 22;
/// The lamps that count the turns to the bell: the middle of their row, and their distance.
const LAMPS: Point = Point::new(Frame::WIDTH / 2, 55);
const LAMP_PITCH: i32 = 10;
/// The safe plates stand in piles of so many, on this row.
const PILE: i32 = 10;
const PILES_AT: i32 = 222;

pub fn draw(frame: &mut Frame, scene: &Scene, game: &Performance) {
    scenery::draw(frame, scene.age(), game.phase() != Phase::Skipping);
    lamps(frame, game);
    swing::draw_behind(frame, game);
    if scene.moment() != Moment::Result {
        for (seat, jumper) in scene.seats().zip(game.jumpers()) {
            player(frame, scene, game, seat, jumper);
        }
    }
    swing::draw_in_front(frame, game);
    for (seat, jumper) in scene.seats().zip(game.jumpers()) {
        let feet = layout::feet(seat, game.jumpers().len());
        let ramp = Ramp::of(scene.player(seat).hue);
        piles(frame, feet.x, jumper.banked, ramp);
        if game.phase() == Phase::Bowing && jumper.stack > 0 {
            let flown = Ticks((game.age() % BANKING).into());
            let pile = Point::new(feet.x, PILES_AT - 8);
            let at = arc(layout::top(feet, jumper), pile, 8, flown, Ticks(BANKING.into()));
            SPRITES.get("plate_tilted").draw_tinted(frame, at - (6, 3), ramp);
        }
        if let Some(Pass::Tripped(plates)) = jumper.last_pass {
            breakage(frame, feet, plates, game.since_pass().into(), ramp);
        }
    }
}

/// A lamp for each turn of the act, the bell after them, and a star for each act that is over.
fn lamps(frame: &mut Frame, game: &Performance) {
    let count = ACTS.get(game.act()).copied().unwrap_or_default();
    let board = Rect::around(LAMPS, LAMP_PITCH * count as i32 + 72, 15);
    shapes::rounded(frame, board.inset(-1), 4, INK);
    shapes::rounded(frame, board, 3, GOLD);
    shapes::rounded(frame, board.inset(1), 3, NIGHT);
    for lamp in 0..count {
        let is_lit = lamp + game.passes_left() < count;
        let at = Point::new(board.x + 53 + LAMP_PITCH * lamp as i32, LAMPS.y);
        shapes::disc(frame, at, 3, if is_lit { GOLD } else { SLATE });
        shapes::disc(frame, at - (1, 1), 1, if is_lit { WHITE } else { SLATE.mix(CLOUD, 60) });
    }
    let is_ringing = game.phase() == Phase::Bowing;
    let sway = if is_ringing { wave(Ticks(game.age().into()), 10, 2) } else { 0 };
    SPRITES.get("bell").draw(frame, (board.right() - 20 + sway, board.y - 1));
    for act in 0..ACTS.len() {
        let at = board.corner() + (4 + 10 * act as i32, 3);
        let star = SPRITES.get("star");
        if act < game.act() + usize::from(is_ringing) {
            star.draw(frame, at);
        } else {
            star.draw_silhouette(frame, at, SLATE);
        }
    }
}

fn player(frame: &mut Frame, scene: &Scene, game: &Performance, seat: Seat, jumper: &Jumper) {
    let feet = layout::feet(seat, game.jumpers().len());
    let ramp = Ramp::of(scene.player(seat).hue);
    let age = Ticks(jumper.age.into());
    let since_pass = Ticks(game.since_pass().into());
    let (action, squash) = match jumper.stance {
        Stance::Jumping(_) => (Action::Jumping, ease_out(-5, 0, age, Ticks(12))),
        Stance::Landing(ticks) => (Action::Straining, ease_out(6, 1, age, Ticks(ticks.into()))),
        Stance::Tripped => (Action::Stunned, ease_out(8, 2, age, Ticks(24))),
        Stance::Standing if game.phase() == Phase::Bowing && jumper.stack == 0 => {
            (Action::Cheering, 0)
        }
        Stance::Standing if jumper.stack > 0 => (Action::Holding, 0),
        Stance::Standing => (Action::Standing, 0),
    };
    let lift = layout::lift(jumper);
    let head = feet - (0, Figure::HEIGHT + lift - squash);
    let popped = jumper.last_pass == Some(Pass::Popped) && since_pass < Ticks(12);
    balloons(frame, head, jumper.balloons, popped, ramp, scene.age());
    let is_struck = jumper.stance == Stance::Tripped && jumper.age < 2 && !scene.calm();
    let figure = Figure::of(scene.player(seat)).doing(action).squashed(squash).lifted(lift);
    figure.flashing(is_struck).draw(frame, feet, scene.age());
    for plate in 0..i32::from(jumper.stack) {
        let is_new =
            plate + 1 == i32::from(jumper.stack) && jumper.last_pass.is_some_and(Pass::is_clean);
        let falling = if is_new { ease_out(16, 0, since_pass, Ticks(DROP)) } else { 0 };
        let sway = wave(Ticks(scene.age().0 + 13 * seat.index() as u32), 50, plate * plate / 30);
        let at = head + (sway - 8, -4 - PLATE_PITCH * plate - falling);
        SPRITES.get("plate").draw_tinted(frame, at, ramp);
    }
    if jumper.last_pass == Some(Pass::SpotOn) && since_pass < Ticks(16) {
        let out = ease_out(6, 15, since_pass, Ticks(12));
        for side in [-1, 1] {
            SPRITES.get("star").draw(frame, head + (side * out - 4, 4));
        }
    }
}

fn balloons(frame: &mut Frame, head: Point, count: u8, has_popped: bool, ramp: Ramp, age: Ticks) {
    const SPOTS: [(i32, i32); 3] = [(14, -10), (-14, -13), (16, -25)];
    for (index, spot) in (0..).zip(SPOTS) {
        let knot = head + spot + (0, wave(Ticks(age.0 + 20 * u32::from(index)), 70, 1));
        if index < count {
            shapes::line(frame, head + (7 * spot.0.signum(), 9), knot, CLOUD);
            SPRITES.get("balloon").draw_tinted(frame, knot - (5, 13), ramp);
        } else if index == count && has_popped {
            SPRITES.get("pop").draw_tinted(frame, knot - (6, 12), ramp);
        }
    }
}

/// The plates of a lost stack, `age` ticks after the trip.
fn breakage(frame: &mut Frame, feet: Point, plates: u8, age: u32, ramp: Ramp) {
    for plate in 0..u32::from(plates) {
        let from = feet - (0, Figure::HEIGHT + PLATE_PITCH * plate as i32);
        let side = if plate % 2 == 0 { 1 } else { -1 };
        let to = Point::new(
            feet.x + side * (12 + 13 * plate as i32 % 34),
            FLOOR + 2 + scatter(plate + 50, 12),
        );
        if age < TUMBLE {
            let at = arc(from, to, 22, Ticks(age), Ticks(TUMBLE));
            let sprite = SPRITES.get("plate_tilted");
            let sprite =
                if (age / 4 + plate).is_multiple_of(2) { sprite.clone() } else { sprite.turned() };
            sprite.draw_tinted(frame, at - (5, 5), ramp);
        } else if age < 4 * TUMBLE {
            let spread = ease_out(1, 5, Ticks(age - TUMBLE), Ticks(8));
            SPRITES.get("shard").draw_tinted(frame, to - (spread, 1), ramp);
            SPRITES.get("shard").mirrored().draw_tinted(frame, to + (spread, 0), ramp);
        }
    }
}

/// The plates that are safe, on a stand in front of their owner.
fn piles(frame: &mut Frame, middle: i32, plates: u8, ramp: Ramp) {
    let stand = Rect::around((middle, PILES_AT + 2), 33, 4);
    shapes::rounded(frame, stand.inset(-1), 1, INK);
    frame.fill(stand, ramp.mid);
    shapes::bevel(frame, stand, ramp.light, ramp.dark);
    for plate in 0..i32::from(plates) {
        let rim = Rect::new(stand.x + 1 + plate / PILE * 8, stand.y - 3 - plate % PILE * 2, 7, 2);
        frame.fill(Rect { h: 3, ..rim.inset(-1) }, INK);
        frame.fill(rim, ramp.mid);
        frame.fill(Rect { h: 1, ..rim }, if plate % PILE == PILE - 1 { LEMON } else { WHITE });
    }
}
