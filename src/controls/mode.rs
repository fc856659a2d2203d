//! What the devices are steering, as far as that changes their bindings.

use crate::cartridge::{CouchSeat, Label, Usage};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// The cartridge whose own bindings apply.
    pub cartridge: Option<String>,
    pub menu: bool,
    pub text_entry: bool,
    /// The seat that the next phone takes, if it is free.
    pub phone_seat: Option<CouchSeat>,
    pub game: Demands,
}

/// What the game that is in asks of the devices, also while a menu lies over it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    pub id: Option<String>,
    pub usage: Usage,
    pub owns_select: bool,
    pub fast_forwards: bool,
}

impl Demands {
    pub fn of(label: &Label, usage: Usage) -> Self {
        Self {
            id: Some(label.id.clone()),
            usage,
            owns_select: label.traits.owns_select,
            fast_forwards: label.traits.fast_forwards,
        }
    }
}
