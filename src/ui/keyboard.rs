//! The layout of an on-screen keyboard, and how a cursor moves over it.

use super::palette::Ramp;
use super::text::Text;
use super::widgets::plate;
use crate::cartridge::{Frame, Pad, Point, Pointer, Rect};

/// Keys of any size in rows. A key is known by its place in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub struct KeyGrid {
    keys: Vec<Rect>,
}

impl KeyGrid {
    /// `count` equal keys in rows of `columns`, from `first` on and a pixel apart.
    pub fn new(first: Rect, columns: usize, count: usize) -> Self {
        let place = |key: usize| ((key % columns.max(1)) as i32, (key / columns.max(1)) as i32);
        let rect =
            |(column, row): (i32, i32)| first.moved((column * (first.w + 1), row * (first.h + 1)));
        Self { keys: (0..count).map(place).map(rect).collect() }
    }

    /// The same with one more key, such as a wide button beside or below the others.
    #[must_use]
    pub fn with(mut self, key: Rect) -> Self {
        self.keys.push(key);
        self
    }

    /// Where each key is.
    pub fn keys(&self) -> &[Rect] {
        &self.keys
    }

    /// The key under `point`.
    pub fn at(&self, point: Point) -> Option<usize> {
        self.keys.iter().position(|key| key.contains(point))
    }

    /// Where the cursor is after this tick's steering, which wraps round at the edges.
    pub fn steer(&self, cursor: usize, pad: &Pad, pointer: &Pointer) -> usize {
        if let Some(key) = pointer.pointing().and_then(|point| self.at(point)) {
            return key;
        }
        let (Some(direction), Some(from)) = (pad.direction(), self.keys.get(cursor)) else {
            return cursor;
        };
        let way = direction.offset();
        let cost = |key: &Rect| {
            let apart = key.center() - from.center();
            let (ahead, aside, depth, width) = if way.x == 0 {
                (apart.y * way.y, apart.x.abs(), key.h + from.h, key.w + from.w)
            } else {
                (apart.x * way.x, apart.y.abs(), key.w + from.w, key.h + from.h)
            };
            // Sideways the cursor keeps to its row; up and down it takes the nearest row first.
            let off_line = way.x != 0 && aside * 2 >= width;
            (ahead.abs() * 2 >= depth).then_some((off_line, ahead < 0, ahead, aside))
        };
        let costs =
            self.keys.iter().enumerate().filter_map(|(index, key)| Some((cost(key)?, index)));
        costs.min().map_or(cursor, |(_, index)| index)
    }

    /// Paints one key in the shades of `ramp`.
    pub fn draw_key(&self, frame: &mut Frame, key: usize, label: &str, ramp: Ramp) {
        if let Some(&rect) = self.keys.get(key) {
            plate(frame, rect, ramp);
            Text::new(ramp.ink()).draw_in(frame, Rect { h: rect.h - 1, ..rect }, label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Button, Stick};

    #[test]
    fn the_cursor_wraps_in_its_row_and_finds_a_wide_key_below() {
        let grid = KeyGrid::new(Rect::new(0, 0, 10, 10), 3, 5).with(Rect::new(0, 22, 32, 10));
        let go = |from, button: Button| {
            let pad = Pad::default().followed_by(button.into(), Stick::default());
            grid.steer(from, &pad, &Pointer::default())
        };
        assert_eq!([go(2, Button::Right), go(3, Button::Left), go(2, Button::Down)], [0, 4, 4]);
        assert_eq!([go(3, Button::Down), go(5, Button::Down), go(0, Button::Up)], [5, 1, 5]);
    }
}
