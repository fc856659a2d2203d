//! Scales frames on the processor. Each pixel of the window is the average of what it covers, so
//! pixels stay sharp, and all are equally wide at any scale.

use std::ops::Range;

use super::layout::{Layout, Placement};
use super::scene::Scene;
use crate::cartridge::Frame;

#[cfg(test)]
#[path = "scaler_tests.rs"]
mod tests;

const BLACK: u32 = 0xFF00_0000;

/// The source of one row or column of the window: a mix of two of the frame's.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    first: usize,
    second: usize,
    /// The share of the second, out of 256.
    share: u32,
}

/// The taps for stretching `length` pixels from `start` over `stretched` pixels.
fn taps(start: i32, length: i32, stretched: i32) -> Vec<Tap> {
    let tap = |index: i32| {
        let first = index * length / stretched;
        let beyond = ((index + 1) * length - (first + 1) * stretched).max(0);
        let second = first + i32::from(beyond > 0);
        let share = (beyond * 256 / length) as u32;
        Tap { first: (start + first) as usize, second: (start + second) as usize, share }
    };
    (0..stretched).map(tap).collect()
}

fn mix(first: u32, second: u32, share: u32) -> u32 {
    let pair = |first: u32, second: u32| {
        (first & 0x00FF_00FF) * (256 - share) + (second & 0x00FF_00FF) * share
    };
    ((pair(first, second) >> 8) & 0x00FF_00FF) | (pair(first >> 8, second >> 8) & 0xFF00_FF00)
}

/// One premultiplied pixel laid over an opaque one.
fn over(top: u32, below: u32) -> u32 {
    let alpha = top >> 24;
    top.wrapping_add(mix(below, 0, alpha + (alpha >> 7))) | BLACK
}

fn row_of(frame: &Frame, y: usize) -> &[u32] {
    &frame.pixels()[y * Frame::WIDTH as usize..][..Frame::WIDTH as usize]
}

/// Stretches one frame, a row at a time.
struct Stretch {
    placement: Placement,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
}

impl Stretch {
    fn new(placement: Placement) -> Self {
        let Placement { from, to } = placement;
        Self { placement, columns: taps(from.x, from.w, to.w), rows: taps(from.y, from.h, to.h) }
    }

    /// What row `y` of the window shows of the frame.
    fn tap(&self, y: i32) -> Option<Tap> {
        self.rows.get(usize::try_from(y - self.placement.to.y).ok()?).copied()
    }

    /// Lays that row of `frame` on a `line` of the window with `lay`.
    fn paint(&self, frame: &Frame, row: Tap, line: &mut [u32], lay: impl Fn(u32, u32) -> u32) {
        let upper = row_of(frame, row.first);
        let lower = row_of(frame, row.second);
        let source: [u32; Frame::WIDTH as usize] =
            std::array::from_fn(|x| mix(upper[x], lower[x], row.share));
        for (pixel, tap) in line.iter_mut().skip(self.placement.to.x as usize).zip(&self.columns) {
            let color = match tap.share {
                0 => source[tap.first],
                share => mix(source[tap.first], source[tap.second], share),
            };
            *pixel = lay(color, *pixel);
        }
    }
}

/// Paints a window of one layout.
pub struct Scaler {
    layout: Layout,
    picture: Stretch,
    overlay: Stretch,
}

impl Scaler {
    /// The scaler for `layout`.
    pub fn new(layout: Layout) -> Self {
        let picture = Stretch::new(layout.picture);
        let overlay = Stretch::new(layout.overlay);
        Self { layout, picture, overlay }
    }

    /// Paints what differs from the scene `shown` into `window`, whose rows lie `pitch` bytes
    /// apart and hold `0xAARRGGBB`. Gives the rows within which it painted.
    pub fn paint(
        &self,
        scene: &Scene,
        shown: Option<&Scene>,
        window: &mut [u8],
        pitch: usize,
    ) -> Range<i32> {
        let frame = &scene.frame;
        let overlay = scene.overlay.as_ref();
        let stale = shown.and_then(|shown| StaleRows::between(shown, scene));
        let mut line = vec![BLACK; self.layout.window.w as usize];
        let mut on_line = (None, None);
        let mut painted: Option<Range<i32>> = None;
        for (y, bytes) in (0..self.layout.window.h).zip(window.chunks_mut(pitch)) {
            let taps = (self.picture.tap(y), overlay.and(self.overlay.tap(y)));
            if stale.as_ref().is_some_and(|stale| !stale.touches(taps)) {
                continue;
            }
            if taps != on_line {
                on_line = taps;
                line.fill(BLACK);
                if let Some(row) = taps.0 {
                    self.picture.paint(frame, row, &mut line, |color, _| color);
                }
                if let Some((overlay, row)) = overlay.zip(taps.1) {
                    self.overlay.paint(overlay, row, &mut line, over);
                }
            }
            copy_shaded(&line, self.layout.brightness(y), bytes);
            painted.get_or_insert(y..y).end = y + 1;
        }
        painted.unwrap_or_default()
    }
}

/// For each row of the two frames, whether it has changed.
struct StaleRows {
    picture: Vec<bool>,
    overlay: Vec<bool>,
}

impl StaleRows {
    /// Gives nothing when the overlay comes or goes, which changes the whole window.
    fn between(old: &Scene, new: &Scene) -> Option<Self> {
        let differing = |old: &Frame, new: &Frame| {
            (0..Frame::HEIGHT as usize).map(|y| row_of(old, y) != row_of(new, y)).collect()
        };
        let overlay = match (&old.overlay, &new.overlay) {
            (Some(old), Some(new)) => differing(old, new),
            (None, None) => Vec::new(),
            _ => return None,
        };
        Some(Self { picture: differing(&old.frame, &new.frame), overlay })
    }

    fn touches(&self, (picture, overlay): (Option<Tap>, Option<Tap>)) -> bool {
        let touches = |rows: &[bool], tap: Tap| rows[tap.first] || rows[tap.second];
        picture.is_some_and(|tap| touches(&self.picture, tap))
            || overlay.is_some_and(|tap| touches(&self.overlay, tap))
    }
}

fn copy_shaded(line: &[u32], brightness: u8, bytes: &mut [u8]) {
    let pixels = bytes.as_chunks_mut().0.iter_mut().zip(line);
    if brightness == u8::MAX {
        for (bytes, pixel) in pixels {
            *bytes = pixel.to_ne_bytes();
        }
    } else {
        let shade = u32::from(!brightness);
        for (bytes, &pixel) in pixels {
            *bytes = mix(pixel, BLACK, shade).to_ne_bytes();
        }
    }
}
