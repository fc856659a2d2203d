//! One cartridge, ready to be played.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cartridge::Label;
use crate::language::Message;
use crate::libretro::Rom;
use crate::store::{Fingerprint, KnownFile, LibraryMemory, Owner, PackedRom};

#[derive(Clone)]
pub struct Entry {
    /// What it is, and how to boot it.
    pub label: Label,
    /// The file that it comes from, unless it is built in.
    pub path: Option<PathBuf>,
    /// The folder name that its saves are kept under. It outlasts a move, a new name or an edit.
    pub key: String,
    /// Whose saves it is played with.
    pub owner: Owner,
    /// The key that its name and kind give it, if no other file has that and it has no other.
    pub(super) first_key: String,
    pub(super) rom: Option<Arc<Rom>>,
    /// The file of the picture on its label.
    pub(super) art: Option<PathBuf>,
    /// What is wrong, as far as scanning can tell. Its label then boots to this fault.
    pub broken: Option<Message>,
}

impl Entry {
    pub(super) fn built_in(label: Label) -> Self {
        let key = label.id.clone();
        Self {
            first_key: key.clone(),
            key,
            owner: Owner::Household,
            label,
            path: None,
            rom: None,
            art: None,
            broken: None,
        }
    }

    #[must_use]
    pub fn owned_by(self, owner: Owner) -> Self {
        Self { owner, ..self }
    }

    /// The folder in `saves/` that has its owner's saves.
    pub fn saves(&self) -> String {
        self.owner.folder_of(&self.key)
    }

    pub fn rom(&self) -> Option<&Rom> {
        self.rom.as_deref()
    }

    /// Gives a ROM the core options and cheats that were chosen for it and its system.
    pub fn tune(&mut self, memory: &LibraryMemory) {
        if let Some(rom) = &self.rom {
            self.label.tuning = memory.tuning(&self.key, rom.system().as_str()).into();
        }
    }

    /// What it will be known again by, if it is a file in `roms/`.
    pub fn known_file(&self) -> Option<KnownFile> {
        let path = self.path.as_ref().filter(|_| Path::new(&self.label.id).is_relative())?;
        let archive = self.rom.as_ref().filter(|rom| rom.packed_checksum().is_some());
        let packed = archive.and_then(|rom| {
            let contents = Fingerprint::of_rom(rom)?;
            Some(PackedRom { ending: rom.ending().into(), contents })
        });
        Some(KnownFile {
            id: self.label.id.clone(),
            first_key: self.first_key.clone(),
            contents: Fingerprint::of(path)?,
            packed,
        })
    }
}
