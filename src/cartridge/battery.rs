//! What a game saves by itself, as opposed to the states that the console takes of it.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// All that an emulated game keeps while it is switched off.
#[derive(Clone, Debug, Default, Eq, serde::Serialize, serde::Deserialize)]
pub struct Battery {
    /// The cartridge's save memory.
    pub(crate) memory: Vec<u8>,
    /// The cartridge's clock.
    pub(crate) clock: Vec<u8>,
    /// What the core wrote into its save folder, such as memory cards, by relative path.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// Read only at boot: where the core's process is to leave the battery if the console dies.
    /// It is no part of what the game saved.
    #[serde(skip)]
    pub(crate) rescue_to: Option<PathBuf>,
}

impl PartialEq for Battery {
    fn eq(&self, other: &Self) -> bool {
        self.memory == other.memory && self.clock == other.clock && self.files == other.files
    }
}
