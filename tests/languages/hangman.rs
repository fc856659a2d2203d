//! The screens of Hangman, in every language.

use couchcade::testing::{Rig, act_at_random};
use couchcade::{Button, Dice, OptionFile, Options, Seat};

use crate::walk::{label, walk};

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
