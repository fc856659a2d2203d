//! The puzzles of the path, each of which teaches one pattern.

use std::sync::LazyLock;

use super::board::Board;
use super::grid::{Cell, Cells, Field};
use crate::cartridge::Seat;

const PATH: &str = include_str!("../../../../assets/minesweeper/path.txt");

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    /// The rows of the small picture that explains it.
    pub diagram: Vec<&'static str>,
    /// As it begins, partly open.
    pub board: Board,
    /// The numbers that form the pattern.
    pub pattern: Cells,
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| PATH.split("\n\n").filter_map(Lesson::read).collect());
        &ALL
    }

    fn read(paragraph: &'static str) -> Option<Self> {
        let mut lines = paragraph.lines().filter(|line| !line.starts_with("//"));
        let mut heading = lines.next()?.split(' ');
        let rows: Vec<&str> = lines.collect();
        let cells = |letters: &str| -> Cells {
            let all = (0..).zip(&rows).flat_map(|(y, row)| {
                (0..).zip(row.chars()).map(move |(x, letter)| (Cell::new(x, y), letter))
            });
            all.filter(|&(_, letter)| letters.contains(letter)).map(|(cell, _)| cell).collect()
        };
        let mines = cells("*F");
        let mut board =
            Board::new(Field::new(rows.first()?.len() as i32, rows.len() as i32, mines.len()));
        board.mines = mines;
        board.open = cells(".o");
        board.plant(Seat::ONE, cells("F"));
        Some(Self { id: heading.next()?, diagram: heading.collect(), board, pattern: cells("o") })
    }

    /// Whether `board` could be a later moment of it.
    pub fn can_lead_to(&self, board: &Board) -> bool {
        board.mines == self.board.mines && self.board.open.is_within(board.open)
    }
}

#[cfg(test)]
mod tests {
    use super::super::certainty::could_be_a_mine;
    use super::super::proof::{Conclusion, Proof, Reason, next_steps};
    use super::*;

    /// Whether `step` rests on the pattern. A lesson without numbers is about the counter.
    fn uses_the_pattern(lesson: &Lesson, step: &Proof) -> bool {
        let numbers: Cells = step.numbers().into_iter().collect();
        numbers.is_within(lesson.pattern) && numbers.is_empty() == lesson.pattern.is_empty()
    }

    /// Whether the steps that are `allowed` clear the lesson's board.
    fn is_cleared_by(lesson: &Lesson, allowed: impl Fn(&Proof) -> bool) -> bool {
        let mut board = lesson.board.clone();
        while let Some(step) =
            next_steps(&board.sight(), Cell::default()).into_iter().find(&allowed)
        {
            let is_mine = step.conclusion == Conclusion::Mine;
            assert_eq!(board.mines.contains(step.cell), is_mine, "{}", lesson.id);
            assert_eq!(could_be_a_mine(&board.sight(), step.cell), is_mine, "{}", lesson.id);
            if is_mine {
                board.plant(Seat::ONE, Cells::only(step.cell));
            } else {
                board.uncover(Cells::only(step.cell));
            }
        }
        board.is_cleared()
    }

    #[test]
    fn each_puzzle_is_cleared_by_its_pattern_and_single_numbers_and_the_later_ones_need_it() {
        let is_single = |step: &Proof| matches!(step.reason, Reason::Number(_));
        assert_eq!(Lesson::all().len(), 12);
        for lesson in Lesson::all() {
            let id = lesson.id;
            assert!(
                is_cleared_by(lesson, |it| is_single(it) || uses_the_pattern(lesson, it)),
                "{id}"
            );
            assert_eq!(is_cleared_by(lesson, is_single), lesson.pattern.len() == 1, "{id}");
        }
    }

    #[test]
    fn each_puzzle_shows_the_numbers_of_its_diagram_and_they_give_a_first_step() {
        for lesson in Lesson::all() {
            let Lesson { id, board, pattern, diagram } = lesson;
            let drawn: String = diagram.concat().chars().filter(char::is_ascii_digit).collect();
            let shown: String = pattern.iter().map(|cell| board.number(cell).to_string()).collect();
            assert_eq!(shown, drawn, "{id}");
            let steps = next_steps(&board.sight(), Cell::default());
            assert!(
                pattern.is_empty() || steps.iter().any(|it| uses_the_pattern(lesson, it)),
                "{id}"
            );
        }
    }
}
