//! The shape of a minefield, and sets of its cells as rows of bits.

use std::array;
use std::ops::{BitAnd, BitOr, RangeInclusive, Sub};

use serde::{Deserialize, Serialize};

use crate::cartridge::{Dice, Point};

/// Rows in a set, and bits in a row.
const SPAN: usize = 32;
/// The first cell and its neighbours never hold a mine.
const OPENING_CELLS: i32 = 9;

/// A column and a row, from 0 at the top left.
pub type Cell = Point;

/// How many king's moves lie between two cells.
pub fn distance(from: Cell, to: Cell) -> i32 {
    let apart = to - from;
    apart.x.saturating_abs().max(apart.y.saturating_abs())
}

/// How large a minefield is, and how many mines it hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub width: i32,
    pub height: i32,
    pub mines: i32,
}

impl Field {
    pub const SIDES: RangeInclusive<i32> = 5..=30;
    pub const EASY: Self = Self::new(9, 9, 10);
    pub const MEDIUM: Self = Self::new(16, 16, 40);
    pub const HARD: Self = Self::new(30, 30, 160);

    pub const fn new(width: i32, height: i32, mines: i32) -> Self {
        Self { width, height, mines }
    }

    pub const fn area(self) -> i32 {
        self.width * self.height
    }

    pub const fn most_mines(self) -> i32 {
        self.area() - OPENING_CELLS
    }

    /// The nearest field that can be played.
    pub fn playable(self) -> Self {
        let side = |length: i32| length.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        let sized = Self { width: side(self.width), height: side(self.height), ..self };
        Self { mines: self.mines.clamp(1, sized.most_mines()), ..sized }
    }

    pub const fn middle(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    pub fn cells(self) -> Cells {
        Cells(array::from_fn(|y| if (y as i32) < self.height { (1 << self.width) - 1 } else { 0 }))
    }
}

/// A set of cells. Whole sets are combined a few rows per instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells([u32; SPAN]);

impl Cells {
    pub const NONE: Self = Self([0; SPAN]);

    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// `cell` and its eight neighbours, which may reach beyond a field's right and bottom edges.
    pub fn around(cell: Cell) -> Self {
        Self::only(cell).spread()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.row(cell.y).checked_shr(cell.x as u32).is_some_and(|row| row & 1 == 1)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.y as usize % SPAN] |= 1 << (cell.x as usize % SPAN);
    }

    pub fn len(&self) -> i32 {
        self.0.iter().map(|row| row.count_ones() as i32).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn is_within(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.0).flat_map(|(y, &row)| bits(row.into()).map(move |x| Cell::new(x, y)))
    }

    pub fn pick(&self, dice: &mut Dice) -> Option<Cell> {
        self.iter().nth(dice.below(self.len() as usize))
    }

    /// These cells and all their neighbours.
    #[inline]
    pub fn spread(self) -> Self {
        let mut wide = [0; SPAN + 2];
        for y in 0..SPAN {
            wide[y + 1] = self.0[y] << 1 | self.0[y] | self.0[y] >> 1;
        }
        let mut rows = [0; SPAN];
        for y in 0..SPAN {
            rows[y] = wide[y] | wide[y + 1] | wide[y + 2];
        }
        Self(rows)
    }

    /// How many of `cell` and its neighbours are in the set.
    pub fn count_around(&self, cell: Cell) -> i32 {
        (self.window(cell - (1, 1)) & 0x07_07_07).count_ones() as i32
    }

    /// Five rows of eight cells from `corner` on, a byte for each row. `corner` lies at most
    /// eight columns left of the field.
    #[inline]
    pub fn window(&self, corner: Cell) -> u64 {
        let byte = |y: i32| u64::from(self.row(corner.y + y)) << 8 >> (corner.x + 8) & 0xFF;
        (0..5).fold(0, |window, y| window | byte(y) << (8 * y))
    }

    /// A plain loop takes several rows at once even in a build for size, unlike `array::from_fn`.
    #[inline]
    fn row_by_row(mut self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for y in 0..SPAN {
            self.0[y] = combine(self.0[y], other.0[y]);
        }
        self
    }

    #[inline]
    fn row(&self, y: i32) -> u32 {
        self.0.get(y as usize).copied().unwrap_or(0)
    }
}

/// The positions of the set bits of `word`, from the lowest.
pub fn bits(mut word: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as i32);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.row_by_row(&other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.row_by_row(&other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.row_by_row(&other, |ours, theirs| ours & !theirs)
    }
}
