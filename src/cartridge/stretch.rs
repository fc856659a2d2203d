//! Stretches an image to any size. Each new pixel is the average of what it covers, so pixels stay
//! sharp, and all are equally wide at any scale.

use std::borrow::Cow;

use super::geometry::Rect;
use super::image::Image;

/// The source of one stretched row or column: a mix of two of the image's.
#[derive(Clone, Copy, PartialEq)]
pub struct Tap {
    pub first: usize,
    pub second: usize,
    /// The share of the second, out of 256.
    share: u32,
}

/// The taps for stretching `length` pixels over `stretched` pixels.
fn taps(length: i32, stretched: i32) -> Vec<Tap> {
    let tap = |index: i32| {
        let first = index * length / stretched;
        let beyond = ((index + 1) * length - (first + 1) * stretched).max(0);
        let second = first + i32::from(beyond > 0);
        let share = (beyond * 256 / length) as u32;
        Tap { first: first as usize, second: second as usize, share }
    };
    (0..stretched).map(tap).collect()
}

/// The pixel `share` 256ths of the way from `first` to `second`.
#[inline]
pub fn mix(first: u32, second: u32, share: u32) -> u32 {
    let pair = |first: u32, second: u32| {
        (first & 0x00FF_00FF) * (256 - share) + (second & 0x00FF_00FF) * share
    };
    ((pair(first, second) >> 8) & 0x00FF_00FF) | (pair(first >> 8, second >> 8) & 0xFF00_FF00)
}

/// Stretches images of one size to another, a row at a time.
pub struct Stretch {
    columns: Vec<Tap>,
    rows: Vec<Tap>,
}

impl Stretch {
    /// Only the sizes of the rectangles count.
    pub fn new(from: Rect, to: Rect) -> Self {
        Self { columns: taps(from.w, to.w), rows: taps(from.h, to.h) }
    }

    /// What stretched row `y` shows of the image, if there is such a row.
    pub fn row(&self, y: i32) -> Option<Tap> {
        self.rows.get(usize::try_from(y).ok()?).copied()
    }

    /// Paints that `row` of `image` into `line`.
    pub fn paint(&self, image: &Image, row: Tap, line: &mut [u32]) {
        let mut source = Cow::from(image.row(row.first));
        if row.share > 0 {
            for (upper, &lower) in source.to_mut().iter_mut().zip(image.row(row.second)) {
                *upper = mix(*upper, lower, row.share);
            }
        }
        let source: &[u32] = &source;
        for (pixel, tap) in line.iter_mut().zip(&self.columns) {
            *pixel = match tap.share {
                0 => source[tap.first],
                share => mix(source[tap.first], source[tap.second], share),
            };
        }
    }
}

/// `image` at the size of `to`.
pub fn stretched(image: &Image, to: Rect) -> Image {
    let stretch = Stretch::new(image.bounds(), to);
    let mut stretched = Image::black(to.w, to.h);
    for (line, &row) in stretched.pixels_mut().chunks_mut(to.w as usize).zip(&stretch.rows) {
        stretch.paint(image, row, line);
    }
    stretched
}
