//! Lays the mines: at random, or so that logic alone clears the board.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Cells, Field};
use super::solver::Solver;
use crate::cartridge::Dice;

/// What a search may spend in one tick, in the solver's units of effort.
const EFFORT_PER_TICK: u32 = 30_000;
/// What moving the mines around one number costs, in the same units.
const MOVE_EFFORT: u32 = 50;

/// The field's mines, anywhere but on `spared`, with every layout as likely as any other.
pub fn scatter(field: Field, spared: Cells, dice: &mut Dice) -> Cells {
    let mut taken = spared;
    let mut left = field.mines;
    while left > 0 {
        let cell = Cell::new(dice.between(0, field.width - 1), dice.between(0, field.height - 1));
        left -= i32::from(!taken.contains(cell));
        taken.insert(cell);
    }
    taken - spared
}

/// Whether a few deals are enough to come across a board that needs no guess.
pub fn is_sparse(field: Field) -> bool {
    field.mines * Field::HARD.area() <= Field::HARD.mines * field.area()
}

/// Deals a sparse field until the solver gets through, which favours no solvable board.
pub fn deal_until_solvable(field: Field, start: Cell, dice: &mut Dice) -> Cells {
    loop {
        let mines = scatter(field, Cells::around(start), dice);
        let mut solver = Solver::new(field, mines, start);
        solver.run();
        if solver.is_through() {
            return mines;
        }
    }
}

/// The search for a dense board that needs no guess.
///
/// Wherever the solver sticks, mines are moved so that it can go on. That may spoil what it had
/// deduced before, so a board counts only once it is solved from the start with nothing moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub start: Cell,
    mines: Cells,
    solver: Solver,
    /// Whether mines have moved since the solver last started.
    moved: bool,
    /// How often they have moved since the deal. Moves can go in circles, so there is a limit.
    moves: i32,
}

impl Search {
    pub fn new(field: Field, start: Cell, dice: &mut Dice) -> Self {
        let mines = scatter(field, Cells::around(start), dice);
        Self { start, mines, solver: Solver::new(field, mines, start), moved: false, moves: 0 }
    }

    /// Does one tick's work, and returns the mines if that found a board.
    pub fn advance(&mut self, field: Field, dice: &mut Dice) -> Option<Cells> {
        let mut effort = 0;
        while effort < EFFORT_PER_TICK {
            effort += self.solver.run() + MOVE_EFFORT;
            match (self.solver.is_through(), self.moved) {
                (true, false) => return Some(self.mines),
                (true, true) => {
                    self.solver = Solver::new(field, self.mines, self.start);
                    self.moved = false;
                }
                (false, _) if self.moves >= field.area() => {
                    *self = Self::new(field, self.start, dice)
                }
                (false, _) => self.unstick(field, dice),
            }
        }
        None
    }

    pub fn is_possible(&self, field: Field) -> bool {
        let Solver { open, safe, mines } = self.solver;
        field.contains(self.start)
            && self.mines.len() == field.mines
            && self.mines.is_within(field.cells() - Cells::around(self.start))
            && mines.is_within(self.mines)
            && (open | safe) == field.cells() - self.mines
    }

    /// Makes the unknown cells around one number all mines or all safe, whichever keeps the rest
    /// of the board nearer to its density.
    fn unstick(&mut self, field: Field, dice: &mut Dice) {
        self.moved = true;
        self.moves += 1;
        let Solver { open, safe, mines } = self.solver;
        let changing = match self.solver.clues().pick(dice) {
            Some(clue) => {
                let crowded = mines.len() * field.area() > field.mines * (mines | safe).len();
                Cells::around(clue) & if crowded { safe } else { mines }
            }
            // Proven mines wall the open area in, and one of them has to go.
            None => (self.mines & open.spread()).pick(dice).map_or(Cells::NONE, Cells::only),
        };
        let movable = field.cells() - Cells::around(self.start) - changing.spread();
        for cell in changing.iter() {
            match self.counterpart(cell, movable, dice) {
                Some(other) => {
                    self.flip(cell);
                    self.flip(other);
                }
                None => return *self = Self::new(field, self.start, dice),
            }
        }
    }

    /// A cell to trade places with `cell`, if possible one that no number has told of yet.
    fn counterpart(&self, cell: Cell, movable: Cells, dice: &mut Dice) -> Option<Cell> {
        let unlike =
            if self.mines.contains(cell) { movable - self.mines } else { movable & self.mines };
        let unknown = unlike & (self.solver.safe | self.solver.mines);
        let choices = [unknown - self.solver.open.spread(), unknown, unlike];
        choices.iter().find(|cells| !cells.is_empty())?.pick(dice)
    }

    /// Turns a mine into a covered safe cell, or a safe cell into an unproven mine.
    fn flip(&mut self, cell: Cell) {
        let only = Cells::only(cell);
        let solver = &mut self.solver;
        if self.mines.contains(cell) {
            self.mines = self.mines - only;
            solver.mines = solver.mines - only;
            solver.safe.insert(cell);
        } else {
            solver.open = solver.open - only;
            solver.safe = solver.safe - only;
            self.mines.insert(cell);
            solver.mines.insert(cell);
        }
    }
}
