//! Tells knowing from guessing on a small board, by trying every way to lay its mines.

use super::board::Sight;
use super::grid::{Cell, Cells};

/// Whether some layout that agrees with all numbers and with the counter has a mine on `cell`.
pub fn could_be_a_mine(sight: &Sight, cell: Cell) -> bool {
    let mine = Cells::only(cell);
    can_be_completed(sight, mine, sight.covered - mine)
}

/// Whether the mines that are missing from `mines` can be laid on `undecided` cells.
fn can_be_completed(sight: &Sight, mines: Cells, undecided: Cells) -> bool {
    let mut next = None;
    for &(at, number) in &sight.numbers {
        let free = Cells::around(at) & undecided;
        if !(0..=free.len()).contains(&(number - mines.count_around(at))) {
            return false;
        }
        next = next.or(free.iter().next());
    }
    let Some(next) = next.map(Cells::only) else {
        return (0..=undecided.len()).contains(&(sight.field.mines - mines.len()));
    };
    [mines | next, mines].into_iter().any(|mines| can_be_completed(sight, mines, undecided - next))
}
