//! The cup's own screens, in every language. Its rounds are walked with their games.

use couchcade::{Button, Seat};

use crate::walk::{boot, label, walk};

#[test]
fn a_cup_reads_whole_from_the_lobby_to_the_podium() {
    let expected = ["Start the cup", "Round 1 of 2", "After round 1", "wins the cup!"];
    walk(&[], &expected, |walk| {
        // Hangman deals from the list of the language, so its rounds differ.
        let mut rig = boot(&label("party"), 1, "players=4 bots=3 rounds=2 hangman=off");
        for _ in 0..2000 {
            walk.watch(&mut rig, 30, 30);
            match rig.status()["state"].as_str() {
                Some("over") => break,
                Some("round") => _ = rig.wait(300),
                _ => _ = rig.tap(Seat::ONE, Button::A),
            }
        }
        walk.watch(&mut rig, 240, 60);
    });
}
