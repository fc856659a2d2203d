//! The stars on a result card.

use crate::cartridge::{Frame, Progress, Rect, Ticks};
use crate::ui::palette::{DUSK, INK};
use crate::ui::{Ramp, Sheet, ease_out};

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/flow/stars.sprites"));

/// The height of their band, and the distance from one to the next, in pixels.
pub const HEIGHT: i32 = 22;
const PITCH: i32 = 19;
/// From one lighting up to the next, and how long each takes to land.
const STAGGER: u32 = 8;
const DROP: Ticks = Ticks(8);

/// Fills `band`, `age` after the result.
pub fn draw(frame: &mut Frame, band: Rect, earned: u8, age: Ticks) {
    frame.fill(band, DUSK);
    frame.fill(Rect { h: 1, ..band }, INK);
    let star = SPRITES.get("star");
    for index in 0..Progress::MOST_STARS {
        let at = band.center() - star.bounds().center() + (PITCH * (i32::from(index) - 1), 0);
        star.draw_tinted(frame, at, Ramp::GREY);
        let lit_for = age.0.checked_sub(STAGGER * u32::from(index + 1));
        if let Some(lit_for) = lit_for.filter(|_| index < earned) {
            star.draw_tinted(frame, at - (0, ease_out(6, 0, Ticks(lit_for), DROP)), Ramp::GOLD);
        }
    }
}
