//! Lines, discs, outlines and shaded grounds.

use crate::cartridge::{Color, Frame, Point, Rect};

/// Beyond this size a shape is a mistake, and drawing it would only waste time.
const LONGEST: i32 = 2048;

/// A line one pixel wide, with both ends.
pub fn line(frame: &mut Frame, from: impl Into<Point>, to: impl Into<Point>, color: Color) {
    for point in points_between(from, to) {
        frame.set(point, color);
    }
}

/// The pixels of a line, for a dotted one or a thick one.
pub fn points_between(from: impl Into<Point>, to: impl Into<Point>) -> impl Iterator<Item = Point> {
    let from = from.into();
    let span = to.into() - from;
    let dx = span.x.clamp(-LONGEST, LONGEST);
    let dy = span.y.clamp(-LONGEST, LONGEST);
    let steps = dx.abs().max(dy.abs());
    let along = move |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(move |step| from + (along(dx, step), along(dy, step)))
}

/// A filled circle, `2 * radius + 1` pixels across.
pub fn disc(frame: &mut Frame, center: impl Into<Point>, radius: i32, color: Color) {
    ring(frame, center, radius, LONGEST, color);
}

/// A circle whose line is `thickness` wide, inwards from `radius`.
pub fn ring(
    frame: &mut Frame,
    center: impl Into<Point>,
    radius: i32,
    thickness: i32,
    color: Color,
) {
    let center = center.into();
    let radius = radius.clamp(-1, LONGEST);
    let reach = |radius: i32, y: i32| {
        if y.abs() > radius { -1 } else { (radius * radius + radius - y * y).isqrt() }
    };
    for y in -radius..=radius {
        let outer = reach(radius, y);
        let inner = reach(radius - thickness.max(0), y);
        frame.fill(Rect::new(-outer, y, outer - inner, 1).moved(center), color);
        frame.fill(Rect::new(inner + 1, y, outer - inner, 1).moved(center), color);
    }
}

/// The outermost pixels of a rectangle.
pub fn outline(frame: &mut Frame, rect: Rect, color: Color) {
    bevel(frame, rect, color, color);
}

/// An outline in one colour at the top and left, and in another at the bottom and right.
pub fn bevel(frame: &mut Frame, rect: Rect, top_left: Color, bottom_right: Color) {
    frame.fill(Rect { h: 1, ..rect }, top_left);
    frame.fill(Rect { w: 1, ..rect }, top_left);
    frame.fill(Rect { h: 1, ..rect }.moved((0, rect.h - 1)), bottom_right);
    frame.fill(Rect { w: 1, ..rect }.moved((rect.w - 1, 0)), bottom_right);
}

/// A filled rectangle with `cut` pixels taken off each corner, diagonally.
pub fn rounded(frame: &mut Frame, rect: Rect, cut: i32, color: Color) {
    frame.fill(Rect { h: rect.h - 2 * cut, ..rect }.moved((0, cut)), color);
    for row in 0..cut {
        let strip = Rect { w: rect.w - 2 * (cut - row), h: 1, ..rect };
        frame.fill(strip.moved((cut - row, row)), color);
        frame.fill(strip.moved((cut - row, rect.h - 1 - row)), color);
    }
}

/// Every other pixel of a rectangle, as on a chessboard.
pub fn dither(frame: &mut Frame, rect: Rect, color: Color) {
    for y in 0..rect.h.min(LONGEST) {
        for x in ((rect.x ^ rect.y ^ y) & 1..rect.w.min(LONGEST)).step_by(2) {
            frame.set(rect.corner() + (x, y), color);
        }
    }
}

/// Level bands of `colors` from top to bottom, dithered where they meet.
pub fn gradient(frame: &mut Frame, rect: Rect, colors: &[Color]) {
    let edge = |band: i32| rect.h * band / colors.len() as i32;
    for (band, &color) in (0..).zip(colors) {
        let area = Rect { h: edge(band + 1) - edge(band), ..rect }.moved((0, edge(band)));
        frame.fill(area, color);
        if band > 0 {
            let seam = (area.h / 4).clamp(1, 4);
            dither(frame, Rect { h: seam, ..area }.moved((0, -seam)), color);
        }
    }
}
