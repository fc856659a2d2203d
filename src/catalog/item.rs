//! One game as the shelf shows it. There can be a hundred thousand, so a ROM's is small, and its
//! [`Entry`] is made only when it is played.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use super::entry::Entry;
use super::file_info::Stamp;
use super::index::{Details, Glance, Packed, RomFile};
use super::names::{self, folded, without_version};
use super::release::Release;
use crate::cartridge::{Label, text};
use crate::language::Message;
use crate::libretro::{self, SystemId};

/// How many characters of a file's name go into its key.
const KEY_LETTERS: usize = 40;

pub struct ShelfItem {
    key: Box<str>,
    /// Its title, folded.
    name: Box<str>,
    source: Source,
}

enum Source {
    /// A built-in game, a word list or a cartridge file.
    Cartridge(Arc<Entry>),
    Rom(Arc<RomFile>, Release),
}

/// The key of a file that has never been played: its name and its `kind`, and not where it lies.
pub fn key_from_name(path: &Path, kind: &str) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let readable: String = name.chars().map(plain).take(KEY_LETTERS).collect();
    let checksum = crc32fast::hash(format!("{kind}/{name}").as_bytes());
    format!("{}-{checksum:08x}", readable.trim_matches('-'))
}

impl ShelfItem {
    pub(super) fn of_cartridge(entry: Arc<Entry>) -> Self {
        let name = folded(&entry.label.title.english()).into();
        Self { key: entry.key.as_str().into(), name, source: Source::Cartridge(entry) }
    }

    /// Nothing, if the file is no game.
    pub(super) fn of_rom(file: &Arc<RomFile>) -> Option<Self> {
        let kind = match file.glance {
            Glance::Game { fingerprint, .. } => &game_id(fingerprint),
            Glance::Broken(_) => "broken",
            Glance::NoGame(_) => return None,
        };
        let (title, tags) = title_and_tags(&file.id);
        let listed = file.details.title.as_deref().map(|it| libretro::title_and_tags(it).0);
        Some(Self {
            key: key_from_name(Path::new(&file.id), kind).into(),
            name: folded(&without_version(listed.as_ref().unwrap_or(&title))).into(),
            source: Source::Rom(Arc::clone(file), Release::of(&title, &tags)),
        })
    }

    /// A built-in game's id, or a file's path within `roms/`.
    pub fn id(&self) -> Cow<'_, str> {
        self.raw_id().to_string_lossy()
    }

    /// See [`Entry::key`].
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn title(&self) -> Message {
        match &self.source {
            Source::Cartridge(entry) => entry.label.title.clone(),
            Source::Rom(file, _) => match &file.details.title {
                Some(title) => title.into(),
                None => text::printable(&title_and_tags(&file.id).0).into(),
            },
        }
    }

    /// What stands after the title in a ROM's name, such as `(Europe) (Rev 1)`.
    pub fn tags(&self) -> String {
        self.rom().map(|file| text::printable(&title_and_tags(&file.id).1)).unwrap_or_default()
    }

    /// The start of what a game list says of it.
    pub fn blurb(&self) -> &str {
        self.details().map_or("", |details| &details.blurb)
    }

    /// The letter that it is filed under.
    pub fn initial(&self) -> char {
        names::initial(&self.name)
    }

    /// The label of anything but a ROM.
    pub fn label(&self) -> Option<&Label> {
        self.cartridge().map(|entry| &entry.label)
    }

    pub fn is_built_in(&self) -> bool {
        self.cartridge().is_some_and(|entry| entry.path.is_none())
    }

    pub fn is_rom(&self) -> bool {
        self.rom().is_some()
    }

    /// What is wrong with it, as far as scanning can tell.
    pub fn broken(&self) -> Option<&Message> {
        match &self.source {
            Source::Cartridge(entry) => entry.broken.as_ref(),
            Source::Rom(file, _) => match &file.glance {
                Glance::Broken(broken) => Some(&broken.0),
                _ => None,
            },
        }
    }

    /// The systems that a ROM may be for, the likeliest first.
    pub fn systems(&self) -> &[SystemId] {
        self.rom().map_or(&[], |file| file.glance.systems())
    }

    /// Whether its label would have that [`Label::game`].
    pub fn is_game(&self, game: &str) -> bool {
        match &self.source {
            Source::Cartridge(entry) => entry.label.game == game,
            Source::Rom(file, _) => {
                matches!(file.glance, Glance::Game { fingerprint, .. } if game_id(fingerprint) == game)
            }
        }
    }

    /// What other emulators would call a ROM's saves, without the ending and in lower case.
    pub(super) fn save_names(&self) -> Vec<String> {
        let Some(path) = self.rom().map(|file| Path::new(&file.id)) else { return Vec::new() };
        let inner = self.packed().and_then(|packed| packed.stem.as_deref()).map(OsStr::new);
        let names = [path.file_stem(), path.file_name(), inner].into_iter().flatten();
        names.map(|name| name.to_string_lossy().to_lowercase()).collect()
    }

    pub(super) fn raw_id(&self) -> &OsStr {
        match &self.source {
            Source::Cartridge(entry) => entry.label.id.as_ref(),
            Source::Rom(file, _) => &file.id,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn set_key(&mut self, key: &str) {
        self.key = key.into();
    }

    pub(super) fn cartridge(&self) -> Option<&Entry> {
        match &self.source {
            Source::Cartridge(entry) => Some(entry),
            Source::Rom(..) => None,
        }
    }

    pub(super) fn details(&self) -> Option<&Details> {
        self.rom().map(|file| &file.details)
    }

    pub(super) fn packed(&self) -> Option<&Packed> {
        match &self.rom()?.glance {
            Glance::Game { packed, .. } => packed.as_deref(),
            _ => None,
        }
    }

    /// How a ROM's file stood when it was looked at.
    pub(super) fn stamp(&self) -> Option<Stamp> {
        self.rom().map(|file| file.stamp)
    }

    pub(super) fn release(&self) -> Release {
        match self.source {
            Source::Cartridge(_) => Release::default(),
            Source::Rom(_, release) => release,
        }
    }

    /// Whether the two are regions or revisions of one game.
    pub(super) fn stacks_with(&self, other: &Self) -> bool {
        let is_sure = |item: &Self| item.systems().len() == 1 && item.broken().is_none();
        self.name == other.name
            && !self.name.is_empty()
            && is_sure(self)
            && is_sure(other)
            && self.systems() == other.systems()
            && self.release().game() == other.release().game()
    }

    fn rom(&self) -> Option<&RomFile> {
        match &self.source {
            Source::Cartridge(_) => None,
            Source::Rom(file, _) => Some(file),
        }
    }
}

fn game_id(fingerprint: u32) -> String {
    format!("rom-{fingerprint:08x}")
}

/// Those of the ROM with that id.
pub fn title_and_tags(id: &OsStr) -> (String, String) {
    let stem = text::of_file_name(Path::new(id).file_stem().unwrap_or_default());
    // MinUI sorts by a number in front, and does not show it.
    let numbered = stem.split_once(") ").filter(|(number, _)| number.parse::<u16>().is_ok());
    libretro::title_and_tags(numbered.map_or(&stem, |(_, rest)| rest))
}
