//! Which system a file is for, from its ending, the folders around it and its header.

use std::path::Path;

use super::cores::Cores;
use super::header::Clue;
use super::names::{self, ARCHIVES, DISCS};
use super::system::{System, SystemId};
use crate::language::{Message, msg};

/// Systems that are asked about before others, as most games with a shared ending are theirs.
const COMMON: [&str; 5] = ["megadrive", "atari2600", "psx", "segacd", "pcenginecd"];

/// Where a file lies, and what could run it.
pub struct Surroundings<'a> {
    cores: &'a Cores,
    /// The systems that its folders name, the nearest first.
    folders: Vec<SystemId>,
}

impl<'a> Surroundings<'a> {
    pub fn of(path: &Path, cores: &'a Cores) -> Self {
        Self { cores, folders: cores.systems_around(path) }
    }

    /// The systems that a file with that ending may be for, the likeliest first, or why it is no game.
    pub fn systems(&self, ending: &str, clue: Option<Clue>) -> Result<Vec<SystemId>, Message> {
        if let Some(system) = System::of_ending(ending) {
            return Ok(vec![system.id.clone()]);
        }
        if let Some(Clue::Sure(ids)) = clue {
            let named = self.folders.iter().find(|folder| ids.contains(&folder.as_str()));
            return Ok(vec![named.cloned().unwrap_or_else(|| ids[0].into())]);
        }
        let likely = if let Some(Clue::Likely(ids)) = clue { ids } else { &[] };
        let is_likely = |system: &SystemId| likely.contains(&system.as_str());
        let likely_folder = || self.folders.iter().find(|folder| is_likely(folder)).cloned();
        if let Some(system) = self.by_folder(ending).or_else(likely_folder) {
            return Ok(vec![system]);
        }
        let mut systems = self.candidates(ending);
        if let Some(chosen) = self.cores.chosen(ending) {
            return Ok(vec![self.system_of_chosen(chosen, &systems, ending)]);
        }
        // An arcade set keeps its hard disk in a folder beside it.
        let is_part_of_set = ending == "chd" && self.folder_of_sets().is_some();
        if let Some(folder) = self.folders.first()
            && (names::is_vague(ending) || is_part_of_set)
        {
            return Err(msg!("rom-not-of-folder", ending, system = self.cores.name_of(folder)));
        }
        if systems.iter().any(is_likely) {
            systems.retain(is_likely);
        } else if !likely.is_empty() && systems.iter().all(|it| System::with_id(it).is_some()) {
            systems = likely.iter().map(|&id| id.into()).collect();
        }
        if systems.is_empty() && DISCS.contains(&ending) {
            systems = by_commonness(System::all().iter().filter(|system| system.takes(ending)));
        }
        if systems.is_empty() { Err(msg!("rom-unknown-system", ending)) } else { Ok(systems) }
    }

    /// Whether a file in an archive could be the game, by its ending alone.
    pub fn may_be_packed_rom(&self, ending: &str) -> bool {
        let is_known = || System::all().iter().any(|system| system.takes(ending));
        let is_claimed = || self.cores.all().any(|core| core.claims(ending));
        !ARCHIVES.contains(&ending)
            && (is_known() || is_claimed() || self.cores.chosen(ending).is_some())
    }

    /// The system of the nearest folder whose games have that ending.
    pub fn by_folder(&self, ending: &str) -> Option<SystemId> {
        self.folders.iter().find_map(|folder| {
            let known = System::with_id(folder);
            let discs = known.and_then(|it| it.discs.as_ref()).filter(|_| DISCS.contains(&ending));
            // Cores of cartridges claim `.bin` in case, and then any data would be a game.
            let is_data = known.is_some_and(|it| !it.sets && it.endings().next().is_some())
                && names::is_vague(ending);
            let is_part_of_set = known.is_some_and(|it| it.sets) && ending == "chd";
            let takes = known.is_some_and(|system| system.takes(ending))
                || (!is_data && !is_part_of_set && self.has_core(folder, ending));
            discs.or(takes.then_some(folder)).cloned()
        })
    }

    /// The system of the nearest folder, if its games are whole archives.
    pub fn folder_of_sets(&self) -> Option<SystemId> {
        self.folders.first().filter(|it| System::with_id(it).is_some_and(|it| it.sets)).cloned()
    }

    /// The system whose core would take an archive whole, where no one ROM can be taken out of it.
    pub fn taker_of_archive(&self, kind: &str, looks_like_set: bool) -> Option<SystemId> {
        let arcade = SystemId::from("arcade");
        let sets = self.folders.iter().find(|it| System::with_id(it).is_some_and(|it| it.sets));
        let chosen = self.cores.chosen(kind).map(|it| self.system_of_chosen(it, &[], kind));
        let by_core = match self.folders.first() {
            Some(folder) => self.has_core(folder, kind).then(|| folder.clone()),
            None => (looks_like_set && self.has_core(&arcade, kind)).then_some(arcade),
        };
        sets.cloned().or(by_core).or(chosen)
    }

    /// Whether an installed core looks for a file of that name among its firmware.
    pub fn is_firmware(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default();
        let mut files = self.cores.all().flat_map(|core| &core.info.firmware);
        files
            .any(|file| name.eq_ignore_ascii_case(file.path.rsplit('/').next().unwrap_or_default()))
    }

    fn has_core(&self, system: &SystemId, ending: &str) -> bool {
        self.cores.all().any(|core| core.systems.contains(system) && core.runs(system, ending))
    }

    /// The systems for which a core is installed that takes the ending.
    fn candidates(&self, ending: &str) -> Vec<SystemId> {
        let is_served =
            |system: &&System| system.takes(ending) && self.has_core(&system.id, ending);
        let mut systems = by_commonness(System::all().iter().filter(is_served));
        let has_usual = !systems.is_empty();
        for core in self.cores.all().filter(|core| core.claims(ending)) {
            if (core.has_own_system() || !has_usual) && !systems.contains(&core.systems[0]) {
                systems.push(core.systems[0].clone());
            }
        }
        systems
    }

    fn system_of_chosen(&self, chosen: &str, candidates: &[SystemId], ending: &str) -> SystemId {
        let own = self.cores.named(chosen).map(|core| core.systems).unwrap_or_default();
        let shared = candidates.iter().find(|system| own.contains(system));
        let is_installed = |system: &&SystemId| {
            System::with_id(system).is_some()
                || self.cores.all().any(|it| it.systems.contains(system))
        };
        shared.or(own.first().filter(is_installed)).cloned().unwrap_or_else(|| ending.into())
    }
}

fn by_commonness<'a>(systems: impl Iterator<Item = &'a System>) -> Vec<SystemId> {
    let mut ids: Vec<SystemId> = systems.map(|system| system.id.clone()).collect();
    ids.sort_by_key(|id| COMMON.iter().position(|it| *it == id.as_str()).unwrap_or(COMMON.len()));
    ids
}
