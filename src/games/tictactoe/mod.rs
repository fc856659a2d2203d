//! Tic-tac-toe.

use crate::cartridge::{Fault, Label};

pub fn label() -> Label {
    Label::new("tictactoe", "Tic-tac-toe", |_, _| Err(Fault::new("Tic-tac-toe has no rules yet")))
}
