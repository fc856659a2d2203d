//! What a game saves by itself, as opposed to the states that the console takes of it.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// What cores fill a new memory with. The last is that of Snes9x.
const FILLERS: [u8; 3] = [0x00, 0xFF, 0x60];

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

impl Battery {
    /// Whether it holds no progress: the memory is as it left the factory, and there is no file.
    pub(crate) fn is_blank(&self) -> bool {
        self.files.is_empty() && Self::is_unwritten(&self.memory)
    }

    /// Whether `memory` holds nothing but what a core fills a new one with.
    pub(crate) fn is_unwritten(memory: &[u8]) -> bool {
        FILLERS.iter().any(|filler| memory.iter().all(|byte| byte == filler))
    }

    /// Whether the two hold the same progress. The clock is no progress, and neither is the erased
    /// memory that some cores add at the end until they know the chip's size.
    pub(crate) fn holds_the_same(&self, other: &Self) -> bool {
        // Comparing whole is far quicker than finding the end of a blank memory.
        (self.memory == other.memory || self.written_memory() == other.written_memory())
            && self.files == other.files
    }

    /// A checksum that is equal for all that [hold the same](Self::holds_the_same).
    pub(crate) fn digest(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.written_memory());
        for (name, contents) in &self.files {
            hasher.update(name.as_bytes());
            hasher.update(contents);
        }
        hasher.finalize()
    }

    fn written_memory(&self) -> &[u8] {
        let end = self.memory.iter().rposition(|&byte| byte != 0xFF).map_or(0, |last| last + 1);
        &self.memory[..end]
    }
}
