//! A solver for the tests that shares nothing with the dealer's. It plays like a person, seeing
//! only the numbers that it has opened, and reasons by trying every way to place mines.

use std::collections::BTreeSet;

/// `mines` of `cells` are mines.
struct Constraint {
    cells: Vec<usize>,
    mines: usize,
}

struct Player<'a> {
    width: usize,
    hidden: &'a [bool],
    numbers: Vec<Option<usize>>,
    flagged: Vec<bool>,
}

/// Whether logic clears the board from the cell at index `start`. Panics on opening a mine.
pub fn clears(width: usize, mines: &[bool], start: usize) -> bool {
    let numbers = vec![None; mines.len()];
    let flagged = vec![false; mines.len()];
    let mut player = Player { width, hidden: mines, numbers, flagged };
    let count = |marks: &[bool]| marks.iter().filter(|&&mark| mark).count();
    let mut settled = vec![(start, false)];
    while !settled.is_empty() {
        for (cell, is_mine) in settled {
            if is_mine { player.flagged[cell] = true } else { player.open(cell) }
        }
        settled = player.conclusions();
    }
    let opened = player.numbers.iter().flatten().count();
    count(&player.flagged) == count(mines) || opened + count(mines) == mines.len()
}

impl Player<'_> {
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let height = self.hidden.len() / self.width;
        let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
        near(cell / width, height)
            .flat_map(move |y| near(cell % width, width).map(move |x| y * width + x))
    }

    fn open(&mut self, cell: usize) {
        assert!(!self.hidden[cell], "the second solver opened a mine");
        if self.numbers[cell].is_none() {
            let number = self.neighbours(cell).filter(|&other| self.hidden[other]).count();
            self.numbers[cell] = Some(number);
            if number == 0 {
                for other in self.neighbours(cell) {
                    self.open(other);
                }
            }
        }
    }

    fn constraints(&self) -> Vec<Constraint> {
        let unknown = (0..self.hidden.len()).filter(|&cell| self.is_unknown(cell));
        let beside = unknown.flat_map(|cell| self.neighbours(cell));
        let shore: BTreeSet<_> = beside.filter(|&cell| self.numbers[cell].is_some()).collect();
        let constraint = |cell: usize| {
            let flags = self.neighbours(cell).filter(|&other| self.flagged[other]).count();
            let cells = self.neighbours(cell).filter(|&other| self.is_unknown(other)).collect();
            Some(Constraint { cells, mines: self.numbers[cell]? - flags })
        };
        shore.into_iter().filter_map(constraint).collect()
    }

    fn is_unknown(&self, cell: usize) -> bool {
        self.numbers[cell].is_none() && !self.flagged[cell]
    }

    /// Cells that are certain, each with whether it is a mine.
    fn conclusions(&self) -> Vec<(usize, bool)> {
        let all = self.constraints();
        let alone: Vec<_> = all.iter().flat_map(|one| forced(&[one])).collect();
        if !alone.is_empty() {
            return alone;
        }
        let pairs = all.iter().enumerate().flat_map(|(index, one)| {
            let overlaps =
                |other: &&Constraint| other.cells.iter().any(|it| one.cells.contains(it));
            all[..index].iter().filter(overlaps).map(move |other| [one, other])
        });
        pairs.flat_map(|pair| forced(&pair)).collect()
    }
}

/// The cells on which all placements that satisfy `constraints` agree.
fn forced(constraints: &[&Constraint]) -> Vec<(usize, bool)> {
    let cells: BTreeSet<usize> = constraints.iter().flat_map(|it| it.cells.clone()).collect();
    let mask = |constraint: &&Constraint| {
        let own = cells.iter().enumerate().filter(|(_, cell)| constraint.cells.contains(cell));
        (own.map(|(bit, _)| 1_u32 << bit).sum::<u32>(), constraint.mines as u32)
    };
    let masks: Vec<_> = constraints.iter().map(mask).collect();
    let fits =
        |placed: &u32| masks.iter().all(|(mask, mines)| (placed & mask).count_ones() == *mines);
    let (always, ever) = (0..1_u32 << cells.len())
        .filter(fits)
        .fold((!0, 0), |(always, ever), placed| (always & placed, ever | placed));
    let agreed = cells.into_iter().enumerate().filter(|(bit, _)| (always ^ ever) >> bit & 1 == 0);
    agreed.map(|(bit, cell)| (cell, always >> bit & 1 == 1)).collect()
}
