//! How other programs lay out a collection: which folders hold no games, and where art and game
//! lists are kept.

use std::env;
use std::path::{Path, PathBuf};

use crate::libretro;

/// What systems leave on a drive. These, and all names with a dot in front, are not looked at.
const LITTER: [&str; 5] =
    ["__macosx", "system volume information", "$recycle.bin", "@eadir", "lost+found"];

/// Folders of pictures, from those that make the best label to the worst.
const ART_FOLDERS: [&[&str]; 4] = [
    &[
        ".res",
        ".media",
        "imgs",
        "covers",
        "cover",
        "box",
        "boxart",
        "boxarts",
        "box2d",
        "box2dfront",
        "named_boxarts",
    ],
    &["images", "miximages", "3dboxes", "box3d", "thumbnails", "media", "downloaded_images", "art"],
    &["titlescreens", "titles", "screenshottitle", "named_titles"],
    &["screenshots", "screenshot", "snap", "snaps", "named_snaps"],
];
/// Folders of media that make no label.
const OTHER_MEDIA: [&str; 14] = [
    "downloaded_media",
    "videos",
    "video",
    "manuals",
    "manual",
    "marquees",
    "marquee",
    "wheel",
    "wheels",
    "fanart",
    "backcovers",
    "physicalmedia",
    "logos",
    "named_logos",
];
/// Folders of what emulators need and make.
const SUPPORT: [&str; 22] = [
    "bios",
    "system",
    "saves",
    "savestates",
    "states",
    "cheats",
    "overlays",
    "shaders",
    "cores",
    "playlists",
    "gamelists",
    "themes",
    "assets",
    "info",
    "config",
    "database",
    "samples",
    "artwork",
    "nvram",
    "cfg",
    "docs",
    "tools",
];

/// Where a front end keeps its own files, within a folder above the games or a person's own.
const FRONT_ENDS: [&str; 7] =
    ["", "ES-DE", ".emulationstation", "tools", "storage", "retroarch", "RetroArch"];
/// How many folders above the games that may be.
const FRONT_END_REACH: usize = 3;

/// All of these take a name in lower case.
pub fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || (name.starts_with('.') && art_rank(name).is_none())
}

/// How good a label the pictures in a folder of that name make, counting from 0 for the best.
pub fn art_rank(name: &str) -> Option<usize> {
    ART_FOLDERS.iter().position(|names| names.contains(&name))
}

pub fn is_media(name: &str) -> bool {
    art_rank(name).is_some() || OTHER_MEDIA.contains(&name)
}

/// Whether a collection's folder of that name holds no games.
pub fn is_support(name: &str) -> bool {
    is_media(name) || SUPPORT.contains(&name)
}

/// The same for a folder that stands alone, where a name such as `system` could be anybody's.
pub fn is_always_support(name: &str) -> bool {
    name == "bios" || name.starts_with('.') || name.starts_with("downloaded_")
}

/// The folders in which a front end may keep art and lists for the systems' folders in `parent`.
pub fn front_ends(parent: &Path) -> Vec<PathBuf> {
    let above = parent.ancestors().take(FRONT_END_REACH).map(Path::to_owned);
    let bases = above.chain(env::home_dir()).flat_map(|base| FRONT_ENDS.map(|it| base.join(it)));
    bases.chain(libretro::retroarch_folders()).filter(|folder| folder.is_dir()).collect()
}

/// Where that front end would have the list for the system's folder of that name.
pub fn gamelist_of(front_end: &Path, system: &Path) -> PathBuf {
    front_end.join("gamelists").join(system).join(super::gamelist::FILE_NAME)
}

/// Where it would have that system's pictures.
pub fn art_of(front_end: &Path, system: &Path) -> [PathBuf; 2] {
    ["downloaded_media", "downloaded_images"].map(|media| front_end.join(media).join(system))
}

/// Where it would have a folder of pictures for every system, as RetroArch does.
pub fn thumbnails_of(front_end: &Path) -> PathBuf {
    front_end.join("thumbnails")
}
