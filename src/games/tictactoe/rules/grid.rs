//! Sides, cells, and the three-by-three grid that every variant is made of.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cartridge::Point;

/// Three cells in a row, as a set of [`Cell::bit`]s.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// One of the two players. A begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    #[default]
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        ['A', 'B'][self.index()]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    Drawn,
}

impl Ending {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Drawn => None,
        }
    }
}

/// One of nine places. It is shown and stored as its digit: 1 2 3 is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    pub const CENTER: Self = Self(4);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The cell at a column and a row, which wrap round.
    pub const fn at(place: Point) -> Self {
        Self((place.y.rem_euclid(3) * 3 + place.x.rem_euclid(3)) as u8)
    }

    /// Its column and its row.
    pub const fn place(self) -> Point {
        Point::new(self.0 as i32 % 3, self.0 as i32 / 3)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn digit(self) -> u8 {
        self.0 + 1
    }

    const fn bit(self) -> u16 {
        1 << self.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(digit: u8) -> Result<Self, Self::Error> {
        if (1..=9).contains(&digit) { Ok(Self(digit - 1)) } else { Err("cells go from 1 to 9") }
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.digit()
    }
}

/// A set of cells, which counts out in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u16);

impl Cells {
    pub const ALL: Self = Self(0o777);

    pub const fn only(cell: Cell) -> Self {
        Self(cell.bit())
    }

    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !cell.bit())
    }

    pub const fn has(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self = self.without(lowest);
            Some(lowest)
        })
    }
}

/// Nine cells, each empty or holding one side's piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid([u16; 2]);

impl Grid {
    pub fn piece(self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.0[side.index()] & cell.bit() != 0)
    }

    pub const fn vacant(self) -> Cells {
        Cells(Cells::ALL.0 & !(self.0[0] | self.0[1]))
    }

    pub const fn put(&mut self, cell: Cell, side: Side) {
        self.0[side.index()] |= cell.bit();
    }

    pub const fn take(&mut self, cell: Cell, side: Side) {
        self.0[side.index()] &= !cell.bit();
    }

    /// The row, column or diagonal that `side` has filled.
    pub fn line(self, side: Side) -> Option<Cells> {
        LINES.into_iter().find(|line| line & !self.0[side.index()] == 0).map(Cells)
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.line(side).is_some())
    }

    /// How near `side` is to a line: 1 for each unblocked line with one piece, 4 for one with two.
    pub fn prospects(self, side: Side) -> i32 {
        let own = self.0[side.index()];
        let theirs = self.0[side.other().index()];
        let unblocked = LINES.into_iter().filter(|line| line & theirs == 0);
        unblocked.map(|line| (line & own).count_ones().pow(2) as i32).sum()
    }
}

/// Nine characters of `A`, `B` and `.`.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = Cell::all().map(|cell| self.piece(cell).map_or('.', Side::letter));
        formatter.write_str(&letters.collect::<String>())
    }
}
