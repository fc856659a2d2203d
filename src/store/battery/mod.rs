//! What games save by themselves. `docs/saves.md` has the rules, and `docs/formats.md` the files.

pub mod brought;
mod earlier;
mod kept;
mod latest;
mod plain;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use earlier::{Reason, Version};
pub use kept::{BatteryMark, KeptBattery};

use self::earlier::Earlier;
use self::latest::Latest;
use super::files;
use super::folder::Folder;
use super::notice::{StoreNotice, WriteFailure};
use super::unwritten::Unwritten;
use super::writer::Writer;
use crate::cartridge::{Battery, Fault};
use crate::language::msg;

pub struct Batteries {
    disk: Option<Writer>,
    unwritten: Unwritten<Update>,
    on_disk: OnDisk,
}

/// One write for both, so that no version is replaced on disk before its copy is there.
struct Update {
    latest: KeptBattery,
    /// Each with whether it has landed, so that a later update need not take it along.
    earlier: Vec<(Version, Arc<AtomicBool>)>,
}

impl Update {
    fn write(&self, folder: &Folder, key: &str, on_disk: &OnDisk) -> Result<(), WriteFailure> {
        for (version, has_landed) in &self.earlier {
            if !has_landed.load(Ordering::Relaxed) {
                Earlier::of(folder, key).add(version)?;
                has_landed.store(true, Ordering::Relaxed);
            }
        }
        let expected = on_disk.digests().get(key).copied();
        let latest = Latest::of(folder, key);
        let found = latest.read().map_err(|(path, error)| folder.failure(&path, &error))?;
        let mut theirs = found.kept;
        let ours = self.latest.battery();
        if Some(theirs.battery().digest()) != expected
            && !theirs.battery().is_blank()
            && !theirs.battery().holds_the_same(ours)
        {
            // A console that has made no progress of its own leaves the other's as the latest.
            if Some(ours.digest()) == expected {
                theirs.settle_as(&self.latest);
                return latest.write(&theirs);
            }
            let battery = theirs.battery().clone();
            let version = Version { saved: theirs.saved(), reason: Reason::OtherConsole, battery };
            Earlier::of(folder, key).add(&version)?;
            folder.tell(StoreNotice::BatteryShared);
        }
        let written = latest.write(&self.latest);
        // After a failure some of the files may be new, and those are not another console's.
        let digest = match written {
            Ok(()) => Some(self.latest.battery().digest()),
            Err(_) => latest.read().ok().map(|found| found.kept.battery().digest()),
        };
        if let Some(digest) = digest {
            on_disk.digests().insert(key.into(), digest);
        }
        written
    }
}

/// For each game, the digest of what this console last read from the disk or wrote to it.
#[derive(Clone, Default)]
struct OnDisk(Arc<Mutex<BTreeMap<String, u32>>>);

impl OnDisk {
    fn digests(&self) -> MutexGuard<'_, BTreeMap<String, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Batteries {
    pub(super) fn new(disk: Option<Writer>) -> Self {
        Self { disk, unwritten: Unwritten::default(), on_disk: OnDisk::default() }
    }

    /// The save that a game is to start from. A harmed file gives way to the last good one, and the
    /// player is told. It fails rather than let a game start blank over a save that it cannot read.
    pub fn read(&self, key: &str) -> Result<KeptBattery, Fault> {
        if let Some(unwritten) = self.unwritten.get(&place(key)) {
            return Ok(unwritten.latest.clone());
        }
        let Some(folder) = self.folder() else { return Ok(KeptBattery::default()) };
        if folder.presence().is_gone() {
            return Err(Fault::new(msg!("fault-saves-gone")));
        }
        let latest = Latest::of(folder, key);
        let found = latest.read().map_err(|(path, error)| {
            Fault::new(msg!(
                "notice-unread",
                file = folder.name(&path),
                cause = files::cause(&error)
            ))
        })?;
        self.on_disk.digests().insert(key.into(), found.kept.battery().digest());
        latest.set_aside(&found.harmed);
        if !found.is_in_order {
            self.write(key, found.kept.clone());
        }
        Ok(found.kept)
    }

    /// The same for a look at another game's save, which changes nothing.
    pub fn peek(&self, key: &str) -> Option<KeptBattery> {
        let unwritten = self.unwritten.get(&place(key)).map(|update| update.latest.clone());
        unwritten.or_else(|| Some(Latest::of(self.folder()?, key).read().ok()?.kept))
    }

    /// Makes `kept` the latest. What another console has written since becomes an earlier version.
    pub fn write(&self, key: &str, kept: KeptBattery) {
        self.update(key, Update { latest: kept, earlier: self.unwritten_versions(key) });
    }

    /// The same, and `old` becomes an earlier version unless it holds nothing.
    pub fn replace(&self, key: &str, old: &KeptBattery, reason: Reason, kept: KeptBattery) {
        let mut earlier = self.unwritten_versions(key);
        if !old.battery().is_blank() {
            let version = Version { saved: old.saved(), reason, battery: old.battery().clone() };
            earlier.push((version, Arc::default()));
            earlier::thin(&mut earlier, |(version, _)| (version.saved, version.reason));
        }
        self.update(key, Update { latest: kept, earlier });
    }

    /// The earlier versions, the newest first, and each only once.
    pub fn earlier(&self, key: &str) -> Vec<Version> {
        let unwritten = self.unwritten_versions(key).into_iter().map(|(version, _)| version);
        let written = self.folder().map(|folder| Earlier::of(folder, key).read());
        let mut versions: Vec<Version> = Vec::new();
        for version in written.into_iter().flatten().chain(unwritten).rev() {
            if !versions.iter().any(|newer| newer.battery.holds_the_same(&version.battery)) {
                versions.push(version);
            }
        }
        versions.sort_by_key(|version| std::cmp::Reverse(version.saved.as_second()));
        versions
    }

    /// Whether a release of format 1 took this file over already.
    pub fn was_taken_before(&self, key: &str, file: &[u8]) -> bool {
        self.folder().is_some_and(|folder| Earlier::of(folder, key).has_copy_of(file))
    }

    /// Keeps what a core still had when its console was killed.
    pub fn rescue(&self, key: &str, battery: Battery) {
        let Ok(old) = self.read(key) else { return };
        if !battery.holds_the_same(old.battery()) {
            let mut kept = old.clone();
            kept.advance(battery);
            self.replace(key, &old, Reason::Saved, kept);
        }
    }

    fn update(&self, key: &str, update: Update) {
        let on_disk = self.on_disk.clone();
        let place = place(key);
        let key = key.to_owned();
        let write = move |folder: &Folder, update: &Update| update.write(folder, &key, &on_disk);
        self.unwritten.put(self.disk.as_ref(), place, update, write);
    }

    fn unwritten_versions(&self, key: &str) -> Vec<(Version, Arc<AtomicBool>)> {
        let update = self.unwritten.get(&place(key));
        let versions = update.iter().flat_map(|update| &update.earlier);
        versions.filter(|(_, has_landed)| !has_landed.load(Ordering::Relaxed)).cloned().collect()
    }

    fn folder(&self) -> Option<&Folder> {
        self.disk.as_ref().map(Writer::folder)
    }
}

fn place(key: &str) -> String {
    format!("{key}/battery")
}
