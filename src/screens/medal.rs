//! Medals, as they hang on the shelf and in the trophy room.

use super::room::FAMILY;
use crate::cartridge::{Frame, Label, Medal, Point, Progress, Rect};

/// The size of a disc.
pub const MEDAL: Rect = Rect::new(0, 0, 15, 15);
/// The most that a row of them takes on the shelf.
const SHELF_ROOM: i32 = 90;

pub fn draw(frame: &mut Frame, at: Point, medal: &Medal, is_earned: bool) {
    if !is_earned {
        return FAMILY.get("socket").draw(frame, at);
    }
    FAMILY.get("medal").draw(frame, at);
    frame.within(Medal::PICTURE.moved(at + (2, 2)), medal.picture);
}

/// Those of `label` that have been earned, in a row that ends at `end`.
pub fn draw_earned(frame: &mut Frame, end: Point, label: &Label, progress: &Progress) {
    let earned = Vec::from_iter(label.medals.iter().filter(|medal| progress.has_medal(&medal.id)));
    let pitch = MEDAL.w.min(SHELF_ROOM / earned.len().max(1) as i32);
    for (count, medal) in (0..).zip(earned.into_iter().rev()) {
        draw(frame, end - (MEDAL.w + count * pitch, 0), medal, true);
    }
}
