//! Booting a ROM in the right core, with its BIOS files and the core's options.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::cores::{Cores, Installed};
use super::emulator::{Emulator, Game};
use super::rom::Rom;
use super::system::{self, System};
use super::wire::Launch;
use crate::cartridge::{Battery, Fault, OptionFile, Options};

const PAL_TAGS: [&str; 3] = ["(Europe)", "(E)", "(PAL)"];

pub fn boot(
    rom: &Rom,
    cores: &Cores,
    options: &Options,
    battery: &Battery,
) -> Result<Emulator, Fault> {
    let whole = rom.read()?;
    let bytes = system::without_copier_header(&rom.ending, &whole);
    let core = cores.core_for(&rom.ending).map_err(|advice| rom.fault(advice))?;
    let system_folder = system_folder(&core, cores);
    let missing = |optional| missing_bios(&core, system_folder.as_deref(), optional);
    if let Some(bios) = missing(false) {
        return Err(rom.fault(format!("the core {} needs {bios}", core.name)));
    }
    let unprepared =
        |cause: io::Error| rom.fault(format!("no temporary file can be made: {cause}"));
    let scratch = tempfile::Builder::new().prefix("couchcade-").tempdir().map_err(unprepared)?;
    // Some cores insist on a real file.
    let mut file = rom.path.clone();
    if rom.packed.is_some() || bytes.len() < whole.len() {
        file = scratch.path().join("game").with_extension(&rom.ending);
        fs::write(&file, bytes).map_err(unprepared)?;
    }
    let launch = Launch {
        core: core.path.clone().into(),
        rom: file.into(),
        system_folder: system_folder.as_deref().unwrap_or(scratch.path()).into(),
        scratch: scratch.path().into(),
        options: core_options(rom, cores),
        adapter: options.choice("adapter") == "on",
    };
    let game = Game {
        system: system_name(rom, Some(&core)),
        core_name: core.name.clone(),
        rom: (bytes.len(), crc32fast::hash(bytes)),
        launch,
        _scratch: scratch,
    };
    let kept = Some(&battery.memory[..]).filter(|memory| !memory.is_empty());
    Emulator::boot(game, kept.or(options.file("battery").map(OptionFile::bytes))).map_err(|fault| {
        // Disks need a BIOS that their cores call optional, because cartridges do without.
        match missing(true).filter(|_| System::of(&rom.ending).is_none()) {
            Some(bios) => rom.fault(format!("{fault}; it may need {bios}")),
            None => rom.fault(fault),
        }
    })
}

/// Most NES ROMs tell their region by their name alone, and a European one runs too fast at 60 Hz.
fn core_options(rom: &Rom, cores: &Cores) -> BTreeMap<String, String> {
    let mut options = cores.choices.options.clone();
    let name = rom.path.file_name().unwrap_or_default().to_string_lossy();
    if PAL_TAGS.iter().any(|tag| name.contains(tag)) {
        options.entry("nestopia_favored_system".into()).or_insert("pal".into());
    }
    options
}

pub fn system_name(rom: &Rom, core: Option<&Installed>) -> String {
    let known = System::of(&rom.ending).map(|system| system.name.into());
    known.or_else(|| core?.info.system.clone()).unwrap_or_else(|| rom.ending.to_uppercase())
}

/// The first of the folders that hold the most of this core's BIOS files.
fn system_folder(core: &Installed, cores: &Cores) -> Option<PathBuf> {
    let lacking = |folder: &PathBuf| {
        core.info.firmware.iter().filter(|bios| !folder.join(&bios.path).exists()).count()
    };
    cores.system_folders().filter(|folder| folder.is_dir()).min_by_key(lacking)
}

/// The first BIOS file that is not in `folder`, and where to put it.
fn missing_bios(core: &Installed, folder: Option<&Path>, optional: bool) -> Option<String> {
    let mut wanted = core.info.firmware.iter().filter(|bios| bios.optional == optional);
    let bios =
        wanted.find(|bios| !folder.is_some_and(|folder| folder.join(&bios.path).exists()))?;
    Some(format!("the BIOS file {} in system/ in the home", bios.path))
}
