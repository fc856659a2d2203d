//! The minefield as it is played: what is open, what is flagged, and what the players can see.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Cells, Field};
use crate::cartridge::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub field: Field,
    /// None until the first cell is opened.
    pub mines: Cells,
    pub open: Cells,
    /// The flags that each seat has planted.
    flags: [Cells; Seat::COUNT],
}

/// All that the players can see. Hints and bots are given this, never the [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub field: Field,
    pub covered: Cells,
    pub flags: Cells,
    /// Each open cell beside a covered one, with its number.
    pub numbers: Vec<(Cell, i32)>,
}

impl Board {
    pub fn new(field: Field) -> Self {
        Self { field, mines: Cells::NONE, open: Cells::NONE, flags: Default::default() }
    }

    /// What a first reveal at `start` would open.
    pub fn opening(field: Field, mines: Cells, start: Cell) -> Cells {
        Self { mines, ..Self::new(field) }.uncover(Cells::only(start))
    }

    pub fn number(&self, cell: Cell) -> i32 {
        self.mines.count_around(cell)
    }

    pub fn flags(&self) -> Cells {
        self.flags.iter().fold(Cells::NONE, |all, &own| all | own)
    }

    pub fn flags_of(&self, seat: Seat) -> &Cells {
        &self.flags[seat.index()]
    }

    /// The cells that are neither open nor flagged.
    pub fn untouched(&self) -> Cells {
        self.field.cells() - self.open - self.flags()
    }

    /// The untouched cells beside an open one.
    pub fn edge(&self) -> Cells {
        self.untouched() & self.open.spread()
    }

    pub fn is_cleared(&self) -> bool {
        self.open == self.field.cells() - self.mines
    }

    pub fn plant(&mut self, seat: Seat, cells: Cells) {
        self.flags[seat.index()] = self.flags[seat.index()] | (cells & self.untouched());
    }

    pub fn unflag(&mut self, cell: Cell) {
        self.flags = self.flags.map(|own| own - Cells::only(cell));
    }

    /// What opening `cell` digs up: itself, or the other neighbours of a satisfied number.
    pub fn reach(&self, cell: Cell) -> Cells {
        let chords =
            self.open.contains(cell) && self.flags().count_around(cell) == self.number(cell);
        self.untouched() & if chords { Cells::around(cell) } else { Cells::only(cell) }
    }

    /// Opens the safe ones of `cells`, and the surroundings of every zero. Returns all it opened.
    pub fn uncover(&mut self, cells: Cells) -> Cells {
        let opened = self.flood(cells, self.untouched() - self.mines);
        self.open = self.open | opened;
        opened
    }

    /// The board's 3BV, which is the fewest clicks that clear it without chords, and how many of
    /// those clicks have been made.
    pub fn three_bv(&self) -> (i32, i32) {
        let safe = self.field.cells() - self.mines;
        let mut zeros = safe - self.mines.spread();
        let lone = safe - zeros.spread();
        let mut all = lone.len();
        let mut made = (lone & self.open).len();
        while let Some(zero) = { zeros.iter().next() } {
            let opening = self.flood(Cells::only(zero), safe);
            zeros = zeros - opening;
            all += 1;
            made += i32::from(opening.is_within(self.open));
        }
        (all, made)
    }

    pub fn sight(&self) -> Sight {
        let covered = self.field.cells() - self.open;
        let shore = self.open & covered.spread();
        let numbers = shore.iter().map(|cell| (cell, self.number(cell))).collect();
        Sight { field: self.field, covered, flags: self.flags(), numbers }
    }

    pub fn is_possible(&self, field: Field) -> bool {
        self.field == field
            && self.mines.is_within(field.cells())
            && self.open.is_within(field.cells() - self.mines)
            && self.flags().is_within(field.cells() - self.open)
    }

    fn flood(&self, from: Cells, within: Cells) -> Cells {
        let numbered = self.mines.spread();
        let mut reached = from & within;
        loop {
            let further = reached | ((reached - numbered).spread() & within);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }
}
