//! Everything that can be played: the built-in games, the cup, and the files in `roms/`.

mod art;
mod entry;
mod keys;
mod offers;
mod option;
mod recipe;
mod scan;
mod shelve;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cartridge::{Fault, Label, text};
use crate::libretro::{CoreChoices, Cores};
use crate::party;
use crate::store::KnownFiles;
pub use entry::Entry;
pub use offers::{Doubt, Offer, Origin, Seeker};
pub use option::{read_file, read_option, with_implied};
pub use shelve::try_out;
use shelve::{Shelved, Shelver};

macro_rules! starters {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../roms/", $name)))),*]
    };
}

/// The names and contents of the files that a new home's `roms/` starts with.
pub const STARTERS: &[(&str, &[u8])] = starters![
    "Old Town.toml",
    "Pong for Four.toml",
    "Rockfall Pass.toml",
    "Space.txt",
    "Ultimate.toml",
];

/// Ids that the cup, its options and the store have taken.
const RESERVED_IDS: [&str; 8] =
    [party::ID, "players", "bots", "skill", "opponent", "rounds", "files", "broken"];

/// The cartridges as they stood at one moment. Cloning it is cheap.
#[derive(Clone)]
pub struct Catalog {
    shelver: Arc<Shelver>,
    roms: Option<PathBuf>,
    files: Arc<BTreeMap<PathBuf, Arc<Shelved>>>,
    entries: Arc<[Entry]>,
}

impl Catalog {
    /// `games`, then the cup, then the files in `roms` and its subfolders by title. Those that
    /// are `known` get their saves back.
    pub fn new(
        games: Vec<Label>,
        roms: Option<PathBuf>,
        cores_folder: Option<PathBuf>,
        choices: CoreChoices,
        known: &KnownFiles,
    ) -> Self {
        Self::read(games, roms, Cores::find(cores_folder, choices), known)
    }

    fn read(games: Vec<Label>, roms: Option<PathBuf>, cores: Cores, known: &KnownFiles) -> Self {
        let shelver = Arc::new(Shelver::new(games, cores));
        let unread = Self { shelver, roms, files: Arc::default(), entries: Arc::default() };
        unread.holding(unread.scan(), known)
    }

    /// Every cartridge, in the order of the shelf.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The catalog as it is now, if `roms/` or the cores changed. Unchanged files are not read.
    pub fn rescanned(&self, known: &KnownFiles) -> Option<Self> {
        if let Some(cores) = self.shelver.cores.refreshed() {
            return Some(Self::read(self.shelver.games.clone(), self.roms.clone(), cores, known));
        }
        let files = self.scan();
        let same = files.values().map(Arc::as_ptr).eq(self.files.values().map(Arc::as_ptr));
        (!same).then(|| self.holding(files, known))
    }

    /// The cartridge that a person means by an id, a path within `roms/`, or the path of any file.
    pub fn find(&self, id_or_path: &str) -> Result<Entry, Fault> {
        let path = Path::new(id_or_path);
        let with_id = |same: fn(&str, &str) -> bool| {
            self.entries.iter().find(|entry| same(&entry.label.id, id_or_path)).cloned()
        };
        let within_roms = || self.roms.as_ref().map(|roms| roms.join(path));
        let open = |path: &Path| (path.exists() && !path.is_dir()).then(|| self.open(path));
        let entry = with_id(str::eq)
            .or_else(|| open(path))
            .or_else(|| open(&within_roms()?))
            .or_else(|| with_id(str::eq_ignore_ascii_case))
            .ok_or_else(|| self.not_found(id_or_path))?;
        match &entry.broken {
            Some(cause) => Err(Fault::new(cause.clone())),
            None => Ok(entry),
        }
    }

    /// The cartridge in any file. One that lies outside `roms/` has its full path for an id.
    pub fn open(&self, path: &Path) -> Entry {
        let full = scan::resolved(path);
        let roms = self.roms.as_ref().and_then(|roms| roms.canonicalize().ok());
        let id = match roms.and_then(|roms| full.strip_prefix(roms).ok()) {
            Some(within) => id_of(within),
            None => full.to_string_lossy().into_owned(),
        };
        let mut entry = self.shelver.shelve(&full, &id).entry;
        // Which key a file has depends on the others.
        if let Some(shelved) = self.entries.iter().find(|shelved| shelved.label.id == id) {
            entry.key.clone_from(&shelved.key);
        }
        entry
    }

    fn not_found(&self, name: &str) -> Fault {
        let path = Path::new(name);
        let shown = text::printable(name);
        let close = text::suggestion(name, self.entries.iter().map(|entry| entry.label.id()));
        if path.extension().is_some() || path.components().count() > 1 {
            let what = if path.is_dir() { "this is a folder, not a file" } else { "no such file" };
            return Fault::new(format!("{shown}: {what}{close}"));
        }
        let advice = if close.is_empty() { "; `couchcade list` names them all" } else { &close };
        Fault::of_options(format!("there is no cartridge called \"{shown}\"{advice}"))
    }

    fn scan(&self) -> BTreeMap<PathBuf, Arc<Shelved>> {
        let Some(roms) = &self.roms else { return BTreeMap::new() };
        let shelve = |path: PathBuf| {
            let known = self.files.get(&path).filter(|known| known.sources.are_unchanged());
            let shelved = known.cloned().unwrap_or_else(|| {
                let id = id_of(path.strip_prefix(roms).unwrap_or(&path));
                Arc::new(self.shelver.shelve(&path, &id))
            });
            (path, shelved)
        };
        scan::files_in(roms)
            .into_iter()
            .filter(|path| self.shelver.takes(path))
            .map(shelve)
            .collect()
    }

    fn holding(&self, files: BTreeMap<PathBuf, Arc<Shelved>>, known: &KnownFiles) -> Self {
        let mut found: Vec<Entry> = files.values().map(|file| file.entry.clone()).collect();
        keys::assign(&mut found, known);
        found.sort_by_cached_key(|entry| {
            (entry.label.title.english().to_lowercase(), entry.label.id.clone())
        });
        let games = self.shelver.games.iter().cloned();
        let others: Vec<Label> =
            games.clone().chain(found.iter().map(|it| it.label.clone())).collect();
        let built_in = games.chain([party::label(&others)]).map(Entry::built_in);
        Self { entries: built_in.chain(found).collect(), files: Arc::new(files), ..self.clone() }
    }
}

/// Refuses games whose ids could not be folders in `saves/` and options of the cup.
pub fn check_ids(games: &[Label]) -> Result<(), Fault> {
    let mut taken: BTreeSet<&str> =
        RESERVED_IDS.into_iter().chain(party::STAR_KEYS).chain([party::LANGUAGE_KEY]).collect();
    let is_plain = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    for id in games.iter().map(Label::id) {
        if id.is_empty() || !id.chars().all(is_plain) {
            let cause =
                format!("the cartridge id \"{id}\" must be made of a to z, digits, - and _");
            return Err(Fault::new(cause));
        }
        if !taken.insert(id) {
            return Err(Fault::new(format!("the cartridge id \"{id}\" is taken; choose another")));
        }
    }
    Ok(())
}

/// A path within `roms/`, written alike on every platform.
fn id_of(within: &Path) -> String {
    within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
