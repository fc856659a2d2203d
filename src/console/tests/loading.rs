//! What a load takes back with it, and what it leaves in the records.

use super::*;

fn tictactoe() -> TestConsole {
    TestConsole::playing("tictactoe", Options::default().with("opponent", "human"), 2)
}

/// Player 1 takes the top row. Afterwards the next board is there, if `then_rematch`.
fn win(couch: &mut TestConsole, then_rematch: bool) {
    for cell in "14253".chars() {
        couch.send(Event::Text(cell));
        couch.wait(20);
    }
    couch.wait(120);
    if then_rematch {
        couch.tap(0, &[South]);
        couch.wait(20);
    }
}

fn played(couch: &TestConsole) -> u32 {
    couch.view().store.records().standings("tictactoe")[0].1.played
}

#[test]
fn the_same_presses_after_a_load_give_the_same_game() {
    let mut couch = tictactoe();
    couch.commands().save(1).unwrap();
    let mut boards = Vec::new();
    for _ in 0..2 {
        // The first pad plays for both, until the second shows itself.
        couch.tap(0, &[South, RIGHT, South]);
        couch.tap(1, &[DOWN]);
        boards.push(couch.status()["game"].clone());
        couch.commands().load(1).unwrap();
    }
    assert_eq!(boards[0]["board"], "....AB...");
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn after_a_load_only_the_round_that_was_under_way_is_a_repeat() {
    let mut couch = tictactoe();
    couch.commands().save(1).unwrap();
    for _ in 0..3 {
        win(&mut couch, true);
    }
    couch.commands().load(1).unwrap();
    let counts = [(); 3].map(|()| {
        win(&mut couch, true);
        played(&couch)
    });
    assert_eq!(counts, [3, 4, 5]);
}

#[test]
fn a_round_that_is_rewound_after_a_load_still_counts_once() {
    let mut couch = tictactoe();
    couch.commands().save(1).unwrap();
    win(&mut couch, false);
    couch.commands().load(1).unwrap();
    win(&mut couch, false);
    couch.commands().rewind(10_000).unwrap();
    win(&mut couch, false);
    assert_eq!(played(&couch), 1);
}

#[test]
fn after_loading_a_save_from_between_two_rounds_every_round_is_new() {
    let mut couch = tictactoe();
    win(&mut couch, false);
    couch.commands().save(1).unwrap();
    for _ in 0..2 {
        couch.tap(0, &[South]);
        couch.wait(20);
        win(&mut couch, false);
        couch.commands().load(1).unwrap();
    }
    assert_eq!(played(&couch), 3);
}
