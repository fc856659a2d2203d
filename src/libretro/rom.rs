//! A ROM file, bare or alone in a zip: what kind it is, and whether it is whole.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::cores::Cores;
use super::installed::Installed;
use super::system::{Flaw, System, without_copier_header};
use crate::cartridge::{Fault, text};

/// The largest ROM, packed or unpacked, in bytes.
const LIMIT: u64 = 64 << 20;
/// How much of a bare ROM a scan reads, in bytes.
const GLANCE: u64 = 4 << 10;
/// The longest name in a zip that a file is given, in bytes. Cores add endings of their own to it.
const LONGEST_STEM: usize = 230;

/// A file that looks like a ROM, as far as a glance can tell.
#[derive(Clone)]
pub struct Rom {
    path: PathBuf,
    /// The name of the ROM itself, without its ending.
    stem: OsString,
    /// The ending of the ROM itself, in lower case.
    ending: String,
    /// Which file of the zip it is.
    packed: Option<usize>,
    packed_length: u64,
    /// The system whose checks it must pass. A core named in the config is trusted to know better.
    checked_as: Option<&'static System>,
    /// Tells most ROMs of the same file name apart.
    fingerprint: u32,
    /// What the installed cores for it call themselves.
    core_titles: Vec<String>,
}

/// A ROM as its core gets it: unpacked, and without a copier's header.
pub struct Image {
    bytes: Vec<u8>,
    is_whole_file: bool,
}

impl Image {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether the ROM's file holds exactly this.
    pub fn is_whole_file(&self) -> bool {
        self.is_whole_file
    }

    /// Its length and CRC-32.
    pub fn checksum(&self) -> (usize, u32) {
        (self.bytes.len(), crc32fast::hash(&self.bytes))
    }
}

impl Rom {
    /// Reads no more than the start of the file at `path`, or the list of a zip's contents.
    pub fn glance(path: &Path, cores: &Cores) -> Result<Self, Fault> {
        let mut rom = Self {
            path: path.into(),
            stem: path.file_stem().unwrap_or_default().into(),
            ending: ending(path),
            packed: None,
            packed_length: 0,
            checked_as: None,
            fingerprint: 0,
            core_titles: Vec::new(),
        };
        rom.identify(cores).map_err(|cause| rom.fault(cause))?;
        rom.core_titles = cores.titles_for(&rom.ending);
        Ok(rom)
    }

    /// The name of the ROM without its ending. For a zip, it is that of the ROM inside.
    pub fn stem(&self) -> &OsStr {
        &self.stem
    }

    /// What other emulators would call its saves, without the ending and in lower case.
    pub fn save_names(&self) -> Vec<String> {
        let names = [self.path.file_stem(), self.path.file_name(), Some(&self.stem)];
        names.into_iter().flatten().map(|name| name.to_string_lossy().to_lowercase()).collect()
    }

    /// Whether saves that are sorted by core, by system or by the ROM's own folder would put this
    /// game's into a folder of that name.
    pub fn belongs_in(&self, folder: &str) -> bool {
        let plain = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let own_folder = self.path.parent().and_then(Path::file_name).map(OsStr::to_string_lossy);
        let mut names: Vec<&str> = self.core_titles.iter().map(String::as_str).collect();
        names.push(&self.ending);
        names.extend(own_folder.as_deref());
        if let Some(system) = System::of(&self.ending) {
            names.push(system.name);
            names.extend(system.cores.iter().chain(system.endings).chain(system.folders));
        }
        // As in `Nintendo - Game Boy`.
        let folder = plain(folder.rsplit(" - ").next().unwrap_or(folder));
        !folder.is_empty() && names.into_iter().any(|name| plain(name) == folder)
    }

    /// Whether a ROM with that ending runs on the same machine.
    pub fn is_for(&self, ending: &str) -> bool {
        let package = |ending| System::of(ending).map(|system| system.package);
        ending == self.ending || package(ending).is_some_and(|it| Some(it) == package(&self.ending))
    }

    /// For a zip, the length and CRC-32 of the ROM inside.
    pub fn packed_checksum(&self) -> Option<(u64, u32)> {
        self.packed.map(|_| (self.packed_length, self.fingerprint))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn ending(&self) -> &str {
        &self.ending
    }

    pub(super) fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub(super) fn system_name(&self, core: Option<&Installed>) -> String {
        let known = System::of(&self.ending).map(|system| system.name.into());
        known.or_else(|| core?.info.system.clone()).unwrap_or_else(|| self.ending.to_uppercase())
    }

    /// The whole ROM, unpacked and checked.
    pub fn read(&self) -> Result<Image, Fault> {
        let read = || {
            let (file, _) = self.open()?;
            let bytes = match self.packed {
                Some(index) => start_of(unzip(file)?.by_index(index).map_err(bad_zip)?, LIMIT + 1),
                None => start_of(file, LIMIT + 1),
            };
            let bytes = bytes.map_err(unreadable)?;
            self.check(&bytes, bytes.len() as u64).map(|()| bytes)
        };
        let mut bytes = read().map_err(|cause| self.fault(cause))?;
        let header = bytes.len() - without_copier_header(&self.ending, &bytes).len();
        bytes.drain(..header);
        Ok(Image { bytes, is_whole_file: self.packed.is_none() && header == 0 })
    }

    pub(super) fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        let name = text::of_file_name(self.path.file_name().unwrap_or_default());
        Fault::new(text::printable(&format!("{name}: {cause}")))
    }

    fn identify(&mut self, cores: &Cores) -> Result<(), String> {
        let (file, length) = self.open()?;
        if self.ending == "zip" {
            let mut archive = unzip(file)?;
            let (index, name) = only_rom(&archive, cores)?;
            let packed = archive.by_index_raw(index).map_err(bad_zip)?;
            self.packed = Some(index);
            self.packed_length = packed.size();
            self.ending = ending(Path::new(&name));
            // Some archivers part folders with a backslash.
            let file_name = name.rsplit(['/', '\\']).next().filter(|it| !it.contains('\0'));
            let stem = file_name.and_then(|name| Path::new(name).file_stem());
            if let Some(stem) = stem.filter(|stem| stem.len() <= LONGEST_STEM) {
                self.stem = stem.into();
            }
            self.fingerprint = packed.crc32();
            self.check(&[], packed.size())?;
            self.checked_as = self.system_to_check(cores);
            return Ok(());
        }
        let start = start_of(file, GLANCE).map_err(unreadable)?;
        self.fingerprint = crc32fast::hash(&start) ^ length as u32;
        self.checked_as = self.system_to_check(cores);
        self.check(&start, length)
    }

    fn system_to_check(&self, cores: &Cores) -> Option<&'static System> {
        System::of(&self.ending).filter(|_| cores.chosen(&self.ending).is_none())
    }

    fn open(&self) -> Result<(File, u64), String> {
        let metadata = self.path.metadata().map_err(unreadable)?;
        match metadata.len() {
            // Opening a pipe would wait for ever.
            _ if !metadata.is_file() => Err("it is not an ordinary file".into()),
            0 => Err("the file is empty".into()),
            length if length > LIMIT => Err(format!("it is larger than {}", the_limit())),
            length => Ok((File::open(&self.path).map_err(unreadable)?, length)),
        }
    }

    fn check(&self, start: &[u8], length: u64) -> Result<(), String> {
        match (length, self.checked_as) {
            (0, _) => Err("the ROM is empty".into()),
            (length, _) if length > LIMIT => Err(format!("it unpacks to more than {}", the_limit())),
            (_, None) => Ok(()),
            (_, Some(system)) => (system.check)(start, length as usize).map_err(|flaw| match flaw {
                Flaw::Foreign => format!("it is not a {} ROM", system.name),
                Flaw::CutShort(needed) => format!(
                    "the ROM is truncated: it has {length} bytes of at least {needed}; copy it again"
                ),
            }),
        }
    }
}

/// The number and name of the one ROM in a zip.
fn only_rom(
    archive: &ZipArchive<BufReader<File>>,
    cores: &Cores,
) -> Result<(usize, String), String> {
    let names = archive.file_names().enumerate();
    let names = names.filter_map(|(index, name)| Some((index, name.ok()?.into_owned())));
    let is_hidden = |name: &str| name.rsplit('/').next().is_some_and(|it| it.starts_with('.'));
    let is_rom = |name: &str| !is_hidden(name) && cores.knows(&ending(Path::new(name)));
    let mut roms: Vec<_> = names.filter(|(_, name)| is_rom(name)).collect();
    // Beside a sure ROM, a file such as README.md is none, whichever core claims its ending.
    let is_sure = |(_, name): &(usize, String)| System::of(&ending(Path::new(name))).is_some();
    if roms.iter().any(is_sure) {
        roms.retain(is_sure);
    }
    match roms.len() {
        0 => Err("the zip holds no ROM that an installed core can run".into()),
        1 => Ok(roms.remove(0)),
        count => Err(format!("the zip holds several ROMs ({count}); unpack it, or zip each alone")),
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn start_of(file: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(GLANCE as usize);
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

fn unzip(file: File) -> Result<ZipArchive<BufReader<File>>, String> {
    ZipArchive::new(BufReader::new(file)).map_err(|_| "the zip is damaged or truncated".into())
}

fn bad_zip(cause: zip::result::ZipError) -> String {
    format!("the zip cannot be unpacked: {cause}")
}

fn unreadable(cause: io::Error) -> String {
    format!("it cannot be read: {cause}")
}

fn the_limit() -> String {
    format!("the limit of {} MiB", LIMIT >> 20)
}
