//! The rules, tested alone.

use std::collections::BTreeSet;

use super::grid::Grid;
use super::*;

fn spot(digits: u8) -> Spot {
    Spot::try_from(if digits < 10 { 50 + digits } else { digits }).unwrap()
}

fn played(mode: Mode, moves: &[u8]) -> Game {
    Record { mode, moves: moves.iter().copied().map(spot).collect() }.try_into().unwrap()
}

fn digits(cells: Cells) -> Vec<u8> {
    cells.iter().map(Cell::digit).collect()
}

#[test]
fn classic_has_255168_games_and_5478_positions() {
    fn walk(game: &Game, endings: &mut [u32; 3], seen: &mut BTreeSet<Grid>) {
        seen.insert(game.position().deciding_grid());
        match game.ending() {
            Some(Ending::Won(side)) => endings[side.index()] += 1,
            Some(Ending::Drawn) => endings[2] += 1,
            None => {}
        }
        for spot in Cell::all().map(Spot::single).filter(|&spot| game.can_move(spot)) {
            let mut next = game.clone();
            next.play(spot).unwrap();
            walk(&next, endings, seen);
        }
    }
    let mut endings = [0; 3];
    let mut seen = BTreeSet::new();
    walk(&Game::new(Mode::Classic), &mut endings, &mut seen);
    assert_eq!((endings, seen.len()), ([131_184, 77_904, 46_080], 5_478));
}

#[test]
fn a_move_on_a_taken_cell_or_after_the_end_changes_nothing() {
    for (moves, refused) in [(&[5][..], 5), (&[3, 1, 5, 2, 7], 9)] {
        let mut game = played(Mode::Classic, moves);
        assert_eq!(game.play(spot(refused)), Err(Refused));
        assert_eq!(game, played(Mode::Classic, moves));
    }
}

#[test]
fn the_winning_line_is_named_in_ascending_order() {
    let game = played(Mode::Classic, &[7, 1, 5, 2, 3]);
    assert_eq!(game.winner(), Some(Side::A));
    assert_eq!(game.winning_line().map(digits), Some(vec![3, 5, 7]));
}

#[test]
fn the_oldest_piece_vanishes_before_the_win_is_checked_and_frees_its_cell() {
    let game = played(Mode::Vanish, &[1, 4, 2, 5, 9, 7, 3]);
    assert_eq!(game.ending(), None);
    assert!(game.can_move(spot(1)));
    assert_eq!(game.position().fading().map(Cell::digit), Some(4));
}

#[test]
fn the_third_time_that_a_position_comes_up_draws() {
    let moves: Vec<u8> = [1, 2, 3, 5, 8, 7, 4, 9].into_iter().cycle().take(22).collect();
    assert_eq!(played(Mode::Vanish, &moves[..21]).ending(), None);
    assert_eq!(played(Mode::Vanish, &moves).ending(), Some(Ending::Drawn));
}

#[test]
fn in_ultimate_the_cell_picks_the_next_board() {
    let game = played(Mode::Ultimate, &[53]);
    assert_eq!(digits(game.position().playable_boards()), [3]);
    assert!(game.can_move(spot(35)) && !game.can_move(spot(55)));
}

#[test]
fn a_won_board_closes_and_gives_a_free_choice() {
    let game = played(Mode::Ultimate, &[51, 15, 52, 25, 53, 35]);
    assert_eq!(game.position().deciding_grid().piece(Cell::CENTER), Some(Side::A));
    assert_eq!(digits(game.position().playable_boards()), [1, 2, 3, 4, 6, 7, 8, 9]);
    assert_eq!(game.ending(), None);
}
