//! The picture of a match, and the one on the cartridge.

use super::floor::SIDE;
use super::ghost::{Ghost, LANDS, RISES};
use super::light::{self, Piece};
use super::rider::Rider;
use super::rules::{Body, Rink, Star};
use super::scenery::{self, SPRITES, on_screen};
use crate::cartridge::{Direction, Frame, Label, Player, Point, Rect, Seat, Ticks};
use crate::flow::quick::{Moment, Scene};
use crate::ui::palette::{GOLD, INK, LEMON, WHITE};
use crate::ui::{self, Action, Figure, Ramp, ease_out, scatter, shapes, wave};

/// In pixels: from the middle of a car to the top of its driver, and the height of a hop.
pub const HEAD: i32 = 12;
const HOP_HEIGHT: i32 = 15;
/// The ticks before its landing for which a ghost shows where that will be.
const WARNING: u8 = 50;

pub fn draw(frame: &mut Frame, scene: &Scene, rink: &Rink) {
    scenery::draw(frame, scene.age());
    let trails: Vec<_> =
        rink.bodies().map(|(seat, body)| (scene.player(seat), lit(body))).collect();
    for (player, pieces) in &trails {
        light::glow(frame, pieces, player);
    }
    for (player, pieces) in &trails {
        light::tube(frame, pieces, player, scene.age());
    }
    if scene.moment() == Moment::Result {
        return;
    }
    for &it in rink.stars() {
        star(frame, it, scene.age());
    }
    let mut bodies: Vec<_> = rink.bodies().collect();
    bodies.sort_by_key(|(_, body)| (body.rider().is_none(), body.position().y));
    for (seat, body) in bodies {
        match body {
            Body::Rider(it) => rider(frame, scene, scene.player(seat), it),
            Body::Ghost(it) if it.age() < RISES => crash(frame, scene, scene.player(seat), it),
            Body::Ghost(it) => ghost(frame, scene, scene.player(seat), it),
        }
    }
}

/// A trail ends under its car. That of a wreck goes out from the crash backwards.
fn lit(body: &Body) -> Vec<Piece> {
    match body {
        Body::Rider(rider) => {
            let mut pieces = light::pieces(rider.trail());
            match pieces.pop() {
                Some((start, end)) if start != end => {
                    pieces.push((start, on_screen(rider.position())))
                }
                _ => {}
            }
            pieces
        }
        Body::Ghost(ghost) => {
            let mut pieces = light::pieces(ghost.wreck());
            let left = usize::from(RISES.saturating_sub(ghost.age()));
            pieces.truncate(pieces.len() * left / usize::from(RISES));
            pieces
        }
    }
}

fn star(frame: &mut Frame, star: Star, age: Ticks) {
    let at = on_screen(star.cell.middle());
    let new = Ticks(star.age.into());
    if new < Ticks(18) {
        shapes::ring(frame, at, ease_out(20, 6, new, Ticks(18)), 1, LEMON);
    }
    for (w, h) in [(23, 9), (19, 15), (15, 19), (9, 23)] {
        frame.blend(Rect::around(at, w, h), GOLD, 14);
    }
    let sprite = SPRITES.get("star");
    let width = *[11, 7, 5, 7, 11].get(age.phase(4, 30) as usize).unwrap_or(&13);
    sprite.resized(width, 13).draw(frame, at - (width / 2, 7 + wave(age, 80, 1)));
}

fn rider(frame: &mut Frame, scene: &Scene, player: &Player, rider: &Rider) {
    let ground = on_screen(rider.position());
    let left = rider.glide_left();
    let way = rider.facing().offset();
    let strain = i32::from(rider.strain());
    let figure = Figure::of(player).facing(rider.looking());
    let (figure, offset) = match rider.span() {
        _ if strain > 0 => {
            let figure = figure.doing(Action::Straining).squashed(2 + strain / 4);
            (figure, way * (1 + scene.age().phase(2, 2) as i32))
        }
        0 => (figure.squashed(left / 16), Point::default()),
        1 if rider.is_crouching() => {
            (figure.doing(Action::Straining).squashed(4), Point::default())
        }
        1 => (figure, Point::default()),
        _ => {
            let height = HOP_HEIGHT * left * (100 - left) / 2500;
            (figure.doing(Action::Holding).squashed(-3), Point::new(0, -height))
        }
    };
    frame.blend(Rect::around(ground + (0, 7), 15, 4), INK, 130);
    if strain == 0 && rider.span() <= 1 {
        headlight(frame, ground, rider.facing());
    }
    car(frame, ground + offset, player, figure, rider.can_hop(), scene.age());
    for spark in 0..strain.min(1) as u32 * 7 {
        let spread = |salt: u32| scatter(scene.age().0 / 2 * 16 + 2 * spark + salt, 13) - 6;
        let at = ground + way * 9 + (spread(0), spread(1));
        frame.fill(Rect::around(at, 2, 2), if spark % 2 == 0 { WHITE } else { GOLD });
    }
}

/// A beam that shows which way a car is going.
fn headlight(frame: &mut Frame, at: Point, way: Direction) {
    let ahead = way.offset();
    for (distance, width, opacity) in [(10, 6, 90), (14, 8, 60), (18, 10, 30)] {
        let (w, h) = if ahead.x == 0 { (width, 4) } else { (4, width) };
        frame.blend(Rect::around(at + ahead * distance, w, h), LEMON, opacity);
    }
}

/// Its lamps are on while it can hop.
fn car(frame: &mut Frame, at: Point, player: &Player, driver: Figure, can_hop: bool, age: Ticks) {
    let above_the_bumper = Rect::new(at.x - 20, at.y - 30, 40, 34);
    frame.clipped(above_the_bumper, |frame| driver.without_shadow().draw(frame, at + (0, 6), age));
    let name = if can_hop { "car_lit" } else { "car" };
    SPRITES.get(name).draw_tinted(frame, at - (9, 1), Ramp::of(player.hue));
}

/// The driver is thrown out, through a cloud.
fn crash(frame: &mut Frame, scene: &Scene, player: &Player, ghost: &Ghost) {
    let at = on_screen(ghost.position());
    let age = i32::from(ghost.age());
    let name = ["bang", "cloud0", "cloud1"].get(age as usize / 8);
    if let Some(name) = name {
        SPRITES.get(name).draw(frame, at - (12, 12));
    }
    let figure =
        Figure::of(player).doing(Action::Stunned).lifted(age * (i32::from(RISES) - age) / 12);
    let figure = figure.squashed(if age < 3 { 6 } else { -2 }).flashing(age < 3 && !scene.calm());
    figure.draw(frame, at + (0, 6), scene.age());
}

/// It hovers over its player's emblem, around which a ring closes before it lands.
fn ghost(frame: &mut Frame, scene: &Scene, player: &Player, ghost: &Ghost) {
    let at = on_screen(ghost.position());
    let ramp = Ramp::of(player.hue);
    let left = LANDS.saturating_sub(ghost.age());
    if left < WARNING {
        shapes::ring(
            frame,
            on_screen(ghost.cell().middle()),
            7 + i32::from(left) / 3,
            2,
            ramp.light,
        );
    }
    ui::emblem(frame, at - (4, 3), player);
    let name = if scene.age().phase(8, 2) == 0 { "ghost0" } else { "ghost1" };
    SPRITES.get(name).draw_tinted(frame, at - (8, 17 + wave(scene.age(), 50, 1)), ramp);
}

pub fn cover(frame: &mut Frame) {
    let area = Label::ART;
    scenery::tiles(frame, Rect { w: area.w + SIDE, h: area.h + SIDE, ..area });
    let routes: [(Seat, &[(i32, i32)]); 3] = [
        (Seat::THREE, &[(65, 5), (55, 5), (45, 5), (35, 5), (35, -5)]),
        (Seat::TWO, &[(5, -5), (5, 5), (5, 15), (5, 25), (15, 25)]),
        (
            Seat::ONE,
            &[(-5, 43), (5, 43), (15, 43), (25, 43), (35, 43), (35, 33), (35, 25), (48, 25)],
        ),
    ];
    for (seat, route) in routes {
        let pieces: Vec<Piece> = route.windows(2).map(|it| (it[0].into(), it[1].into())).collect();
        light::glow(frame, &pieces, &Player::guest(seat));
        light::tube(frame, &pieces, &Player::guest(seat), Ticks(9));
    }
    SPRITES.get("star").draw(frame, (49, 34));
    for (seat, at, action) in
        [(Seat::TWO, (20, 23), Action::Straining), (Seat::ONE, (50, 23), Action::Holding)]
    {
        let player = Player::guest(seat);
        let driver = Figure::of(&player).facing(Direction::Right).doing(action);
        car(frame, at.into(), &player, driver, true, Ticks::ZERO);
    }
}
