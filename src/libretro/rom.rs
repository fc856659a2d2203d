//! A game's file, bare or alone in an archive: what it is for, and whether it is whole.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::archive::{Archive, Member};
use super::checks::{self, Flaw, without_copier_header};
use super::cores::{Cores, Needs};
use super::glance::{Miss, glance, open, unreadable};
use super::message::MOST_ROM_BYTES;
use super::system::{System, SystemId, plain, system_of_folder};
use super::{checksum, disc, names};
use crate::cartridge::{Fault, text};
use crate::language::{Message, msg};

/// The longest name in an archive that a file is given, in bytes. Cores add endings of their own.
const LONGEST_STEM: usize = 230;

/// Why a file is not on the shelf as a game that can be played.
#[derive(Clone, Debug)]
pub enum NoRom {
    /// It is something else, such as a note or a BIOS. The message does not name the file.
    NoGame(Message),
    /// It is a game, but damaged.
    Broken(Fault),
}

impl NoRom {
    /// The cause, with the name of the file at `path` before it.
    pub fn of_file(self, path: &Path) -> Fault {
        match self {
            Self::NoGame(cause) => fault_of(path, &cause),
            Self::Broken(fault) => fault,
        }
    }
}

/// A file that looks like a ROM, as far as a glance can tell.
#[derive(Clone, Debug)]
pub struct Rom {
    path: PathBuf,
    packed: Option<Member>,
    /// What it may be for, the likeliest first.
    systems: Vec<SystemId>,
    needs: Needs,
    /// Whether its header and length are checked. A core that was chosen is trusted to know better.
    is_checked: bool,
    fingerprint: u32,
    /// What the installed cores for it call themselves.
    core_titles: Vec<String>,
}

/// A ROM as its core gets it.
pub struct Image {
    /// Unpacked and without a copier's header, unless the file holds exactly that.
    changed: Option<Vec<u8>>,
    checksum: (usize, u32),
}

impl Image {
    fn of(bytes: Vec<u8>, is_whole_file: bool) -> Self {
        let checksum = (bytes.len(), checksum::of_bytes(&bytes));
        Self { changed: (!is_whole_file).then_some(bytes), checksum }
    }

    /// Its bytes, unless the ROM's file holds exactly them.
    pub fn changed(&self) -> Option<&[u8]> {
        self.changed.as_deref()
    }

    /// Its length and [checksum].
    pub fn checksum(&self) -> (usize, u32) {
        self.checksum
    }
}

impl Rom {
    /// Reads no more than a few KiB of the file at `path`, or the list of an archive's contents.
    pub fn glance(path: &Path, cores: &Cores) -> Result<Self, NoRom> {
        let found = glance(path, cores).map_err(|miss| match miss {
            Miss::NoGame(cause) => NoRom::NoGame(cause.cleaned(text::printable)),
            Miss::Broken(cause) => NoRom::Broken(fault_of(path, &cause)),
        })?;
        let needs = Needs {
            system: found.systems[0].clone(),
            ending: found.ending,
            disc_ending: found.disc_ending,
            core: None,
        };
        let bare_fingerprint = crc32fast::hash(&found.start) ^ found.length as u32;
        let rom = Self {
            path: path.into(),
            fingerprint: found.packed.as_ref().map_or(bare_fingerprint, |member| member.checksum),
            packed: found.packed,
            systems: found.systems,
            is_checked: !cores.is_chosen(&needs),
            core_titles: cores.titles_for(&needs),
            needs,
        };
        let checked = match rom.packed {
            Some(_) => check_unpacked_length(found.length),
            None => rom.check(&found.start, found.length),
        };
        checked.map_err(|cause| NoRom::Broken(rom.fault(&cause)))?;
        Ok(rom)
    }

    /// The same game with the player's choices for it.
    #[must_use]
    pub fn played_as(mut self, system: Option<&SystemId>, core: Option<&str>) -> Self {
        if let Some(system) = system {
            self.systems = vec![system.clone()];
            self.needs.system = system.clone();
        }
        if let Some(core) = core {
            self.needs.core = Some(core.into());
            self.is_checked = false;
        }
        self
    }

    /// The systems that it may be for, the likeliest first. With several, the player should be asked.
    pub fn systems(&self) -> &[SystemId] {
        &self.systems
    }

    /// The system that it is played as.
    pub fn system(&self) -> &SystemId {
        &self.needs.system
    }

    /// The other files that belong to it and are no games of their own.
    pub fn parts(&self) -> Vec<PathBuf> {
        disc::parts_of(&self.path)
    }

    /// The files of all its discs, in order. Most games have one, which is their own.
    pub(super) fn discs(&self) -> Vec<PathBuf> {
        disc::discs_of(&self.path)
    }

    /// The name of the ROM without its ending. For an archive, it is that of the ROM inside.
    pub fn stem(&self) -> &OsStr {
        let packed = self.packed.as_ref().filter(|member| !member.name.contains('\0'));
        let inside = packed.and_then(|member| member.path().file_stem());
        let inside = inside.filter(|stem| stem.len() <= LONGEST_STEM);
        inside.or(self.path.file_stem()).unwrap_or_default()
    }

    /// What other emulators would call its saves, without the ending and in lower case.
    pub fn save_names(&self) -> Vec<String> {
        let names = [self.path.file_stem(), self.path.file_name(), Some(self.stem())];
        let mut names: Vec<String> =
            names.into_iter().flatten().map(|name| name.to_string_lossy().to_lowercase()).collect();
        // Those of several discs are named after their list.
        names.extend(names.first().and_then(|stem| disc::disc_of(stem)).map(|(name, _)| name));
        names
    }

    /// Whether saves that are sorted by core, by system or by the ROM's own folder would put this
    /// game's into a folder of that name.
    pub fn belongs_in(&self, folder: &str) -> bool {
        let own_folder = self.path.parent().and_then(Path::file_name).map(OsStr::to_string_lossy);
        let mut names: Vec<&str> = self.core_titles.iter().map(String::as_str).collect();
        names.push(self.ending());
        names.extend(own_folder.as_deref());
        if let Some(system) = System::with_id(self.system()) {
            names.extend(system.cores.iter().map(String::as_str).chain(system.own_endings()));
        }
        let name = plain(folder.rsplit(" - ").next().unwrap_or(folder));
        system_of_folder(folder).as_ref() == Some(self.system())
            || (!name.is_empty() && names.into_iter().any(|own| plain(own) == name))
    }

    /// Whether a ROM with that ending, at `place` within `roms/`, may run on the same machine.
    pub fn is_for(&self, ending: &str, place: &Path) -> bool {
        let Some(own) = System::with_id(self.system()) else { return ending == self.ending() };
        if let Some(other) = System::of_ending(ending) {
            return other.machine() == own.machine();
        }
        let folders = place.ancestors().skip(1).filter_map(|folder| folder.file_name()?.to_str());
        let named = folders.filter_map(system_of_folder).find_map(|id| System::with_id(&id));
        let is_near = |other: &System| other.id == own.id || other.discs.as_ref() == Some(&own.id);
        (ending == self.ending() || own.takes(ending)) && named.is_none_or(is_near)
    }

    /// For an archive that is unpacked to be played, the length and CRC-32 of the ROM inside.
    pub fn packed_checksum(&self) -> Option<(u64, u32)> {
        self.packed.as_ref().map(|member| (member.length, member.checksum))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The ending of the ROM itself, in lower case.
    pub fn ending(&self) -> &str {
        &self.needs.ending
    }

    /// Tells most ROMs of the same file name apart. The keys of saves are made from it.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// The ROM, unpacked and checked. Of a large bare file, only samples are read.
    pub fn read(&self) -> Result<Image, Fault> {
        self.image().map_err(|cause| self.fault(&cause))
    }

    pub(super) fn fault(&self, cause: &Message) -> Fault {
        fault_of(&self.path, cause)
    }

    /// All of the ROM as it is in its file or archive, to be changed.
    pub(super) fn unpacked(&self) -> Result<Vec<u8>, Fault> {
        self.bytes().map_err(|cause| self.fault(&cause))
    }

    /// The image of what has been made of [`unpacked`](Self::unpacked).
    pub(super) fn image_of(&self, bytes: Vec<u8>) -> Result<Image, Fault> {
        self.checked(bytes, false).map_err(|cause| self.fault(&cause))
    }

    fn image(&self) -> Result<Image, Message> {
        let (file, length) = open(&self.path)?;
        if self.packed.is_none() && length > checksum::WHOLE {
            let checksum = checksum::of_file(&file).map_err(unreadable)?;
            return Ok(Image { changed: None, checksum: (length as usize, checksum) });
        }
        self.checked(self.bytes()?, self.packed.is_none())
    }

    fn bytes(&self) -> Result<Vec<u8>, Message> {
        let (file, length) = open(&self.path)?;
        let mut bytes = Vec::new();
        if let Some(member) = &self.packed {
            let mut archive = Archive::open(file, &names::ending(&self.path))?;
            bytes = archive.read(member, MOST_ROM_BYTES + 1)?;
            check_unpacked_length(bytes.len() as u64)?;
        } else if length > MOST_ROM_BYTES {
            return Err(msg!("patch-too-large", limit = MOST_ROM_BYTES >> 20));
        } else {
            file.take(length).read_to_end(&mut bytes).map_err(unreadable)?;
        }
        Ok(bytes)
    }

    fn checked(&self, mut bytes: Vec<u8>, is_whole_file: bool) -> Result<Image, Message> {
        self.check(&bytes, bytes.len() as u64)?;
        let header = bytes.len() - without_copier_header(self.ending(), &bytes).len();
        bytes.drain(..header);
        Ok(Image::of(bytes, is_whole_file && header == 0))
    }

    fn check(&self, start: &[u8], length: u64) -> Result<(), Message> {
        let Some(system) = System::of_ending(self.ending()).filter(|_| self.is_checked) else {
            return Ok(());
        };
        checks::check(self.ending(), start, length as usize).map_err(|flaw| match flaw {
            Flaw::Foreign => msg!("rom-foreign", system = system.name),
            Flaw::CutShort(needed) => msg!("rom-truncated", length, needed),
        })
    }
}

impl AsRef<Needs> for Rom {
    fn as_ref(&self) -> &Needs {
        &self.needs
    }
}

fn check_unpacked_length(length: u64) -> Result<(), Message> {
    match length {
        0 => Err(msg!("rom-empty")),
        1..=MOST_ROM_BYTES => Ok(()),
        _ => Err(msg!("rom-unpacks-too-large", limit = MOST_ROM_BYTES >> 20)),
    }
}

pub(super) fn fault_of(path: &Path, cause: &Message) -> Fault {
    let name = text::of_file_name(path.file_name().unwrap_or_default());
    Fault::new(msg!("file-fault", name, cause).cleaned(text::printable))
}
