//! The painted things of Pong: the hall, the court, the paddles, the numerals and the cover.

use super::super::court::{CENTER, Court, PIXEL, POST_RADIUS, is_upright, pixel};
use crate::cartridge::{Color, Direction, Frame, Hue, Label, Point, Rect, Ticks};
use crate::ui::palette::{
    BLUE, CLOUD, DUSK, ICE, INK, MIST, NAVY, NIGHT, PLUM, SKY, SLATE, STEEL, TEAL, WHITE,
};
use crate::ui::{Ramp, Sheet, scatter, shapes};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../../assets/pong/pong.sprites"));

const FLOOR: Color = NAVY.mix(INK, 120);
const FLOOR_TILE: Color = NAVY.mix(INK, 100);
const MARKINGS: Color = NAVY.mix(BLUE, 70);
/// The side of a floor tile, the thickness of a rail, and the depth of a goal's glow, in pixels.
const TILE: i32 = 16;
const RAIL: i32 = 4;
const GLOW: i32 = 24;
/// From one spectator to the next, in pixels.
const ELBOW_ROOM: i32 = 10;

/// The floor of `court`, in the frame.
pub fn floor_area(court: Court) -> Rect {
    let span = |side| 2 * court.edge(side) / PIXEL;
    Rect::around(CENTER, span(Direction::Left), span(Direction::Up))
}

/// The strip of `area` that lies along `side`, from `from` pixels inside it and `depth` deep.
pub fn strip(area: Rect, side: Direction, from: i32, depth: i32) -> Rect {
    match side {
        Direction::Left => Rect { x: area.x + from, w: depth, ..area },
        Direction::Right => Rect { x: area.right() - from - depth, w: depth, ..area },
        Direction::Up => Rect { y: area.y + from, h: depth, ..area },
        Direction::Down => Rect { y: area.bottom() - from - depth, h: depth, ..area },
    }
}

/// Rows of spectators who fill `area`, and jump while they are `cheering`.
pub fn crowd(frame: &mut Frame, area: Rect, cheering: Option<Ticks>) {
    for (row, y) in (0..).zip((area.y..area.bottom()).step_by(ELBOW_ROOM as usize + 2)) {
        for x in (area.x - row % 2 * ELBOW_ROOM / 2..area.right()).step_by(ELBOW_ROOM as usize) {
            let own = |salt: i32, bound: i32| scatter((x * 977 + y * 31 + salt) as u32, bound);
            let jumps = cheering.is_some_and(|age| age.phase(7, 2) as i32 == own(0, 2));
            let name =
                if jumps { ["cheer0", "cheer1", "cheer2"] } else { ["fan0", "fan1", "fan2"] };
            let shirt = Ramp::of(Hue::ALL[own(1, Hue::ALL.len() as i32) as usize]);
            let at = (x, y + own(3, 2) - 2 * i32::from(jumps));
            SPRITES.get(name[own(2, 3) as usize]).draw_tinted(frame, at, shirt);
        }
    }
}

/// The tiles and the painted lines.
pub fn floor(frame: &mut Frame, court: Court) {
    let area = floor_area(court);
    frame.fill(area, FLOOR);
    for row in 0..area.h / TILE {
        for column in (row % 2..area.w / TILE).step_by(2) {
            frame.fill(
                Rect::new(column * TILE, row * TILE, TILE, TILE).moved(area.corner()),
                FLOOR_TILE,
            );
        }
    }
    if court == Court::Wide {
        for y in (area.y + 3..area.bottom()).step_by(12) {
            frame.fill(Rect::new(CENTER.x - 1, y, 3, 6), MARKINGS);
        }
    } else {
        shapes::outline(frame, area.inset(32), MARKINGS);
    }
    shapes::disc(frame, CENTER, 27, FLOOR);
    shapes::ring(frame, CENTER, 27, 2, MARKINGS);
    shapes::ring(frame, CENTER, 7, 1, MARKINGS);
}

/// The light that a goal throws on the floor, `strength` 255ths at its brightest.
pub fn goal(frame: &mut Frame, court: Court, side: Direction, ramp: Ramp, strength: i32) {
    let area = floor_area(court);
    for depth in (0..GLOW).step_by(4) {
        let opacity = strength * (GLOW - depth).pow(2) / GLOW.pow(2);
        frame.blend(strip(area, side, depth, 4), ramp.mid, opacity.clamp(0, 255) as u8);
    }
    frame.fill(strip(area, side, -RAIL, RAIL), INK);
    frame.fill(strip(area, side, -2, 2), ramp.mid);
    frame.fill(strip(area, side, 0, 1), ramp.light);
}

/// The steel rail on a side that nobody defends.
pub fn rail(frame: &mut Frame, court: Court, side: Direction) {
    let area = floor_area(court);
    frame.blend(strip(area, side, 0, 3), INK, 110);
    for (depth, color) in (1..).zip([ICE, MIST, STEEL, INK]) {
        frame.fill(strip(area, side, -depth, 1), color);
    }
    let corner = strip(area, side, -RAIL + 1, 2).corner();
    let (step, span) = if is_upright(side) { ((0, 1), area.h) } else { ((1, 0), area.w) };
    for along in (TILE..span).step_by(2 * TILE as usize) {
        frame.fill(Rect::new(0, 0, 2, 2).moved(corner + Point::from(step) * along), SLATE);
    }
}

/// The bumpers in the corners of the square court.
pub fn posts(frame: &mut Frame, court: Court) {
    frame.clipped(floor_area(court).inset(-RAIL), |frame| {
        for center in court.posts().map(pixel) {
            let rings = [
                (0, INK),
                (1, ICE),
                (2, MIST),
                (3, STEEL),
                (5, INK),
                (6, DUSK),
                (11, TEAL),
                (13, SKY),
            ];
            for (inset, color) in rings {
                shapes::disc(frame, center, POST_RADIUS / PIXEL - inset, color);
            }
        }
    });
    shapes::outline(frame, floor_area(court).inset(-RAIL), INK);
}

/// A paddle that is `length` pixels long inside its outline.
pub fn paddle(frame: &mut Frame, center: Point, length: i32, upright: bool, ramp: Ramp) {
    let piece = |name: &str| {
        let sprite = SPRITES.get(name);
        if upright { sprite.clone() } else { sprite.turned().mirrored() }
    };
    let top = piece("top");
    let shaft = piece("shaft");
    let bottom = piece("bottom");
    let cap = SPRITES.get("top").bounds().h;
    let girth = SPRITES.get("top").bounds().w;
    let (body, step) = if upright {
        (Rect::around(center, girth, length + 2), Point::new(0, 1))
    } else {
        (Rect::around(center, length + 2, girth), Point::new(1, 0))
    };
    frame.blend(body.inset(1).moved((2, 3)), INK, 130);
    top.draw_tinted(frame, body.corner(), ramp);
    for along in cap..length + 2 - cap {
        shaft.draw_tinted(frame, body.corner() + step * along, ramp);
    }
    bottom.draw_tinted(frame, body.corner() + step * (length + 2 - cap), ramp);
}

/// The ball at `at`, after a tail through the pixels of `trail`.
pub fn ball(frame: &mut Frame, at: Point, trail: &[Point], ramp: Ramp) {
    for (age, pair) in (0..trail.len() as i32).rev().zip(trail.windows(2)) {
        let (radius, color) = match age {
            0..=2 => (2, ramp.light),
            3..=5 => (2, ramp.mid),
            6..=7 => (1, ramp.mid.mix(FLOOR, 80)),
            _ => (0, ramp.mid.mix(FLOOR, 130)),
        };
        for at in shapes::points_between(pair[0], pair[1]) {
            shapes::disc(frame, at, radius, color);
        }
    }
    let sprite = SPRITES.get("ball");
    sprite.draw_silhouette(frame, at - (3, 2), FLOOR.mix(INK, 170));
    sprite.draw(frame, at - (4, 4));
}

/// `number` in lamps `lamp` pixels square, with the middle of its top at `at`.
pub fn numeral(frame: &mut Frame, at: Point, number: u32, lamp: u8, ramp: Ramp) {
    let digits = number.to_string();
    let size = i32::from(lamp);
    let left = at.x - (digits.len() as i32 * 6 - 1) * size / 2;
    for (place, digit) in (0..).zip(digits.chars()) {
        let sprite = SPRITES.get(&format!("digit{digit}")).enlarged(lamp);
        let corner = Point::new(left + place * 6 * size, at.y);
        sprite.draw_silhouette(frame, corner + (1, 2), INK);
        sprite.draw_tinted(frame, corner, ramp);
    }
}

/// The picture on the cartridge.
pub fn cover(frame: &mut Frame) {
    let sky = Rect { h: 22, ..Label::ART };
    let ground = Rect { y: 22, h: 26, ..Label::ART };
    shapes::gradient(frame, sky, &[INK, NIGHT, PLUM]);
    for star in 0..14 {
        frame.set(
            (scatter(star, 64), scatter(star + 50, 15)),
            if star % 3 == 0 { CLOUD } else { SLATE },
        );
    }
    shapes::gradient(frame, ground, &[FLOOR, NAVY]);
    for column in -5..=5 {
        shapes::line(frame, (32 + column * 6, 22), (32 + column * 17, 47), MARKINGS);
    }
    for y in [25, 29, 35, 43] {
        frame.fill(Rect::new(0, y, 64, 1), MARKINGS);
    }
    frame.fill(Rect::new(0, 22, 64, 1), SKY);
    paddle(frame, Point::new(8, 29), 26, true, Ramp::of(Hue::Blue));
    paddle(frame, Point::new(56, 17), 22, true, Ramp::of(Hue::Red));
    let flight = |step: i32| Point::new(14 + step * 3, 33 - step * 3 / 2);
    ball(frame, flight(9), &(0..10).map(flight).collect::<Vec<_>>(), Ramp::GOLD);
    SPRITES.get("comet").draw(frame, flight(9) - (6, 6));
    SPRITES.get("spark").draw(frame, flight(0) - (4, 3));
    frame.set((48, 10), WHITE);
}
