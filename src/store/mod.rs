//! What is kept in the home: saves, players and records. Writing happens on a thread of its own,
//! and a write that fails becomes a notice, never an error.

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

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use envelope::Unreadable;
pub use household::Profile;
pub use records::{Records, Round};
pub use save::{About, Save, Slot, Thumbnail};

use self::envelope::{Contents, Envelope};
use self::folder::Folder;
use self::household::{Players, Shelf};
use self::options::StoredOptions;
use self::save::SaveContents;
use crate::cartridge::Options;

/// Writes that may wait for a slow disk before the console has to.
const BACKLOG: usize = 64;

type Job = Box<dyn FnOnce() + Send>;
type Unwritten = BTreeMap<(String, Slot), Save>;

pub struct Store {
    /// Nothing when there is no home.
    disk: Option<(Folder, SyncSender<Job>)>,
    notices: Receiver<String>,
    /// The failures that have been told. A full disk would otherwise interrupt every ten seconds.
    told: BTreeSet<String>,
    /// Saves that are not on disk: those of a console with no home, or with one that takes none.
    unwritten: Arc<Mutex<Unwritten>>,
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
        let disk = folder.map(|folder| {
            let (jobs, queue) = mpsc::sync_channel::<Job>(BACKLOG);
            std::thread::spawn(move || queue.into_iter().for_each(|job| job()));
            (folder, jobs)
        });
        Self {
            disk,
            notices,
            told: BTreeSet::new(),
            unwritten: Arc::default(),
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

    /// Waits until all that was to be written is.
    pub fn flush(&self) {
        self.settled();
    }

    pub fn save(&self, key: &str, slot: Slot, save: Save) {
        let (place, unwritten) = ((key.to_owned(), slot), self.unwritten.clone());
        if self.disk.is_none() {
            locked(&unwritten).insert(place, save);
            return;
        }
        self.write(move |folder| {
            let own = folder.root.join(&place.0);
            Folder::sweep(&own);
            let written = folder.keep_files(&save.options).and_then(|()| {
                folder.write::<SaveContents>(
                    &own.join(slot.file_name()),
                    save.state_version,
                    &save.seal(&place.0),
                )
            });
            match written {
                Ok(()) => locked(&unwritten).remove(&place),
                Err(_) => locked(&unwritten).insert(place, save),
            };
            written
        });
    }

    /// The save in a slot, for a cartridge that reads states up to `state_version`.
    pub fn load(&self, key: &str, slot: Slot, state_version: u32) -> Option<Save> {
        let folder = self.settled();
        if let Some(save) = locked(&self.unwritten).get(&(key.into(), slot)) {
            return Some(save.clone());
        }
        let (folder, _lock) = (folder?, folder?.lock());
        folder.open(&folder.root.join(key).join(slot.file_name()), |file| {
            Save::from_envelope(Envelope::open(file, state_version)?, key, |hash| {
                folder.fetch_file(hash)
            })
        })
    }

    /// Sets aside the save that [`load`](Self::load) gave, because its cartridge refuses it.
    pub fn reject(&self, key: &str, slot: Slot) {
        if let (None, Some(folder)) =
            (locked(&self.unwritten).remove(&(key.into(), slot)), &self.disk)
        {
            let (folder, _lock) = (&folder.0, folder.0.lock());
            let path = folder.root.join(key).join(slot.file_name());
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
            self.shelf.options.get(key)?.load(|hash| self.disk.as_ref()?.0.fetch_file(hash)).ok()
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
            shelf.last = key;
        });
    }

    /// Makes a change to the file as it is on disk now, so that another console's changes survive.
    fn update<T: Contents + Default>(
        &self,
        name: &'static str,
        change: impl FnOnce(&mut T) + Send + 'static,
    ) {
        self.write(move |folder| {
            let mut document = folder.document::<T>(name);
            change(&mut document);
            folder.write::<T>(&folder.root.join(name), 0, &Envelope::plain(document).seal())
        });
    }

    fn write(&self, write: impl FnOnce(&Folder) -> Result<(), String> + Send + 'static) {
        if let Some((folder, jobs)) = &self.disk {
            let folder = folder.clone();
            let job = move || {
                let _lock = folder.lock();
                write(&folder).unwrap_or_else(|failure| folder.tell(failure));
            };
            jobs.send(Box::new(job)).ok();
        }
    }

    /// The folder, once every write so far has been made.
    fn settled(&self) -> Option<&Folder> {
        let (folder, jobs) = self.disk.as_ref()?;
        let (done, finished) = mpsc::channel::<()>();
        jobs.send(Box::new(move || drop(done))).ok();
        finished.recv().ok();
        Some(folder)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

fn locked(unwritten: &Mutex<Unwritten>) -> MutexGuard<'_, Unwritten> {
    unwritten.lock().unwrap_or_else(PoisonError::into_inner)
}
