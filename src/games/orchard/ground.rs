//! The lie of the land, in pixels. It is the same seen from either side.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

pub const MIDDLE: Point = Point::new(160, 156);
/// Where feet can stand, and where apples can lie.
pub const YARD: Rect = Rect::new(26, 100, 269, 121);
pub const LAWN: Rect = Rect::new(62, 106, 197, 105);
/// The foot of each trunk.
pub const TREES: [Point; 3] = [Point::new(98, 94), Point::new(160, 94), Point::new(222, 94)];

/// A team, by its hats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Straw,
    Mushroom,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Straw, Self::Mushroom];

    pub fn other(self) -> Self {
        if self == Self::Straw { Self::Mushroom } else { Self::Straw }
    }

    pub fn letter(self) -> char {
        if self == Self::Straw { 'A' } else { 'B' }
    }

    /// The spot that is `out` pixels from the middle towards its end, and `down` below it.
    pub fn spot(self, out: i32, down: i32) -> Point {
        MIDDLE + (if self == Self::Straw { -out } else { out }, down)
    }

    pub fn basket(self) -> Point {
        self.spot(MIDDLE.x - YARD.x, 0)
    }
}

pub fn distance(from: Point, to: Point) -> i32 {
    let span = to - from;
    (span.x.pow(2) + span.y.pow(2)).isqrt()
}

/// `way`, made `length` long.
pub fn scaled(way: Point, length: i32) -> Point {
    // Measured finely, since a way can be as short as one step.
    let own = distance(Point::default(), way * 64).max(1);
    Point::new(way.x * length * 64 / own, way.y * length * 64 / own)
}

/// The point of `area` that is nearest to `point`.
pub fn kept_in(area: Rect, point: Point) -> Point {
    Point::new(point.x.clamp(area.x, area.right() - 1), point.y.clamp(area.y, area.bottom() - 1))
}
