//! The ball: how it is served, and how it bounces off walls, posts and paddles.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::court::{Court, PIXEL, dot, length, on_court, scaled, seen_from};
use super::paddle::{self, Paddle};
use crate::cartridge::{Dice, Direction, Point};

pub const RADIUS: i32 = 3 * PIXEL;
/// How near its centre comes to the line through the middle of a paddle.
pub const CONTACT: i32 = RADIUS + paddle::RADIUS;

/// How much of a paddle's speed it takes along, in percent.
const DRAG: i32 = 30;
/// The most that it travels along a goal for every 100 away from it, after a paddle.
const STEEPEST: i32 = 170;
/// The least that it travels on one axis for every 100 on the other, once it has been tilted.
const FLATTEST: i32 = 20;

/// The speed of a gentle serve, in percent of the slowest other.
const GENTLE_SPEED: i32 = 65;

/// How a ball is served on one court, and how fast it can get.
struct Pace {
    serve_speed: RangeInclusive<i32>,
    /// Sideways for every 100 towards the receiver.
    serve_slope: RangeInclusive<i32>,
    /// How much faster each return makes it, in percent.
    speed_up: i32,
    top_speed: i32,
}

const WIDE_PACE: Pace = Pace {
    serve_speed: 2 * PIXEL..=11 * PIXEL / 4,
    serve_slope: 22..=85,
    speed_up: 5,
    top_speed: 8 * PIXEL,
};
const SQUARE_PACE: Pace = Pace {
    serve_speed: 3 * PIXEL / 2..=2 * PIXEL,
    serve_slope: 45..=80,
    speed_up: 9,
    top_speed: 5 * PIXEL,
};

fn pace(court: Court) -> Pace {
    match court {
        Court::Wide => WIDE_PACE,
        Court::Square => SQUARE_PACE,
    }
}

/// What a paddle did to the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Sent it back into the court.
    Return,
    /// Knocked it aside with one end.
    Graze,
}

/// By default it lies on the centre spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ball {
    pub at: Point,
    pub velocity: Point,
}

impl Ball {
    /// A ball that leaves the centre spot for the goal on `side`.
    pub fn served(side: Direction, court: Court, dice: &mut Dice) -> Self {
        let Pace { serve_speed, serve_slope, .. } = pace(court);
        let speed = dice.between(*serve_speed.start(), *serve_speed.end());
        let slope = dice.between(*serve_slope.start(), *serve_slope.end());
        let way = Point::new(100, if dice.chance(50) { slope } else { -slope }) * PIXEL;
        Self { at: Point::default(), velocity: on_court(side, scaled(way, speed, length(way))) }
    }

    /// A slow ball that leaves the centre spot straight for `paddle`.
    pub fn gentle(paddle: &Paddle, court: Court) -> Self {
        let way = paddle.position(court);
        let speed = pace(court).serve_speed.start() * GENTLE_SPEED / 100;
        Self { at: Point::default(), velocity: scaled(way, speed, length(way)) }
    }

    /// A second ball that parts from it, at `percent` of its speed.
    pub fn twin(&self, percent: i32, court: Court) -> Self {
        let Point { x, y } = self.velocity;
        let velocity = if court == Court::Wide { Point::new(x, -y) } else { Point::new(-y, x) };
        let mut twin = Self { velocity, ..*self };
        twin.tilt();
        twin.hasten(percent, court);
        twin
    }

    /// Gives it `percent` of its speed, as far as the court allows.
    pub fn hasten(&mut self, percent: i32, court: Court) {
        let Pace { serve_speed, top_speed, .. } = pace(court);
        let speed = length(self.velocity);
        let wanted = (speed * percent / 100).clamp(*serve_speed.start(), top_speed);
        self.velocity = scaled(self.velocity, wanted, speed);
    }

    /// Turns it clockwise by a few thousandths of a radian.
    pub fn turn(&mut self, thousandths: i32, court: Court) {
        let Point { x, y } = self.velocity;
        let way = self.velocity * 1000 + Point::new(-y, x) * thousandths;
        // Rounding must not wear its speed away.
        self.velocity = scaled(way, length(self.velocity) + 1, length(way));
        self.flatten(court);
    }

    /// Turns it off a course so steep that it would take long to reach a goal.
    pub fn flatten(&mut self, court: Court) {
        match court {
            Court::Wide => self.velocity = playable(self.velocity, court),
            Court::Square => self.hasten(100, court),
        }
    }

    /// Mirrors it in the wall on `side` if it has reached that, and says whether it bounced.
    pub fn meet_wall(&mut self, side: Direction, court: Court) -> bool {
        let beyond = seen_from(side, self.at).x + RADIUS - court.edge(side);
        let approach = seen_from(side, self.velocity).x;
        if beyond <= 0 {
            return false;
        }
        self.at = self.at - side.offset() * (2 * beyond);
        self.velocity = self.velocity - side.offset() * (2 * approach.max(0));
        approach > 0
    }

    /// Keeps it out of the post at `center`, and says whether it bounced.
    pub fn meet_post(&mut self, center: Point, radius: i32) -> bool {
        let normal = self.at - center;
        let reach = radius + RADIUS;
        if length(normal) >= reach {
            return false;
        }
        self.at = center + scaled(normal, reach, length(normal));
        let approaches = dot(self.velocity, normal) < 0;
        if approaches {
            self.velocity = reflected(self.velocity, normal);
        }
        approaches
    }

    /// Keeps it out of `paddle`, and says how it bounced if it did.
    pub fn meet_paddle(&mut self, paddle: &Paddle, court: Court) -> Option<Touch> {
        let normal = self.overlap(paddle, court)?;
        let way_out = scaled(normal, CONTACT + 2, length(normal)) - normal;
        self.at = self.at + on_court(paddle.side, way_out);

        let before = seen_from(paddle.side, self.velocity);
        let carried = (0, paddle.speed);
        if dot(before - carried, normal) >= 0 {
            return None;
        }
        let mut after = if normal.y == 0 {
            Point::new(-before.x, before.y)
        } else {
            reflected(before - carried, normal) + carried
        };
        // A corner that faces the court always saves the ball: anything else feels like a cheat.
        if -2 * normal.x >= length(normal) {
            after.x = -after.x.abs();
        }
        let touch = if before.x > 0 && after.x < 0 { Touch::Return } else { Touch::Graze };
        let gain = if touch == Touch::Return { pace(court).speed_up } else { 0 };
        let speed = (length(before) * (100 + gain) / 100).min(pace(court).top_speed);
        after = scaled(after, speed, length(after));
        after.y += paddle.speed * DRAG / 100;
        self.velocity = on_court(paddle.side, playable(after, court));
        Some(touch)
    }

    /// Lets it slip out sideways when a wall has pushed it back into the end of `paddle`.
    pub fn escape(&mut self, paddle: &Paddle, court: Court) {
        let Some(normal) = self.overlap(paddle, court) else { return };
        let clear = (CONTACT.pow(2) - normal.y.pow(2)).isqrt() + 1;
        let way = if normal.x > 0 { 1 } else { -1 };
        self.at = self.at + paddle.side.offset() * (way * clear - normal.x);
        let velocity = seen_from(paddle.side, self.velocity);
        self.velocity = on_court(paddle.side, Point::new(way * velocity.x.abs(), velocity.y));
    }

    /// Turns it off a course so straight that it could go back and forth for ever.
    pub fn tilt(&mut self) {
        let Point { x, y } = self.velocity;
        let least = x.abs().max(y.abs()) * FLATTEST / 100;
        let tilted = Point::new(at_least(x, least), at_least(y, least));
        self.velocity = scaled(tilted, length(self.velocity), length(tilted));
    }

    /// Whether all of it has crossed the goal line on `side`.
    pub fn is_past(&self, side: Direction, court: Court) -> bool {
        seen_from(side, self.at).x - RADIUS > court.edge(side)
    }

    pub fn is_possible(&self, court: Court) -> bool {
        let within = |vector: Point, bound: i32| {
            (-bound..=bound).contains(&vector.x) && (-bound..=bound).contains(&vector.y)
        };
        within(self.at, 2 * court.edge(Direction::Left))
            && within(self.velocity, 2 * pace(court).top_speed)
    }

    /// The way from the nearest point of the paddle's middle line to the ball, as the defender
    /// sees it, if the two overlap.
    fn overlap(&self, paddle: &Paddle, court: Court) -> Option<Point> {
        let offset = seen_from(paddle.side, self.at - paddle.position(court));
        let straight = paddle.half_length - paddle::RADIUS;
        let normal = offset - (0, offset.y.clamp(-straight, straight));
        let normal = if normal == Point::default() { Point::new(-1, 0) } else { normal };
        (length(normal) < CONTACT).then_some(normal)
    }
}

/// `velocity` mirrored in a surface that faces `normal`.
fn reflected(velocity: Point, normal: Point) -> Point {
    let part = |axis: i32| 2 * dot(velocity, normal) * i64::from(axis) / dot(normal, normal).max(1);
    velocity - (part(normal.x) as i32, part(normal.y) as i32)
}

/// The nearest velocity to `seen` that is not too steep, too slow or too fast.
fn playable(seen: Point, court: Court) -> Point {
    let Pace { serve_speed, top_speed, .. } = pace(court);
    let way = Point::new(at_least(seen.x, (seen.y.abs() * 100 / STEEPEST).max(1)), seen.y);
    scaled(way, length(seen).clamp(*serve_speed.start(), top_speed), length(way))
}

/// `value`, or `least` with its sign if that is farther from zero.
fn at_least(value: i32, least: i32) -> i32 {
    if value < 0 { value.min(-least) } else { value.max(least) }
}
