//! One core's library file, and where cores and RetroArch's own files are kept.

use std::env::consts::{ARCH, DLL_EXTENSION};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::info::Info;
use super::names::{ARCHIVES, NO_ROMS};
use super::system::{System, SystemId, plain};

/// Names the folders to search in place of the usual ones, separated as in `PATH`.
const SEARCH_VARIABLE: &str = "COUCHCADE_CORE_PATH";
const CORE_FOLDERS: [&str; 3] =
    ["/usr/local/lib/libretro", "/usr/lib/libretro", "/usr/lib64/libretro"];
/// Where RetroArch keeps `cores`, `info` and `system`, within a person's own folder.
const RETROARCH_FOLDERS: [&str; 5] = [
    ".config/retroarch",
    ".var/app/org.libretro.RetroArch/config/retroarch",
    "snap/retroarch/current/.config/retroarch",
    "Library/Application Support/RetroArch",
    "AppData/Roaming/RetroArch",
];
/// Where its installer for Windows puts all of it.
const RETROARCH_ON_WINDOWS: [&str; 2] = [r"C:\RetroArch-Win64", r"C:\RetroArch"];
const INFO_FOLDERS: [&str; 2] = ["/usr/local/share/libretro/info", "/usr/share/libretro/info"];
/// Flatpak keeps the `.info` files with the program. It installs into the first of these for one
/// person, within their own folder, and into the second for all.
const FLATPAK_FOLDERS: [&str; 2] = [".local/share/flatpak", "/var/lib/flatpak"];
const FLATPAK_INFO: &str = "app/org.libretro.RetroArch/current/active/files/share/libretro/info";
/// The largest `.info` file, in bytes.
const INFO_LIMIT: u64 = 1 << 20;

/// A core's library file.
#[derive(Clone, Debug, PartialEq)]
pub struct Installed {
    pub name: String,
    pub path: PathBuf,
    pub info: Info,
    /// What it is made for, the main system first. Never empty.
    pub systems: Vec<SystemId>,
}

impl Installed {
    pub fn at(path: PathBuf) -> Self {
        let beside = path.with_extension("info");
        let name = beside.file_name().unwrap_or_default();
        let elsewhere = info_folders().map(|folder| folder.join(name));
        let is_small =
            |file: &PathBuf| file.metadata().is_ok_and(|it| it.is_file() && it.len() <= INFO_LIMIT);
        let file = std::iter::once(beside.clone()).chain(elsewhere).find(is_small);
        let bytes = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let name = core_name(&path);
        let info = Info::parse(&String::from_utf8_lossy(&bytes));
        Self { systems: systems_of(&name, &info), name, info, path }
    }

    /// Whether its `.info` file lists that ending.
    pub fn claims(&self, ending: &str) -> bool {
        !NO_ROMS.contains(&ending) && self.info.endings.iter().any(|known| known == ending)
    }

    /// Whether its system is one that only its `.info` file tells of.
    pub fn has_own_system(&self) -> bool {
        System::with_id(&self.systems[0]).is_none()
    }

    /// Whether it can run a file of `system` with that ending.
    pub fn runs(&self, system: &SystemId, ending: &str) -> bool {
        let is_made_for = self.systems.contains(system);
        let tells_system = System::of_ending(ending).is_some();
        if self.claims(ending) {
            let names_none = self.has_own_system() && self.info.system_names().next().is_none();
            return is_made_for || tells_system || names_none;
        }
        // A core that is known to be good needs no `.info` file, and takes a cartridge by any name.
        let known = System::with_id(system).filter(|it| it.cores.contains(&self.name));
        known.is_some_and(|known| {
            let is_cartridge = known.own_endings().next().is_some() && ending == "bin";
            let is_usual = known.takes(ending) || (known.sets && ARCHIVES.contains(&ending));
            tells_system || is_cartridge || (is_usual && self.info.endings.is_empty())
        })
    }
}

fn systems_of(core: &str, info: &Info) -> Vec<SystemId> {
    let named = info.system_names().filter_map(System::called);
    let known = System::all().iter().filter(|system| system.cores.iter().any(|it| it == core));
    let mut systems = Vec::new();
    for system in named.chain(known) {
        if !systems.contains(&system.id) {
            systems.push(system.id.clone());
        }
    }
    if systems.is_empty() {
        let name = info.system_names().map(plain).find(|name| !name.is_empty());
        systems.push(name.unwrap_or_else(|| format!("{}-core", plain(core))).as_str().into());
    }
    systems
}

/// `nestopia` for `nestopia_libretro.so`.
pub fn core_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.trim_end_matches("_libretro").into()
}

/// Where an installed RetroArch may have its settings, cores and saves.
pub fn retroarch_folders() -> impl Iterator<Item = PathBuf> {
    let configured = env::var_os("XDG_CONFIG_HOME").map(|it| Path::new(&it).join("retroarch"));
    let usual =
        env::home_dir().into_iter().flat_map(|own| RETROARCH_FOLDERS.map(|it| own.join(it)));
    let installed = RETROARCH_ON_WINDOWS.into_iter().filter(|_| cfg!(windows)).map(PathBuf::from);
    configured.into_iter().chain(usual).chain(installed)
}

fn info_folders() -> impl Iterator<Item = PathBuf> {
    let own = env::home_dir().unwrap_or_default();
    let flatpak = FLATPAK_FOLDERS.map(|folder| own.join(folder).join(FLATPAK_INFO));
    let retroarch = retroarch_folders().map(|folder| folder.join("info"));
    retroarch.chain(INFO_FOLDERS.map(PathBuf::from)).chain(flatpak)
}

pub fn cores_in(folder: &Path) -> Vec<Installed> {
    let is_library = |path: &PathBuf| path.extension().is_some_and(|it| it == DLL_EXTENSION);
    listing(folder).into_iter().filter(is_library).map(Installed::at).collect()
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.sort();
    paths
}

/// Where to look for cores outside the home.
pub fn core_folders() -> Vec<PathBuf> {
    if let Some(folders) = env::var_os(SEARCH_VARIABLE) {
        return env::split_paths(&folders).collect();
    }
    // Debian has a folder for each kind of processor, such as x86_64-linux-gnu.
    let ours = format!("/usr/lib/{}", if cfg!(target_arch = "x86") { "i386" } else { ARCH });
    let is_ours = |folder: &PathBuf| folder.to_string_lossy().starts_with(&ours);
    let debian = listing(Path::new("/usr/lib")).into_iter().filter(is_ours);
    let retroarch = retroarch_folders().map(|folder| folder.join("cores"));
    let system =
        debian.map(|folder| folder.join("libretro")).chain(CORE_FOLDERS.map(PathBuf::from));
    retroarch.chain(system).collect()
}
