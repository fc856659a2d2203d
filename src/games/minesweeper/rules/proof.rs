//! Reasons from what is visible, as a player would, and keeps the numbers behind each step.

use serde::{Deserialize, Serialize};

use super::board::Sight;
use super::grid::{Cell, Cells, distance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Conclusion {
    Safe,
    Mine,
}

/// Why a conclusion holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// This number has all its mines, or needs all its covered neighbours.
    Number(Cell),
    /// One number lacks so many more mines than the other that its own cells must all be mines,
    /// and those of the other all safe.
    Pair { more: Cell, fewer: Cell },
    /// Every mine is accounted for.
    Counter,
}

/// One step of logic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub cell: Cell,
    #[serde(rename = "verdict")]
    pub conclusion: Conclusion,
    pub reason: Reason,
}

impl Proof {
    /// The numbers that it rests on.
    pub fn numbers(&self) -> Vec<Cell> {
        match self.reason {
            Reason::Number(number) => vec![number],
            Reason::Pair { more, fewer } => vec![more, fewer],
            Reason::Counter => Vec::new(),
        }
    }
}

/// A number that still has something to say: `lacking` of `cells` are mines.
pub struct Clue {
    at: Cell,
    pub cells: Cells,
    pub lacking: i32,
}

/// What has been worked out so far. It takes no flag on trust.
pub struct Reasoner<'a> {
    sight: &'a Sight,
    pub mines: Cells,
    pub unknown: Cells,
}

impl<'a> Reasoner<'a> {
    pub fn new(sight: &'a Sight) -> Self {
        Self { sight, mines: Cells::NONE, unknown: sight.covered }
    }

    pub fn learn(&mut self, cells: Cells, conclusion: Conclusion) {
        self.unknown = self.unknown - cells;
        if conclusion == Conclusion::Mine {
            self.mines = self.mines | cells;
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        let telling = self.unknown.spread();
        let clue = |&(at, number): &(Cell, i32)| Clue {
            at,
            cells: Cells::around(at) & self.unknown,
            lacking: number - self.mines.count_around(at),
        };
        self.sight.numbers.iter().filter(|(at, _)| telling.contains(*at)).map(clue).collect()
    }

    /// All that follows from one number alone.
    pub fn by_single_numbers(&self) -> Vec<Proof> {
        let mut proofs = Vec::new();
        for Clue { at, cells, lacking } in self.clues() {
            if lacking == 0 {
                prove(&mut proofs, cells, Conclusion::Safe, Reason::Number(at));
            } else if lacking == cells.len() {
                prove(&mut proofs, cells, Conclusion::Mine, Reason::Number(at));
            }
        }
        proofs
    }

    /// All that follows by the simplest kind of reason that gives anything.
    pub fn by_any_reason(&self) -> Vec<Proof> {
        let ways = [Self::by_single_numbers, Self::by_pairs, Self::by_the_counter];
        ways.iter().map(|way| way(self)).find(|proofs| !proofs.is_empty()).unwrap_or_default()
    }

    fn by_pairs(&self) -> Vec<Proof> {
        let clues = self.clues();
        let mut proofs = Vec::new();
        for more in &clues {
            for fewer in clues.iter().filter(|other| distance(other.at, more.at) <= 2) {
                let own = more.cells - fewer.cells;
                if more.lacking - fewer.lacking == own.len() {
                    let reason = Reason::Pair { more: more.at, fewer: fewer.at };
                    prove(&mut proofs, own, Conclusion::Mine, reason);
                    prove(&mut proofs, fewer.cells - more.cells, Conclusion::Safe, reason);
                }
            }
        }
        proofs
    }

    fn by_the_counter(&self) -> Vec<Proof> {
        let mut proofs = Vec::new();
        if self.mines.len() == self.sight.field.mines {
            prove(&mut proofs, self.unknown, Conclusion::Safe, Reason::Counter);
        }
        proofs
    }
}

fn prove(proofs: &mut Vec<Proof>, cells: Cells, conclusion: Conclusion, reason: Reason) {
    proofs.extend(cells.iter().map(|cell| Proof { cell, conclusion, reason }));
}

/// The steps that the players have yet to take, the nearest to `near` first. They build only on
/// flags that are themselves proven, so they can be checked on the screen, and a wrong flag cannot
/// mislead them.
pub fn next_steps(sight: &Sight, near: Cell) -> Vec<Proof> {
    let mut reasoner = Reasoner::new(sight);
    loop {
        let is_taken = |proof: &Proof| {
            proof.conclusion == Conclusion::Mine && sight.flags.contains(proof.cell)
        };
        let (taken, mut new): (Vec<_>, Vec<_>) =
            reasoner.by_any_reason().into_iter().partition(is_taken);
        if taken.is_empty() {
            new.sort_by_key(|proof| (distance(near, proof.cell), proof.conclusion));
            return new;
        }
        reasoner.learn(taken.iter().map(|proof| proof.cell).collect(), Conclusion::Mine);
    }
}
