//! What is remembered of a file that was played, to know it again under another name.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::libretro::{Rom, checksum};

/// How many of a file's first bytes are compared before the rest is read.
const START: usize = 4 << 10;

/// The files that were played, by their keys.
pub type KnownFiles = BTreeMap<String, KnownFile>;

/// A file in `roms/` as it was when it was last played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownFile {
    pub id: String,
    /// The key that its name and kind would have given it then.
    pub first_key: String,
    pub contents: Fingerprint,
    /// For an archive, the ending and the contents of the ROM in it. Format 1 may lack them.
    pub packed: Option<PackedRom>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackedRom {
    pub ending: String,
    pub contents: Fingerprint,
}

impl KnownFile {
    /// The ending of the game itself, in lower case, unless it lay in an archive of format 1.
    pub fn system(&self) -> Option<String> {
        match &self.packed {
            Some(packed) => Some(packed.ending.clone()),
            None => {
                Some(self.id.rsplit('.').next()?.to_lowercase()).filter(|ending| ending != "zip")
            }
        }
    }

    /// The contents of the game itself.
    pub fn unpacked(&self) -> Fingerprint {
        self.packed.as_ref().map_or(self.contents, |packed| packed.contents)
    }
}

/// A file's length, and the CRC-32 of its start and of all of it, or of samples of a disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    length: u64,
    start: u32,
    whole: u32,
}

impl Fingerprint {
    pub fn of(path: &Path) -> Option<Self> {
        let length = length_of(path)?;
        let file = File::open(path).ok()?;
        Some(Self { length, start: start_of(&file)?, whole: checksum::of_file(&file).ok()? })
    }

    /// That of the game itself, as its core gets it.
    pub fn of_rom(rom: &Rom) -> Option<Self> {
        match rom.read().ok()?.changed() {
            Some(bytes) => Some(Self::of_bytes(bytes)),
            None => Self::of(rom.path()),
        }
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        let start = crc32fast::hash(&bytes[..bytes.len().min(START)]);
        Self { length: bytes.len() as u64, start, whole: checksum::of_bytes(bytes) }
    }

    /// Its length and CRC-32, which is what an archive lists of each file.
    pub fn checksum(self) -> (u64, u32) {
        (self.length, self.whole)
    }

    /// Which of `sought` the file has. Thousands of ROMs are of one length, so this reads no more
    /// than it must.
    pub fn among(path: &Path, sought: &[Self]) -> Option<Self> {
        sought.first()?;
        let length = length_of(path)?;
        let mut as_long = sought.iter().filter(|it| it.length == length).peekable();
        as_long.peek()?;
        let start = start_of(&File::open(path).ok()?)?;
        as_long.find(|it| it.start == start)?;
        Self::of(path).filter(|found| sought.contains(found))
    }
}

/// Nothing for what is no ordinary file, as opening a pipe would wait for ever.
fn length_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len())
}

fn start_of(file: &File) -> Option<u32> {
    let mut start = Vec::with_capacity(START);
    file.take(START as u64).read_to_end(&mut start).ok()?;
    Some(crc32fast::hash(&start))
}
