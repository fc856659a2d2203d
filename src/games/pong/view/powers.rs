//! Power-ups as they lie and as they work, and the balls of the arcade.

use super::super::arcade::{Arcade, Charm, PICKUP_LANDING, PICKUP_LIFE, Pickup, Power};
use super::super::court::{Court, pixel};
use super::super::rules::{Match, Phase};
use super::super::show::{News, Show};
use super::arenas::{self, SPRITES};
use super::scenery;
use crate::cartridge::{Direction, Frame, Point, Rect, Seat, Ticks};
use crate::ui::palette::{GOLD, ICE, INK, LEMON, ORANGE, RED, SKY, WHITE};
use crate::ui::{Ramp, ease_out, scatter, shapes, wave};

/// For how long a power-up blinks before it goes.
const FADING: Ticks = Ticks::from_seconds(2);
/// How long a collected one takes to reach its paddle.
const DELIVERY: Ticks = Ticks(20);

/// What stands and lies on the floor, the shields, and a power-up on its way to a paddle.
pub fn draw(
    frame: &mut Frame,
    game: &Match,
    arcade: &Arcade,
    show: &Show,
    court: Court,
    age: Ticks,
) {
    for fixture in arcade.fixtures(court) {
        let stirred = show.stirred.filter(|(at, _)| *at == pixel(fixture.1.at));
        let stir = stirred.map_or(Ticks::ZERO, |(_, left)| left);
        arenas::fixture(frame, arcade.arena, fixture, stir, age);
    }
    if game.phase == Phase::Decided {
        return;
    }
    for &lying in &arcade.pickups {
        pickup(frame, lying);
    }
    for seat in game.seats_in_play() {
        let paddle = &game.paddles[seat.index()];
        if arcade.perks[seat.index()].has_shield {
            shield(frame, court, paddle.side, age);
        }
        if let Some(news) = show.news.filter(|news| concerns(news, seat)) {
            let to = pixel(paddle.position(court)) - paddle.side.offset() * 16;
            let along = |from, to| ease_out(from, to, news.age, DELIVERY);
            let at = Point::new(along(news.at.x, to.x), along(news.at.y, to.y));
            tile(frame, news.power, at);
        }
    }
}

/// The tile of `power`, 19 pixels square, around `center`.
pub fn tile(frame: &mut Frame, power: Power, center: Point) {
    let name = ["grow", "shrink", "shield", "fire", "twin"][power as usize];
    SPRITES.get(name).draw(frame, center - (9, 9));
}

fn pickup(frame: &mut Frame, Pickup { power, at, age }: Pickup) {
    let center = pixel(at);
    frame.blend(Rect::around(center + (2, 4), 17, 17), INK, 120);
    if age.0 < PICKUP_LIFE.0 - FADING.0 || age.phase(10, 3) > 0 {
        tile(frame, power, center - (0, ease_out(14, 0, age, PICKUP_LANDING) + wave(age, 70, 1)));
    }
}

/// Whether a power-up that has just been collected acts on the paddle or the goal of `seat`.
fn concerns(news: &News, seat: Seat) -> bool {
    match news.power {
        Power::Grow | Power::Shield => seat == news.seat,
        Power::Shrink => seat != news.seat,
        Power::Fire | Power::Twin => false,
    }
}

/// The wall of light across the goal on `side`.
fn shield(frame: &mut Frame, court: Court, side: Direction, age: Ticks) {
    let area = scenery::floor_area(court);
    frame.blend(scenery::strip(area, side, 0, 8), SKY, (90 + wave(age, 60, 30)) as u8);
    for (from, depth, color) in [(0, 5, INK), (0, 4, SKY), (1, 2, ICE), (2, 1, WHITE)] {
        frame.fill(scenery::strip(area, side, from, depth), color);
    }
    let wall = scenery::strip(area, side, 0, 20);
    let along = if wall.h > wall.w { Point::new(0, 1) } else { Point::new(1, 0) };
    for way in [-1, 1] {
        tile(frame, Power::Shield, wall.center() + along * (way * 60));
    }
}

/// A ball at `at`, after a tail through the pixels of `trail`.
pub fn ball(frame: &mut Frame, at: Point, trail: &[Point], charm: Charm, ramp: Ramp, age: Ticks) {
    match charm {
        Charm::Plain => scenery::ball(frame, at, trail, ramp),
        Charm::Bubble => {
            scenery::ball(frame, at, &[], ramp);
            SPRITES.get("bubble").draw(frame, at - (8, 8 + wave(age, 40, 1)));
        }
        Charm::Fire => {
            for (color, girth) in [(RED, 6), (ORANGE, 5), (GOLD, 3)] {
                for (back, &place) in (0..).zip(trail.iter().rev()) {
                    let flicker = scatter(age.0.wrapping_add(back as u32 * 9) / 3, 3) - 1;
                    shapes::disc(frame, place + (0, flicker), girth - back * 2 / 3, color);
                }
            }
            shapes::disc(frame, at, 4, LEMON);
            scenery::ball(frame, at, &[], ramp);
        }
    }
}
