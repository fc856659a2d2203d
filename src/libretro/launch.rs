//! Starting a ROM in a core, with its temporary folders, its BIOS files and the core's options.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use tempfile::TempDir;

use super::bios::Bios;
use super::checks;
use super::core_options::Offered;
use super::cores::Cores;
use super::installed::Installed;
use super::machine::{Machine, StartFailure};
use super::message::{Launch, PackedBattery};
use super::rom::{Image, Rom};
use super::save_folder::SaveFolder;
use crate::cartridge::{Battery, Fault};

const PAL_TAGS: [&str; 3] = ["(Europe)", "(E)", "(PAL)"];

/// What it takes to start one ROM, as often as need be.
pub struct Launcher {
    rom: Rom,
    cores: Arc<Cores>,
    /// Whether to plug in the system's adapter for four pads.
    adapter: bool,
}

impl Launcher {
    pub fn new(rom: Rom, cores: Arc<Cores>, adapter: bool) -> Self {
        Self { rom, cores, adapter }
    }

    pub fn rom(&self) -> &Rom {
        &self.rom
    }

    pub fn system_name(&self) -> String {
        self.cores.name_of(self.rom.system())
    }

    /// The core for a new game.
    pub fn core(&self) -> Result<Installed, Fault> {
        self.cores.core_for(self.rom.as_ref()).map_err(|advice| self.rom.fault(&advice))
    }

    /// The cores that a suspended game may go on in.
    pub fn possible_cores(&self) -> Vec<Installed> {
        self.cores.possible_for(self.rom.as_ref())
    }

    pub fn start(
        &self,
        core: &Installed,
        image: &Image,
        battery: &Battery,
    ) -> Result<Machine, Fault> {
        let bios = Bios::find(core, &self.cores);
        bios.check().map_err(|advice| self.rom.fault(&advice.into()))?;
        let (launch, scratch) =
            self.prepare(core, image, bios.folder(), battery).map_err(|cause| {
                self.rom.fault(&format!("no temporary file can be made: {cause}").into())
            })?;
        Machine::start(&core.name, launch, scratch).map_err(|failure| {
            // Disks need a BIOS that their cores call optional, because cartridges do without.
            let hint = bios.hint().filter(|_| !checks::is_cartridge(self.rom.ending()));
            match (failure, hint) {
                (StartFailure::Game(fault), Some(hint)) => {
                    self.rom.fault(&format!("{fault}; {hint}").into())
                }
                (StartFailure::Game(fault) | StartFailure::Core(fault), _) => {
                    self.rom.fault(fault.message())
                }
            }
        })
    }

    /// What is wrong with the options that the config sets for `core`.
    pub fn option_mistakes(&self, core: &Installed, offered: &Offered) -> Vec<String> {
        let installed: Vec<&str> = self.cores.all().map(|core| core.name.as_str()).collect();
        offered.mistakes(self.cores.options(), &core.name, &installed)
    }

    fn prepare(
        &self,
        core: &Installed,
        image: &Image,
        system_folder: Option<&Path>,
        battery: &Battery,
    ) -> io::Result<(Launch, TempDir)> {
        let scratch = tempfile::Builder::new().prefix("couchcade-").tempdir()?;
        let folder = |name: &str| {
            let folder = scratch.path().join(name);
            fs::create_dir(&folder).map(|()| folder)
        };
        let mut file = self.rom.path().to_owned();
        // Some cores insist on a real file, and they name their saves after it.
        if let Some(bytes) = image.changed() {
            let mut name = self.rom.stem().to_owned();
            name.push(format!(".{}", self.rom.ending()));
            file = folder("rom")?.join(name);
            fs::write(&file, bytes)?;
        }
        let launch = Launch {
            core: core.path.clone().into(),
            rom: file.into(),
            system_folder: match system_folder {
                Some(folder) => folder.into(),
                None => folder("system")?.into(),
            },
            save_folder: SaveFolder::new(folder("saves")?, self.rom.stem()),
            scratch: scratch.path().into(),
            options: self.core_options(),
            adapter: self.adapter,
            battery: PackedBattery::of(battery),
            rescue_to: battery.rescue_to.clone().map(PathBuf::into_os_string),
        };
        Ok((launch, scratch))
    }

    /// Most NES ROMs tell their region by name alone, and a European one runs too fast at 60 Hz.
    fn core_options(&self) -> BTreeMap<String, String> {
        let mut options = self.cores.options().clone();
        let name = self.rom.path().file_name().unwrap_or_default().to_string_lossy();
        if PAL_TAGS.iter().any(|tag| name.contains(tag)) {
            options.entry("nestopia_favored_system".into()).or_insert("pal".into());
        }
        options
    }
}
