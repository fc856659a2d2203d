//! The latest version of a game's own save on disk. The plain files are what counts, so that people
//! can replace them; a checked copy beside them tells when one has come to harm, and stands in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::super::files;
use super::super::folder::{Folder, SIZE_LIMIT};
use super::super::notice::{StoreNotice, WriteFailure};
use super::earlier::Earlier;
use super::kept::{BatteryContents, KeptBattery};
use super::plain::PlainFiles;

const CHECKED_COPY: &str = "battery.dat";

pub struct Latest<'a> {
    folder: &'a Folder,
    key: &'a str,
    path: PathBuf,
    plain: PlainFiles,
}

/// What the disk holds.
pub struct Found {
    pub kept: KeptBattery,
    /// The plain files that are worse than their last good versions, which `kept` has instead.
    pub harmed: Vec<PathBuf>,
    /// Whether the plain files and the checked copy agree.
    pub is_in_order: bool,
}

impl<'a> Latest<'a> {
    pub fn of(folder: &'a Folder, key: &'a str) -> Self {
        let path = folder.root().join(key);
        Self { folder, key, plain: PlainFiles::latest(&path), path }
    }

    /// The error names a file that is there but cannot be read.
    pub fn read(&self) -> Result<Found, (PathBuf, io::Error)> {
        let checked = self.folder.open(&self.path.join(CHECKED_COPY), KeptBattery::open);
        let mut battery = self.plain.read()?;
        let mut good = checked.clone().unwrap_or_default().battery().clone();
        if checked.is_none() {
            good.memory = self.memory_before_checked_copies(&battery.memory);
        }
        let mut harmed = Vec::new();
        let mut mend = |path: &Path, found: &mut Vec<u8>, good: Vec<u8>| {
            if is_worse(found, &good) {
                *found = good;
                harmed.push(path.to_owned());
            }
        };
        let is_emptied = battery.memory.is_empty() && self.plain.memory().exists();
        if is_emptied && good.memory.is_empty() {
            let newest = Earlier::of(self.folder, self.key).read().pop();
            good.memory = newest.map(|version| version.battery.memory).unwrap_or_default();
        }
        let has_fallback = !good.memory.is_empty();
        mend(self.plain.memory(), &mut battery.memory, good.memory);
        if battery.clock.len() < good.clock.len() {
            mend(self.plain.clock(), &mut battery.clock, good.clock);
        }
        for (name, good) in good.files {
            if let Some(path) = self.plain.core_file(&name) {
                mend(&path, battery.files.entry(name).or_default(), good);
            }
        }
        if is_emptied && !has_fallback {
            let file = self.folder.name(self.plain.memory());
            self.folder.set_aside(self.plain.memory());
            self.folder.tell(StoreNotice::SetAside { file, has_fallback });
        }
        let mut kept = checked.unwrap_or_default();
        let is_in_order = harmed.is_empty() && *kept.battery() == battery;
        kept.advance_as_of(battery, files::modified(self.plain.memory()));
        Ok(Found { kept, harmed, is_in_order })
    }

    /// Moves harmed files out of the way, and tells the player.
    pub fn set_aside(&self, harmed: &[PathBuf]) {
        for path in harmed {
            // Not where it lies: among a core's files it would count as one of them.
            let aside = files::unused_name(&self.path, &files::name(path), "damaged");
            fs::rename(path, aside).ok();
        }
        if let Some(first) = harmed.first() {
            self.folder.tell(StoreNotice::BatteryMended { file: self.folder.name(first) });
        }
    }

    pub fn write(&self, kept: &KeptBattery) -> Result<(), WriteFailure> {
        Folder::sweep(&self.path);
        self.plain.write(self.folder, kept.battery())?;
        self.folder.write::<BatteryContents>(&self.path.join(CHECKED_COPY), 0, &kept.seal())
    }

    /// Format 1 kept the version before the latest, and no checked copy. That one may be longer for
    /// no bad reason: it was brought along, or its core reported more memory until it knew the chip.
    fn memory_before_checked_copies(&self, found: &[u8]) -> Vec<u8> {
        let previous = files::read(&files::previous(self.plain.memory()), SIZE_LIMIT);
        let previous = previous.unwrap_or_default();
        let is_padded = previous.len() >= 128 << 10
            && previous.iter().skip(found.len()).all(|&byte| byte == 0xFF);
        let was_brought = Earlier::of(self.folder, self.key).has_copy_of(&previous);
        if found.len().is_power_of_two() && (is_padded || was_brought) {
            Vec::new()
        } else {
            previous
        }
    }
}

/// Whether `found` is what a crash or a bad copy makes of `good`: cut short, or wiped.
fn is_worse(found: &[u8], good: &[u8]) -> bool {
    let is_uniform = |bytes: &[u8]| bytes.iter().all(|byte| *byte == bytes[0]);
    let is_cut =
        found.len() < good.len() && (good.starts_with(found) || !is_uniform(&good[found.len()..]));
    is_cut || (is_uniform(found) && !is_uniform(good))
}
