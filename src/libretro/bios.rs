//! The BIOS files that a core looks for: where they lie, and what to say when they do not.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::cores::Cores;
use super::info::Firmware;
use super::installed::Installed;
use crate::cartridge::Fault;
use crate::language::{Message, alternatives, msg};

/// The most files that a guess names.
const MOST_GUESSES: usize = 3;

pub struct Bios<'a> {
    core: &'a Installed,
    /// The first of the system folders that hold the most of the core's files.
    folder: Option<PathBuf>,
    /// Where a player should put one.
    place: String,
}

impl<'a> Bios<'a> {
    pub fn find(core: &'a Installed, cores: &Cores) -> Self {
        let lacking = |folder: &PathBuf| {
            let missing = || core.info.firmware.iter().filter(|it| !folder.join(&it.path).exists());
            (missing().filter(|file| !file.optional).count(), missing().count())
        };
        let folder = cores.system_folders().filter(|folder| folder.is_dir()).min_by_key(lacking);
        let home = cores.system_folders().next().unwrap_or_else(|| "system".into());
        Self { core, folder, place: format!("{}{MAIN_SEPARATOR}", home.display()) }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Fails if the core cannot do without a BIOS and has none. An `.info` file calls the BIOS of
    /// every region and model required, though a game needs one, so one is enough.
    pub fn check(&self) -> Result<(), Message> {
        let files = &self.core.info.firmware;
        let required: Vec<&Firmware> = files.iter().filter(|file| !file.optional).collect();
        let core = &self.core.name;
        let folder = &self.place;
        match required[..] {
            [only] if !self.has(only) => {
                Err(msg!("core-needs-bios", core, file = only.path, folder))
            }
            [_, _, ..] if !files.iter().any(|file| self.has(file)) => {
                let files = alternatives(required.iter().map(|file| &file.path));
                Err(msg!("core-needs-any-bios", core, files, folder))
            }
            _ => Ok(()),
        }
    }

    /// Why the core did not start, with the missing files that may be behind it.
    pub fn explain(&self, fault: &Fault) -> Message {
        let files = self.core.info.firmware.iter();
        let mut missing: Vec<&Firmware> = files.filter(|file| !self.has(file)).collect();
        missing.sort_by_key(|file| file.optional);
        if missing.is_empty() {
            return fault.message().clone();
        }
        let files = alternatives(missing.iter().take(MOST_GUESSES).map(|file| &file.path));
        msg!("core-may-need-bios", fault = fault.message(), files, folder = self.place)
    }

    fn has(&self, file: &Firmware) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(&file.path).exists())
    }
}
