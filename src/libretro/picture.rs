//! A core's video frames, and the pictures of at most 320x240 that are made from them.

use super::bytes::take;
use crate::cartridge::shrink::box_filter;
use crate::cartridge::{Color, Frame, Rect, Viewport};

const MOST_COLUMNS: usize = Frame::WIDTH as usize;
const MOST_ROWS: usize = Frame::HEIGHT as usize;

/// How a core writes a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Rgb1555,
    Xrgb8888,
    Rgb565,
}

impl Format {
    /// In the order of `retro_pixel_format`.
    pub const ALL: [Self; 3] = [Self::Rgb1555, Self::Xrgb8888, Self::Rgb565];

    pub const fn bytes(self) -> usize {
        if matches!(self, Self::Xrgb8888) { 4 } else { 2 }
    }

    fn to_rgb(self, pixels: &[u8]) -> Vec<[u8; 3]> {
        // The top bits are repeated below, so that white stays white.
        let five = |bits: u16| ((bits & 31) << 3 | (bits & 31) >> 2) as u8;
        let six = |bits: u16| ((bits & 63) << 2 | (bits & 63) >> 4) as u8;
        let short = pixels.as_chunks().0.iter().map(|&pixel| u16::from_ne_bytes(pixel));
        let long = pixels.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel));
        match self {
            Self::Rgb1555 => short.map(|it| [five(it >> 10), five(it >> 5), five(it)]).collect(),
            Self::Rgb565 => short.map(|it| [five(it >> 11), six(it >> 5), five(it)]).collect(),
            Self::Xrgb8888 => long.map(|it| Color::hex(it).channels()).collect(),
        }
    }
}

/// A frame as the core gave it, without the gaps between its rows.
#[derive(Default)]
pub struct Video {
    pub format: Format,
    pub width: usize,
    pub pixels: Vec<u8>,
}

/// What is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    width: u16,
    aspect: f32,
    pixels: Vec<[u8; 3]>,
}

impl Default for Picture {
    /// The black screen before the first frame.
    fn default() -> Self {
        let pixels = vec![[0; 3]; MOST_COLUMNS * MOST_ROWS];
        Self { width: MOST_COLUMNS as u16, aspect: Viewport::default().aspect, pixels }
    }
}

impl Picture {
    /// The most that [`to_bytes`](Self::to_bytes) gives.
    pub const MOST_BYTES: usize = 6 + 3 * MOST_COLUMNS * MOST_ROWS;

    /// `video`, reduced by a whole factor on each axis that is too long. An `aspect` of 0 means
    /// square pixels.
    pub fn of(video: &Video, aspect: f32) -> Self {
        let width = video.width;
        let mut pixels = video.format.to_rgb(&video.pixels);
        let Some(height @ 1..) = pixels.len().checked_div(width) else { return Self::default() };
        let across = width.div_ceil(MOST_COLUMNS);
        let down = height.div_ceil(MOST_ROWS);
        if across * down > 1 {
            pixels = reduced(&pixels, width, across, down);
        }
        let aspect = if aspect > 0.0 { aspect } else { width as f32 / height as f32 };
        Self { width: (width / across) as u16, aspect, pixels }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let width = usize::from(self.width);
        let area = Rect::new(0, 0, width as i32, (self.pixels.len() / width) as i32);
        for margin in [(area.w, 0), (0, area.h)] {
            frame.fill(Frame::AREA.moved(margin), Color::hex(0));
        }
        frame.stamp((0, 0), width, &self.pixels, |[r, g, b]| Some(Color::rgb(r, g, b)));
        frame.set_viewport(Viewport { area, aspect: self.aspect });
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.width.to_le_bytes()[..], &self.aspect.to_le_bytes(), self.pixels.as_flattened()]
            .concat()
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let width = u16::from_le_bytes(take(&mut bytes)?);
        let aspect = f32::from_le_bytes(take(&mut bytes)?);
        let pixels = bytes.as_chunks().0;
        let height = pixels.len().checked_div(width.into())?;
        let fits = usize::from(width) <= MOST_COLUMNS && (1..=MOST_ROWS).contains(&height);
        fits.then(|| Self { width, aspect, pixels: pixels.to_vec() })
    }
}

/// The mean of each block of `across` by `down` pixels. Games that double their resolution rely
/// on a television to blend it like this.
fn reduced(pixels: &[[u8; 3]], width: usize, across: usize, down: usize) -> Vec<[u8; 3]> {
    let to = [width / across, pixels.len() / width / down];
    box_filter([to[0] * across, to[1] * down], to, |x, y| pixels[y * width + x])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(format: Format, width: usize, pixels: Vec<u8>) -> Frame {
        let picture = Picture::of(&Video { format, width, pixels }, 0.0);
        let mut frame = Frame::new();
        Picture::from_bytes(&picture.to_bytes()).unwrap().draw(&mut frame);
        frame
    }

    #[test]
    fn every_format_gives_the_same_full_colours() {
        for (format, yellow) in [
            (Format::Rgb1555, 0x7FE0_u16.to_ne_bytes().to_vec()),
            (Format::Rgb565, 0xFFE0_u16.to_ne_bytes().to_vec()),
            (Format::Xrgb8888, 0x12FF_FF00_u32.to_ne_bytes().to_vec()),
        ] {
            assert_eq!(drawn(format, 1, yellow).get((0, 0)), Some(Color::hex(0xFFFF00)));
        }
    }

    #[test]
    fn a_wide_frame_is_blended_across_and_keeps_its_rows_and_shape() {
        let stripes = [0, 0, 0xFF, 0xFF].repeat(256 * 239);
        let frame = drawn(Format::Rgb565, 512, stripes);
        let expected = Viewport { area: Rect::new(0, 0, 256, 239), aspect: 512.0 / 239.0 };
        assert_eq!(frame.viewport(), expected);
        assert_eq!(frame.get((255, 238)), Some(Color::hex(0x7F7F7F)));
    }
}
