//! The files that a core is given for a game: the ROM's own, unpacked ones, or a list of discs.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::cores::Cores;
use super::disc;
use super::installed::Installed;
use super::rom::{Image, NoRom, Rom};
use crate::cartridge::Fault;
use crate::cartridge::io_error::exact_cause;
use crate::language::{Message, msg};

pub struct Content {
    /// What the core loads.
    pub file: PathBuf,
    /// The discs that it gets afterwards, if it reads no lists.
    pub more_discs: Vec<PathBuf>,
}

impl Content {
    /// Writes all that does not lie ready into `folder`.
    pub fn prepare(
        rom: &Rom,
        image: &Image,
        core: &Installed,
        cores: &Cores,
        folder: &Path,
    ) -> Result<Self, Fault> {
        let discs = rom.discs();
        let mut files = Vec::new();
        for (number, disc) in discs.iter().enumerate() {
            files.push(if disc == rom.path() {
                as_file(rom, image, folder)?
            } else if rom.packed_checksum().is_some() {
                unpacked(disc, cores, &folder.join(number.to_string()))?
            } else {
                disc.clone()
            });
        }
        let is_list = rom.ending() == "m3u";
        let reads_lists = core.claims("m3u") || (is_list && core.info.endings.is_empty());
        if is_list && reads_lists && disc::is_literal_list(rom.path()) {
            return Ok(Self { file: rom.path().into(), more_discs: Vec::new() });
        }
        if reads_lists && (is_list || files.len() > 1) {
            let list = list_of(&files, folder).map_err(|cause| rom.fault(&unwritable(&cause)))?;
            return Ok(Self { file: write(rom, "m3u", &list, folder)?, more_discs: Vec::new() });
        }
        let mut files = files.into_iter();
        let file = files.next().unwrap_or_else(|| rom.path().into());
        Ok(Self { file, more_discs: files.collect() })
    }
}

pub fn unwritable(cause: &io::Error) -> Message {
    msg!("rom-no-temporary-file", cause = exact_cause(cause))
}

/// Some cores insist on a real file.
fn as_file(rom: &Rom, image: &Image, folder: &Path) -> Result<PathBuf, Fault> {
    match image.changed() {
        Some(bytes) => write(rom, rom.ending(), bytes, folder),
        None => Ok(rom.path().into()),
    }
}

fn unpacked(archive: &Path, cores: &Cores, folder: &Path) -> Result<PathBuf, Fault> {
    let rom = Rom::glance(archive, cores).map_err(|miss: NoRom| miss.of_file(archive))?;
    as_file(&rom, &rom.read()?, folder)
}

/// The file bears the ROM's name, as cores name their saves after it.
fn write(rom: &Rom, ending: &str, bytes: &[u8], folder: &Path) -> Result<PathBuf, Fault> {
    let mut name = rom.stem().to_owned();
    name.push(format!(".{ending}"));
    let file = folder.join(name);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes));
    written.map(|()| file).map_err(|cause| rom.fault(&unwritable(&cause)))
}

/// An `.m3u` to lie in `folder`. Its paths start from there, as some cores take no others. Only one
/// that leads to another drive is whole.
fn list_of(discs: &[PathBuf], folder: &Path) -> io::Result<Vec<u8>> {
    let is_name = |part: &Component| matches!(part, Component::Normal(_));
    let depth = folder.canonicalize()?.components().filter(is_name).count();
    let folder = std::path::absolute(folder)?;
    let root = folder.ancestors().last().unwrap_or(&folder);
    let mut list = Vec::new();
    for disc in discs {
        let mut path = std::path::absolute(disc)?;
        if let Ok(from_root) = path.strip_prefix(root) {
            path = PathBuf::from_iter(vec![Component::ParentDir; depth]).join(from_root);
        }
        list.extend(path.as_os_str().as_encoded_bytes());
        list.push(b'\n');
    }
    Ok(list)
}
