//! Starting a ROM in a core, with its temporary folders, its BIOS files and the core's options.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bios::Bios;
use super::checks;
use super::companions;
use super::content::{self, Content};
use super::cores::Cores;
use super::installed::Installed;
use super::machine::{Machine, StartFailure};
use super::message::{Launch, PackedBattery};
use super::plugs::Plugs;
use super::region::{PAL_OPTIONS, Region};
use super::rom::{Image, Rom};
use super::save_folder::SaveFolder;
use crate::cartridge::{Battery, Fault, Tuning, text};
use crate::language::{Language, Message, msg};

/// What it takes to start one ROM, as often as need be.
#[derive(Clone)]
pub struct Launcher {
    rom: Rom,
    cores: Arc<Cores>,
    plugs: Plugs,
    /// The options that are chosen over the config's as it starts.
    options: BTreeMap<String, String>,
}

impl Launcher {
    pub fn new(rom: Rom, cores: Arc<Cores>, plugs: Plugs, tuning: &Tuning) -> Self {
        Self { rom, cores, plugs, options: tuning.options.clone() }
    }

    /// The same, with other options over the config's.
    pub fn under(&self, options: BTreeMap<String, String>) -> Self {
        Self { options, ..self.clone() }
    }

    pub fn rom(&self) -> &Rom {
        &self.rom
    }

    pub fn plugs(&self) -> Plugs {
        self.plugs
    }

    pub fn system_name(&self) -> String {
        self.cores.name_of(self.rom.system())
    }

    /// The core for a new game. One that cannot serve all the pads gives way to one that can.
    pub fn core(&self) -> Result<Installed, Fault> {
        let best =
            self.cores.core_for(self.rom.as_ref()).map_err(|advice| self.rom.fault(&advice))?;
        if self.plugs.work_in(&best.name) {
            return Ok(best);
        }
        let mut others = self.possible_cores().into_iter();
        Ok(others.find(|core| self.plugs.work_in(&core.name)).unwrap_or(best))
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
        bios.check().map_err(|advice| self.rom.fault(&advice))?;
        let unwritable = |cause| self.rom.fault(&content::unwritable(&cause));
        let scratch =
            tempfile::Builder::new().prefix("couchcade-").tempdir().map_err(unwritable)?;
        let folder = |name: &str| {
            let folder = scratch.path().join(name);
            fs::create_dir(&folder).map(|()| folder).map_err(unwritable)
        };
        let content = Content::prepare(&self.rom, image, core, &self.cores, &folder("rom")?)?;
        let stem = content.file.file_stem().unwrap_or_default();
        let launch = Launch {
            core: core.path.clone().into(),
            save_folder: SaveFolder::new(folder("saves")?, stem),
            rom: with_native_separators(&content.file),
            more_discs: content.more_discs.iter().map(|it| with_native_separators(it)).collect(),
            system_folder: match bios.folder() {
                Some(folder) => folder.into(),
                None => folder("system")?.into(),
            },
            scratch: scratch.path().into(),
            options: self.in_full(self.tuning()).options,
            language: Language::present().code().into(),
            plugs: self.plugs,
            battery: PackedBattery::of(battery),
            rescue_to: battery.rescue_to.clone().map(PathBuf::into_os_string),
        };
        Machine::start(&core.name, launch, scratch).map_err(|failure| match failure {
            // Disks need a BIOS that their cores call optional, because cartridges do without.
            StartFailure::Game(fault) if !checks::is_cartridge(self.rom.ending()) => {
                self.rom.fault(&bios.explain(&fault))
            }
            StartFailure::Game(fault) | StartFailure::Core(fault) => {
                self.rom.fault(fault.message())
            }
        })
    }

    /// What a machine is tuned to as it starts. Cheats follow with its first input.
    pub fn tuning(&self) -> Tuning {
        Tuning { options: self.options.clone(), ..Tuning::default() }
    }

    /// `tuning` over the config's options.
    pub fn in_full(&self, tuning: Tuning) -> Tuning {
        let mut options = self.core_options();
        for (key, value) in self.plugs.core_options() {
            options.entry(key.into()).or_insert(value.into());
        }
        options.extend(tuning.options);
        Tuning { options, ..tuning }
    }

    /// What the player should know of how `core` has started: mistakes in the options that the
    /// config sets for it, discs or pads that it cannot reach, and a patch.
    pub fn warnings(&self, core: &Installed, machine: &Machine) -> Vec<Message> {
        let installed: Vec<&str> = self.cores.all().map(|core| core.name.as_str()).collect();
        let mut warnings = machine.options().mistakes(self.cores.options(), &core.name, &installed);
        if machine.tray().map_or(1, |tray| tray.count as usize) < self.rom.discs().len() {
            warnings.push(msg!("core-cannot-change-discs", core = core.name));
        }
        if !self.plugs.work_in(&core.name) {
            warnings.push(msg!("core-two-pads-only", core = core.name));
        }
        if let Some(patch) = companions::patch_file(&self.rom) {
            let file = text::of_file_name(patch.file_name().unwrap_or_default());
            warnings.push(msg!("patch-applied", file = text::printable(&file)));
        }
        warnings
    }

    /// Many ROMs tell their region by name alone, and a European one runs too fast at 60 Hz.
    fn core_options(&self) -> BTreeMap<String, String> {
        let mut options = self.cores.options().clone();
        let names = [self.rom.stem(), self.rom.path().file_name().unwrap_or_default()];
        let region = names.iter().find_map(|name| Region::of_name(&name.to_string_lossy()));
        if region == Some(Region::Pal) {
            for (key, value) in PAL_OPTIONS {
                options.entry(key.into()).or_insert(value.into());
            }
        }
        options
    }
}

/// An id has `/` on Windows too, where some cores look for a file's folder by `\` alone.
fn with_native_separators(path: &Path) -> OsString {
    PathBuf::from_iter(path.components()).into()
}
