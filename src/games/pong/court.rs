//! The shape of the court, and the units that everything on it is measured in.
//!
//! Positions count from the centre spot, so that rounding treats every side alike.

use crate::cartridge::{Direction, Point};

/// Fixed-point units to a pixel. Lengths are in these units, and speeds in these units a tick.
pub const PIXEL: i32 = 256;
/// Where the centre spot is in the frame, in pixels.
pub const CENTER: Point = Point::new(160, 120);
/// The radius of the round posts in the corners of the square court.
pub const POST_RADIUS: i32 = 18 * PIXEL;

const HALF_HEIGHT: i32 = 96 * PIXEL;
const WIDE_HALF_WIDTH: i32 = 160 * PIXEL;
/// From a goal line to the middle of its paddle.
const WIDE_PADDLE_INSET: i32 = 14 * PIXEL;
const SQUARE_PADDLE_INSET: i32 = 8 * PIXEL;

/// Where a match is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Court {
    /// For two: goals left and right.
    Wide,
    /// For three or four: every wall is as long as the others.
    Square,
}

impl Court {
    pub fn for_players(players: usize) -> Self {
        if players > 2 { Self::Square } else { Self::Wide }
    }

    /// From the centre spot to the wall or goal line on `side`.
    pub fn edge(self, side: Direction) -> i32 {
        if self == Self::Wide && is_upright(side) { WIDE_HALF_WIDTH } else { HALF_HEIGHT }
    }

    /// From the centre spot to the middle of a paddle.
    pub fn paddle_depth(self) -> i32 {
        match self {
            Self::Wide => WIDE_HALF_WIDTH - WIDE_PADDLE_INSET,
            Self::Square => HALF_HEIGHT - SQUARE_PADDLE_INSET,
        }
    }

    /// From the middle of a goal to either of its ends.
    pub fn half_goal(self) -> i32 {
        match self {
            Self::Wide => HALF_HEIGHT,
            Self::Square => HALF_HEIGHT - POST_RADIUS,
        }
    }

    /// The centres of the corner posts.
    pub fn posts(self) -> impl Iterator<Item = Point> {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter();
        corners.filter(move |_| self == Self::Square).map(|way| Point::from(way) * HALF_HEIGHT)
    }
}

/// Whether a paddle on `side` moves up and down.
pub fn is_upright(side: Direction) -> bool {
    matches!(side, Direction::Left | Direction::Right)
}

/// `vector` as the defender of `side` sees it: `x` towards their goal, `y` along it.
pub fn seen_from(side: Direction, vector: Point) -> Point {
    let outwards = side.offset();
    let along = if is_upright(side) { vector.y } else { vector.x };
    Point::new(vector.x * outwards.x + vector.y * outwards.y, along)
}

/// The reverse of [`seen_from`].
pub fn on_court(side: Direction, seen: Point) -> Point {
    side.offset() * seen.x + if is_upright(side) { (0, seen.y) } else { (seen.y, 0) }
}

/// The pixel of the frame nearest to `position`.
pub fn pixel(position: Point) -> Point {
    let nearest = |units: i32| (units + PIXEL / 2).div_euclid(PIXEL);
    CENTER + (nearest(position.x), nearest(position.y))
}

pub fn dot(one: Point, other: Point) -> i64 {
    i64::from(one.x) * i64::from(other.x) + i64::from(one.y) * i64::from(other.y)
}

pub fn length(vector: Point) -> i32 {
    dot(vector, vector).isqrt() as i32
}

/// `vector` times `numerator` over `denominator`.
pub fn scaled(vector: Point, numerator: i32, denominator: i32) -> Point {
    let scale = |part: i32| i64::from(part) * i64::from(numerator) / i64::from(denominator.max(1));
    Point::new(scale(vector.x) as i32, scale(vector.y) as i32)
}
