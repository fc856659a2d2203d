//! What is known of the files in `roms/`, kept so that a launch need not read them. The file can be
//! thrown away at any time.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file_info::Stamp;
use crate::language::Message;
use crate::libretro::{Cores, NoRom, Rom, SystemId};
use crate::store::files;

/// Any other start is that of another release, or of something else. Raise the number whenever the
/// layout changes, or what counts as a game.
const HEADING: &str = concat!("Couchcade index 2 ", env!("CARGO_PKG_VERSION"), "\n");
/// The largest index that is read, in bytes.
const LIMIT: usize = 1 << 30;

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    /// Changes with anything that the rest was made from.
    pub digest: u64,
    /// That of the cores under which the ROMs were glanced at.
    pub cores_digest: u32,
    /// The ids of the word lists and cartridge files.
    pub cartridges: Vec<Box<OsStr>>,
    /// By id.
    pub roms: Vec<Arc<RomFile>>,
    /// Each game list's file, and the folder that it is about.
    pub gamelists: Vec<(Box<OsStr>, Box<OsStr>)>,
    pub art_patterns: Vec<ArtPattern>,
    /// Whether `roms/` holds more than a walk looks at.
    pub is_cut_short: bool,
}

/// A file with the name of a ROM.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct RomFile {
    /// Its path within `roms/`.
    pub id: Box<OsStr>,
    pub stamp: Stamp,
    pub glance: Glance,
    pub details: Details,
}

/// What the start of a file showed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Glance {
    Game {
        fingerprint: u32,
        systems: Arc<[SystemId]>,
        packed: Option<Box<Packed>>,
    },
    /// A damaged game, with the system that its folder is named after.
    Broken(Box<(Message, Option<SystemId>)>),
    NoGame(Box<Message>),
}

/// The ROM in an archive.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    /// Its length and CRC-32.
    pub checksum: (u64, u32),
    /// Its name without the ending, where that is not the archive's.
    pub stem: Option<Box<str>>,
}

/// What a game list and the folders of art add to a ROM.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// Only where its name gives another.
    pub title: Option<Box<str>>,
    /// The start of its description.
    pub blurb: Box<str>,
    /// Which of the index's game lists has all of that.
    pub gamelist: Option<u32>,
    /// Which of the index's patterns gives the path of its picture.
    pub art: Option<u32>,
    pub players: Option<[u8; 2]>,
    pub is_favourite: bool,
    pub is_hidden: bool,
}

/// How the path of a picture, from `roms/`, follows from the name of its ROM. Thousands share one.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ArtPattern {
    /// What stands before and after the name without its ending.
    AroundName(Box<str>, Box<str>),
    Fixed(Box<OsStr>),
}

impl ArtPattern {
    pub fn of(art: &OsStr, rom: &OsStr) -> Self {
        let stem = Path::new(rom).file_stem().and_then(OsStr::to_str);
        match art.to_str().zip(stem).and_then(|(art, stem)| art.rsplit_once(stem)) {
            Some((before, after)) => Self::AroundName(before.into(), after.into()),
            None => Self::Fixed(art.into()),
        }
    }

    pub fn path(&self, rom: &OsStr) -> OsString {
        let stem = Path::new(rom).file_stem().unwrap_or_default();
        match self {
            Self::AroundName(before, after) => {
                [OsStr::new(&**before), stem, OsStr::new(&**after)].into_iter().collect()
            }
            Self::Fixed(path) => path.into(),
        }
    }
}

impl Index {
    /// Nothing, if the file is missing, damaged or of another release.
    pub fn read(path: &Path) -> Option<Self> {
        files::start(path).ok()?.strip_prefix(HEADING.as_bytes())?;
        let file = files::read(path, LIMIT).ok()?;
        let (body, checksum) = file.strip_prefix(HEADING.as_bytes())?.split_last_chunk()?;
        let is_whole = crc32fast::hash(body) == u32::from_le_bytes(*checksum);
        let mut index: Self = is_whole.then(|| postcard::from_bytes(body).ok())??;
        index.share_systems();
        Some(index)
    }

    /// Has all ROMs of the same systems hold one list of them.
    pub fn share_systems(&mut self) {
        let mut lists: BTreeSet<Arc<[SystemId]>> = BTreeSet::new();
        for rom in self.roms.iter_mut().filter_map(Arc::get_mut) {
            if let Glance::Game { systems, .. } = &mut rom.glance {
                lists.insert(Arc::clone(systems));
                *systems = Arc::clone(lists.get(systems).unwrap_or(systems));
            }
        }
    }

    /// Where that fails, the next launch only takes longer.
    pub fn write(&self, path: &Path) {
        if let Ok(mut file) = postcard::to_extend(self, Vec::from(HEADING)) {
            file.extend(crc32fast::hash(&file[HEADING.len()..]).to_le_bytes());
            files::write_atomic(path, &file).ok();
        }
    }

    pub fn rom(&self, id: &OsStr) -> Option<&Arc<RomFile>> {
        self.roms.binary_search_by(|rom| (*rom.id).cmp(id)).ok().map(|place| &self.roms[place])
    }
}

impl Glance {
    /// `folder_system` is what the file's folder is named after.
    pub fn of(path: &Path, folder_system: Option<&SystemId>, cores: &Cores) -> Self {
        match Rom::glance(path, cores) {
            Ok(rom) => {
                let stem = Some(rom.stem()).filter(|&stem| Some(stem) != path.file_stem());
                let stem = stem.map(|stem| stem.to_string_lossy().into());
                let packed = rom.packed_checksum().map(|checksum| Packed { checksum, stem }.into());
                Self::Game { fingerprint: rom.fingerprint(), systems: rom.systems().into(), packed }
            }
            Err(NoRom::Broken(fault)) => {
                Self::Broken((fault.message().clone(), folder_system.cloned()).into())
            }
            Err(NoRom::NoGame(cause)) => Self::NoGame(cause.into()),
        }
    }

    /// The systems that it may be for, the likeliest first.
    pub fn systems(&self) -> &[SystemId] {
        match self {
            Self::Game { systems, .. } => systems,
            Self::Broken(broken) => broken.1.as_slice(),
            Self::NoGame(_) => &[],
        }
    }
}
