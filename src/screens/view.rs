//! What a screen may look at.

use std::path::Path;

use super::couch::Couch;
use super::phone_state::PhoneState;
use super::undo_kind::UndoKind;
use crate::catalog::{Catalog, ScanProgress, Shelves};
use crate::controls::Power;
use crate::session::Session;
use crate::store::Store;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub couch: Couch<'a>,
    pub catalog: &'a Catalog,
    pub shelves: &'a Shelves,
    /// How far the search of `roms/` has come, while that takes a while.
    pub progress: Option<ScanProgress>,
    pub store: &'a Store,
    /// The game that is in.
    pub session: Option<&'a Session>,
    pub undo: Option<UndoKind>,
    /// The slot that was last saved or loaded since the cartridge was put in.
    pub last_slot: Option<u8>,
    /// The home's `roms/`.
    pub roms: Option<&'a Path>,
    pub displays: u8,
    /// What the machine allows.
    pub powers: &'a [Power],
    /// The seed that the next game gets.
    pub seed: u64,
    pub phones: &'a PhoneState,
}
