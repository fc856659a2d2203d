//! One core's library file, and where RetroArch keeps its own files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::info::Info;

/// Where RetroArch keeps `cores`, `info` and `system`, within a person's own folder.
const RETROARCH_FOLDERS: [&str; 4] = [
    ".config/retroarch",
    ".var/app/org.libretro.RetroArch/config/retroarch",
    "snap/retroarch/current/.config/retroarch",
    "Library/Application Support/RetroArch",
];
const INFO_FOLDERS: [&str; 2] = ["/usr/local/share/libretro/info", "/usr/share/libretro/info"];
/// Flatpak keeps the `.info` files with the program. It installs into the first of these for one
/// person, within their own folder, and into the second for all.
const FLATPAK_FOLDERS: [&str; 2] = [".local/share/flatpak", "/var/lib/flatpak"];
const FLATPAK_INFO: &str = "app/org.libretro.RetroArch/current/active/files/share/libretro/info";
/// Endings that some cores claim, though a file in `roms/` that has one is hardly a game.
const NO_ROMS: [&str; 10] =
    ["txt", "toml", "png", "jpg", "jpeg", "zip", "srm", "sav", "xml", "cfg"];
/// The largest `.info` file, in bytes.
const INFO_LIMIT: u64 = 1 << 20;

/// A core's library file.
#[derive(Clone, Debug, PartialEq)]
pub struct Installed {
    pub name: String,
    pub path: PathBuf,
    pub info: Info,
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
        Self { name: core_name(&path), info: Info::parse(&String::from_utf8_lossy(&bytes)), path }
    }

    /// Whether its `.info` file lists that ending.
    pub fn claims(&self, ending: &str) -> bool {
        !NO_ROMS.contains(&ending) && self.info.endings.iter().any(|known| known == ending)
    }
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
    configured.into_iter().chain(usual)
}

fn info_folders() -> impl Iterator<Item = PathBuf> {
    let own = env::home_dir().unwrap_or_default();
    let flatpak = FLATPAK_FOLDERS.map(|folder| own.join(folder).join(FLATPAK_INFO));
    let retroarch = retroarch_folders().map(|folder| folder.join("info"));
    retroarch.chain(INFO_FOLDERS.map(PathBuf::from)).chain(flatpak)
}
