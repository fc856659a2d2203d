//! Turning one file into one cartridge, whole or broken.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::art_cache::ArtCache;
use super::entry::Entry;
use super::file_info::{self, Sources};
use super::item::key_from_name;
use super::{art, option, recipe};
use crate::cartridge::{Booted, Fault, Label, Options, Value, text};
use crate::language::msg;
use crate::libretro::{self, Cores, NoRom, Rom, SystemId};
use crate::party;
use crate::store::Owner;
use crate::store::files;

/// A cartridge whose files hold up to this many bytes is booted once, to see whether it works.
/// Larger ones would slow the shelf, and tell what is wrong when they are started.
const TRIAL_BYTES: usize = 16 << 10;

/// The cartridge of a word list or a `.toml` file, and what would make it out of date.
pub struct Shelved {
    pub entry: Arc<Entry>,
    pub sources: Sources,
}

/// How a ROM is to be played and shown, where its file does not say.
#[derive(Default)]
pub struct RomChoice<'a> {
    pub system: Option<&'a SystemId>,
    pub core: Option<&'a str>,
    pub art: Option<PathBuf>,
}

/// What is needed to make cartridges of files.
#[derive(Clone)]
pub struct Shelver {
    /// What a cartridge file can be made from: the games, and last a cup of them.
    originals: Arc<[Label]>,
    cores: Arc<Cores>,
    art_cache: ArtCache,
}

impl Shelver {
    pub fn new(games: &[Label], cores: Arc<Cores>, art_cache: ArtCache) -> Self {
        let originals = games.iter().cloned().chain([party::label(games)]).collect();
        Self { originals, cores, art_cache }
    }

    pub fn with_cores(&self, cores: Arc<Cores>) -> Self {
        Self { cores, ..self.clone() }
    }

    pub fn games(&self) -> &[Label] {
        &self.originals[..self.originals.len() - 1]
    }

    pub fn cores(&self) -> &Arc<Cores> {
        &self.cores
    }

    pub fn art_cache(&self) -> &ArtCache {
        &self.art_cache
    }

    /// The cartridge in any file.
    pub fn open(&self, path: &Path, id: &str) -> Entry {
        let ending = file_info::ending(path);
        if ending == "toml" || file_info::WORD_LISTS.contains(&ending.as_str()) {
            Arc::unwrap_or_clone(self.shelve(path, id).entry)
        } else if self.cores.may_be_rom(path) {
            let art = picture_beside(path, &mut Sources::default());
            self.open_rom(path, id, RomChoice { art, ..RomChoice::default() })
        } else {
            let fault = Fault::new(msg!("file-no-cartridge", name = files::shown_name(path)));
            self.entry(Err(fault), path, id, None)
        }
    }

    /// That of a word list or a `.toml` file.
    pub fn shelve(&self, path: &Path, id: &str) -> Shelved {
        let mut sources = Sources::default();
        sources.watch(path);
        let label = if file_info::ending(path) == "toml" {
            recipe::read(path, &self.originals, &mut sources)
        } else {
            self.word_list(path, &mut sources)
        };
        let label = label.and_then(|label| tried(label, path));
        let entry = self.entry(label, path, id, sources.picture().map(Path::to_owned));
        Shelved { entry: entry.into(), sources }
    }

    pub fn open_rom(&self, path: &Path, id: &str, choice: RomChoice) -> Entry {
        match Rom::glance(path, &self.cores) {
            Ok(rom) => {
                let rom = rom.played_as(choice.system, choice.core);
                let label = libretro::label(rom.clone(), &self.cores);
                Entry { rom: Some(rom.into()), ..self.entry(Ok(label), path, id, choice.art) }
            }
            Err(NoRom::Broken(fault)) => self.entry(Err(fault), path, id, None),
            Err(NoRom::NoGame(cause)) => {
                let fault = Fault::new(msg!("file-fault", name = files::shown_name(path), cause));
                self.entry(Err(fault), path, id, None)
            }
        }
    }

    fn entry(
        &self,
        made: Result<Label, Fault>,
        path: &Path,
        id: &str,
        art: Option<PathBuf>,
    ) -> Entry {
        let broken =
            made.as_ref().err().map(|fault| fault.message().clone().cleaned(text::printable));
        let mut label = match (made, &art) {
            (Ok(label), Some(art)) => art::pictured(label, art.clone(), self.art_cache.clone()),
            (Ok(label), None) => label,
            (Err(_), _) => art::broken(&file_info::title(path), broken.clone().unwrap_or_default()),
        };
        // Until here the label bears the id of what it was made from.
        let key = key_from_name(path, &label.id);
        label.id = id.into();
        let path = Some(path.to_owned());
        Entry {
            label,
            path,
            owner: Owner::Household,
            first_key: key.clone(),
            key,
            rom: None,
            art,
            broken,
        }
    }

    fn word_list(&self, path: &Path, sources: &mut Sources) -> Result<Label, Fault> {
        let name = files::shown_name(path);
        let hangman = self.games().iter().find(|game| game.id == "hangman");
        let hangman = hangman.ok_or_else(|| Fault::new(msg!("file-needs-hangman", name)))?;
        let file = option::read_text(path, &name)?;
        let words = Options::default().with("words", file);
        let label = recipe::derived(hangman, &file_info::title(path), &words);
        if let Some(picture) = picture_beside(path, sources) {
            sources.set_picture(picture);
        }
        Ok(label.pitch(msg!("file-word-list")))
    }
}

/// The picture of the same name as `path`, if there is one.
fn picture_beside(path: &Path, sources: &mut Sources) -> Option<PathBuf> {
    let endings = file_info::PICTURES.into_iter().flat_map(|it| [it.into(), it.to_uppercase()]);
    endings.map(|ending| path.with_extension(ending)).find(|picture| sources.watch(picture))
}

/// `label`, unless a quick look shows that it cannot boot.
fn tried(label: Label, path: &Path) -> Result<Label, Fault> {
    let defaults = label.defaults();
    let size = |(_, value): (&str, &Value)| match value {
        Value::File(file) => file.bytes().len(),
        _ => 0,
    };
    if defaults.iter().map(size).sum::<usize>() > TRIAL_BYTES {
        return Ok(label);
    }
    try_out(&label, path).map(|_| label)
}

/// Boots the cartridge of the file at `path` with its defaults. A fault names that file.
pub fn try_out(label: &Label, path: &Path) -> Result<Booted, Fault> {
    label.boot(0, &Options::default()).map_err(|fault| match files::shown_name(path) {
        name if fault.to_string().contains(&name) => fault,
        name => Fault::new(msg!("file-fault", name, cause = fault.message())),
    })
}
