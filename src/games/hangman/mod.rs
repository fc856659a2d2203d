//! Hangman.

use crate::cartridge::{Fault, Label};

pub fn label() -> Label {
    Label::new("hangman", "Hangman", |_, _| Err(Fault::new("Hangman has no rules yet")))
}
