//! What is kept in the home: saves, players and records. Writing happens on a thread of its own,
//! reading waits for no write and no lock, and a write that fails becomes a notice, never an error.

pub mod battery;
mod envelope;
pub mod files;
mod folder;
#[cfg(test)]
mod fuzzing;
mod honours;
mod known_file;
mod library;
mod notice;
mod options;
mod owner;
mod play_time;
mod players;
mod presence;
mod records;
pub mod replay;
mod save;
mod shelf;
#[cfg(test)]
mod stored_tests;
#[cfg(test)]
mod tests;
mod unwritten;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use jiff::Timestamp;

pub use envelope::Unreadable;
pub use honours::{Entrant, PastCup};
pub use known_file::{Fingerprint, KnownFile, KnownFiles, PackedRom};
pub use library::{GameChange, GameMemory, LibraryMemory};
pub use notice::{StoreNotice, WriteFailure};
pub use owner::Owner;
pub use play_time::{PlayTime, TimeChange};
pub use players::{KnownPad, Players, PlayersChange, Profile};
pub use presence::Presence;
pub use records::{Achievement, Records, Rivalry, Round};
pub use save::{About, HeldButtons, Save, Slot, Thumbnail};

use self::battery::Batteries;
use self::envelope::{Contents, Envelope};
use self::folder::Folder;
use self::options::StoredOptions;
use self::save::SaveContents;
use self::shelf::ShelfMemory;
use self::unwritten::Unwritten;
use self::writer::Writer;
use crate::cartridge::{Date, Options};

const RECORDS: &str = "records.dat";
const PLAYERS: &str = "players.dat";
const SHELF: &str = "shelf.dat";
const LIBRARY: &str = "library.dat";
const PLAY_TIME: &str = "time.dat";

/// Where the picture is that was taken of the game with that key.
pub fn picture_of_game(saves: &Path, key: &str) -> PathBuf {
    saves.join(key).join("picture.png")
}

pub struct Store {
    /// Nothing when there is no home.
    disk: Option<Writer>,
    notices: Receiver<StoreNotice>,
    /// The failures that have been told. A full disk would otherwise interrupt every ten seconds.
    told: Vec<WriteFailure>,
    saves: Unwritten<Save>,
    batteries: Batteries,
    options: BTreeMap<String, Options>,
    records: Records,
    players: Players,
    play_time: PlayTime,
    shelf: ShelfMemory,
    library: Arc<LibraryMemory>,
}

impl Store {
    /// The store in the folder `saves`, or one that lasts only as long as the console runs.
    pub fn open(saves: Option<PathBuf>) -> Self {
        let (sender, notices) = mpsc::channel();
        let folder = saves.map(|root| Folder::new(root, sender));
        let disk = folder.clone().map(Writer::start);
        let shelf: ShelfMemory = folder.as_ref().map(|it| it.document(SHELF)).unwrap_or_default();
        let mut library: LibraryMemory =
            folder.as_ref().map(|folder| folder.document(LIBRARY)).unwrap_or_default();
        library.add_earlier(std::iter::once(&shelf.last).chain(shelf.options.keys()));
        let play_time: PlayTime =
            folder.as_ref().map(|folder| folder.document(PLAY_TIME)).unwrap_or_default();
        Self {
            records: folder.as_ref().map(|folder| folder.document(RECORDS)).unwrap_or_default(),
            players: folder.as_ref().map(|folder| folder.document(PLAYERS)).unwrap_or_default(),
            play_time: play_time.if_dated(),
            shelf,
            library: library.into(),
            batteries: Batteries::new(disk.clone()),
            disk,
            notices,
            told: Vec::new(),
            saves: Unwritten::default(),
            options: BTreeMap::new(),
        }
    }

    /// The `saves/` folder.
    pub fn root(&self) -> Option<&Path> {
        self.folder().map(Folder::root)
    }

    pub fn presence(&self) -> Presence {
        self.folder().map(Folder::presence).cloned().unwrap_or_default()
    }

    /// The next thing that the player should be told.
    pub fn notice(&mut self) -> Option<StoreNotice> {
        for notice in self.notices.try_iter() {
            match &notice {
                StoreNotice::NotSaved(failure) if self.told.contains(failure) => continue,
                StoreNotice::NotSaved(failure) => self.told.push(failure.clone()),
                StoreNotice::SavedAfterAll => self.told.clear(),
                _ => {}
            }
            return Some(notice);
        }
        None
    }

    /// Whether something is only in memory, because the disk would not take it.
    pub fn is_failing(&self) -> bool {
        self.disk.as_ref().is_some_and(Writer::is_failing)
    }

    /// Waits until all that was to be written is, or has failed once more.
    pub fn flush(&self) {
        if let Some(disk) = &self.disk {
            disk.flush();
        }
    }

    /// Here and below, `saves` is the game's [folder](Owner::folder_of).
    pub fn save(&mut self, saves: &str, slot: Slot, save: Save) {
        if let Slot::Numbered(_) = slot {
            // Whoever asks for a save is told if it fails, however often.
            self.told.clear();
        }
        let saves = saves.to_owned();
        self.saves.put(self.disk.as_ref(), slot.place(&saves), save, move |folder, save| {
            Folder::sweep(&folder.root().join(&saves));
            folder.keep_files(&save.options)?;
            let path = folder.root().join(slot.place(&saves));
            let sealed = save.seal(Owner::key_in(&saves));
            folder.write::<SaveContents>(&path, save.state_version, &sealed)
        });
    }

    /// The save in a slot, for a cartridge that reads states up to `state_version`.
    pub fn load(&self, saves: &str, slot: Slot, state_version: u32) -> Option<Save> {
        if let Some(unwritten) = self.saves.get(&slot.place(saves)) {
            return Some(Save::clone(&unwritten));
        }
        let folder = self.folder()?;
        folder.open(&folder.root().join(slot.place(saves)), |file| {
            let envelope = Envelope::open(file, state_version)?;
            Save::from_envelope(envelope, Owner::key_in(saves), |hash| folder.fetch_file(hash))
        })
    }

    /// The games that others took the place of, the latest first.
    pub fn replaced(&self, saves: &str, state_version: u32) -> Vec<(Slot, Save)> {
        let slots = (1..=Slot::REPLACED).map(Slot::Replaced);
        let found = slots.filter_map(|slot| Some((slot, self.load(saves, slot, state_version)?)));
        let mut found = Vec::from_iter(found);
        found.sort_by_key(|(_, save)| std::cmp::Reverse(save.about.order));
        found
    }

    /// The same as a yes or no, without reading them.
    pub fn has_replaced(&self, saves: &str) -> bool {
        let first = Slot::Replaced(1).place(saves);
        self.saves.get(&first).is_some() || self.root().is_some_and(|it| it.join(first).exists())
    }

    /// When the suspended game on disk was written, if there is one.
    pub fn suspended_at(&self, saves: &str) -> Option<Timestamp> {
        let path = self.root()?.join(Slot::Resume.place(saves));
        path.exists().then(|| files::modified(&path))
    }

    /// Sets aside the save that [`load`](Self::load) gave, because its cartridge refuses it. One
    /// that has not reached the disk stays.
    pub fn reject(&self, saves: &str, slot: Slot) {
        let place = slot.place(saves);
        if let Some(folder) = self.folder().filter(|_| self.saves.get(&place).is_none()) {
            let path = folder.root().join(place);
            folder.set_aside(&if path.exists() { path } else { files::previous(&path) });
        }
    }

    /// What games have saved by themselves.
    pub fn batteries(&self) -> &Batteries {
        &self.batteries
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn count(&mut self, round: Round) {
        self.records.count(&round);
        self.update(RECORDS, move |records: &mut Records| records.count(&round));
    }

    pub fn award(&mut self, achievement: Achievement) {
        self.records.award(&achievement);
        self.update(RECORDS, move |records: &mut Records| records.award(&achievement));
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    /// A player's records follow a new name.
    pub fn change_players(&mut self, change: PlayersChange) {
        if let PlayersChange::Rename { from, to } = change.clone() {
            self.records.rename(&from, &to);
            self.update(RECORDS, move |records: &mut Records| records.rename(&from, &to));
        }
        self.players.change(&change);
        self.update(PLAYERS, move |players: &mut Players| players.change(&change));
    }

    pub fn play_time(&self) -> &PlayTime {
        &self.play_time
    }

    pub fn change_play_time(&mut self, date: Date, change: TimeChange) {
        self.play_time.change(date, &change);
        self.update(PLAY_TIME, move |time: &mut PlayTime| time.change(date, &change));
    }

    /// The cartridge that was played last.
    pub fn last_played(&self) -> &str {
        &self.shelf.last
    }

    /// The options that were changed from the defaults when this cartridge was last played.
    pub fn options(&self, key: &str) -> Options {
        let fetch = |hash: &str| self.folder()?.fetch_file(hash);
        let stored = || self.shelf.options.get(key)?.load(fetch).ok();
        self.options.get(key).cloned().or_else(stored).unwrap_or_default()
    }

    /// Notes which cartridge is played now, and with which changes to its options.
    pub fn remember(&mut self, key: &str, changed: Options) {
        if self.shelf.last == key && self.options.get(key) == Some(&changed) {
            return;
        }
        self.shelf.last = key.into();
        self.options.insert(key.into(), changed.clone());
        if let Some(disk) = &self.disk {
            let changed = changed.clone();
            disk.write(None, move |folder| folder.keep_files(&changed));
        }
        let key = key.to_owned();
        self.update(SHELF, move |shelf: &mut ShelfMemory| {
            shelf.options.insert(key.clone(), StoredOptions::of(&changed));
            shelf.last.clone_from(&key);
        });
    }

    /// It is another one after each change.
    pub fn library(&self) -> &Arc<LibraryMemory> {
        &self.library
    }

    /// Changes what is remembered of each of the games with those keys.
    pub fn change_games(&mut self, keys: Vec<String>, change: GameChange) {
        let make = move |library: &mut LibraryMemory| {
            for key in &keys {
                library.change(key, &change);
            }
        };
        make(Arc::make_mut(&mut self.library));
        self.update(LIBRARY, make);
    }

    /// Puts the game with that key first among the recent ones of `owner`.
    pub fn note_played(&mut self, key: &str, owner: Owner) {
        if self.library.recent(&owner).first().is_none_or(|latest| latest != key) {
            self.change_games(vec![key.into()], GameChange::Played(owner));
        }
    }

    /// Keeps a PNG file as the picture of a game, which has that much `detail`.
    pub fn keep_picture(&mut self, key: &str, png: Vec<u8>, detail: u32) {
        let Some(disk) = &self.disk else { return };
        let path = picture_of_game(disk.folder().root(), key);
        disk.write(None, move |folder| folder.write_plain(&path, &png));
        self.change_games(vec![key.into()], GameChange::PictureDetail(detail));
    }

    pub fn known_files(&self) -> &KnownFiles {
        &self.shelf.files
    }

    /// Notes which file the saves under `key` belong to.
    pub fn know_file(&mut self, key: &str, file: KnownFile) {
        if self.shelf.files.insert(key.into(), file.clone()).as_ref() != Some(&file) {
            let key = key.to_owned();
            self.update(SHELF, move |shelf: &mut ShelfMemory| {
                shelf.files.insert(key.clone(), file.clone());
            });
        }
    }

    fn folder(&self) -> Option<&Folder> {
        self.disk.as_ref().map(Writer::folder)
    }

    /// Makes a change to the file as it is on disk then, so that another console's changes survive.
    fn update<T: Contents + Default>(
        &self,
        name: &'static str,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        let Some(disk) = &self.disk else { return };
        disk.write(None, move |folder| {
            let mut document = folder.document::<T>(name);
            change(&mut document);
            folder.write::<T>(&folder.root().join(name), 0, &Envelope::plain(document).seal())
        });
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
