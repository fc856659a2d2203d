//! Finds out how far logic gets on a board whose mines are known.
//!
//! Knowing the mines, it never has to count. A number has all its mines exactly when no unproven
//! mine touches it, and needs all its covered neighbours exactly when no covered safe cell does.
//! Both questions are answered for the whole board at once, with shifts.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Cells, Field, bits};

/// What one sweep of the whole board costs, where comparing one number with those near it costs 1.
const SWEEP_EFFORT: u32 = 4;

/// Where a number stands in the [`Cells::window`] in which it is compared with others.
const ANCHOR: Cell = Cell::new(3, 1);
const ANCHOR_BIT: i32 = ANCHOR.y * 8 + ANCHOR.x;
/// The cells of that window that share a neighbour with it and come later in reading order.
const PARTNERS: u64 = 0x3E_3E_30_00;

/// A board partly cleared by logic. Proven mines are in none of its sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solver {
    pub open: Cells,
    /// Safe cells that are still covered.
    pub safe: Cells,
    /// Mines that are not proven yet.
    pub mines: Cells,
}

impl Solver {
    /// The board just after `start` was opened.
    pub fn new(field: Field, mines: Cells, start: Cell) -> Self {
        let open = Cells::only(start);
        Self { open, safe: field.cells() - mines - open, mines }
    }

    /// Whether the board is as good as cleared: once every mine is proven, the counter shows that
    /// the rest is safe.
    pub fn is_through(&self) -> bool {
        self.safe.is_empty() || self.mines.is_empty()
    }

    /// The numbers beside a safe cell that is still covered.
    pub fn clues(&self) -> Cells {
        self.open & self.safe.spread()
    }

    /// Deduces until nothing more follows, and returns the effort that it took.
    pub fn run(&mut self) -> u32 {
        let mut effort = 0;
        loop {
            effort += SWEEP_EFFORT;
            if self.read_single_numbers() {
                continue;
            }
            let mut settled = Cells::NONE;
            let clues = self.clues();
            for clue in clues.iter() {
                effort += 1;
                self.compare_with_partners(clue, &clues, &mut settled);
            }
            if settled.is_empty() {
                return effort;
            }
            self.open = self.open | (settled & self.safe);
            self.safe = self.safe - settled;
            self.mines = self.mines - settled;
        }
    }

    /// Says whether anything followed.
    fn read_single_numbers(&mut self) -> bool {
        let satisfied = self.open - self.mines.spread();
        let opened = satisfied.spread() & self.safe;
        self.open = self.open | opened;
        self.safe = self.safe - opened;
        let crowded = self.open - self.safe.spread();
        let proven = crowded.spread() & self.mines;
        self.mines = self.mines - proven;
        !(opened | proven).is_empty()
    }

    /// Two numbers settle the cells that they do not share when their difference is as large as
    /// it can be: when one's own cells are all mines, and the other's own cells all safe.
    fn compare_with_partners(&self, clue: Cell, clues: &Cells, settled: &mut Cells) {
        let corner = clue - ANCHOR;
        let safe = self.safe.window(corner);
        let mines = self.mines.window(corner);
        let neighbours = |bit: i32| 0x07_07_07_u64 << (bit - 9);
        for partner in bits(clues.window(corner) & PARTNERS) {
            let ours = neighbours(ANCHOR_BIT) & !neighbours(partner);
            let theirs = neighbours(partner) & !neighbours(ANCHOR_BIT);
            if (ours & safe | theirs & mines) == 0 || (ours & mines | theirs & safe) == 0 {
                for bit in bits((ours | theirs) & (safe | mines)) {
                    settled.insert(corner + (bit % 8, bit / 8));
                }
            }
        }
    }
}
