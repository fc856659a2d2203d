//! Which cores are installed, and which of them runs which kind of file.

use std::collections::BTreeMap;
use std::env;
use std::env::consts::{ARCH, DLL_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};

use super::info::Info;
use super::system::System;
use crate::cartridge::text;

/// Names the folders to search in place of the usual ones, separated as in `PATH`.
const SEARCH_VARIABLE: &str = "COUCHCADE_CORE_PATH";
/// Where RetroArch keeps `cores`, `info` and `system`, within a person's own folder.
const RETROARCH_FOLDERS: [&str; 4] = [
    ".config/retroarch",
    ".var/app/org.libretro.RetroArch/config/retroarch",
    "snap/retroarch/current/.config/retroarch",
    "Library/Application Support/RetroArch",
];
const CORE_FOLDERS: [&str; 3] =
    ["/usr/local/lib/libretro", "/usr/lib/libretro", "/usr/lib64/libretro"];
const INFO_FOLDERS: [&str; 2] = ["/usr/local/share/libretro/info", "/usr/share/libretro/info"];
/// Endings that some cores claim, though a file in `roms/` that has one is hardly a game.
const NO_ROMS: [&str; 10] =
    ["txt", "toml", "png", "jpg", "jpeg", "zip", "srm", "sav", "xml", "cfg"];
/// The largest `.info` file, in bytes.
const INFO_LIMIT: u64 = 1 << 20;

/// What `config.toml` says about cores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoreChoices {
    /// For a file ending such as `nes`, the name or path of the core to use.
    pub by_ending: BTreeMap<String, String>,
    /// Values for the cores' own options.
    pub options: BTreeMap<String, String>,
}

/// A core's library file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Installed {
    pub name: String,
    pub path: PathBuf,
    pub info: Info,
}

/// The cores as they stood at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Cores {
    /// `cores/` in the home.
    own_folder: Option<PathBuf>,
    pub(super) choices: CoreChoices,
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
        let claimed = || self.folders.iter().flatten().any(|core| core.runs(ending));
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
        let system = System::of(ending);
        let favourites = system.map_or(&[][..], |system| system.cores);
        let rank = |core: &&Installed| {
            let place = favourites.iter().position(|&name| name == core.name);
            (core.info.uses_gpu, place.unwrap_or(usize::MAX))
        };
        let fits = |core: &&Installed| favourites.contains(&&*core.name) || core.runs(ending);
        let best_of_each =
            self.folders.iter().flat_map(|it| it.iter().filter(fits).min_by_key(rank));
        best_of_each.min_by_key(|core| core.info.uses_gpu).cloned().ok_or_else(|| match system {
            Some(System { name, package, cores, .. }) => format!(
                "no {name} core is installed; install the package {package}, or put \
                 {}_libretro.{DLL_EXTENSION} into cores/ in the home",
                cores[0]
            ),
            None => format!("no core for .{ending} files is installed"),
        })
    }

    /// The folders in which BIOS files may lie, the home's first.
    pub(super) fn system_folders(&self) -> impl Iterator<Item = PathBuf> {
        let home = self.home().map(Path::to_owned);
        home.into_iter().chain(retroarch_folders()).map(|folder| folder.join("system"))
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

impl Installed {
    fn at(path: PathBuf) -> Self {
        let beside = path.with_extension("info");
        let name = beside.file_name().unwrap_or_default();
        let elsewhere = retroarch_folders().map(|folder| folder.join("info"));
        let elsewhere = elsewhere.chain(INFO_FOLDERS.map(PathBuf::from)).map(|it| it.join(name));
        let is_small =
            |file: &PathBuf| file.metadata().is_ok_and(|it| it.is_file() && it.len() <= INFO_LIMIT);
        let file = std::iter::once(beside.clone()).chain(elsewhere).find(is_small);
        let bytes = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        Self { name: core_name(&path), info: Info::parse(&String::from_utf8_lossy(&bytes)), path }
    }

    fn runs(&self, ending: &str) -> bool {
        !NO_ROMS.contains(&ending) && self.info.endings.iter().any(|known| known == ending)
    }
}

/// `nestopia` for `nestopia_libretro.so`.
fn core_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.trim_end_matches("_libretro").into()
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

fn retroarch_folders() -> impl Iterator<Item = PathBuf> {
    let configured = env::var_os("XDG_CONFIG_HOME").map(|it| Path::new(&it).join("retroarch"));
    let usual =
        env::home_dir().into_iter().flat_map(|own| RETROARCH_FOLDERS.map(|it| own.join(it)));
    configured.into_iter().chain(usual)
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
