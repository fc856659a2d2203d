//! The files beside a ROM that bear its name: a patch, and cheats.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::cheats::{self, NamedCheat};
use super::checks::without_copier_header;
use super::glance::{open, unreadable};
use super::message::MOST_ROM_BYTES;
use super::patch::{self, Flaw};
use super::rom::{Image, Rom, fault_of};
use crate::cartridge::{Fault, encoding, text};
use crate::language::{Message, msg};

/// The largest `.cht` file, in bytes.
const MOST_CHEAT_BYTES: u64 = 16 << 20;

/// The ROM as its core is to get it: with its patch applied, if it has one.
pub fn patched(rom: &Rom) -> Result<Image, Fault> {
    let Some(path) = patch_file(rom) else { return rom.read() };
    let refusal = |cause: Message| fault_of(&path, &cause);
    if rom.discs().len() > 1 || !rom.parts().is_empty() {
        return Err(refusal(msg!("patch-of-disc")));
    }
    let patch = read(&path, MOST_ROM_BYTES).map_err(refusal)?;
    let bytes = rom.unpacked()?;
    // Most are made for a ROM without what a copier put before it.
    let patched = match patch::apply(&patch, &bytes) {
        Err(Flaw::OtherRom(_)) => patch::apply(&patch, without_copier_header(rom.ending(), &bytes)),
        done => done,
    };
    rom.image_of(patched.map_err(|flaw| refusal(words(flaw, &bytes)))?)
}

pub fn patch_file(rom: &Rom) -> Option<PathBuf> {
    patch::ENDINGS.into_iter().find_map(|ending| beside(rom, ending))
}

pub fn has_cheats(rom: &Rom) -> bool {
    beside(rom, "cht").is_some()
}

/// None, if it has no file of them.
pub fn cheats_of(rom: &Rom) -> Result<Vec<NamedCheat>, Fault> {
    let Some(path) = beside(rom, "cht") else { return Ok(Vec::new()) };
    let bytes = read(&path, MOST_CHEAT_BYTES).map_err(|cause| fault_of(&path, &cause))?;
    let cheats = cheats::parse(&text::with_plain_line_ends(encoding::decode(&bytes).0));
    if cheats.is_empty() { Err(fault_of(&path, &msg!("cheats-none"))) } else { Ok(cheats) }
}

/// The file that is named as the ROM or its archive, but for that ending.
fn beside(rom: &Rom, ending: &str) -> Option<PathBuf> {
    let stems = [rom.path().file_stem(), Some(rom.stem()), rom.path().file_name()];
    let names = stems.into_iter().flatten().flat_map(|stem| {
        [ending.into(), ending.to_uppercase()].map(|it| [stem, it.as_ref()].join(OsStr::new(".")))
    });
    names.map(|name| rom.path().with_file_name(name)).find(|path| path.is_file())
}

fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let (file, length) = open(path)?;
    if length > limit {
        return Err(msg!("disk-over-limit", size = format!("{} MiB", limit >> 20)));
    }
    let mut bytes = Vec::new();
    file.take(length).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn words(flaw: Flaw, rom: &[u8]) -> Message {
    let hex = |checksum: u32| format!("{checksum:08X}");
    match flaw {
        Flaw::Foreign => msg!("patch-foreign"),
        Flaw::Damaged => msg!("patch-damaged"),
        Flaw::OtherRom(wanted) => {
            msg!("patch-other-rom", wanted = hex(wanted), found = hex(crc32fast::hash(rom)))
        }
        Flaw::WrongResult => msg!("patch-wrong-result"),
        Flaw::TooLarge => msg!("rom-unpacks-too-large", limit = MOST_ROM_BYTES >> 20),
    }
}
