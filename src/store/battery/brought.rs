//! Finds and reads the saves that other emulators have left under a ROM's name. It only reads.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::ZlibDecoder;

use super::super::files;
use super::super::folder::SIZE_LIMIT;
use crate::cartridge::text;

/// What emulators and flash cartridges end a game's own save with.
pub const ENDINGS: [&str; 10] =
    ["srm", "sav", "sram", "sa1", "eep", "fla", "sra", "dsv", "mcr", "mcd"];
const CLOCK_ENDING: &str = "rtc";
/// How RetroArch's compressed form starts. The size of a chunk and of the whole follow.
const RZIP: &[u8] = b"#RZIPv\x01#";
/// How files start that people mistake for a save: states, archives, pictures and ROMs.
const OTHER_KINDS: [&[u8]; 10] = [
    b"#RZIP",
    b"RASTATE",
    b"COUCHCAD",
    b"#!s9xsnp",
    b"NST\x1a",
    b"NES\x1a",
    b"PK\x03\x04",
    b"\x1f\x8b\x08",
    b"\x89PNG",
    b"\xff\xd8\xff\xe0",
];
const CONFIG_LIMIT: usize = 1 << 20;

/// A file that is named as a game's save would be.
pub struct Brought {
    pub path: PathBuf,
    /// In lower case.
    pub ending: String,
    /// As it lies on the disk.
    pub file: Vec<u8>,
    /// Unpacked.
    pub memory: Vec<u8>,
    pub clock: Vec<u8>,
}

impl Brought {
    /// Whether it is named after one of `names`, which are in lower case.
    pub fn bears_name(&self, names: &[String]) -> bool {
        bears_name(&self.path, names)
    }

    /// Whether it is plainly something else than a game's own save.
    pub fn is_other_kind(&self) -> bool {
        OTHER_KINDS.iter().any(|start| self.memory.starts_with(start))
    }
}

/// The saves in `folder` that bear one of `names`, in any letter case.
pub fn in_folder(folder: &Path, names: &[String]) -> Vec<Brought> {
    let named: Vec<(PathBuf, String)> = entries(folder)
        .filter_map(|path| {
            let ending = path.extension()?.to_str()?.to_lowercase();
            let is_wanted = ENDINGS.contains(&ending.as_str()) || ending == CLOCK_ENDING;
            (is_wanted && bears_name(&path, names)).then_some((path, ending))
        })
        .collect();
    let clock = named.iter().find(|(_, ending)| ending == CLOCK_ENDING);
    let clock = clock.and_then(|(path, _)| files::read(path, SIZE_LIMIT).ok()).map(unpacked);
    let read = |(path, ending): &(PathBuf, String)| {
        let file = files::read(path, SIZE_LIMIT).ok().filter(|file| !file.is_empty())?;
        Some(Brought {
            path: path.clone(),
            ending: ending.clone(),
            memory: unpacked(file.clone()),
            file,
            clock: clock.clone().unwrap_or_default(),
        })
    };
    named.iter().filter(|(_, ending)| ending != CLOCK_ENDING).filter_map(read).collect()
}

pub fn subfolders(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    entries(folder).filter(|path| is_wanted(&files::name(path)) && path.is_dir()).collect()
}

/// Where the RetroArch that is installed in `folder` keeps its saves.
pub fn retroarch_saves(folder: &Path) -> Vec<PathBuf> {
    let config = files::read(&folder.join("retroarch.cfg"), CONFIG_LIMIT).unwrap_or_default();
    let config = text::decode(&config).unwrap_or_default();
    let mut settings = config.lines().filter_map(|line| line.split_once('='));
    let chosen = settings.find(|(key, _)| key.trim() == "savefile_directory");
    let chosen = chosen.map(|(_, value)| value.trim().trim_matches('"')).and_then(|value| {
        match (value.strip_prefix("~/"), value.strip_prefix(":/")) {
            (Some(within), _) => Some(std::env::home_dir()?.join(within)),
            (_, Some(within)) => Some(folder.join(within)),
            _ => Some(PathBuf::from(value)).filter(|path| path.is_absolute()),
        }
    });
    let usual = folder.join("saves");
    chosen.filter(|chosen| *chosen != usual).into_iter().chain([usual.clone()]).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Mednafen puts the ROM's MD5 between the name and the ending.
fn bears_name(path: &Path, names: &[String]) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_md5 = |part: &str| part.len() == 32 && part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let stem =
        stem.rsplit_once('.').filter(|(_, last)| is_md5(last)).map_or(&*stem, |(name, _)| name);
    names.iter().any(|name| name == stem)
}

/// A file that is not compressed, or not whole, stays as it is.
fn unpacked(file: Vec<u8>) -> Vec<u8> {
    unpack_rzip(&file).unwrap_or(file)
}

fn unpack_rzip(file: &[u8]) -> Option<Vec<u8>> {
    let (_chunk_size, rest) = file.strip_prefix(RZIP)?.split_first_chunk::<4>()?;
    let (size, mut chunks) = rest.split_first_chunk::<8>()?;
    let size =
        usize::try_from(u64::from_le_bytes(*size)).ok().filter(|&size| size <= SIZE_LIMIT)?;
    let mut whole = Vec::new();
    while whole.len() < size {
        let (length, rest) = chunks.split_first_chunk::<4>()?;
        let (chunk, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let room = (size - whole.len()) as u64;
        ZlibDecoder::new(chunk).take(room + 1).read_to_end(&mut whole).ok()?;
        chunks = rest;
    }
    (whole.len() == size).then_some(whole)
}
