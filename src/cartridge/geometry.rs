//! Points, rectangles and the four directions. +Y is down.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A position or an offset. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl<P: Into<Point>> Add<P> for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl<P: Into<Point>> Sub<P> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

/// A rectangle, by its top left corner and size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle at `x`, `y` that is `w` wide and `h` high.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle of that size with its middle at `center`.
    pub fn around(center: impl Into<Point>, w: i32, h: i32) -> Self {
        let corner = center.into() - (w / 2, h / 2);
        Self::new(corner.x, corner.y, w, h)
    }

    /// The first column beyond it.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// The top left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle.
    pub fn center(self) -> Point {
        self.corner() + (self.w / 2, self.h / 2)
    }

    /// Whether it covers no pixel.
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether `point` lies inside.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.y >= self.y && point.x < self.right() && point.y < self.bottom()
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    #[must_use]
    pub fn inset(self, margin: i32) -> Self {
        let corner = self.corner() + (margin, margin);
        let size = Point::new(self.w, self.h) - Point::new(margin, margin) * 2;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// The same size, moved by `offset`.
    #[must_use]
    #[inline]
    pub fn moved(self, offset: impl Into<Point>) -> Self {
        let corner = self.corner() + offset;
        Self::new(corner.x, corner.y, self.w, self.h)
    }

    /// The part that both cover, which may be empty.
    #[must_use]
    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = self.right().min(other.right()).saturating_sub(x);
        let h = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, w.max(0), h.max(0))
    }
}

/// One way along the d-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// One step this way.
    pub const fn offset(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
        }
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
