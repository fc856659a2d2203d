//! Every screen of Tanks, in every language.

use couchcade::testing::Rig;
use couchcade::{Button, Seat};

use crate::walk::{boot, label, places, walk};

#[test]
fn the_lobby_and_a_turn_read_whole() {
    walk(&[], &["A duel", "Two against two", "Waiting for", "Cannon", "% to"], |walk| {
        for options in ["players=2", "players=4 teams=on"] {
            let mut rig = boot(&label("tanks"), 1, options);
            for seat in Seat::ALL {
                walk.watch(&mut rig, 30, 30);
                rig.tap(seat, Button::A);
            }
            walk.monkey(&mut rig, 1, 100);
        }
    });
}

#[test]
fn the_lesson_reads_whole() {
    walk(&[], &["Training ground", "Drive right"], |walk| {
        let mut rig = boot(&label("tanks"), 2, "");
        rig.tap(Seat::ONE, Button::Y);
        walk.watch(&mut rig, 60, 60);
        walk.monkey(&mut rig, 2, 60);
    });
}

#[test]
fn a_cup_round_reads_whole_to_its_result() {
    walk(&[], &["The computer's turn", "Damage"], |walk| {
        let mut rig = Rig::party_round(&label("tanks"), 3, &places(0, 4)).unwrap();
        for _ in 0..300 {
            if rig.outcomes().is_empty() {
                walk.watch(&mut rig, 60, 60);
            }
        }
        walk.watch(&mut rig, 120, 60);
    });
}
