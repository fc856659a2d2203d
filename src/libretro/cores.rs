//! Which cores are installed, and which of them runs which kind of file.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::env::consts::{ARCH, DLL_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};

use super::installed::{Installed, core_name, retroarch_folders};
use super::system::{System, good_cores};
use crate::cartridge::text;

/// Names the folders to search in place of the usual ones, separated as in `PATH`.
const SEARCH_VARIABLE: &str = "COUCHCADE_CORE_PATH";
const CORE_FOLDERS: [&str; 3] =
    ["/usr/local/lib/libretro", "/usr/lib/libretro", "/usr/lib64/libretro"];

/// What `config.toml` says about cores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoreChoices {
    /// For a file ending such as `nes`, the name or path of the core to use.
    pub by_ending: BTreeMap<String, String>,
    /// Values for the cores' own options.
    pub options: BTreeMap<String, String>,
}

/// The cores as they stood at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Cores {
    /// `cores/` in the home.
    own_folder: Option<PathBuf>,
    choices: CoreChoices,
    /// The cores of each folder, the home's first.
    folders: Vec<Vec<Installed>>,
}

impl Cores {
    /// Looks in `own_folder`, in RetroArch's folders and in the system's.
    pub fn find(own_folder: Option<PathBuf>, choices: CoreChoices) -> Self {
        let usual = match env::var_os(SEARCH_VARIABLE) {
            Some(folders) => env::split_paths(&folders).collect(),
            None => usual_folders(),
        };
        let folders = own_folder.iter().chain(&usual).map(|folder| cores_in(folder)).collect();
        Self { own_folder, choices, folders }
    }

    /// The cores as they are now, if any was installed or removed.
    pub fn refreshed(&self) -> Option<Self> {
        Some(Self::find(self.own_folder.clone(), self.choices.clone())).filter(|now| now != self)
    }

    /// Whether a file with that ending, in lower case, is a ROM.
    pub fn knows(&self, ending: &str) -> bool {
        let claimed = || self.folders.iter().flatten().any(|core| core.claims(ending));
        System::of(ending).is_some() || self.chosen(ending).is_some() || claimed()
    }

    /// What the config names for that ending.
    pub(super) fn chosen(&self, ending: &str) -> Option<&str> {
        let mut choices = self.choices.by_ending.iter();
        choices.find(|(key, _)| key.eq_ignore_ascii_case(ending)).map(|(_, core)| core.as_str())
    }

    /// The core for that ending, or what to do to get one.
    pub(super) fn core_for(&self, ending: &str) -> Result<Installed, String> {
        if let Some(chosen) = self.chosen(ending) {
            return self.named(chosen);
        }
        let good = good_cores(ending);
        let rank = |&(folder, core): &(usize, &Installed)| {
            let place = good.iter().position(|&name| name == core.name);
            (core.info.uses_gpu, !self.is_own(folder), place.is_none(), folder, place)
        };
        let best = self.able_to_run(ending).min_by_key(rank).map(|(_, core)| core.clone());
        best.ok_or_else(|| match System::of(ending) {
            Some(System { name, package, cores, .. }) => format!(
                "no {name} core is installed; install the package {package}, or put \
                 {}_libretro.{DLL_EXTENSION} into cores/ in the home",
                cores[0]
            ),
            None => format!("no core for .{ending} files is installed"),
        })
    }

    /// The cores that a suspended game may go on in, in the order of their folders. Where the
    /// player has made a choice, in the config or in the home's `cores/`, only that counts.
    pub(super) fn possible_for(&self, ending: &str) -> Vec<Installed> {
        if let Some(chosen) = self.chosen(ending) {
            return self.named(chosen).into_iter().collect();
        }
        let mut able: Vec<_> = self.able_to_run(ending).collect();
        if able.iter().any(|&(folder, core)| self.is_own(folder) && !core.info.uses_gpu) {
            able.retain(|&(folder, _)| self.is_own(folder));
        }
        let usual = System::of(ending).map_or(&[][..], |system| system.cores);
        able.sort_by_key(|&(folder, core)| {
            (core.info.uses_gpu, folder, !usual.contains(&core.name.as_str()))
        });
        able.into_iter().map(|(_, core)| core.clone()).collect()
    }

    /// What the cores for that ending call themselves, as RetroArch names its folders of saves.
    pub(super) fn titles_for(&self, ending: &str) -> Vec<String> {
        let chosen = self.chosen(ending).and_then(|chosen| self.named(chosen).ok());
        let cores = chosen.iter().chain(self.able_to_run(ending).map(|(_, core)| core));
        let titles: BTreeSet<String> = cores.filter_map(|core| core.info.title.clone()).collect();
        titles.into_iter().collect()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.folders.iter().flatten().map(|core| core.name.as_str())
    }

    /// The config's values for the cores' own options.
    pub(super) fn options(&self) -> &BTreeMap<String, String> {
        &self.choices.options
    }

    /// The folders in which BIOS files may lie, the home's first.
    pub(super) fn system_folders(&self) -> impl Iterator<Item = PathBuf> {
        let home = self.home().map(Path::to_owned);
        home.into_iter().chain(retroarch_folders()).map(|folder| folder.join("system"))
    }

    /// Each core for that ending, with the number of its folder.
    fn able_to_run(&self, ending: &str) -> impl Iterator<Item = (usize, &Installed)> {
        let usual = System::of(ending).map_or(&[][..], |system| system.cores);
        let folders = self.folders.iter().enumerate();
        let all = folders.flat_map(|(folder, cores)| cores.iter().map(move |core| (folder, core)));
        all.filter(move |(_, core)| usual.contains(&core.name.as_str()) || core.claims(ending))
    }

    /// Whether the folder with that number is the home's.
    fn is_own(&self, folder: usize) -> bool {
        folder == 0 && self.own_folder.is_some()
    }

    fn home(&self) -> Option<&Path> {
        self.own_folder.as_deref()?.parent()
    }

    fn named(&self, chosen: &str) -> Result<Installed, String> {
        let all = || self.folders.iter().flatten();
        let path = match (chosen.strip_prefix("~/"), env::home_dir()) {
            (Some(rest), Some(own)) => own.join(rest),
            _ => self.home().unwrap_or(Path::new(".")).join(chosen),
        };
        if path.is_file() {
            return Ok(Installed::at(path));
        }
        let is_name = Path::new(chosen).components().count() == 1;
        let wanted = core_name(Path::new(chosen)).replace('-', "_");
        let found = all().find(|core| is_name && core.name.replace('-', "_") == wanted);
        found.cloned().ok_or_else(|| {
            let close = text::suggestion(chosen, all().map(|core| &core.name));
            format!("config.toml names the core \"{chosen}\", which is not installed{close}")
        })
    }
}

fn cores_in(folder: &Path) -> Vec<Installed> {
    let is_library = |path: &PathBuf| path.extension().is_some_and(|it| it == DLL_EXTENSION);
    listing(folder).into_iter().filter(is_library).map(Installed::at).collect()
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.sort();
    paths
}

fn usual_folders() -> Vec<PathBuf> {
    // Debian has a folder for each kind of processor, such as x86_64-linux-gnu.
    let ours = format!("/usr/lib/{}", if cfg!(target_arch = "x86") { "i386" } else { ARCH });
    let is_ours = |folder: &PathBuf| folder.to_string_lossy().starts_with(&ours);
    let debian = listing(Path::new("/usr/lib")).into_iter().filter(is_ours);
    let retroarch = retroarch_folders().map(|folder| folder.join("cores"));
    let system =
        debian.map(|folder| folder.join("libretro")).chain(CORE_FOLDERS.map(PathBuf::from));
    retroarch.chain(system).collect()
}
