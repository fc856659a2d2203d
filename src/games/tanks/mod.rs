//! Tanks.

use crate::cartridge::{Fault, Label};

pub fn label() -> Label {
    Label::new("tanks", "Tanks", |_, _| Err(Fault::new("Tanks has no rules yet")))
}
