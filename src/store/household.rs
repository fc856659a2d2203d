//! The small things that a home remembers: its players, and how the shelf was left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::known_file::KnownFiles;
use super::options::StoredOptions;
use crate::cartridge::Hue;

/// A named player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub hue: Hue,
    pub emblem: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    pub profiles: Vec<Profile>,
}

impl Players {
    /// Adds a player, or changes the one of that name.
    pub fn keep(&mut self, profile: &Profile) {
        match self.profiles.iter_mut().find(|known| known.name == profile.name) {
            Some(known) => *known = profile.clone(),
            None => self.profiles.push(profile.clone()),
        }
    }
}

impl Contents for Players {
    const KIND: &[u8; 4] = b"PLRS";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShelfMemory {
    /// The cartridge that was played last.
    pub last: String,
    /// For each cartridge, the options that were changed from its defaults.
    pub(super) options: BTreeMap<String, StoredOptions>,
    pub(super) files: KnownFiles,
}

impl Contents for ShelfMemory {
    const KIND: &[u8; 4] = b"SHLF";
}
