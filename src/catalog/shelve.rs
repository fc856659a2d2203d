//! Turning one file into one cartridge, whole or broken.

use std::path::Path;
use std::sync::Arc;

use super::entry::Entry;
use super::scan::{self, Sources};
use super::{art, keys, option, recipe};
use crate::cartridge::{Booted, Fault, Label, OptionFile, Options, Value, text};
use crate::language::{Message, msg};
use crate::libretro::{self, Cores, NoRom, Rom};
use crate::party;
use crate::store::files;

/// A cartridge whose files hold up to this many bytes is booted once, to see whether it works.
/// Larger ones would slow the shelf, and tell what is wrong when they are started.
const TRIAL_BYTES: usize = 16 << 10;

/// A file's cartridge, and what would make it out of date.
pub struct Shelved {
    pub entry: Entry,
    pub sources: Sources,
}

/// What is needed to make cartridges of files.
pub struct Shelver {
    pub games: Vec<Label>,
    pub cores: Arc<Cores>,
    /// What a cartridge file can be made from: the games, and a cup of them.
    originals: Vec<Label>,
}

impl Shelver {
    pub fn new(games: Vec<Label>, cores: Cores) -> Self {
        let originals = games.iter().cloned().chain([party::label(&games)]).collect();
        Self { games, cores: Arc::new(cores), originals }
    }

    /// Whether a file of that name belongs on the shelf.
    pub fn takes(&self, path: &Path) -> bool {
        let ending = scan::ending(path);
        matches!(ending.as_str(), "txt" | "csv" | "tsv" | "dic" | "toml" | "zip")
            || self.cores.may_be_rom(path)
    }

    pub fn shelve(&self, path: &Path, id: &str) -> Shelved {
        let mut sources = Sources::default();
        sources.watch(path);
        let mut rom = None;
        let made = match scan::ending(path).as_str() {
            "txt" | "csv" | "tsv" | "dic" => {
                self.word_list(path, &mut sources).and_then(|label| tried(label, path))
            }
            "toml" => {
                recipe::read(path, &self.originals, &mut sources).and_then(|it| tried(it, path))
            }
            _ if self.takes(path) => Rom::glance(path, &self.cores)
                .map(|found| {
                    rom = Some(Arc::new(found.clone()));
                    with_picture_beside(libretro::label(found, &self.cores), path, &mut sources)
                })
                .map_err(|miss| match miss {
                    NoRom::NoGame(cause) => {
                        Fault::new(msg!("file-fault", name = files::name(path), cause))
                    }
                    NoRom::Broken(fault) => fault,
                }),
            _ => Err(Fault::new(format!(
                "{} is no cartridge; a cartridge is a .toml file, a .txt word list, \
                 or a ROM for an installed core",
                files::name(path)
            ))),
        };
        let (mut label, broken) = match made {
            Ok(label) => (label, None),
            Err(fault) => {
                let cause = fault.message().clone().cleaned(text::printable);
                (broken(path, &cause), Some(cause))
            }
        };
        // Until here the label bears the id of what it was made from.
        let key = keys::from_name(path, &label.id);
        label.id = id.into();
        let entry =
            Entry { label, path: Some(path.to_owned()), first_key: key.clone(), key, rom, broken };
        Shelved { entry, sources }
    }

    fn word_list(&self, path: &Path, sources: &mut Sources) -> Result<Label, Fault> {
        let name = files::name(path);
        let hangman = self.games.iter().find(|game| game.id == "hangman");
        let hangman = hangman.ok_or_else(|| Fault::new(format!("{name} needs Hangman")))?;
        let file = option::read_file(path, &name, OptionFile::LIMIT)?;
        // Even a list that is too long for a trial shows by its start that it is no text.
        let start = file.bytes().get(..TRIAL_BYTES).unwrap_or_default();
        text::decode(start).map_err(|not_text| not_text.of_file(&name))?;
        let words = Options::default().with("words", file);
        let label = recipe::derived(hangman, &scan::title(path), &words);
        let label = label.pitch(msg!("file-word-list"));
        Ok(with_picture_beside(label, path, sources))
    }
}

/// `label` with the PNG file of the same name as `path` for its picture, if there is one.
fn with_picture_beside(label: Label, path: &Path, sources: &mut Sources) -> Label {
    let mut pictures = ["png", "PNG"].into_iter().map(|ending| path.with_extension(ending));
    match pictures.find(|picture| sources.watch(picture)) {
        Some(picture) => art::pictured(label, picture),
        None => label,
    }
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
    label.boot(0, &Options::default()).map_err(|fault| match files::name(path) {
        name if fault.to_string().contains(&name) => fault,
        name => Fault::new(msg!("file-fault", name, cause = fault.message())),
    })
}

fn broken(path: &Path, cause: &Message) -> Label {
    let fault = Fault::new(cause.clone());
    Label::new("broken", scan::title(path), move |_, _| Err(fault.clone()))
        .pitch(msg!("file-broken"))
        .worded_how_to_play([cause.clone()])
        .art(art::BROKEN_SHELL, art::cracked)
}
