//! A picture of any size, as a core gives it and a window or a file shows it.

use super::geometry::{Point, Rect};
use super::picture::encode_png;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: usize,
    /// `0xAARRGGBB`, premultiplied, row by row.
    pixels: Vec<u32>,
}

impl Image {
    /// `pixels` are whole rows of `width`, and neither is nothing.
    pub fn new(width: usize, pixels: Vec<u32>) -> Self {
        Self { width, pixels }
    }

    pub fn black(width: i32, height: i32) -> Self {
        Self::new(width as usize, vec![0xFF00_0000; (width * height) as usize])
    }

    /// Its size, as a rectangle at 0, 0.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, (self.pixels.len() / self.width) as i32)
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Copies `other` in with its top left corner at `at`, as far as it fits.
    pub fn paste(&mut self, at: Point, other: &Self) {
        let shown = other.bounds().moved(at).overlap(self.bounds());
        if shown.is_empty() {
            return;
        }
        let length = shown.w as usize;
        for y in shown.y..shown.bottom() {
            let row = &other.row((y - at.y) as usize)[(shown.x - at.x) as usize..][..length];
            self.pixels[y as usize * self.width + shown.x as usize..][..length]
                .copy_from_slice(row);
        }
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        let channels = |[_, red, green, blue]: [u8; 4]| [red, green, blue];
        self.pixels.iter().flat_map(|pixel| channels(pixel.to_be_bytes())).collect()
    }

    pub fn to_png(&self) -> Vec<u8> {
        let Rect { w, h, .. } = self.bounds();
        encode_png(w as u32, h as u32, &self.to_rgb())
    }
}
