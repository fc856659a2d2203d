//! Scanlines and the LCD grid: how bright each of the window's rows and columns is within the picture.

use std::f32::consts::PI;

use super::layout::Layout;
use crate::config::Filter;

/// How much the dark line between two rows takes away, out of 255.
const SCANLINE_DEPTH: f32 = 56.0;
/// The same for the gap between two cells of an LCD, which is about a sixth of a cell wide.
const GAP_DEPTH: i32 = 52;
const GAPS_A_CELL: i32 = 6;

/// Each brightness is out of 255. A list is empty where nothing is darkened.
#[derive(Default)]
pub struct Shading {
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
}

impl Shading {
    /// A filter needs two of the window's pixels to each of the picture's.
    pub fn of(layout: &Layout) -> Self {
        let from = layout.picture.from;
        let to = layout.picture.to;
        let lines = layout.lines();
        match layout.filter {
            Filter::Scanlines if to.h >= 2 * lines => {
                Self { rows: scanlines(lines, to.h), columns: Vec::new() }
            }
            Filter::Lcd if to.h >= 2 * from.h && to.w >= 2 * from.w => {
                Self { rows: gaps(from.h, to.h), columns: gaps(from.w, to.w) }
            }
            _ => Self::default(),
        }
    }
}

/// A smooth wave, which makes no moiré when a line is not a whole number of rows high.
fn scanlines(lines: i32, rows: i32) -> Vec<u8> {
    let brightness = |row: i32| {
        let phase = ((row + 1) * lines % rows) as f32 / rows as f32;
        u8::MAX - (SCANLINE_DEPTH * (phase * PI).cos().powi(2)) as u8
    };
    (0..rows).map(brightness).collect()
}

/// A gap at the end of each cell. One that falls between two pixels is shared by them, so that all
/// are equally dark.
fn gaps(cells: i32, pixels: i32) -> Vec<u8> {
    // Lengths are counted so that a pixel is `cells` long, and a cell `pixels`.
    let gap = (pixels / cells / GAPS_A_CELL).max(1) * cells;
    let dark_before = |at: i32| at / pixels * gap + (at % pixels - (pixels - gap)).max(0);
    let brightness = |pixel: i32| {
        let dark = dark_before((pixel + 1) * cells) - dark_before(pixel * cells);
        u8::MAX - (GAP_DEPTH * dark / cells) as u8
    };
    (0..pixels).map(brightness).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_an_equally_dark_gap_at_any_scale() {
        assert_eq!(gaps(2, 8), [255, 255, 255, 203].repeat(2));
        assert_eq!(gaps(2, 7), [255, 255, 229, 229, 255, 255, 203]);
        assert_eq!(gaps(1, 12)[9..], [255, 203, 203]);
    }
}
