//! The sprite sheets.

use crate::cartridge::{Point, Rect};
use crate::ui::{Sheet, Sprite};

pub static CELLS: Sheet = Sheet::new(include_str!("../../../../assets/minesweeper/cells.sprites"));
pub static PICTURES: Sheet =
    Sheet::new(include_str!("../../../../assets/minesweeper/desktop.sprites"));
pub static PATH: Sheet = Sheet::new(include_str!("../../../../assets/minesweeper/path.sprites"));

/// Where the corner of `sprite` goes for it to stand in the middle of `rect`.
pub fn centered(sprite: &Sprite, rect: Rect) -> Point {
    rect.corner() + ((rect.w - sprite.bounds().w) / 2, (rect.h - sprite.bounds().h) / 2)
}
