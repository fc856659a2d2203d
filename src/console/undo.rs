//! What was lost by the last load, restart, overwriting or change of the game's own save.

use crate::cartridge::Battery;
use crate::screens::UndoKind;
use crate::store::{Save, Slot};

pub struct Undo {
    pub kind: UndoKind,
    pub lost: Lost,
}

pub enum Lost {
    /// What a slot held.
    Slot(Slot, Save),
    /// The game that was being played.
    Game(Save),
    /// The latest of the games that were replaced before this one was put in.
    Replaced,
    /// The game's own save, and the moment that went with it if the game had begun.
    Battery(Battery, Option<Save>),
}
