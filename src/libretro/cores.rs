//! Which cores are installed, and which of them runs which game.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::env::consts::DLL_EXTENSION;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::art::Look;
use super::installed::{Installed, core_folders, core_name, cores_in, retroarch_folders};
use super::names::{self, ARCHIVES, NO_ROMS};
use super::system::{System, SystemId, plain, system_of_folder};
use crate::cartridge::{Color, Shape, text};
use crate::language::{Message, msg};

/// How many of the folders around a file may name its system.
const FOLDER_DEPTH: usize = 5;

/// What `config.toml` says about cores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoreChoices {
    /// For a system's id or a file ending, the name or path of the core to use.
    pub by_ending: BTreeMap<String, String>,
    /// Values for the cores' own options.
    pub options: BTreeMap<String, String>,
}

/// All of a game that decides on its core.
#[derive(Clone, Debug)]
pub struct Needs {
    pub system: SystemId,
    /// That of the file which the core gets, in lower case.
    pub ending: String,
    /// For a list of discs, the ending of the first. A core that reads no lists gets that disc.
    pub disc_ending: Option<String>,
    /// The core that the player chose for this one game.
    pub core: Option<String>,
}

/// What is known of a system.
pub struct SystemFacts {
    pub name: String,
    pub shell: Color,
    pub shape: Shape,
    /// Only where the system alone tells.
    pub players: Option<RangeInclusive<usize>>,
    /// What to do, if no core for it is installed.
    pub advice: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoreName {
    /// As `[cores]` writes it.
    pub id: String,
    pub title: String,
}

/// The cores as they stood at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Cores {
    /// `cores/` in the home.
    own_folder: Option<PathBuf>,
    /// The home as it was named, and as it really lies.
    homes: Vec<PathBuf>,
    choices: CoreChoices,
    /// The cores of each folder, the home's first.
    folders: Vec<Vec<Installed>>,
    /// Every ending that a ROM may have.
    endings: BTreeSet<String>,
}

impl Cores {
    /// Looks in `own_folder`, in RetroArch's folders and in the system's.
    pub fn find(own_folder: Option<PathBuf>, choices: CoreChoices) -> Self {
        let usual = core_folders();
        Self::in_folders(own_folder, &usual, choices)
    }

    pub(super) fn in_folders(
        own_folder: Option<PathBuf>,
        usual: &[PathBuf],
        choices: CoreChoices,
    ) -> Self {
        let folders: Vec<_> = own_folder.iter().chain(usual).map(|it| cores_in(it)).collect();
        let claimed = folders.iter().flatten().flat_map(|core| &core.info.endings);
        let claimed = claimed.map(String::as_str).filter(|ending| !NO_ROMS.contains(ending));
        let known = System::all().iter().flat_map(System::endings).chain(ARCHIVES);
        let chosen = choices.by_ending.keys().map(String::as_str);
        let endings = claimed.chain(known).chain(chosen).map(str::to_lowercase).collect();
        let home = own_folder.as_deref().and_then(Path::parent);
        let real_home = home.and_then(|home| home.canonicalize().ok());
        let homes = home.map(Path::to_owned).into_iter().chain(real_home).collect();
        Self { own_folder, homes, choices, folders, endings }
    }

    /// Where [`find`](Self::find) looks.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.own_folder.clone().into_iter().chain(core_folders())
    }

    /// The cores as they are now, if any was installed or removed.
    pub fn refreshed(&self) -> Option<Self> {
        Some(Self::find(self.own_folder.clone(), self.choices.clone())).filter(|now| now != self)
    }

    /// Changes when anything does that a glance at a ROM depends on.
    pub fn digest(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        System::digest().hash(&mut hasher);
        self.choices.by_ending.hash(&mut hasher);
        for core in self.all() {
            (&core.name, &core.info).hash(&mut hasher);
        }
        hasher.finish() as u32
    }

    /// Whether a file of that name is worth a glance. It reads no disk.
    pub fn may_be_rom(&self, path: &Path) -> bool {
        self.endings.contains(&names::ending(path))
    }

    pub fn about(&self, system: &SystemId) -> SystemFacts {
        let known = System::with_id(system);
        let Look { shell, shape, .. } = Look::of(system);
        let name = self.name_of(system);
        let takes_its_games = |core: &Installed| {
            core.systems.contains(system)
                || known.is_some_and(|it| it.endings().any(|ending| core.runs(system, ending)))
        };
        let is_chosen = self.chosen(system.as_str()).is_some()
            || known.is_some_and(|it| it.own_endings().any(|ending| self.chosen(ending).is_some()));
        let has_core = is_chosen || self.all().any(takes_its_games);
        let advice = (!has_core).then(|| match known.and_then(System::package) {
            Some(package) => msg!("rom-install", package),
            None => msg!("rom-install-core", system = name),
        });
        let players = known.filter(|system| system.handheld).map(|_| 1..=1);
        SystemFacts { name, shell, shape, players, advice }
    }

    /// The cores that could run the game as its present system, the best first.
    pub fn able_to_run(&self, rom: &impl AsRef<Needs>) -> Vec<CoreName> {
        let mut names: Vec<CoreName> = Vec::new();
        for core in self.ranked(rom.as_ref()) {
            if names.iter().all(|other| other.id != core.name) {
                let title = core.info.title.as_ref().unwrap_or(&core.name);
                names.push(CoreName { id: core.name.clone(), title: text::printable(title) });
            }
        }
        names
    }

    /// The id of the core that a new game would run in.
    pub fn core_of(&self, rom: &impl AsRef<Needs>) -> Option<String> {
        self.core_for(rom.as_ref()).ok().map(|core| core.name)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Installed> + Clone {
        self.folders.iter().flatten()
    }

    pub(super) fn name_of(&self, system: &SystemId) -> String {
        if let Some(known) = System::with_id(system) {
            return known.name.clone();
        }
        let info = self.all().find(|core| core.systems[0] == *system).map(|core| &core.info);
        let named = info.and_then(|info| info.system_name.as_ref().or(info.databases.first()));
        let ending = info.and_then(|info| info.endings.first()).map(String::as_str);
        let unnamed = || ending.unwrap_or(system.as_str()).to_uppercase();
        text::printable(&named.cloned().unwrap_or_else(unnamed))
    }

    /// The systems that the folders around `path` name, the nearest first. The home's own name and
    /// those above it do not count.
    pub(super) fn systems_around(&self, path: &Path) -> Vec<SystemId> {
        let folders = path.ancestors().skip(1).take(FOLDER_DEPTH);
        let within = folders.take_while(|folder| !self.homes.iter().any(|home| home == folder));
        let of_core = |name: &str| {
            let name = plain(name);
            let mut cores = self.all().filter(|core| core.has_own_system());
            let core = cores.find(|core| core.info.system_names().any(|own| plain(own) == name))?;
            Some(core.systems[0].clone())
        };
        let names = within.filter_map(|folder| folder.file_name()?.to_str());
        names.filter_map(|name| system_of_folder(name).or_else(|| of_core(name))).collect()
    }

    /// What the config names for a system's id or an ending.
    pub(super) fn chosen(&self, key: &str) -> Option<&str> {
        let mut choices = self.choices.by_ending.iter();
        choices.find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, core)| core.as_str())
    }

    /// Whether the player has said which core runs the game.
    pub(super) fn is_chosen(&self, needs: &Needs) -> bool {
        self.choice(needs).is_some()
    }

    /// The core for a new game, or what to do to get one.
    pub(super) fn core_for(&self, needs: &Needs) -> Result<Installed, Message> {
        if let Some(chosen) = self.choice(needs) {
            return self.named(chosen);
        }
        self.ranked(needs).first().map(|&core| core.clone()).ok_or_else(|| self.lack(needs))
    }

    /// The cores that a suspended game may go on in, in the order of their folders. Where the
    /// player has made a choice, in the config or in the home's `cores/`, only that counts.
    pub(super) fn possible_for(&self, needs: &Needs) -> Vec<Installed> {
        if let Some(chosen) = self.choice(needs) {
            return self.named(chosen).into_iter().collect();
        }
        let mut able: Vec<_> = self.able(needs).collect();
        if able.iter().any(|&(folder, core)| self.is_own(folder) && !core.info.uses_gpu) {
            able.retain(|&(folder, _)| self.is_own(folder));
        }
        able.sort_by_key(|&(folder, core)| {
            (core.info.uses_gpu, folder, place_among_good(core, &needs.system).is_none())
        });
        able.into_iter().map(|(_, core)| core.clone()).collect()
    }

    /// What the game's cores call themselves, as RetroArch names its folders of saves.
    pub(super) fn titles_for(&self, needs: &Needs) -> Vec<String> {
        let chosen = self.choice(needs).and_then(|chosen| self.installed_as(chosen));
        let cores = chosen.into_iter().chain(self.able(needs).map(|(_, core)| core));
        let titles: BTreeSet<String> = cores.filter_map(|core| core.info.title.clone()).collect();
        titles.into_iter().collect()
    }

    /// The config's values for the cores' own options.
    pub(super) fn options(&self) -> &BTreeMap<String, String> {
        &self.choices.options
    }

    /// The folders in which BIOS files may lie, the home's first.
    pub(super) fn system_folders(&self) -> impl Iterator<Item = PathBuf> {
        let home = self.homes.first().cloned();
        home.into_iter().chain(retroarch_folders()).map(|folder| folder.join("system"))
    }

    /// The core that the config means by a name or a path.
    pub(super) fn named(&self, chosen: &str) -> Result<Installed, Message> {
        let path = match (chosen.strip_prefix("~/"), env::home_dir()) {
            (Some(rest), Some(own)) => own.join(rest),
            _ => self.homes.first().map_or(Path::new("."), PathBuf::as_path).join(chosen),
        };
        if path.is_file() {
            return Ok(Installed::at(path));
        }
        let is_name = Path::new(chosen).components().count() == 1;
        self.installed_as(chosen).filter(|_| is_name).cloned().ok_or_else(|| {
            let complaint = msg!("core-not-installed", core = chosen);
            let names = self.all().map(|core| &core.name);
            text::corrected(&complaint, chosen, names).unwrap_or(complaint)
        })
    }

    fn installed_as(&self, chosen: &str) -> Option<&Installed> {
        let wanted = core_name(Path::new(chosen)).replace('-', "_");
        self.all().find(|core| core.name.replace('-', "_") == wanted)
    }

    /// A core that was chosen for the game and has since been removed gives way to the others.
    fn choice<'a>(&'a self, needs: &'a Needs) -> Option<&'a str> {
        let own = needs.core.as_deref().filter(|core| self.installed_as(core).is_some());
        own.or_else(|| self.chosen(needs.system.as_str())).or_else(|| self.chosen(&needs.ending))
    }

    fn ranked(&self, needs: &Needs) -> Vec<&Installed> {
        let mut able: Vec<_> = self.able(needs).collect();
        able.sort_by_key(|&(folder, core)| {
            let place = place_among_good(core, &needs.system);
            let is_foreign = !core.has_own_system() && !core.systems.contains(&needs.system);
            (core.info.uses_gpu, !self.is_own(folder), is_foreign, place.is_none(), folder, place)
        });
        able.into_iter().map(|(_, core)| core).collect()
    }

    /// Each core for the game, with the number of its folder.
    fn able(&self, needs: &Needs) -> impl Iterator<Item = (usize, &Installed)> {
        let folders = self.folders.iter().enumerate();
        let all = folders.flat_map(|(folder, cores)| cores.iter().map(move |core| (folder, core)));
        all.filter(move |(_, core)| {
            let mut endings = std::iter::once(&needs.ending).chain(&needs.disc_ending);
            endings.any(|ending| core.runs(&needs.system, ending))
        })
    }

    /// Why no core can run the game.
    fn lack(&self, needs: &Needs) -> Message {
        let ending = &needs.ending;
        let Some(known) = System::with_id(&needs.system) else {
            return msg!("core-none-for-ending", ending);
        };
        let system = &known.name;
        if self.all().any(|core| core.systems.contains(&known.id)) {
            return msg!("core-none-for-format", system, ending);
        }
        let file = known.cores.first().map(|core| format!("{core}_libretro.{DLL_EXTENSION}"));
        match (known.package(), file) {
            (Some(package), Some(file)) => msg!("core-none-but-package", system, package, file),
            (None, Some(file)) => msg!("core-none-but-file", system, file),
            (_, None) => msg!("core-none", system),
        }
    }

    /// Whether the folder with that number is the home's.
    fn is_own(&self, folder: usize) -> bool {
        folder == 0 && self.own_folder.is_some()
    }
}

fn place_among_good(core: &Installed, system: &SystemId) -> Option<usize> {
    System::with_id(system)?.cores.iter().position(|name| *name == core.name)
}
