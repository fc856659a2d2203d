//! The pixels of one character, and the ways to make one character from another.

use crate::ui::sprite::Sprite;

/// Rows above a capital, for accents.
pub const HEADROOM: usize = 3;
/// The first row below the line that letters stand on.
pub const BASELINE: i32 = HEADROOM as i32 + 7;
/// Enough for a title, with its accents and tails.
pub const ROWS: usize = 2 * (HEADROOM + 9);
/// Of a letter in the narrow faces.
const NARROW_WIDTH: i32 = 3;

/// Rows of pixels, with the leftmost in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: i32,
    rows: [u32; ROWS],
}

impl Bitmap {
    pub fn blank(width: i32) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn traced(width: i32, covers: impl Fn(i32, i32) -> bool) -> Self {
        let row = |y: usize| (0..width).filter(|&x| covers(x, y as i32)).map(|x| 1 << x).sum();
        Self { width, rows: std::array::from_fn(row) }
    }

    /// The shape of a sprite whose first row is row `top`.
    pub fn of(sprite: &Sprite, top: i32) -> Self {
        Self::traced(sprite.bounds().w, |x, y| sprite.covers(x, y - top))
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn rows(&self) -> [u32; ROWS] {
        self.rows
    }

    /// The first row with ink.
    pub fn top(&self) -> i32 {
        self.rows.iter().position(|&row| row != 0).unwrap_or(HEADROOM) as i32
    }

    /// Without the empty columns on either side.
    pub fn trimmed(&self) -> Self {
        let inked = self.rows.iter().fold(0, |all, row| all | row);
        if inked == 0 {
            return *self;
        }
        let left = inked.trailing_zeros() as i32;
        Self::traced(inked.ilog2() as i32 + 1 - left, |x, y| self.covers(x + left, y))
    }

    /// With `other` laid over it from column `left` on, which may lie outside it.
    pub fn with(&self, other: &Self, left: i32) -> Self {
        let start = left.min(0);
        let width = self.width.max(left + other.width) - start;
        Self::traced(width, |x, y| self.covers(x + start, y) || other.covers(x + start - left, y))
    }

    /// With all columns but the outer two merged into one.
    pub fn narrowed(&self) -> Self {
        if self.width <= NARROW_WIDTH {
            return *self;
        }
        let last = self.width - 1;
        Self::traced(NARROW_WIDTH, |x, y| match x {
            0 => self.covers(0, y),
            1 => (1..last).any(|inner| self.covers(inner, y)),
            _ => self.covers(last, y),
        })
    }

    /// Twice the size.
    pub fn doubled(&self) -> Self {
        Self::traced(self.width * 2, |x, y| self.covers(x / 2, y / 2))
    }

    /// Twice the size, with the steps of each diagonal filled in.
    pub fn doubled_smoothly(&self) -> Self {
        Self::traced(self.width * 2, |x, y| {
            let dx = x % 2 * 2 - 1;
            let dy = y % 2 * 2 - 1;
            let x = x / 2;
            let y = y / 2;
            let in_a_step = self.covers(x + dx, y) && self.covers(x, y + dy);
            self.covers(x, y) || (in_a_step && !self.covers(x + dx, y + dy))
        })
    }

    fn covers(&self, x: i32, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        (0..self.width).contains(&x) && row.is_some_and(|row| row >> x & 1 == 1)
    }
}
