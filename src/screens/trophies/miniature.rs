//! A cartridge as small as a stamp, by which those who cannot read find a game.

use crate::cartridge::{Color, Frame, Label, Point, Rect};
use crate::ui::palette::INK;
use crate::ui::shapes;

/// A third of the label's art.
const PICTURE: Rect = Rect::new(2, 3, Label::ART.w / 3, Label::ART.h / 3);
pub const MINIATURE: Rect = Rect::new(0, 0, PICTURE.w + 4, PICTURE.h + 6);

pub struct Miniature {
    shell: Color,
    pixels: Vec<Color>,
}

impl Miniature {
    pub fn of(label: &Label) -> Self {
        let mut art = Frame::new();
        art.within(Label::ART, |frame| (label.art)(frame));
        let blurred = |at: Point| {
            let pixel = |x, y| art.get((at.x * 3 + x, at.y * 3 + y)).unwrap_or(INK);
            pixel(1, 1).mix(pixel(0, 0).mix(pixel(2, 2), 128), 110)
        };
        Self { shell: label.shell, pixels: points().map(blurred).collect() }
    }

    pub fn draw(&self, frame: &mut Frame, at: Point) {
        shapes::rounded(frame, MINIATURE.moved(at), 1, INK);
        frame.fill(MINIATURE.moved(at).inset(1), self.shell);
        for (point, color) in points().zip(&self.pixels) {
            frame.set(at + PICTURE.corner() + point, *color);
        }
    }
}

fn points() -> impl Iterator<Item = Point> {
    (0..PICTURE.h).flat_map(|y| (0..PICTURE.w).map(move |x| Point::new(x, y)))
}
