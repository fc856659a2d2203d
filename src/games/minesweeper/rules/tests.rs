//! The dealer against a second solver, and the rules on boards drawn as text.

use super::board::Board;
use super::solver::Solver;
use super::*;
use crate::cartridge::{Dice, Seat};

/// The two cells at the top left hide one mine between them, and nothing tells which.
const FIFTY_FIFTY: [&str; 5] = ["*.*..", "..*..", ".....", ".....", "....."];

fn solo(field: Field) -> Rules {
    Rules { field, mode: Mode::Solo, players: 1, no_guess: true, lives: 1 }
}

/// A round in play on the board whose mines are the stars of `rows`.
fn drawn(rows: &[&str]) -> (Rules, Round) {
    let mut field = Field::new(rows[0].len() as i32, rows.len() as i32, 0);
    let is_mine = |cell: &Cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'*';
    let mines: Cells = field.cells().iter().filter(is_mine).collect();
    field.mines = mines.len();
    let mut round = Round::new(&solo(field), 1, &mut Dice::new(0));
    round.board.mines = mines;
    round.phase = Phase::Playing;
    (solo(field), round)
}

fn open(rules: &Rules, round: &mut Round, cell: impl Into<Cell>) -> Option<Event> {
    round.open(rules, (round.turn.seat(), 0), cell.into(), &mut Dice::new(0))
}

/// A round just after a first reveal on a random cell, and that cell.
fn dealt(field: Field, seed: u64) -> (Round, Cell) {
    let rules = solo(field);
    let dice = &mut Dice::new(seed);
    let start = field.cells().pick(dice).unwrap();
    let mut round = Round::new(&rules, 1, dice);
    round.open(&rules, (Seat::ONE, 0), start, dice);
    while matches!(round.phase, Phase::Dealing { .. }) {
        round.tick(&rules, dice);
    }
    (round, start)
}

fn first_solver_clears(field: Field, mines: Cells, start: Cell) -> bool {
    let mut solver = Solver::new(field, mines, start);
    solver.run();
    solver.is_through()
}

fn second_solver_clears(field: Field, mines: Cells, start: Cell) -> bool {
    let mines: Vec<_> = field.cells().iter().map(|cell| mines.contains(cell)).collect();
    second_solver::clears(field.width as usize, &mines, (start.y * field.width + start.x) as usize)
}

#[test]
fn a_second_solver_clears_thousands_of_dealt_boards() {
    let dense = [(16, 16, 99), (30, 16, 99), (5, 30, 50), (5, 5, 16), (9, 9, 35)];
    let dense = dense.map(|(width, height, mines)| (Field::new(width, height, mines), 60));
    let levels = [(Field::EASY, 2000), (Field::MEDIUM, 700), (Field::HARD, 100)];
    for (field, boards) in levels.into_iter().chain(dense) {
        for seed in 0..boards {
            let (Round { board, .. }, start) = dealt(field, seed);
            assert_eq!(board.mines.len(), field.mines, "{field:?}, seed {seed}");
            assert!(board.is_possible(field) && board.number(start) == 0, "{field:?}, seed {seed}");
            assert!(second_solver_clears(field, board.mines, start), "{field:?}, seed {seed}");
        }
    }
}

#[test]
fn both_solvers_reject_a_fifty_fifty_and_accept_the_board_without_it() {
    let start = Cell::new(4, 4);
    let walled_in = [".*...", "**...", ".....", ".....", "....."];
    for (rows, solvable) in [(FIFTY_FIFTY, false), (walled_in, true)] {
        let Board { field, mines, .. } = drawn(&rows).1.board;
        assert_eq!(first_solver_clears(field, mines, start), solvable);
        assert_eq!(second_solver_clears(field, mines, start), solvable);
    }
}

/// With the test below, this is what makes the dealt boards a fair sample.
#[test]
fn the_solvers_agree_on_which_random_boards_need_a_guess() {
    let field = Field::new(12, 9, 20);
    let dice = &mut Dice::new(5);
    let mut solvable = 0;
    for _ in 0..600 {
        let mines = dealer::scatter(field, Cells::around(field.middle()), dice);
        let conclusion = first_solver_clears(field, mines, field.middle());
        assert_eq!(conclusion, second_solver_clears(field, mines, field.middle()), "{mines:?}");
        solvable += i32::from(conclusion);
    }
    assert!((100..500).contains(&solvable), "{solvable} of 600 tests too little");
}

#[test]
fn every_solvable_board_is_dealt_about_as_often() {
    const EACH: usize = 200;
    let field = Field::new(5, 5, 2);
    let start = Cell::new(0, 0);
    let dice = &mut Dice::new(9);
    let free: Vec<_> = (field.cells() - Cells::around(start)).iter().collect();
    let pairs = (0..free.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let boards = pairs.map(|pair| Cells::from_iter(pair.map(|index| free[index])));
    let solvable: Vec<_> =
        boards.filter(|&mines| second_solver_clears(field, mines, start)).collect();
    let mut counts = vec![0; solvable.len()];
    for _ in 0..EACH * solvable.len() {
        let mines = dealer::deal_until_solvable(field, start, dice);
        counts[solvable.iter().position(|&board| board == mines).unwrap()] += 1;
    }
    // Four standard deviations either way.
    assert!(counts.iter().all(|count: &usize| count.abs_diff(EACH) < 57), "{counts:?}");
}

#[test]
fn hints_alone_clear_a_dealt_board_and_are_never_wrong() {
    for (field, seed) in [Field::MEDIUM, Field::new(10, 10, 35)].into_iter().cycle().zip(0..30) {
        let rules = solo(field);
        let (mut round, start) = dealt(field, seed);
        while !round.is_over() {
            let proof = next_steps(&round.board.sight(), start)[0];
            assert!(proof.numbers().iter().all(|&number| round.board.open.contains(number)));
            match proof.conclusion {
                Conclusion::Safe => _ = open(&rules, &mut round, proof.cell),
                Conclusion::Mine => _ = round.flag(&rules, Seat::ONE, proof.cell),
            }
            assert!(round.board.flags().is_within(round.board.mines));
        }
        assert_eq!(round.phase, Phase::Won);
    }
}

#[test]
fn a_wrong_flag_does_not_mislead_a_hint() {
    let (rules, mut round) = drawn(&["*.*..", ".....", ".....", ".....", "....."]);
    open(&rules, &mut round, (4, 4));
    round.flag(&rules, Seat::ONE, Cell::new(1, 0));
    let steps = next_steps(&round.board.sight(), Cell::new(1, 0));
    assert!(!steps.is_empty());
    for Proof { cell, conclusion, .. } in steps {
        assert_eq!(conclusion == Conclusion::Mine, round.board.mines.contains(cell));
    }
}

#[test]
fn a_chord_needs_its_flags_and_a_wrong_one_sets_off_the_mine() {
    let (rules, mut round) = drawn(&["*....", ".....", "..*..", ".....", "....*"]);
    open(&rules, &mut round, (1, 1));
    round.flag(&rules, Seat::ONE, Cell::new(0, 0));
    assert_eq!(open(&rules, &mut round, (1, 1)), Some(Event::Refused));

    let mut mistaken = round.clone();
    mistaken.flag(&rules, Seat::ONE, Cell::new(2, 1));
    assert_eq!(open(&rules, &mut mistaken, (1, 1)), Some(Event::Blast(Cell::new(2, 2))));

    round.flag(&rules, Seat::ONE, Cell::new(2, 2));
    open(&rules, &mut round, (1, 1));
    assert!((Cells::around(Cell::new(1, 1)) - round.board.mines).is_within(round.board.open));
}

#[test]
fn a_zero_opens_its_surroundings_but_no_flagged_cell() {
    let (rules, mut round) = drawn(&["*....", ".....", ".....", ".....", "....."]);
    round.flag(&rules, Seat::ONE, Cell::new(4, 0));
    open(&rules, &mut round, (4, 4));
    assert_eq!((round.board.open.len(), &round.phase), (23, &Phase::Playing));
}

#[test]
fn three_bv_counts_each_opening_and_each_number_outside_one() {
    let (rules, mut round) = drawn(&["..*..", "..*..", "..*..", "..*..", "..*.*"]);
    open(&rules, &mut round, (0, 0));
    assert_eq!(round.board.three_bv(), (3, 1));
}

#[test]
fn a_hunt_opens_less_of_the_board_than_a_game_alone() {
    let opened = |mode: Mode| -> i32 {
        let rules = Rules { mode, ..solo(Field::EASY) };
        let dice = &mut Dice::new(1);
        let first_reveal = |_| {
            let mut round = Round::new(&rules, 1, dice);
            round.open(&rules, (Seat::ONE, 0), rules.field.middle(), dice);
            round.board.open.len()
        };
        (0..50).map(first_reveal).sum()
    };
    assert!(opened(Mode::Hunt) * 2 < opened(Mode::Solo));
}
