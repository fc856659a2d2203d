//! Every screen of Tic-tac-toe, in every language.

use couchcade::testing::Rig;
use couchcade::{Button, Pilot, Seat, Skill};

use crate::walk::{boot, label, places, walk};

#[test]
fn duels_read_whole() {
    let results = ["Three in a row", "No move is left", "three times", "Draws 1", "Rematch"];
    let advice = ["is taken", "free only after", "faded piece", "Free choice", "Play on a bright"];
    walk(&[], &[&results[..], &advice].concat(), |walk| {
        for (mode, digits) in [
            ("classic", "114253"),
            ("classic", "123546879"),
            ("vanish", "12354617123546712354671235467123546712"),
            ("ultimate", "551525355"),
        ] {
            let mut rig = boot(&label("tictactoe"), 1, &format!("mode={mode}"));
            for digit in digits.chars() {
                walk.look(&mut rig);
                rig.type_text(&digit.to_string());
                rig.wait(12);
            }
            walk.watch(&mut rig, 60, 60);
            walk.monkey(&mut rig, 1, 30);
        }
    });
}

#[test]
fn computers_on_nine_boards_read_whole() {
    walk(&[], &["is thinking…", "Three boards in a row"], |walk| {
        let mut rig = boot(&label("tictactoe"), 1, "mode=ultimate opponent=normal");
        rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Easy);
        walk.watch(&mut rig, 4000, 100);
    });
}

#[test]
fn knockouts_read_whole() {
    walk(&[], &["Semi-finals", "Final", "Third place", "wins!"], |walk| {
        for places in [places(1, 1), places(3, 0), places(4, 0)] {
            let mut rig = Rig::party_round(&label("tictactoe"), 1, &places).unwrap();
            while rig.outcomes().is_empty() {
                walk.look(&mut rig);
                rig.wait(90);
            }
            walk.watch(&mut rig, 60, 60);
        }
    });
}

#[test]
fn a_match_of_four_in_a_row_reads_whole() {
    walk(&[], &["column is full", "Game 2/3", "Next game", "The match ends"], |walk| {
        let mut rig = boot(&label("tictactoe"), 1, "mode=four best_of=3");
        for digits in ["1111111", "2324252", "71213141"] {
            rig.type_text(digits);
            walk.watch(&mut rig, 60, 30);
            if rig.cartridge().is_between_rounds() {
                rig.tap(Seat::ONE, Button::A);
                walk.look(&mut rig);
            }
        }
    });
}
