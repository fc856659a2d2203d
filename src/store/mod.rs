//! What is kept in the home: saves, players and records. Writing happens on a thread of its own,
//! and a write that fails becomes a notice, never an error.

mod acquaintance;
mod battery;
mod envelope;
pub mod files;
mod folder;
mod household;
mod options;
mod records;
pub mod replay;
mod save;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use acquaintance::{Acquaintance, Acquaintances, Fingerprint};
pub use envelope::Unreadable;
pub use household::Profile;
pub use records::{Records, Round};
pub use save::{About, Save, Slot, Thumbnail};

use self::envelope::{Contents, Envelope};
use self::folder::Folder;
use self::household::{Players, Shelf};
use self::options::StoredOptions;
use self::save::SaveContents;
use self::writer::Writer;
use crate::cartridge::Options;

/// What is not on disk, by where it belongs: the console has no home, or one that takes no writes.
type Unwritten<T> = Arc<Mutex<BTreeMap<String, T>>>;

pub struct Store {
    /// Nothing when there is no home.
    disk: Option<Writer>,
    notices: Receiver<String>,
    /// The failures that have been told. A full disk would otherwise interrupt every ten seconds.
    told: BTreeSet<String>,
    unwritten_saves: Unwritten<Save>,
    unwritten_batteries: Unwritten<Vec<u8>>,
    /// The names of the copies of battery saves that have been asked for.
    battery_copies: BTreeSet<String>,
    options: BTreeMap<String, Options>,
    records: Records,
    players: Players,
    shelf: Shelf,
}

impl Store {
    /// The store in the folder `saves`, or one that lasts only as long as the console runs.
    pub fn open(saves: Option<PathBuf>) -> Self {
        let (sender, notices) = mpsc::channel();
        let folder = saves.map(|root| Folder { root, notices: sender });
        let lock = folder.as_ref().map(Folder::lock);
        let records =
            folder.as_ref().map(|folder| folder.document("records.dat")).unwrap_or_default();
        let players =
            folder.as_ref().map(|folder| folder.document("players.dat")).unwrap_or_default();
        let shelf = folder.as_ref().map(|folder| folder.document("shelf.dat")).unwrap_or_default();
        drop(lock);
        Self {
            disk: folder.map(Writer::start),
            notices,
            told: BTreeSet::new(),
            unwritten_saves: Arc::default(),
            unwritten_batteries: Arc::default(),
            battery_copies: BTreeSet::new(),
            options: BTreeMap::new(),
            records,
            players,
            shelf,
        }
    }

    /// The next thing that the player should be told.
    pub fn notice(&mut self) -> Option<String> {
        let is_new =
            |notice: &String| !notice.starts_with("Not saved") || self.told.insert(notice.clone());
        self.notices.try_iter().find(is_new)
    }

    /// Waits until all that was to be written is, or has failed once more.
    pub fn flush(&self) {
        self.disk.iter().for_each(Writer::retry);
        self.settled();
    }

    pub fn save(&mut self, key: &str, slot: Slot, save: Save) {
        if slot != Slot::Resume {
            // Whoever asks for a save is told if it fails, however often.
            self.told.clear();
        }
        let (place, key) = (slot.place(key), key.to_owned());
        self.keep(&self.unwritten_saves, place, save, move |folder, path, save| {
            Folder::sweep(&folder.root.join(&key));
            folder.keep_files(&save.options)?;
            folder.write::<SaveContents>(path, save.state_version, &save.seal(&key))
        });
    }

    /// The save in a slot, for a cartridge that reads states up to `state_version`.
    pub fn load(&self, key: &str, slot: Slot, state_version: u32) -> Option<Save> {
        let folder = self.settled();
        if let Some(save) = locked(&self.unwritten_saves).get(&slot.place(key)) {
            return Some(save.clone());
        }
        let (folder, _lock) = (folder?, folder?.lock());
        folder.open(&folder.root.join(slot.place(key)), |file| {
            Save::from_envelope(Envelope::open(file, state_version)?, key, |hash| {
                folder.fetch_file(hash)
            })
        })
    }

    /// Sets aside the save that [`load`](Self::load) gave, because its cartridge refuses it.
    pub fn reject(&self, key: &str, slot: Slot) {
        let place = slot.place(key);
        if let (None, Some(Writer { folder, .. })) =
            (locked(&self.unwritten_saves).remove(&place), &self.disk)
        {
            let (path, _lock) = (folder.root.join(place), folder.lock());
            folder.set_aside(&if path.exists() { path } else { files::previous(&path) });
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn count(&mut self, round: Round) {
        self.records.count(&round);
        self.update("records.dat", move |records: &mut Records| records.count(&round));
    }

    pub fn profiles(&self) -> &[Profile] {
        &self.players.profiles
    }

    /// Adds a player, or changes the one of that name.
    pub fn keep_profile(&mut self, profile: Profile) {
        let keep = move |players: &mut Players| match players
            .profiles
            .iter_mut()
            .find(|known| known.name == profile.name)
        {
            Some(known) => *known = profile.clone(),
            None => players.profiles.push(profile.clone()),
        };
        keep(&mut self.players);
        self.update("players.dat", keep);
    }

    /// The cartridge that was played last.
    pub fn last_played(&self) -> &str {
        &self.shelf.last
    }

    /// The options that were changed from the defaults when this cartridge was last played.
    pub fn options(&self, key: &str) -> Options {
        let stored = || {
            self.shelf
                .options
                .get(key)?
                .load(|hash| self.disk.as_ref()?.folder.fetch_file(hash))
                .ok()
        };
        self.options.get(key).cloned().or_else(stored).unwrap_or_default()
    }

    /// Notes which cartridge is played now, and with which changes to its options.
    pub fn remember(&mut self, key: &str, changed: Options) {
        self.shelf.last = key.into();
        self.options.insert(key.into(), changed.clone());
        let (key, files) = (key.to_owned(), changed.clone());
        self.write(move |folder| folder.keep_files(&files));
        self.update("shelf.dat", move |shelf: &mut Shelf| {
            shelf.options.insert(key.clone(), StoredOptions::of(&changed));
            shelf.last.clone_from(&key);
        });
    }

    pub fn acquaintances(&self) -> &Acquaintances {
        &self.shelf.files
    }

    /// Notes which file the saves under `key` belong to.
    pub fn meet(&mut self, key: &str, file: Acquaintance) {
        if self.shelf.files.insert(key.into(), file.clone()).as_ref() != Some(&file) {
            let key = key.to_owned();
            self.update("shelf.dat", move |shelf: &mut Shelf| {
                shelf.files.insert(key.clone(), file.clone());
            });
        }
    }

    /// Makes a change to the file as it is on disk now, so that another console's changes survive.
    fn update<T: Contents + Default>(
        &self,
        name: &'static str,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        self.write(move |folder| {
            let mut document = folder.document::<T>(name);
            change(&mut document);
            folder.write::<T>(&folder.root.join(name), 0, &Envelope::plain(document).seal())
        });
    }

    /// Has `write` put `value` at `place` in the folder, and holds it in `memory` while that fails.
    fn keep<T: Clone + Send + 'static>(
        &self,
        memory: &Unwritten<T>,
        place: String,
        value: T,
        write: impl Fn(&Folder, &Path, &T) -> Result<(), String> + Send + 'static,
    ) {
        let Some(disk) = &self.disk else { return drop(locked(memory).insert(place, value)) };
        let memory = Arc::clone(memory);
        disk.write(Some(place.clone()), move |folder| {
            let written = write(folder, &folder.root.join(&place), &value);
            match written {
                Ok(()) => locked(&memory).remove(&place),
                Err(_) => locked(&memory).insert(place.clone(), value.clone()),
            };
            written
        });
    }

    fn write(&self, write: impl Fn(&Folder) -> Result<(), String> + Send + 'static) {
        if let Some(disk) = &self.disk {
            disk.write(None, write);
        }
    }

    fn settled(&self) -> Option<&Folder> {
        self.disk.as_ref().map(Writer::settled)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

fn locked<T>(unwritten: &Mutex<T>) -> MutexGuard<'_, T> {
    unwritten.lock().unwrap_or_else(PoisonError::into_inner)
}
