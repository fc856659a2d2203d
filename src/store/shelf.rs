//! How the shelf was left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::known_file::KnownFiles;
use super::options::StoredOptions;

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
