//! Lengths and directions. Places are measured from the middle of the floe, in parts of a pixel.

use crate::cartridge::Point;

/// The parts of a pixel.
pub const PIXEL: i32 = 256;

pub fn dot(a: Point, b: Point) -> i64 {
    i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y)
}

pub fn length(vector: Point) -> i32 {
    dot(vector, vector).isqrt() as i32
}

/// `vector` made `size` long, unless it has no direction.
pub fn sized(vector: Point, size: i32) -> Point {
    let whole = i64::from(length(vector).max(1));
    let part = |value: i32| (i64::from(value) * i64::from(size) / whole) as i32;
    Point::new(part(vector.x), part(vector.y))
}

pub fn percent(vector: Point, percent: i32) -> Point {
    Point::new(vector.x * percent / 100, vector.y * percent / 100)
}

pub fn in_pixels(vector: Point) -> Point {
    Point::new(vector.x.div_euclid(PIXEL), vector.y.div_euclid(PIXEL))
}

/// The nearest of the eight ways that a pad can point.
pub fn heading(vector: Point) -> Point {
    let axis =
        |own: i32, other: i32| if 5 * own.abs() > 2 * other.abs() { own.signum() } else { 0 };
    Point::new(axis(vector.x, vector.y), axis(vector.y, vector.x))
}

/// Whether both coordinates are within `most` of zero.
pub fn is_within(vector: Point, most: i32) -> bool {
    (-most..=most).contains(&vector.x) && (-most..=most).contains(&vector.y)
}
