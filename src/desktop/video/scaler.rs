//! Paints pictures into the window on the processor.

use std::ops::Range;

use super::layout::{Layout, Placement};
use super::shading::Shading;
use crate::cartridge::stretch::{Stretch, Tap, mix};
use crate::cartridge::{Image, Rect};
use crate::console::Picture;

#[cfg(test)]
#[path = "scaler_tests.rs"]
mod tests;

const BLACK: u32 = 0xFF00_0000;

/// One premultiplied pixel laid over an opaque one.
fn over(top: u32, below: u32) -> u32 {
    let alpha = top >> 24;
    top.wrapping_add(mix(below, 0, alpha + (alpha >> 7))) | BLACK
}

fn shaded(pixel: u32, brightness: u8) -> u32 {
    mix(pixel, BLACK, u32::from(!brightness))
}

fn columns(rect: Rect) -> Range<usize> {
    rect.x as usize..rect.right() as usize
}

/// One image on its way to the window. Several of the window's rows show the same of it, so the
/// last that was stretched is kept.
struct Strip {
    place: Rect,
    stretch: Stretch,
    /// The brightness of each column, if any is darkened.
    shading: Vec<u8>,
    pixels: Vec<u32>,
    holds: Option<Tap>,
}

impl Strip {
    fn new(Placement { from, to }: Placement, shading: Vec<u8>) -> Self {
        let pixels = vec![0; to.w as usize];
        Self { place: to, stretch: Stretch::new(from, to), shading, pixels, holds: None }
    }

    /// What row `y` of the window shows of the image.
    fn tap(&self, y: i32) -> Option<Tap> {
        self.stretch.row(y - self.place.y)
    }

    fn row(&mut self, image: &Image, tap: Tap) -> &[u32] {
        if self.holds.replace(tap) != Some(tap) {
            self.stretch.paint(image, tap, &mut self.pixels);
            for (pixel, &brightness) in self.pixels.iter_mut().zip(&self.shading) {
                *pixel = shaded(*pixel, brightness);
            }
        }
        &self.pixels
    }
}

/// All that one row of the window is made of. Two with the same sources look the same.
#[derive(Clone, Copy, PartialEq)]
struct Sources {
    bezel: Option<Tap>,
    image: Option<Tap>,
    brightness: u8,
    overlay: Option<Tap>,
}

/// Paints a window of one layout.
pub struct Scaler {
    window: Rect,
    bezel: Option<(Image, Strip)>,
    image: Strip,
    /// The brightness of each of the image's rows in the window, if any is darkened.
    shading: Vec<u8>,
    overlay: Strip,
    line: Vec<u32>,
}

impl Scaler {
    /// The scaler for `layout`.
    pub fn new(layout: Layout) -> Self {
        let Shading { rows, columns } = Shading::of(&layout);
        Self {
            window: layout.window,
            bezel: layout.draw_bezel().map(|(art, place)| (art, Strip::new(place, Vec::new()))),
            image: Strip::new(layout.picture, columns),
            shading: rows,
            overlay: Strip::new(layout.overlay, Vec::new()),
            line: vec![BLACK; layout.window.w as usize],
        }
    }

    /// Paints what differs from the picture `shown` into `window`, whose rows lie `pitch` bytes
    /// apart and hold `0xAARRGGBB`. Gives the part within which it painted.
    pub fn paint(
        &mut self,
        picture: &Picture,
        shown: Option<&Picture>,
        window: &mut [u8],
        pitch: usize,
    ) -> Rect {
        let stale = shown.and_then(|shown| StaleRows::between(shown, picture));
        let mut painted = match &stale {
            None => self.window,
            Some(stale)
                if stale.overlay.contains(&true) && self.overlay.place.w > self.image.place.w =>
            {
                self.overlay.place
            }
            Some(_) => self.image.place,
        };
        painted.h = 0;
        let span = columns(painted);
        self.image.holds = None;
        self.overlay.holds = None;
        let mut on_line = None;
        for (y, bytes) in (0..self.window.h).zip(window.chunks_mut(pitch)) {
            let sources = self.sources(picture, y, &span);
            if stale.as_ref().is_some_and(|stale| !stale.touches(sources)) {
                continue;
            }
            if on_line.replace(sources) != Some(sources) {
                self.compose(picture, sources, span.clone());
            }
            let pixels = bytes.as_chunks_mut().0[span.clone()].iter_mut();
            for (bytes, pixel) in pixels.zip(&self.line[span.clone()]) {
                *bytes = pixel.to_ne_bytes();
            }
            if painted.h == 0 {
                painted.y = y;
            }
            painted.h = y + 1 - painted.y;
        }
        painted
    }

    fn sources(&self, picture: &Picture, y: i32, span: &Range<usize>) -> Sources {
        let image = self.image.tap(y);
        let is_hidden = image.is_some() && *span == columns(self.image.place);
        let shade = image.and_then(|_| self.shading.get((y - self.image.place.y) as usize));
        Sources {
            bezel: self.bezel.as_ref().filter(|_| !is_hidden).and_then(|(_, strip)| strip.tap(y)),
            image,
            brightness: shade.copied().unwrap_or(u8::MAX),
            overlay: picture.overlay.as_ref().and(self.overlay.tap(y)),
        }
    }

    /// Makes the `span` of the line, from the bottom layer up.
    fn compose(&mut self, picture: &Picture, sources: Sources, span: Range<usize>) {
        let image_span = columns(self.image.place);
        if let Some(((art, strip), tap)) = self.bezel.as_mut().zip(sources.bezel) {
            let beyond_the_edge = -strip.place.x as usize;
            let row = &strip.row(art, tap)[beyond_the_edge..];
            self.line[span.clone()].copy_from_slice(&row[span.clone()]);
        } else if sources.image.is_none() || span != image_span {
            self.line[span].fill(BLACK);
        }
        if let Some(tap) = sources.image {
            let line = &mut self.line[image_span];
            line.copy_from_slice(self.image.row(&picture.image, tap));
            if sources.brightness < u8::MAX {
                for pixel in line {
                    *pixel = shaded(*pixel, sources.brightness);
                }
            }
        }
        let mut covered = 0..0;
        if let Some((overlay, tap)) = picture.overlay.as_ref().zip(sources.overlay) {
            covered = columns(self.overlay.place);
            let is_clear = |y| overlay.row(y).iter().all(|&pixel| pixel == 0);
            if !is_clear(tap.first) || !is_clear(tap.second) {
                let row = self.overlay.row(overlay, tap);
                for (pixel, &top) in self.line[covered.clone()].iter_mut().zip(row) {
                    *pixel = over(top, *pixel);
                }
            }
        }
        if let Some(veil) = picture.veil() {
            let (left, rest) = self.line.split_at_mut(covered.start);
            for pixel in left.iter_mut().chain(&mut rest[covered.len()..]) {
                *pixel = over(veil, *pixel);
            }
        }
    }
}

/// For each row of the two layers, whether it has changed.
struct StaleRows {
    image: Vec<bool>,
    overlay: Vec<bool>,
}

impl StaleRows {
    /// Gives nothing when the overlay or its veil comes or goes, which changes the whole window.
    fn between(old: &Picture, new: &Picture) -> Option<Self> {
        let differing = |old: &Image, new: &Image| {
            (0..new.bounds().h as usize).map(|y| old.row(y) != new.row(y)).collect()
        };
        let overlay = match (&old.overlay, &new.overlay) {
            _ if old.veil() != new.veil() => return None,
            (Some(old), Some(new)) => differing(old, new),
            (None, None) => Vec::new(),
            _ => return None,
        };
        Some(Self { image: differing(&old.image, &new.image), overlay })
    }

    fn touches(&self, sources: Sources) -> bool {
        let touches = |rows: &[bool], tap: Tap| rows[tap.first] || rows[tap.second];
        sources.image.is_some_and(|tap| touches(&self.image, tap))
            || sources.overlay.is_some_and(|tap| touches(&self.overlay, tap))
    }
}
