//! A board of equal cells on the screen, and how a cursor moves over it.

use crate::cartridge::{Point, Rect};

/// What a cursor does at the edge of a [`CellGrid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// It stays.
    Stop,
    /// It comes back on the other side.
    Wrap,
}

/// Where the cells of a board are, for the picture, the pad and the mouse alike. A cell, and so a
/// cursor, is a column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellGrid {
    first: Rect,
    columns: i32,
    rows: i32,
}

impl CellGrid {
    /// Cells of the size of `first`, which is the top left one. There is at least one.
    pub const fn new(first: Rect, columns: i32, rows: i32) -> Self {
        Self { first, columns: at_least_one(columns), rows: at_least_one(rows) }
    }

    /// The pixels of all cells.
    pub const fn bounds(self) -> Rect {
        Rect { w: self.first.w * self.columns, h: self.first.h * self.rows, ..self.first }
    }

    /// The pixels of one cell.
    pub fn square(self, cell: Point) -> Rect {
        self.first.moved((cell.x.saturating_mul(self.first.w), cell.y.saturating_mul(self.first.h)))
    }

    /// The cell under a pixel, such as that of [`Pointer::pointing`](crate::Pointer::pointing).
    pub fn cell_at(self, pixel: Point) -> Option<Point> {
        let inside = self.bounds().contains(pixel).then(|| pixel - self.first.corner())?;
        Some(Point::new(inside.x / self.first.w, inside.y / self.first.h))
    }

    /// Where `cursor` is after a `step`, such as that of [`Pad::step`](crate::Pad::step).
    pub fn step(self, cursor: Point, step: Point, edge: Edge) -> Point {
        let along = |place: i32, length: i32| match edge {
            Edge::Stop => place.clamp(0, length - 1),
            Edge::Wrap => place.rem_euclid(length),
        };
        let to = cursor + step;
        Point::new(along(to.x, self.columns), along(to.y, self.rows))
    }
}

const fn at_least_one(count: i32) -> i32 {
    if count < 1 { 1 } else { count }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: CellGrid = CellGrid::new(Rect::new(10, 20, 8, 6), 4, 3);

    #[test]
    fn a_cursor_stops_or_wraps_at_the_edge() {
        let step = |edge| GRID.step(Point::new(3, 0), Point::new(1, -1), edge);
        assert_eq!([step(Edge::Stop), step(Edge::Wrap)], [Point::new(3, 0), Point::new(0, 2)]);
    }

    #[test]
    fn the_mouse_finds_a_cell_up_to_its_last_pixel() {
        assert_eq!(GRID.square(Point::new(3, 2)), Rect::new(34, 32, 8, 6));
        assert_eq!(GRID.cell_at(Point::new(41, 37)), Some(Point::new(3, 2)));
        assert_eq!(GRID.cell_at(Point::new(42, 37)), None);
        assert_eq!(GRID.cell_at(Point::new(9, 20)), None);
    }
}
