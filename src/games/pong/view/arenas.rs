//! The floors of the arenas, and what stands on them. Floors are dark, so that the ball shows.

use super::super::arena::{Arena, Fixture, WHIRLPOOL_RADIUS};
use super::super::court::{Court, PIXEL, pixel};
use crate::cartridge::{Color, Frame, Hue, Point, Rect, Ticks};
use crate::ui::palette::{
    BARK, BLUE, FOREST, GOLD, ICE, INK, MAROON, NAVY, NIGHT, PINE, PLUM, RED, SKY, SLATE, TAN,
    TEAL, UMBER, VIOLET, WHITE,
};
use crate::ui::{Ramp, Sheet, scatter, shapes, wave};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../../assets/pong/arcade.sprites"));

/// The colour of each opposite pair of bumpers or wormholes.
const PAIRS: [Hue; 2] = [Hue::Pink, Hue::Teal];
/// The steps of a full turn, for [`around`].
const TURN: u32 = 240;

/// Paints the floor of `arena` over `area`.
pub fn floor(frame: &mut Frame, arena: Arena, area: Rect, age: Ticks) {
    frame.within(area, |frame| {
        let area = Rect { x: 0, y: 0, ..area };
        match arena {
            Arena::Garden => lawn(frame, area),
            Arena::Funfair => ring(frame, area, age),
            Arena::Rink => ice(frame, area),
            Arena::Lagoon => water(frame, area, age),
            Arena::Barn => planks(frame, area),
            Arena::Space => sky(frame, area, age),
        }
    });
}

/// The point `radius` from `center`, `angle` clockwise from the right.
fn around(center: Point, angle: u32, radius: i32) -> Point {
    center + (wave(Ticks(angle + TURN / 4), TURN, radius), wave(Ticks(angle), TURN, radius))
}

/// Places strewn over `area`, one for every `room` pixels of it.
fn strewn(area: Rect, room: i32, salt: u32) -> impl Iterator<Item = Point> {
    let place = move |it: u32| Point::new(scatter(it, area.w), scatter(it + 7919, area.h));
    (salt..).take((area.w * area.h / room) as usize).map(place)
}

fn strew(frame: &mut Frame, area: Rect, sprite: &str, room: i32, color: Color) {
    for at in strewn(area, room, room as u32) {
        SPRITES.get(sprite).draw_silhouette(frame, at, color);
    }
}

/// The halfway line and the centre circle.
fn markings(frame: &mut Frame, area: Rect, color: Color) {
    let center = area.center();
    if area.w > area.h {
        frame.fill(Rect::around(center, 2, area.h), color);
    }
    shapes::ring(frame, center, area.h / 7, 2, color);
}

fn lawn(frame: &mut Frame, area: Rect) {
    let stripe = (area.h / 6).max(1);
    frame.fill(area, PINE.mix(FOREST, 110));
    for x in (0..area.w).step_by(2 * stripe as usize) {
        frame.fill(Rect { x, w: stripe, ..area }, PINE.mix(FOREST, 160));
    }
    strew(frame, area, "tuft", 1300, FOREST);
    for at in strewn(area, 5000, 40) {
        SPRITES.get("daisy").draw_silhouette(frame, at, FOREST.mix(SKY, 70));
        frame.fill(Rect::new(2, 2, 3, 3).moved(at), FOREST.mix(GOLD, 110));
    }
    markings(frame, area, FOREST.mix(WHITE, 70));
}

fn ring(frame: &mut Frame, area: Rect, age: Ticks) {
    let center = area.center();
    let step = (area.h / 8).max(1);
    frame.fill(area, PLUM.mix(INK, 110));
    for radius in (step..area.w * 2 / 3).step_by(2 * step as usize) {
        shapes::ring(frame, center, radius + step, step, PLUM.mix(MAROON, 120).mix(INK, 80));
    }
    strew(frame, area, "star", 2600, PLUM.mix(VIOLET, 50));
    for (lamp, x) in (0..).zip((4..area.w).step_by(12)) {
        let color = if lamp % 3 == age.phase(24, 3) { GOLD } else { GOLD.mix(PLUM, 170) };
        for y in [6, area.h - 6] {
            shapes::disc(frame, (x, y), 1, color);
        }
    }
}

fn ice(frame: &mut Frame, area: Rect) {
    let ice = NAVY.mix(INK, 50).mix(ICE, 48);
    shapes::gradient(frame, area, &[ice.mix(SKY, 30), ice, ice.mix(NAVY, 50)]);
    for (gleam, at) in (0..).zip(strewn(area, 1500, 9)) {
        let span = Point::new(1, -1) * (6 + scatter(gleam, 18));
        shapes::line(frame, at, at + span, ice.mix(ICE, 45));
        shapes::line(frame, at + (4, 0), at + (8, -4), ice.mix(ICE, 45));
    }
    strew(frame, area, "flake", 3400, ice.mix(ICE, 70));
    markings(frame, area, ice.mix(RED, 120));
    for way in [-1, 1].into_iter().filter(|_| area.w > area.h) {
        let line = Rect::around(area.center() + (way * area.w / 4, 0), 3, area.h);
        frame.fill(line, BLUE.mix(NAVY, 110));
    }
}

fn water(frame: &mut Frame, area: Rect, age: Ticks) {
    let water = PINE.mix(TEAL, 90).mix(NAVY, 50);
    frame.fill(area, water);
    for (ripple, at) in (0..).zip(strewn(area, 700, 3)) {
        let length = 5 + wave(Ticks(age.0 % 150 + ripple * 37), 150, 4);
        frame.fill(Rect::around(at, length, 1), water.mix(TEAL, 150));
    }
    for at in strewn(area, 6000, 77) {
        let x = (at.x - (age.0 / 6 % (area.w + 8) as u32) as i32).rem_euclid(area.w + 8) - 8;
        SPRITES.get("fish").draw_silhouette(frame, (x, at.y), water.mix(INK, 70));
    }
    // A miniature has a smaller whirlpool.
    let reach = WHIRLPOOL_RADIUS / PIXEL * area.h * PIXEL / (2 * Court::Wide.half_goal());
    let center = area.center();
    shapes::ring(frame, center, reach + 2, 2, TEAL.mix(water, 110));
    for depth in 0..4 {
        shapes::disc(
            frame,
            center,
            reach - depth * reach / 4,
            water.mix(NIGHT, 50 + 45 * depth as u8),
        );
    }
    for arm in 0..5 {
        let at = |radius: i32| {
            let lag = (110 * (reach - radius) / reach.max(1)) as u32;
            around(center, age.0 % TURN + arm * TURN / 5 + lag, radius)
        };
        for radius in (2..reach).step_by(2) {
            let color = TEAL.mix(ICE, (110 * radius / reach) as u8).mix(water, 70);
            let girth = i32::from((radius - reach * 2 / 3).abs() < reach / 4 && reach > 20);
            for point in shapes::points_between(at(radius), at(radius + 2)) {
                frame.fill(Rect::around(point, 1 + 2 * girth, 1 + 2 * girth), color);
            }
        }
    }
}

fn planks(frame: &mut Frame, area: Rect) {
    let width = (area.h / 12).max(5);
    for (row, y) in (0..).zip((0..area.h).step_by(width as usize)) {
        let first = -scatter(row, 5 * width);
        for x in (first..area.w).step_by(5 * width as usize) {
            let plank = Rect::new(x, y, 5 * width, width);
            let wood = UMBER.mix(BARK, 90 + scatter((x + 999 * y + 500) as u32, 90) as u8);
            frame.fill(plank, wood);
            shapes::bevel(frame, plank, wood.mix(TAN, 22), UMBER);
            frame.set((x + 3, y + width / 4), UMBER);
            frame.set((x + 3, y + width * 3 / 4), UMBER);
        }
    }
    for (straw, at) in (0..).zip(strewn(area, 900, 5)) {
        shapes::line(
            frame,
            at,
            at + (3 + scatter(straw, 4), scatter(straw + 99, 7) - 3),
            BARK.mix(GOLD, 70),
        );
    }
}

fn sky(frame: &mut Frame, area: Rect, age: Ticks) {
    shapes::gradient(frame, area, &[INK, NIGHT, NIGHT.mix(PLUM, 70), NIGHT, INK]);
    for (star, at) in (0..).zip(strewn(area, 450, 1)) {
        let is_lit = (star + age.phase(20, 9)).is_multiple_of(9);
        frame.set(at, if is_lit { SLATE.mix(WHITE, 90) } else { SLATE });
    }
    strew(frame, area, "twinkle", 7000, SLATE);
    let planet = Point::new(area.w * 3 / 4, area.h + area.h / 9);
    let radius = area.h / 3;
    shapes::disc(frame, planet, radius + 2, NIGHT.mix(BLUE, 50));
    shapes::disc(frame, planet, radius, NAVY);
    shapes::disc(frame, planet + (radius / 7, radius / 7), radius * 6 / 7, NAVY.mix(INK, 80));
}

/// The fixture with that `number`. `stir` is what is left of its answer to a ball.
pub fn fixture(
    frame: &mut Frame,
    arena: Arena,
    (number, fixture): (u8, Fixture),
    stir: Ticks,
    age: Ticks,
) {
    let ramp = Ramp::of(PAIRS[usize::from(number) / 2 % PAIRS.len()]);
    let (center, radius) = (pixel(fixture.at), fixture.radius / PIXEL);
    let sprite = SPRITES.get(match arena {
        Arena::Barn => "barrel",
        Arena::Space => ["hole0", "hole1", "hole2"][age.phase(7, 3) as usize],
        _ if radius > 10 => "bumper_large",
        _ => "bumper_small",
    });
    let corner = center - (radius, radius);
    if arena != Arena::Space {
        sprite.draw_silhouette(frame, corner + (2, 3), INK.mix(UMBER, 60));
    }
    if stir > Ticks::ZERO {
        shapes::ring(frame, center, radius + 8 - stir.0.min(12) as i32 / 2, 2, ramp.light);
    }
    sprite.draw_tinted(frame, corner, ramp);
}

/// A small picture of the arena in `area`.
pub fn miniature(frame: &mut Frame, arena: Arena, court: Court, area: Rect, age: Ticks) {
    floor(frame, arena, area, age);
    let small = |units: i32| units * area.h / (2 * Court::Wide.half_goal());
    for (number, Fixture { at, radius }) in arena.fixtures(court).enumerate() {
        let center = area.center() + (small(at.x), small(at.y));
        let pair = Ramp::of(PAIRS[number / 2 % PAIRS.len()]);
        let (rim, middle) = match arena {
            Arena::Barn => (TAN, BARK),
            Arena::Space => (pair.light, INK),
            _ => (pair.mid, GOLD),
        };
        shapes::disc(frame, center, small(radius) + 2, INK);
        shapes::disc(frame, center, small(radius) + 1, rim);
        shapes::disc(frame, center, small(radius) / 2, middle);
    }
}
