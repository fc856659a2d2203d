//! Medals, as they hang on the shelf and in the trophy room.

use super::room::FAMILY;
use crate::cartridge::{Frame, Label, Medal, Point, Progress, Rect};
use crate::ui::palette::NIGHT;

/// The size of a disc.
pub const MEDAL: Rect = Rect::new(0, 0, 15, 15);
/// The most that a row of them takes on the shelf.
const SHELF_ROOM: i32 = 90;

/// One that is still to be earned lies in the shade.
pub fn draw(frame: &mut Frame, at: Point, medal: &Medal, is_earned: bool) {
    FAMILY.get("medal").draw(frame, at);
    frame.within(Medal::PICTURE.moved(at + (2, 2)), medal.picture);
    if !is_earned {
        for row in 1..MEDAL.h - 1 {
            let indent = [3, 1, 1].get(row.min(MEDAL.h - 1 - row) as usize - 1).unwrap_or(&0);
            frame.blend(Rect::new(at.x + indent, at.y + row, MEDAL.w - 2 * indent, 1), NIGHT, 205);
        }
    }
}

/// Those of `label` that have been earned, in a row that ends at `end`.
pub fn draw_earned(frame: &mut Frame, end: Point, label: &Label, progress: &Progress) {
    let earned = Vec::from_iter(label.medals.iter().filter(|medal| progress.has_medal(&medal.id)));
    let pitch = MEDAL.w.min(SHELF_ROOM / earned.len().max(1) as i32);
    for (count, medal) in (0..).zip(earned.into_iter().rev()) {
        draw(frame, end - (MEDAL.w + count * pitch, 0), medal, true);
    }
}
