//! What in `roms/` is not on the shelf, and why. Only `couchcade check` tells of it.

use std::collections::BTreeMap;
use std::ffi::OsStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Note,
    Picture,
    InSupportFolder,
    DiscPart,
    NoGame,
    UnknownEnding,
    Litter,
}

/// Files that were passed over for one reason.
#[derive(Default)]
pub struct Tally {
    pub count: usize,
    /// The id of the first.
    pub example: String,
}

#[derive(Default)]
pub struct PassedOver {
    pub tallies: BTreeMap<Reason, Tally>,
    /// Those that someone may have meant to play, by what is the matter with them.
    pub near_misses: BTreeMap<String, Tally>,
}

impl PassedOver {
    pub fn note(&mut self, reason: Reason, id: &OsStr) {
        self.tallies.entry(reason).or_default().add(id);
    }

    pub fn note_near_miss(&mut self, cause: String, id: &OsStr) {
        self.near_misses.entry(cause).or_default().add(id);
    }
}

impl Tally {
    fn add(&mut self, id: &OsStr) {
        if self.count == 0 {
            self.example = id.to_string_lossy().into();
        }
        self.count += 1;
    }
}
