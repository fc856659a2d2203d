//! The screens of Hangman, in every language.

use couchcade::testing::Rig;
use couchcade::{OptionFile, Options};

use crate::walk::{label, walk};

#[test]
fn words_read_whole_alone_and_in_company() {
    walk(&["zebra", "ZEBRA", "Zoo", "txt"], &["New word", "secret word"], |walk| {
        for (players, mode) in [(1, "list"), (4, "list"), (2, "secret")] {
            let words = OptionFile::new("Zoo.txt", &b"zebra"[..]);
            let options =
                Options::default().with("words", words).with("players", players).with("mode", mode);
            let mut rig = Rig::new(&label("hangman"), 1, &options).unwrap();
            walk.look(&mut rig);
            walk.monkey(&mut rig, 1, 120);
        }
    });
}
