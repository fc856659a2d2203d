//! Pong.

use crate::cartridge::{Fault, Label};

pub fn label() -> Label {
    Label::new("pong", "Pong", |_, _| Err(Fault::new("Pong has no rules yet")))
}
