//! The 320x240 software framebuffer. All drawing clips.

use std::ops::Range;
use std::sync::Arc;

use super::geometry::{Point, Rect};
use super::image::Image;
use super::text_log::{Lettering, TextLog};
use super::transcript::Transcript;

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(u32);

const OPAQUE: u32 = 0xFF00_0000;
/// The opacity from which a veil hides text, and no longer merely dims it.
const HIDING: u8 = 220;

impl Color {
    /// The colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(OPAQUE | rgb)
    }

    /// The colour of those red, green and blue parts.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0xFF, red, green, blue]))
    }

    /// Its red, green and blue parts.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `amount` 255ths of the way to `other`.
    #[must_use]
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        Self::hex(over(faded(other.0, amount), self.0))
    }
}

/// Every channel of `pixel`, alpha too, times `amount` 255ths.
const fn faded(pixel: u32, amount: u8) -> u32 {
    let factor = amount as u32 + (amount as u32 >> 7);
    let even = ((pixel & 0x00FF_00FF) * factor) >> 8;
    let odd = ((pixel >> 8) & 0x00FF_00FF) * factor;
    (even & 0x00FF_00FF) | (odd & 0xFF00_FF00)
}

/// One premultiplied pixel laid over another.
pub(crate) const fn over(top: u32, below: u32) -> u32 {
    let laid = top + faded(below, !(top >> 24) as u8);
    // Rounding must not wear holes in an opaque picture.
    if below >= OPAQUE { laid | OPAQUE } else { laid }
}

/// The part of the frame that a cartridge used, for the front end to scale.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewport {
    /// The pixels to show.
    pub area: Rect,
    /// Their width over their height on screen.
    pub aspect: f32,
}

impl Viewport {
    /// `area`, shown `aspect` times as wide as high.
    pub const fn new(area: Rect, aspect: f32) -> Self {
        Self { area, aspect }
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Frame::AREA, 4.0 / 3.0)
    }
}

/// A picture of 320x240 true-colour pixels.
#[derive(Clone)]
pub struct Frame {
    /// `0xAARRGGBB`, premultiplied. Only the console's own layer is ever less than opaque.
    pixels: Box<[u32]>,
    viewport: Viewport,
    /// The larger picture that the viewport holds a reduced copy of.
    original: Option<Arc<Image>>,
    origin: Point,
    clip: Rect,
    /// Only while it is being transcribed.
    log: Option<Box<TextLog>>,
}

impl Frame {
    /// Its width in pixels.
    pub const WIDTH: i32 = 320;
    /// Its height in pixels.
    pub const HEIGHT: i32 = 240;
    /// All of it.
    pub const AREA: Rect = Rect::new(0, 0, Self::WIDTH, Self::HEIGHT);
    /// The part above the console's hint bar.
    pub const STAGE: Rect = Rect::new(0, 0, Self::WIDTH, Self::HEIGHT - 12);

    /// A black frame.
    pub fn new() -> Self {
        Self {
            pixels: vec![OPAQUE; (Self::WIDTH * Self::HEIGHT) as usize].into(),
            viewport: Viewport::default(),
            original: None,
            origin: Point::default(),
            clip: Self::AREA,
            log: None,
        }
    }

    /// The text that `draw` paints into a new frame, and what is wrong with its layout.
    pub fn transcribe(draw: impl FnOnce(&mut Self)) -> Transcript {
        let mut frame = Self { log: Some(Box::new(TextLog::new(Self::AREA))), ..Self::new() };
        draw(&mut frame);
        frame.log.map(|log| log.into_transcript()).unwrap_or_default()
    }

    /// Tells a [transcript](Self::transcribe) that a panel or a card has just been painted at
    /// `rect`, and that text which stands on it must stay within it.
    pub(crate) fn note_panel(&mut self, rect: Rect) {
        if let Some(log) = &mut self.log {
            log.add_panel(rect.moved(self.origin));
        }
    }

    /// Paints a string. Only a transcript has it `describe`d.
    pub(crate) fn write(
        &mut self,
        paint: impl FnOnce(&mut Self),
        describe: impl FnOnce() -> Lettering,
    ) {
        // Text hides no other text, so the log does not see it being painted.
        let log = self.log.take();
        paint(self);
        self.log = log;
        if let Some(log) = &mut self.log {
            log.add(describe().moved(self.origin), self.clip);
        }
    }

    /// Paints everything one colour.
    pub fn clear(&mut self, color: Color) {
        self.note_cover(self.clip);
        self.each_row(self.clip, |row| row.fill(color.0));
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.note_cover(rect.moved(self.origin));
        self.each_row(rect.moved(self.origin), |row| row.fill(color.0));
    }

    /// Lays `color` over a rectangle, `opacity` 255ths strong.
    pub fn blend(&mut self, rect: Rect, color: Color, opacity: u8) {
        if opacity >= HIDING {
            self.note_cover(rect.moved(self.origin));
        }
        let veil = faded(color.0, opacity);
        self.each_row(rect.moved(self.origin), |row| {
            for pixel in row.iter_mut() {
                *pixel = over(veil, *pixel);
            }
        });
    }

    /// Paints one pixel.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, color: Color) {
        let at = self.origin + at;
        if self.clip.contains(at) {
            self.pixels[(at.y * Self::WIDTH + at.x) as usize] = color.0;
            self.note_cover(Rect::new(at.x, at.y, 1, 1));
        }
    }

    /// The colour of one pixel, if it is in the frame.
    pub fn get(&self, at: impl Into<Point>) -> Option<Color> {
        let at = self.origin + at;
        let pixel = || self.pixels[(at.y * Self::WIDTH + at.x) as usize];
        Self::AREA.contains(at).then(|| Color::hex(pixel()))
    }

    /// Paints a picture `width` pixels wide, row by row, with its top left corner at `at`.
    /// Where `paint` gives nothing for one of `cells`, the frame shows through.
    pub fn stamp<T: Copy>(
        &mut self,
        at: impl Into<Point>,
        width: usize,
        cells: &[T],
        paint: impl Fn(T) -> Option<Color>,
    ) {
        let at = self.origin + at;
        let height = cells.len().checked_div(width).unwrap_or(0);
        let shown = Rect::new(at.x, at.y, width as i32, height as i32).overlap(self.clip);
        if shown.is_empty() {
            return;
        }
        for y in shown.y..shown.bottom() {
            let from = (y - at.y) as usize * width + (shown.x - at.x) as usize;
            for (pixel, &cell) in self.pixels[span(shown, y)].iter_mut().zip(&cells[from..]) {
                *pixel = paint(cell).map_or(*pixel, |color| color.0);
            }
            if let Some(log) = &mut self.log {
                for (x, &cell) in (shown.x..shown.right()).zip(&cells[from..]) {
                    if paint(cell).is_some() {
                        log.cover(Rect::new(x, y, 1, 1));
                    }
                }
            }
        }
    }

    /// Runs `draw` with all that it paints moved by `offset`.
    pub fn shifted(&mut self, offset: impl Into<Point>, draw: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.origin = origin + offset;
        draw(self);
        self.origin = origin;
    }

    /// Runs `draw` with all that it paints cut to `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let clip = self.clip;
        self.clip = rect.moved(self.origin).overlap(clip);
        draw(self);
        self.clip = clip;
    }

    /// Runs `draw` as if `rect` were the whole frame, with 0, 0 at its top left.
    pub fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        self.clipped(rect, |frame| frame.shifted(rect.corner(), draw));
    }

    /// The part of the frame to show, which is all of it unless the cartridge said otherwise.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Names the part of the frame to show. An empty part or a senseless aspect is ignored.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.original = None;
        let area = viewport.area.overlap(Self::AREA);
        if !area.is_empty() && (0.1..=10.0).contains(&viewport.aspect) {
            self.viewport = Viewport { area, ..viewport };
        }
    }

    /// Says that the viewport, until it is next set, holds a reduced copy of `original`.
    pub(crate) fn set_original(&mut self, original: Image) {
        self.original = Some(Arc::new(original));
    }

    /// What the viewport shows, with all its pixels.
    pub(crate) fn shown(&self) -> Arc<Image> {
        self.original.clone().unwrap_or_else(|| Arc::new(self.part(self.viewport.area)))
    }

    /// A copy of `area`, which lies inside the frame.
    pub(crate) fn part(&self, area: Rect) -> Image {
        let rows = (area.y..area.bottom()).map(|y| &self.pixels[span(area, y)]);
        Image::new(area.w as usize, rows.collect::<Vec<_>>().concat())
    }

    /// The whole frame as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        self.part(Self::AREA).to_png()
    }

    /// Makes this an empty, see-through layer, whatever a drawing that panicked left behind.
    pub(crate) fn erase(&mut self) {
        self.pixels.fill(0);
        self.set_viewport(Viewport::default());
        self.origin = Point::default();
        self.clip = Self::AREA;
    }

    #[inline]
    fn note_cover(&mut self, rect: Rect) {
        if let Some(log) = &mut self.log {
            log.cover(rect.overlap(self.clip));
        }
    }

    fn each_row(&mut self, rect: Rect, mut paint: impl FnMut(&mut [u32])) {
        let shown = rect.overlap(self.clip);
        if !shown.is_empty() {
            for y in shown.y..shown.bottom() {
                paint(&mut self.pixels[span(shown, y)]);
            }
        }
    }
}

/// The pixels of row `y` of a rectangle that lies inside the frame.
fn span(rect: Rect, y: i32) -> Range<usize> {
    let start = (y * Frame::WIDTH + rect.x) as usize;
    start..start + rect.w as usize
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.viewport == other.viewport && self.pixels == other.pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Color = Color::hex(0xFF0000);

    #[test]
    fn drawing_far_outside_paints_nothing() {
        let mut frame = Frame::new();
        for far in [i32::MIN, -500, 500, i32::MAX] {
            frame.fill(Rect::new(far, far, 100, 100), RED);
            frame.set((far, 0), RED);
            frame.stamp((0, far), 2, &[RED; 4], Some);
            frame.shifted((far, far), |frame| frame.blend(Rect::new(0, 0, 9, 9), RED, 99));
        }
        assert!(frame == Frame::new());
    }

    #[test]
    fn within_moves_and_cuts() {
        let mut frame = Frame::new();
        frame.within(Rect::new(10, 10, 2, 2), |frame| frame.fill(Rect::new(1, 1, 9, 9), RED));
        assert_eq!(frame.pixels.iter().filter(|&&pixel| pixel == RED.0).count(), 1);
        assert_eq!(frame.get((11, 11)), Some(RED));
    }

    #[test]
    fn blending_white_over_white_never_overflows_and_stays_opaque() {
        for opacity in 0..=255 {
            let blended = over(faded(!0, opacity), !0).to_be_bytes();
            assert!(blended[0] == 0xFF && blended.iter().all(|&channel| channel >= 0xFD));
        }
    }
}
