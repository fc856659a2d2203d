//! Every screen of Pong, in every language.

use couchcade::testing::Rig;
use couchcade::{Button, Seat};

use crate::walk::{Walk, boot, label, places, walk};

/// Watches until the match is decided, and then its result.
fn play_out(walk: &mut Walk, rig: &mut Rig) {
    for _ in 0..600 {
        walk.look(rig);
        rig.wait(40);
        if !rig.outcomes().is_empty() {
            return walk.watch(rig, 60, 60);
        }
    }
    panic!("the match does not end");
}

#[test]
fn matches_read_whole() {
    let expected = ["First to 2", "Match stopped", "Match point", "is out!", "♥ lives", "2 to "];
    walk(&[], &[&expected[..], &["The last one left", "Rematch"]].concat(), |walk| {
        for options in ["opponent=easy", "players=3 opponent=human", "players=4 opponent=human"] {
            let mut rig = boot(&label("pong"), 1, &format!("{options} points=2"));
            for button in [Button::A, Button::Start, Button::Y] {
                walk.look(&mut rig);
                rig.tap(Seat::ONE, button);
            }
            play_out(walk, &mut rig);
        }
    });
}

#[test]
fn the_invitation_to_join_reads_whole() {
    walk(&[], &["Join", "Move to take a paddle", "Rally"], |walk| {
        for players in [2, 4] {
            let mut rig = boot(&label("pong"), 2, &format!("players={players} points=99"));
            walk.look(&mut rig);
            rig.tap(Seat::ONE, Button::A);
            walk.watch(&mut rig, 1200, 60);
            walk.monkey(&mut rig, 2, 20);
        }
    });
}

#[test]
fn cup_rounds_read_whole() {
    walk(&[], &["Most points wins", "Time is up", "SUDDEN DEATH", "points"], |walk| {
        for places in [places(1, 1), places(4, 0)] {
            play_out(walk, &mut Rig::party_round(&label("pong"), 3, &places).unwrap());
            play_out(walk, &mut Rig::tie_break(&label("pong"), 3, &places).unwrap());
        }
    });
}

#[test]
fn the_arcade_reads_whole() {
    walk(&[], &["Dozy", "Zed", "wormhole", "Back to ", "Other arena", "Twins"], |walk| {
        for players in [2, 4] {
            let mut rig = boot(&label("pong"), 1, &format!("mode=arcade players={players}"));
            for _ in 0..6 {
                walk.look(&mut rig);
                rig.tap(Seat::ONE, Button::Right);
            }
            rig.tap(Seat::ONE, Button::A);
            walk.watch(&mut rig, 900, 45);
            for button in [Button::Start, Button::Start, Button::Start, Button::B] {
                rig.tap(Seat::ONE, button);
                walk.look(&mut rig);
            }
        }
    });
}
