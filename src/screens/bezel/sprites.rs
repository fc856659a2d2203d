//! The sprites of the bezels, and the ways to place one.

use crate::cartridge::{Frame, Point, Rect};
use crate::ui::{Ramp, Sheet, Sprite};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/console/bezels.sprites"));

/// Paints `sprite` with its middle at `center`.
pub fn centered(frame: &mut Frame, sprite: &Sprite, center: Point, ramp: Ramp) {
    let Rect { w, h, .. } = sprite.bounds();
    sprite.draw_tinted(frame, center - Point::new(w / 2, h / 2), ramp);
}

/// Paints `sprite` so that the middle of its foot stands on `ground`.
pub fn standing(frame: &mut Frame, sprite: &Sprite, ground: Point, ramp: Ramp) {
    let Rect { w, h, .. } = sprite.bounds();
    sprite.draw_tinted(frame, ground - Point::new(w / 2, h), ramp);
}
