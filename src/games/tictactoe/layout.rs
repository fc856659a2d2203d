//! Where things are on the screen, for the picture, the pad and the mouse alike.

use super::rules::{Cell, Mode, Spot};
use crate::cartridge::{Point, Rect};
use crate::flow::{CellGrid, Edge};

/// The width of a board's wooden rim, in pixels.
pub const RIM: i32 = 7;
/// The button for another game.
pub const REMATCH_BUTTON: Rect = Rect::new(254, 188, 63, 16);
pub const HEADLINE: Rect = Rect::new(60, 3, 200, 28);
/// The result stands in the sky, clear of every cell.
pub const RESULT_ROOM: Rect = Rect::new(2, 1, 316, 39);

/// Where a board stands on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(CellGrid);

impl Layout {
    pub const DUEL: Self = Self(CellGrid::new(Rect::new(76, 42, 56, 56), 3, 3));

    /// For one of `count` boards side by side.
    pub fn knockout(index: usize, count: usize) -> Self {
        let x = if count == 1 { 97 } else { 17 + 160 * index as i32 };
        Self(CellGrid::new(Rect::new(x, 82, 42, 42), 3, 3))
    }

    /// All of it, with the rim.
    pub fn bounds(self) -> Rect {
        self.0.bounds().inset(-RIM)
    }

    /// A cell, or in Ultimate a small board.
    pub fn square(self, cell: Cell) -> Rect {
        self.0.square(cell.place())
    }

    pub fn spot(self, mode: Mode, spot: Spot) -> Rect {
        self.cells(mode, spot.board).square(spot.cell.place())
    }

    pub fn spot_at(self, mode: Mode, pixel: Point) -> Option<Spot> {
        let pointed = Cell::at(self.0.cell_at(pixel)?);
        let board = if mode == Mode::Ultimate { pointed } else { Cell::CENTER };
        Some(Spot { board, cell: Cell::at(self.cells(mode, board).cell_at(pixel)?) })
    }

    /// The spot one `step` from `spot`. Leaving a board leads on to the next, round the table.
    pub fn step(self, spot: Spot, step: Point) -> Spot {
        let cell = self.0.step(spot.cell.place(), step, Edge::Wrap);
        let wrapped_by = spot.cell.place() + step - cell;
        let onward = Point::new(wrapped_by.x.signum(), wrapped_by.y.signum());
        let board = self.0.step(spot.board.place(), onward, Edge::Wrap);
        Spot { board: Cell::at(board), cell: Cell::at(cell) }
    }

    fn cells(self, mode: Mode, board: Cell) -> CellGrid {
        if mode != Mode::Ultimate {
            return self.0;
        }
        let room = self.square(board).inset(2);
        CellGrid::new(Rect { w: room.w / 3, h: room.h / 3, ..room }, 3, 3)
    }
}
