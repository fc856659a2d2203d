//! Where things stand on the screen. It is the same in both looks, and never changes in a game.

use super::rules::{Field, Mode, Phase, Rules};
use crate::cartridge::{Frame, Point, Rect};
use crate::flow::CellGrid;

pub const TASKBAR: Rect = Rect::new(0, 213, Frame::WIDTH, 15);
pub const TASKBAR_START: Rect = Rect::new(2, 215, 42, 13);
pub const TASK_BUTTON: Rect = Rect::new(48, 215, 82, 13);
/// From the top of a window to the bottom of its title bar.
pub const TITLE_HEIGHT: i32 = 14;
pub const LARGEST_CELL: i32 = 16;
/// From one player to the next, in a roster with a window of its own.
pub const ROSTER_ROW: i32 = 24;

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
/// The least width in which a result card can show its figures.
const NARROWEST_RESULT: i32 = 76;
/// Where the board stands when the household's times or a lesson stand beside it, and how much of
/// the column on its right those take.
const BESIDE_THE_SIDE: Rect = Rect::new(2, 0, 170, TASKBAR.y);
const HOUSEHOLD_HEIGHT: i32 = 92;
const LESSON_HEIGHT: i32 = 134;
const MAXIMISED_BOARD: Rect = Rect::new(4, 16, 210, 210);

pub struct Layout {
    pub grid: CellGrid,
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
    /// The room for the household's times, or for a lesson.
    pub side: Option<Rect>,
}

impl Layout {
    pub fn of(rules: &Rules) -> Self {
        if matches!(rules.mode, Mode::Daily | Mode::Lesson(_)) {
            return Self::with_a_side(rules);
        }
        let left = if rules.time_limit().is_some() { 0 } else { ICONS_WIDTH };
        let right = if rules.players > 1 { ROSTER_WIDTH + 3 } else { 0 };
        let room = Rect::new(left, 0, Frame::WIDTH - left - right, TASKBAR.y);
        let cell = fitting_cell(rules.field, room.w - 2 * MARGIN, room.h - BOARD_TOP - MARGIN);
        if cell >= SMALLEST_WINDOWED_CELL {
            Self::windowed(rules, room, cell)
        } else {
            Self::maximised(rules.field)
        }
    }

    fn with_a_side(rules: &Rules) -> Self {
        let cell = fitting_cell(rules.field, BESIDE_THE_SIDE.w - 2 * MARGIN, BESIDE_THE_SIDE.h);
        let (width, height) = match rules.mode {
            Mode::Daily => (BESIDE_THE_SIDE.w, HOUSEHOLD_HEIGHT),
            _ => (NARROWEST + 2 * MARGIN + 2, LESSON_HEIGHT),
        };
        let layout = Self::windowed(rules, Rect { w: width, ..BESIDE_THE_SIDE }, cell);
        let left = layout.window.right() + 3;
        Self { side: Some(Rect::new(left, 3, Frame::WIDTH - 3 - left, height)), ..layout }
    }

    fn windowed(rules: &Rules, room: Rect, cell: i32) -> Self {
        let w = rules.field.width * cell;
        let h = rules.field.height * cell;
        let size = Point::new(w.max(NARROWEST) + 2 * MARGIN, BOARD_TOP + h + MARGIN);
        let x = ((Frame::WIDTH - size.x) / 2).min(room.right() - size.x).max(room.x);
        let window = Rect::new(x, (room.h - size.y) / 2, size.x, size.y);
        let roster_height = TITLE_HEIGHT + ROSTER_ROW * rules.players as i32 + 52;
        let roster_x = window.right() + 2;
        Self {
            grid: grid_at(
                Point::new(x + (size.x - w) / 2, window.y + BOARD_TOP),
                cell,
                rules.field,
            ),
            window,
            header: Rect::new(x + 4, window.y + TITLE_HEIGHT + 1, size.x - 8, HEADER_HEIGHT),
            lens: None,
            roster: Rect::new(roster_x, window.y.min(30), ROSTER_WIDTH, roster_height),
            note: Rect::new(46, 207, 236, 21),
            start: TASKBAR_START,
            side: None,
        }
    }

    fn maximised(field: Field) -> Self {
        let cell = fitting_cell(field, MAXIMISED_BOARD.w, MAXIMISED_BOARD.h);
        let board = Rect::around(MAXIMISED_BOARD.center(), field.width * cell, field.height * cell);
        Self {
            grid: grid_at(board.corner(), cell, field),
            window: Frame::STAGE,
            header: Rect::new(218, 16, 99, HEADER_HEIGHT),
            lens: Some(Rect::new(228, 48, 5 * LARGEST_CELL, 5 * LARGEST_CELL)),
            roster: Rect::new(218, 134, 99, 74),
            note: Rect::new(218, 133, 99, 76),
            start: Rect::new(218, 212, TASKBAR_START.w, TASKBAR_START.h),
            side: None,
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

    /// The middle of the board, where a click on a cleared one starts the next.
    pub fn restart_area(&self) -> Rect {
        let board = self.grid.bounds();
        Rect::around((board.center().x, (board.center().y + 39).max(board.y + 92)), 66, 15)
    }

    /// A roster with a window of its own, once the round is over.
    pub fn roster_without_goal(&self, rules: &Rules) -> Rect {
        Rect { h: TITLE_HEIGHT + ROSTER_ROW * rules.players as i32 + 4, ..self.roster }
    }

    /// Whether the result has a column beside the board, with room for its figures.
    pub fn has_result_column(&self) -> bool {
        Frame::WIDTH - self.grid.bounds().right() - 2 >= NARROWEST_RESULT
    }

    /// The room for the result, which leaves the board, the face and a hunt's scores in view.
    pub fn result_room(&self, rules: &Rules, phase: &Phase) -> Rect {
        let column = |left: i32, top: i32, bottom: i32| {
            Rect::new(left, top, Frame::WIDTH - left, bottom - top)
        };
        if let Some(side) = self.side {
            return Rect { y: side.bottom(), h: TASKBAR.y - side.bottom(), ..side };
        }
        let left = if rules.players > 1 { self.roster.x } else { self.grid.bounds().right() + 2 };
        match self.lens {
            // The lens shows the mine that went off.
            Some(lens) if *phase != Phase::Won => {
                column(self.header.x - 2, lens.bottom(), self.start.y)
            }
            Some(_) if rules.is_hunt() => {
                column(self.header.x - 2, self.header.bottom(), self.roster.y)
            }
            Some(_) => column(self.header.x - 2, self.header.bottom(), self.start.y),
            None if rules.is_hunt() => {
                column(left, self.roster_without_goal(rules).bottom(), TASKBAR.y)
            }
            None if self.has_result_column() => column(left, 0, TASKBAR.y),
            None => {
                let bottom = self.grid.bounds().y - 2;
                column(self.face().right() + 1, (bottom - BOARD_TOP).max(0), bottom)
            }
        }
    }
}

fn grid_at(corner: Point, side: i32, field: Field) -> CellGrid {
    CellGrid::new(Rect::new(corner.x, corner.y, side, side), field.width, field.height)
}

fn fitting_cell(field: Field, width: i32, height: i32) -> i32 {
    (width / field.width).min(height / field.height).min(LARGEST_CELL)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_has_room_beside_every_board_and_its_face() {
        let sizes = Field::SIDES.flat_map(|width| Field::SIDES.map(move |height| (width, height)));
        for (width, height) in sizes {
            for (mode, players) in [(Mode::Solo, 1), (Mode::Together, 2), (Mode::Hunt, 4)] {
                let rules = Rules::new(Field::new(width, height, 1), mode, players);
                let layout = Layout::of(&rules);
                for phase in [Phase::Won, Phase::Lost { blast: Point::default() }] {
                    let room = layout.result_room(&rules, &phase);
                    assert!(room.w >= NARROWEST_RESULT && room.h >= 40, "{rules:?}");
                    assert!(room.overlap(layout.grid.bounds()).is_empty(), "{rules:?}");
                    assert!(room.overlap(layout.face()).is_empty(), "{rules:?}");
                }
            }
        }
    }
}
