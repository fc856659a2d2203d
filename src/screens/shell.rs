//! The case of a game, in the shape of its system's.

use crate::cartridge::{Color, Frame, Label, Point, Rect, Shape};
use crate::ui::palette::{CREAM, GOLD, INK, UMBER};
use crate::ui::{Ramp, Text, shapes};

/// What every shape fits into. It stands on the bottom edge.
pub const BOUNDS: Rect = Rect::new(0, 0, 76, 84);

/// Draws a game within [`BOUNDS`] at `at`. `art` paints its picture into [`Label::ART`].
pub fn draw(
    frame: &mut Frame,
    at: Point,
    shape: Shape,
    color: Color,
    title: &str,
    art: impl FnOnce(&mut Frame),
) {
    let Shape::Cartridge = shape;
    let ramp = Ramp::around(color);
    frame.shifted(at, |frame| {
        frame.blend(Rect::new(BOUNDS.w, 4, 3, BOUNDS.h - 4), INK, 110);
        shapes::rounded(frame, BOUNDS, 3, INK);
        shapes::rounded(frame, BOUNDS.inset(1), 2, ramp.dark);
        shapes::rounded(frame, Rect::new(1, 1, 72, 80), 2, ramp.light);
        shapes::rounded(frame, Rect::new(2, 2, 71, 79), 2, ramp.mid);
        for ridge in 0..3 {
            frame.fill(Rect::new(8, 4 + ridge * 3, 60, 1), ramp.dark);
            frame.fill(Rect::new(8, 5 + ridge * 3, 60, 1), ramp.light);
        }
        let sticker = Rect::new(6, 15, Label::ART.w, Label::ART.h + 12);
        shapes::bevel(frame, sticker.inset(-2), ramp.dark, ramp.light);
        frame.fill(sticker.inset(-1), INK);
        frame.within(Label::ART.moved(sticker.corner()), art);
        let strip = Rect::new(sticker.x, sticker.bottom() - 12, sticker.w, 12);
        frame.fill(strip, CREAM);
        // Low enough for the accent of a capital.
        Text::new(UMBER).fitted(strip.w, title).draw_in(frame, Rect { h: 13, ..strip }, title);
        frame.fill(Rect::new(18, 79, 40, 4), INK);
        for pin in 0..13 {
            frame.fill(Rect::new(19 + pin * 3, 80, 2, 3), GOLD);
        }
    });
}
