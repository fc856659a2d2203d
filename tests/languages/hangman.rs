//! The screens of Hangman, in every language.

use couchcade::testing::{Rig, act_at_random};
use couchcade::{Button, Dice, OptionFile, Options, Pilot, Seat, Skill};

use crate::walk::{boot, label, places, walk};

#[test]
fn words_read_whole_alone_and_in_company() {
    walk(&["zebra", "ZEBRA", "Zoo", "txt"], &["New word", "secret"], |walk| {
        for (players, mode) in [(1, "list"), (4, "list"), (2, "secret")] {
            let words = OptionFile::new("Zoo.txt", &b"zebra"[..]);
            let options =
                Options::default().with("words", words).with("players", players).with("mode", mode);
            let mut rig = Rig::new(&label("hangman"), 1, &options).unwrap();
            walk.look(&mut rig);
            for round in 0..60 {
                act_at_random(&mut rig, &mut Dice::new(round));
                rig.tap(Seat::ONE, Button::A);
                // A result card takes a moment to open.
                walk.watch(&mut rig, 15, 15);
            }
        }
    });
}

#[test]
fn matches_the_whole_word_and_the_day_read_whole() {
    let expected = ["Fill in", "Wrong word", "That is not", "A star for", "crow", "everyone did"];
    walk(&["cat", "txt"], &expected, |walk| {
        for (players, best_of, daily) in [(4, 3, "off"), (1, 3, "off"), (1, 1, "on")] {
            let options = (Options::default()
                .with("words", OptionFile::new("cat.txt", &b"cat"[..])))
            .with("players", players)
            .with("best_of", best_of)
            .with("daily", daily);
            let mut rig = Rig::new(&label("hangman"), 1, &options).unwrap();
            for _ in 0..3 {
                for attempt in ["", "x", "yz"] {
                    rig.type_text(attempt);
                    walk.look(&mut rig);
                    rig.tap(Seat::ONE, Button::X);
                }
                walk.look(&mut rig);
                rig.type_text(if players == 1 { "bdefghi" } else { "bdecat" });
                walk.watch(&mut rig, 30, 30);
                rig.tap(Seat::ONE, Button::A);
            }
        }
    });
}

#[test]
fn pictures_and_the_race_read_whole() {
    walk(&["Animals", "Food", "Nature", "Stories"], &["Pictures", "Points"], |walk| {
        let mut rig = boot(&label("hangman"), 1, "mode=pictures");
        rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Easy);
        walk.watch(&mut rig, 900, 300);
        let mut rig = Rig::short_round(&label("hangman"), 1, &places(0, 4)).unwrap();
        walk.watch(&mut rig, 3600, 900);
    });
}
