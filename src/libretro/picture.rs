//! A core's video frames, and the upright pictures that are made from them.

use super::bytes::take;
use crate::cartridge::stretch::stretched;
use crate::cartridge::{Color, Frame, Image, Rect, Viewport};

/// The longest side of a frame that is believed, in pixels.
pub const LONGEST_SIDE: usize = 4096;
const FRAME_COLUMNS: usize = Frame::WIDTH as usize;
const FRAME_ROWS: usize = Frame::HEIGHT as usize;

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
    /// How many quarter turns anticlockwise set it upright.
    pub rotation: u32,
}

/// What is shown, with every pixel that the core gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    width: u16,
    aspect: f32,
    pixels: Vec<[u8; 3]>,
}

impl Default for Picture {
    /// The black screen before the first frame.
    fn default() -> Self {
        let pixels = vec![[0; 3]; FRAME_COLUMNS * FRAME_ROWS];
        Self { width: FRAME_COLUMNS as u16, aspect: Viewport::default().aspect, pixels }
    }
}

impl Picture {
    /// The most that [`to_bytes`](Self::to_bytes) gives.
    pub const MOST_BYTES: usize = 6 + 3 * LONGEST_SIDE * LONGEST_SIDE;

    /// `video`, set upright. `aspect` is that of the upright picture, or 0 for square pixels.
    pub fn of(video: &Video, aspect: f32) -> Self {
        let mut width = video.width;
        let mut pixels = video.format.to_rgb(&video.pixels);
        let Some(mut height @ 1..) = pixels.len().checked_div(width) else {
            return Self::default();
        };
        if video.rotation % 4 >= 2 {
            pixels.reverse();
        }
        if video.rotation % 2 == 1 {
            pixels = turned(&pixels, width);
            std::mem::swap(&mut width, &mut height);
        }
        let aspect = if aspect > 0.0 { aspect } else { width as f32 / height as f32 };
        Self { width: width as u16, aspect, pixels }
    }

    /// Where it stands in a [`Frame`]: reduced by a whole factor on each axis that is too long.
    fn viewport(&self) -> Viewport {
        let [width, height] = self.size();
        let columns = width / width.div_ceil(FRAME_COLUMNS);
        let rows = height / height.div_ceil(FRAME_ROWS);
        Viewport::new(Rect::new(0, 0, columns as i32, rows as i32), self.aspect)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let viewport = self.viewport();
        let area = viewport.area;
        for margin in [(area.w, 0), (0, area.h)] {
            frame.fill(Frame::AREA.moved(margin), Color::hex(0));
        }
        frame.set_viewport(viewport);
        let columns = area.w as usize;
        if [columns, area.h as usize] == self.size() {
            frame.stamp((0, 0), columns, &self.pixels, |[r, g, b]| Some(Color::rgb(r, g, b)));
            return;
        }
        let opaque = |&[r, g, b]: &[u8; 3]| u32::from_be_bytes([0xFF, r, g, b]);
        let original = Image::new(self.width.into(), self.pixels.iter().map(opaque).collect());
        let reduced = stretched(&original, area);
        frame.stamp((0, 0), columns, reduced.pixels(), |pixel| Some(Color::hex(pixel)));
        frame.set_original(original);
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
        let fits = [width.into(), height].iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        let is_whole = pixels.len() == height * usize::from(width);
        (fits && is_whole).then(|| Self { width, aspect, pixels: pixels.to_vec() })
    }

    /// Its columns and rows.
    fn size(&self) -> [usize; 2] {
        let width = usize::from(self.width);
        [width, self.pixels.len() / width]
    }
}

/// A quarter turn anticlockwise: the last column becomes the first row.
fn turned(pixels: &[[u8; 3]], width: usize) -> Vec<[u8; 3]> {
    (0..width).rev().flat_map(|x| pixels[x..].iter().step_by(width).copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(video: Video) -> Frame {
        let mut frame = Frame::new();
        Picture::from_bytes(&Picture::of(&video, 0.0).to_bytes()).unwrap().draw(&mut frame);
        frame
    }

    #[test]
    fn every_format_gives_the_same_full_colours() {
        for (format, pixels) in [
            (Format::Rgb1555, 0x7FE0_u16.to_ne_bytes().to_vec()),
            (Format::Rgb565, 0xFFE0_u16.to_ne_bytes().to_vec()),
            (Format::Xrgb8888, 0x12FF_FF00_u32.to_ne_bytes().to_vec()),
        ] {
            let frame = drawn(Video { format, width: 1, pixels, rotation: 0 });
            assert_eq!(frame.get((0, 0)), Some(Color::hex(0xFFFF00)));
        }
    }

    #[test]
    fn a_wide_picture_is_blended_in_the_frame_and_shown_with_all_its_pixels() {
        let pixels = [0, 0, 0xFF, 0xFF].repeat(256 * 239);
        let frame = drawn(Video { format: Format::Rgb565, width: 512, pixels, rotation: 0 });
        assert_eq!(frame.viewport(), Viewport::new(Rect::new(0, 0, 256, 239), 512.0 / 239.0));
        assert_eq!(frame.get((255, 238)), Some(Color::hex(0x7F7F7F)));
        assert!(*frame.shown() == Image::new(512, [0xFF00_0000, !0].repeat(256 * 239)));
    }

    #[test]
    fn each_step_of_rotation_is_a_quarter_turn_anticlockwise() {
        for (rotation, aspect, expected) in [
            (0, 1.5, [1, 2, 3, 4, 5, 6]),
            (1, 2.0 / 3.0, [3, 6, 2, 5, 1, 4]),
            (2, 1.5, [6, 5, 4, 3, 2, 1]),
            (3, 2.0 / 3.0, [4, 1, 5, 2, 6, 3]),
            (u32::MAX, 2.0 / 3.0, [4, 1, 5, 2, 6, 3]),
        ] {
            let pixels = (1..=6).flat_map(u32::to_ne_bytes).collect();
            let frame = drawn(Video { format: Format::Xrgb8888, width: 3, pixels, rotation });
            assert_eq!(frame.shown().pixels(), expected.map(|blue: u32| 0xFF00_0000 | blue));
            assert_eq!(frame.viewport().aspect, aspect);
        }
    }
}
