//! What a file's name tells: its ending, its title, and whether it is a note or a BIOS.

use std::path::Path;

use crate::cartridge::text;

pub const ARCHIVES: [&str; 2] = ["zip", "7z"];
/// The endings of files that stand for one disc or several.
pub const DISCS: [&str; 8] = ["cue", "chd", "iso", "pbp", "m3u", "ccd", "toc", "gdi"];
/// Endings that some cores claim, though a file in `roms/` that has one is hardly a game.
pub const NO_ROMS: [&str; 12] =
    ["txt", "toml", "png", "jpg", "jpeg", "srm", "sav", "xml", "cfg", "pdf", "nfo", "ini"];
/// Endings that a game may have, but also any data, program, note or film that lies beside one.
const VAGUE: [&str; 29] = [
    "bin", "rom", "dat", "img", "md", "exe", "bat", "com", "cmd", "conf", "info", "elf", "o", "gz",
    "map", "lua", "html", "htm", "doc", "wav", "mp3", "ogg", "flac", "mp4", "mkv", "avi", "webm",
    "gif", "bmp",
];
/// Firmware whose name does not say so, without the ending.
const FIRMWARE: [&str; 14] = [
    "disksys",
    "firmware",
    "lynxboot",
    "syscard1",
    "syscard2",
    "syscard3",
    "gexpress",
    "sega_101",
    "mpr-17933",
    "5200",
    "exec",
    "grom",
    "coleco",
    "o2rom",
];
/// The arcade sets that hold a board's firmware or a chip's, and no game.
const BIOS_SETS: [&str; 34] = [
    "neogeo",
    "neocdz",
    "pgm",
    "skns",
    "decocass",
    "isgsm",
    "nmk004",
    "cchip",
    "ym2608",
    "qsound",
    "qsound_hle",
    "bubsys",
    "midssio",
    "namcoc69",
    "namcoc70",
    "namcoc75",
    "naomi",
    "naomi2",
    "naomigd",
    "awbios",
    "stvbios",
    "megaplay",
    "megatech",
    "playch10",
    "nss",
    "konamigx",
    "cpzn1",
    "cpzn2",
    "taitofx1",
    "tps",
    "cvs",
    "hng64",
    "maxaflex",
    "taitogn",
];

/// The ending of a file's name, in lower case and without the dot.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_vague(ending: &str) -> bool {
    VAGUE.contains(&ending)
}

/// Whether the name is that of a machine's own firmware.
pub fn is_bios(path: &Path) -> bool {
    let stem = lower_stem(path);
    let ending = ending(path);
    let is_telling = |word: &str| {
        word.starts_with("scph")
            || matches!(word.trim_end_matches(char::is_numeric), "bios" | "bootrom")
    };
    let says_so = stem.split(|c: char| !c.is_alphanumeric()).any(is_telling);
    stem.contains("[bios]")
        || (is_vague(&ending) && (says_so || stem.ends_with("_boot")))
        || (FIRMWARE.contains(&stem.as_str()) && (is_vague(&ending) || ending == "pce"))
}

/// Whether the name is that of a disc's later track, such as `Saga (Track 02).bin`.
pub fn is_later_track(path: &Path) -> bool {
    let stem = lower_stem(path);
    let number = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once("(track "));
    ending(path) == "bin" && number.is_some_and(|(_, number)| matches!(number.parse(), Ok(2..100)))
}

pub fn is_bios_set(path: &Path) -> bool {
    BIOS_SETS.contains(&lower_stem(path).as_str())
}

fn lower_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The title of the ROM at `path`.
pub fn title_of(path: &Path) -> String {
    title_and_tags(&text::of_file_name(path.file_stem().unwrap_or_default())).0
}

/// Parts a collector's file name into a title and its tags: `Quest, The (Europe) [!]` gives
/// `The Quest` and `(Europe) [!]`.
pub fn title_and_tags(stem: &str) -> (String, String) {
    let stem = stem.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let tags_start = stem.find(['(', '[']).filter(|&at| at > 0).unwrap_or(stem.len());
    let (title, tags) = stem.split_at(tags_start);
    let (main, subtitle) = title.split_at(title.find(" - ").unwrap_or(title.len()));
    let title = match main.trim().rsplit_once(", ") {
        Some((name, article @ ("The" | "A" | "An"))) => format!("{article} {name}{subtitle}"),
        _ => title.into(),
    };
    (title.trim().into(), tags.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_loses_its_tags_and_gets_its_article_back() {
        for (stem, title) in [
            ("Quest, The - Part 2 (Europe) (Rev 1) [!]", "The Quest - Part 2"),
            ("Space_Race_(USA)", "Space Race"),
            ("Run, Jump", "Run, Jump"),
            ("[demo]", "[demo]"),
        ] {
            assert_eq!(title_and_tags(stem).0, title);
        }
    }
}
