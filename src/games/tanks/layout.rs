//! Where things are on the screen, for the picture and the mouse alike.

use super::rules::field::Field;
use crate::cartridge::{Frame, Point, Rect, Seat, Ticks};
use crate::flow::CellGrid;

/// The side of a tile in pixels.
pub const TILE: i32 = 16;
pub const TOP_BAR: Rect = Rect::new(0, 0, Frame::WIDTH, 20);
/// The room for the largest field.
pub const ARENA: Rect = Rect::new(40, 20, 240, 208);
pub const CLOCK: Rect = Rect::new(280, 0, 40, 28);
pub const LESSON: Rect = Rect::new(42, 184, 236, 43);
pub const LEAVE_LESSON: Rect = Rect::new(186, 24, 90, 17);
pub const ADD_COMPUTER: Rect = Rect::new(24, 203, 132, 19);
pub const LEARN: Rect = Rect::new(164, 203, 132, 19);
/// In a campaign: the card of a briefing or a result, who plays, and the goal beside the field.
pub const BRIEFING: Rect = Rect::new(14, 30, 292, 150);
pub const CREW: Rect = Rect::new(0, 182, 76, 46);
pub const ORDERS: Rect = Rect::new(0, 124, 40, 104);

/// How long after the end of a mission each of its stars appears.
pub const fn star_time(star: usize) -> Ticks {
    Ticks(44 + 14 * star as u32)
}

/// The pixels that a field covers.
pub fn board(field: &Field) -> Rect {
    Rect::around(ARENA.center(), field.size().x * TILE, field.size().y * TILE)
}

fn grid(field: &Field) -> CellGrid {
    CellGrid::new(Rect { w: TILE, h: TILE, ..board(field) }, field.size().x, field.size().y)
}

/// The pixels of one tile.
pub fn tile(field: &Field, at: Point) -> Rect {
    grid(field).square(at)
}

/// The tile under a pixel.
pub fn tile_under(field: &Field, pixel: Point) -> Option<Point> {
    grid(field).cell_at(pixel)
}

/// The room for the result: above or below the tile `in_view`, wherever there is more.
pub fn result_room(field: &Field, in_view: Point) -> Rect {
    const HEIGHT: i32 = 96;
    let is_low = tile(field, in_view).center().y > ARENA.center().y;
    Rect::new(
        4,
        if is_low { ARENA.y + 1 } else { ARENA.bottom() - HEIGHT - 1 },
        Frame::WIDTH - 8,
        HEIGHT,
    )
}

/// A card in the left panel, counted from the top.
pub fn card(row: i32) -> Rect {
    Rect::new(0, 20 + 52 * row, 40, 52)
}

/// A button in the right panel, counted from the top.
pub fn button(row: i32) -> Rect {
    Rect::new(280, 28 + 50 * row, 40, 50)
}

/// A seat's place in the lobby.
pub fn bay(seat: Seat, players: usize) -> Rect {
    let width = if players == Seat::COUNT { 79 } else { 100 };
    let left = (Frame::WIDTH - width * players as i32) / 2;
    Rect::new(left + width * seat.index() as i32 + (width - 76) / 2, 104, 76, 92)
}
