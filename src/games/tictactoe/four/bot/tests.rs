//! The computer against itself, and against a plain search that shares only the rules with it.

use super::super::super::rules::Ending;
use super::*;

#[derive(Clone, Copy)]
enum Contender {
    Computer(Skill),
    /// Alpha-beta to this depth, which counts the pieces in each open line of four.
    Plain(u8),
}

fn open_columns(position: Position) -> impl Iterator<Item = Column> {
    Column::FROM_THE_MIDDLE.into_iter().filter(move |&column| position.height(column) < ROWS)
}

fn lines_of_four() -> Vec<Places> {
    let line =
        |start: u8, way: u8| (0..4).fold(0u128, |line, step| line | 1 << (start + step * way));
    let lines = (0..49).flat_map(|start| WAYS.map(|way| line(start, way)));
    lines.filter(|line| line & !u128::from(RACK) == 0).map(|line| line as Places).collect()
}

fn plain(position: Position, depth: u8, (mut best, enough): (i32, i32), lines: &[Places]) -> i32 {
    match position.ending() {
        Some(Ending::Won(_)) => return -100_000 - i32::from(depth),
        Some(Ending::Drawn) => return 0,
        None => {}
    }
    if depth == 0 {
        let worth = |side: Side| -> i32 {
            let open = lines.iter().filter(|&line| line & position.pieces(side.other()) == 0);
            open.map(|line| [0, 1, 5, 25][(line & position.pieces(side)).count_ones() as usize])
                .sum()
        };
        return worth(position.turn()) - worth(position.turn().other());
    }
    for column in open_columns(position) {
        best = best.max(-plain(position.after(column), depth - 1, (-enough, -best), lines));
        if best >= enough {
            break;
        }
    }
    best
}

fn choose(contender: Contender, position: Position, dice: &mut Dice) -> Column {
    match contender {
        Contender::Computer(skill) => {
            let mut search = Search::new(&position, skill, dice);
            for _ in 0..LONGEST_THOUGHT.0 {
                search.think(&position);
                assert!(search.suits(&position));
            }
            search.choice().unwrap()
        }
        Contender::Plain(depth) => {
            let lines = lines_of_four();
            let mut best = (-i32::MAX, Column::MIDDLE);
            for column in open_columns(position) {
                let score = -plain(position.after(column), depth - 1, (-i32::MAX, -best.0), &lines);
                best = if score > best.0 { (score, column) } else { best };
            }
            best.1
        }
    }
}

/// The wins, draws and losses of `first`, who plays both sides of each opening of two random moves.
fn contest(first: Contender, second: Contender, openings: u64) -> [u32; 3] {
    let mut results = [0; 3];
    for (seed, side) in (0..openings).flat_map(|seed| Side::BOTH.map(|side| (seed, side))) {
        let mut dice = Dice::new(seed);
        let mut opening = || Column::at(dice.between(0, 6));
        let mut position = Position::default().after(opening()).after(opening());
        while position.ending().is_none() {
            let contender = if position.turn() == side { first } else { second };
            position = position.after(choose(contender, position, &mut dice));
        }
        let winner = position.ending().and_then(Ending::winner);
        results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
    }
    results
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(Contender::Computer);
    let [wins, _, losses] = contest(normal, easy, 50);
    assert!(wins > 4 * losses, "{wins} to {losses}");
    assert_eq!(contest(hard, normal, 1), [2, 0, 0]);
}

#[test]
fn the_hard_computer_keeps_every_win_that_a_plain_search_can_prove() {
    let lines = lines_of_four();
    let is_won = |position| plain(position, 5, (90_000, 90_001), &lines) > 90_000;
    let is_lost = |position| plain(position, 4, (-90_001, -90_000), &lines) < -90_000;
    let mut proved = 0;
    for seed in 0..40 {
        let (mut dice, mut position) = (Dice::new(seed), Position::default());
        while position.ending().is_none() {
            if position.wins() == 0 && is_won(position) {
                let column = choose(Contender::Computer(Skill::Hard), position, &mut dice);
                assert!(is_lost(position.after(column)), "{position:?}");
                proved += 1;
            }
            position =
                position.after(choose(Contender::Computer(Skill::Easy), position, &mut dice));
        }
    }
    assert!(proved > 20, "{proved}");
}

#[test]
#[ignore = "plays 60 games, which takes about a minute"]
fn the_hard_computer_beats_a_plain_search_of_eight_moves() {
    let [wins, draws, losses] = contest(Contender::Computer(Skill::Hard), Contender::Plain(8), 30);
    println!("{wins} won, {draws} drawn, {losses} lost");
    assert!(wins > 2 * losses);
}
