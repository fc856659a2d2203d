//! Minesweeper.

use crate::cartridge::{Fault, Label};

pub fn label() -> Label {
    Label::new("minesweeper", "Minesweeper", |_, _| Err(Fault::new("Minesweeper has no rules yet")))
}
