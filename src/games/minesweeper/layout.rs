//! Where things stand on the screen. It is the same in both looks, and never changes in a game.

use super::rules::{Cell, Field, Mode, Rules};
use crate::cartridge::{Frame, Point, Rect};

pub const TASKBAR: Rect = Rect::new(0, 213, Frame::WIDTH, 15);
pub const TASKBAR_START: Rect = Rect::new(2, 215, 42, 13);
pub const TASK_BUTTON: Rect = Rect::new(48, 215, 82, 13);
/// From the top of a window to the bottom of its title bar.
pub const TITLE_HEIGHT: i32 = 14;
pub const LARGEST_CELL: i32 = 16;

/// Boards whose cells would be smaller than this in a window get the whole screen.
const SMALLEST_WINDOWED_CELL: i32 = 10;
const ICONS_WIDTH: i32 = 58;
const ROSTER_WIDTH: i32 = 86;
/// Between a window's side and its board, and the least width of its contents.
const MARGIN: i32 = 6;
const NARROWEST: i32 = 136;
const HEADER_HEIGHT: i32 = 26;
/// From the top of a window to its board.
const BOARD_TOP: i32 = 45;
const MAXIMISED_BOARD: Rect = Rect::new(4, 16, 210, 210);

pub struct Layout {
    /// The side of a cell.
    pub cell: i32,
    pub board: Rect,
    pub window: Rect,
    /// The strip with the counters and the face.
    pub header: Rect,
    /// The magnified view, which only a maximised window has.
    pub lens: Option<Rect>,
    /// The players and their scores.
    pub roster: Rect,
    /// The room for a hint's words, which fill it from the bottom.
    pub note: Rect,
    pub start: Rect,
}

impl Layout {
    pub fn of(rules: &Rules) -> Self {
        let left = if rules.mode == Mode::Party { 0 } else { ICONS_WIDTH };
        let right = if rules.players > 1 { ROSTER_WIDTH + 3 } else { 0 };
        let room = Rect::new(left, 0, Frame::WIDTH - left - right, TASKBAR.y);
        let cell = fitting_cell(rules.field, room.w - 2 * MARGIN, room.h - BOARD_TOP - MARGIN);
        if cell >= SMALLEST_WINDOWED_CELL {
            Self::windowed(rules, room, cell)
        } else {
            Self::maximised(rules.field)
        }
    }

    fn windowed(rules: &Rules, room: Rect, cell: i32) -> Self {
        let (w, h) = (rules.field.width * cell, rules.field.height * cell);
        let size = Point::new(w.max(NARROWEST) + 2 * MARGIN, BOARD_TOP + h + MARGIN);
        let x = ((Frame::WIDTH - size.x) / 2).min(room.right() - size.x).max(room.x);
        let window = Rect::new(x, (room.h - size.y) / 2, size.x, size.y);
        let roster_height = TITLE_HEIGHT + 24 * rules.players as i32 + 52;
        let roster_x = window.right() + 2;
        Self {
            cell,
            board: Rect::new(x + (size.x - w) / 2, window.y + BOARD_TOP, w, h),
            window,
            header: Rect::new(x + 4, window.y + TITLE_HEIGHT + 1, size.x - 8, HEADER_HEIGHT),
            lens: None,
            roster: Rect::new(roster_x, window.y.min(30), ROSTER_WIDTH, roster_height),
            note: Rect::new(46, 207, 236, 21),
            start: TASKBAR_START,
        }
    }

    fn maximised(field: Field) -> Self {
        let cell = fitting_cell(field, MAXIMISED_BOARD.w, MAXIMISED_BOARD.h);
        Self {
            cell,
            board: Rect::around(MAXIMISED_BOARD.center(), field.width * cell, field.height * cell),
            window: Frame::STAGE,
            header: Rect::new(218, 16, 99, HEADER_HEIGHT),
            lens: Some(Rect::new(228, 48, 5 * LARGEST_CELL, 5 * LARGEST_CELL)),
            roster: Rect::new(218, 134, 99, 74),
            note: Rect::new(218, 133, 99, 76),
            start: Rect::new(218, 212, TASKBAR_START.w, TASKBAR_START.h),
        }
    }

    pub fn is_maximised(&self) -> bool {
        self.lens.is_some()
    }

    pub fn face(&self) -> Rect {
        Rect::around(self.header.center(), 22, 22)
    }

    pub fn minimise_button(&self) -> Rect {
        Rect::new(self.window.right() - 15, self.window.y + 3, 12, 10)
    }

    /// The card with the result of a round that was won. It leaves the face in view.
    pub fn card(&self) -> Rect {
        let card = Rect::around(self.board.center(), 128, 102);
        Rect { y: card.y.max(self.board.y + 2), ..card }
    }

    pub fn card_button(&self) -> Rect {
        Rect::around((self.card().center().x, self.card().bottom() - 12), 66, 15)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::new(self.board.x, self.board.y, self.cell, self.cell).moved(cell * self.cell)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let inside = self.board.contains(point).then(|| point - self.board.corner())?;
        Some(Cell::new(inside.x / self.cell, inside.y / self.cell))
    }
}

fn fitting_cell(field: Field, width: i32, height: i32) -> i32 {
    (width / field.width).min(height / field.height).min(LARGEST_CELL)
}
