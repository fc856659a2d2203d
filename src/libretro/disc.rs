//! Games that are made of several files: a disc's tracks, and a game's discs.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::header::{Contents, RAW_SECTOR};
use super::names::ending;
use crate::cartridge::text;

/// The most of a sheet or a list that is read, in bytes.
const SHEET_LIMIT: u64 = 64 << 10;
/// A CD has up to this many tracks.
const MOST_FILES: usize = 99;
const SECTORS_A_SECOND: u64 = 75;

/// A name without its tag such as `(Disc 2)`, `(Disc 2 of 3)`, `(CD2)` or `Disk 2`, and the number.
pub fn disc_of(stem: &str) -> Option<(String, u8)> {
    let lower = stem.to_ascii_lowercase();
    let words = ["disc", "disk", "cd"].into_iter().flat_map(|word| lower.rmatch_indices(word));
    words.into_iter().find_map(|(at, word)| {
        let (number, rest) = leading_number(&lower[at + word.len()..])?;
        let total = rest.trim_start_matches([' ', '_']).strip_prefix("of").and_then(leading_number);
        let rest = total.map_or(rest, |(_, rest)| rest);
        let before = &stem[..at];
        let after = &stem[stem.len() - rest.len()..];
        let (before, after) = match before.strip_suffix(['(', '[']) {
            Some(before) => (before, after.strip_prefix([')', ']'])?),
            None if before.ends_with([' ', '_', '-', '.']) => (before, after),
            None => return None,
        };
        let name = format!("{}{after}", before.trim_end_matches([' ', '_', '-', '.', ',']));
        let is_tag = !after.starts_with(char::is_alphanumeric) && !name.trim().is_empty();
        is_tag.then(|| (name.trim().into(), number))
    })
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let text = text.trim_start_matches([' ', '_']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (digits.len() <= 2).then_some((digits.parse().ok()?, rest))
}

/// The discs of the game at `path`, in order: those of a list, or a first disc and those of its name
/// that lie beside it. Any other file is a game by itself.
pub fn discs_of(path: &Path) -> Vec<PathBuf> {
    if ending(path) == "m3u" {
        return named_in(path);
    }
    let tagged = |path: &Path| disc_of(&path.file_stem()?.to_string_lossy());
    let Some((name, _)) = tagged(path) else { return vec![path.into()] };
    let mut discs: Vec<(u8, PathBuf)> = beside(path)
        .filter(|other| ending(other) == ending(path))
        .filter_map(|other| Some((tagged(&other).filter(|(own, _)| *own == name)?.1, other)))
        .collect();
    discs.sort();
    let discs: Vec<PathBuf> = discs.into_iter().map(|(_, disc)| disc).collect();
    if discs.first().is_some_and(|first| first == path) { discs } else { vec![path.into()] }
}

/// Whether a core finds the discs of the list at `path` by its very bytes.
pub fn is_literal_list(path: &Path) -> bool {
    let Ok(list) = String::from_utf8(start_of(path)) else { return false };
    list.lines().filter_map(disc_in_list).all(|disc| path.with_file_name(disc).exists())
}

/// The files that the one at `path` names: a list's discs, or a sheet's tracks.
pub fn named_in(path: &Path) -> Vec<PathBuf> {
    let names: fn(&str) -> Option<&str> = match ending(path).as_str() {
        "m3u" => disc_in_list,
        "cue" | "toc" => track_in_cue,
        "gdi" => track_in_gdi,
        "ccd" => return ["img", "sub"].map(|it| located(path.with_extension(it))).into(),
        "mds" => return vec![located(path.with_extension("mdf"))],
        _ => return Vec::new(),
    };
    let mut files: Vec<_> =
        sheet(path).lines().filter_map(names).take(MOST_FILES).map(|it| near(path, it)).collect();
    files.dedup();
    files.retain(|file| file != path && ending(file) != "m3u");
    files
}

/// All files that belong to the one at `path`, which may be missing.
pub fn parts_of(path: &Path) -> Vec<PathBuf> {
    let mut parts = named_in(path);
    if ending(path) == "m3u" {
        let tracks: Vec<PathBuf> = parts.iter().flat_map(|disc| named_in(disc)).collect();
        parts.extend(tracks);
    }
    parts
}

/// The first data track of the disc, or of the first disc, that the file at `path` stands for.
pub fn data_track(path: &Path) -> Option<Contents> {
    let disc = if ending(path) == "m3u" { named_in(path).into_iter().next()? } else { path.into() };
    match ending(&disc).as_str() {
        "cue" => data_track_in_cue(&disc),
        "ccd" | "toc" | "mds" => Contents::of_track(named_in(&disc).first()?, 0),
        _ => Contents::of_track(&disc, 0),
    }
}

fn data_track_in_cue(path: &Path) -> Option<Contents> {
    let sheet = sheet(path);
    let mut file = None;
    let mut is_data = false;
    for line in sheet.lines() {
        file = track_in_cue(line).or(file);
        match line.to_ascii_uppercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["TRACK", _, mode] => is_data = mode != "AUDIO",
            ["INDEX", "01" | "1", time] if is_data => {
                let mut parts = time.split(':').map(|part| part.parse::<u8>().ok().map(u64::from));
                let seconds = parts.next()?? * 60 + parts.next()??;
                let sector = seconds * SECTORS_A_SECOND + parts.next()??;
                return Contents::of_track(&near(path, file?), sector * RAW_SECTOR);
            }
            _ => {}
        }
    }
    None
}

/// A line of an `.m3u` is a comment, or a path that `|` may part from a label.
fn disc_in_list(line: &str) -> Option<&str> {
    let path = line.split('|').next()?.trim();
    (!path.is_empty() && !path.starts_with('#')).then_some(path)
}

/// `FILE "Saga (Track 1).bin" BINARY`
fn track_in_cue(line: &str) -> Option<&str> {
    let (command, rest) = line.trim().split_once(char::is_whitespace)?;
    let is_file =
        ["FILE", "DATAFILE", "AUDIOFILE"].iter().any(|it| it.eq_ignore_ascii_case(command));
    let unquoted = || rest.rsplit_once(char::is_whitespace).map_or(rest, |(name, _)| name).trim();
    is_file.then(|| quoted(rest).unwrap_or_else(unquoted))
}

/// `1 0 4 2352 track01.bin 0`
fn track_in_gdi(line: &str) -> Option<&str> {
    quoted(line).or_else(|| line.split_whitespace().nth(4))
}

fn quoted(text: &str) -> Option<&str> {
    Some(text.split_once('"')?.1.split_once('"')?.0)
}

fn sheet(path: &Path) -> String {
    text::decode(&start_of(path)).unwrap_or_default()
}

fn start_of(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Opening a pipe would wait for ever.
    if path.is_file() {
        File::open(path).and_then(|file| file.take(SHEET_LIMIT).read_to_end(&mut bytes)).ok();
    }
    bytes
}

/// The file that the sheet at `path` means by `name`, which may have been written on Windows.
fn near(path: &Path, name: &str) -> PathBuf {
    let name = name.replace('\\', "/");
    let named = path.parent().unwrap_or(Path::new("")).join(name);
    located(named.components().collect())
}

/// `path`, or else the file whose name differs only in letter case.
fn located(path: PathBuf) -> PathBuf {
    if path.exists() {
        return path;
    }
    let name = path.file_name().unwrap_or_default();
    let is_same =
        |other: &PathBuf| other.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
    let found = beside(&path).find(is_same);
    found.unwrap_or(path)
}

fn beside(path: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    items.map(move |item| path.with_file_name(item.file_name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_s_number_is_read_in_every_usual_spelling() {
        for (stem, name, number) in [
            ("Saga (USA) (Disc 2) (Rev 1)", "Saga (USA) (Rev 1)", 2),
            ("Saga (Disc 2 of 3)", "Saga", 2),
            ("Saga (CD2)", "Saga", 2),
            ("Saga [disk 10]", "Saga", 10),
            ("Sägä - Disk 1", "Sägä", 1),
            ("saga_cd03", "saga", 3),
            ("Sonic CD (Disc 1)", "Sonic CD", 1),
        ] {
            assert_eq!(disc_of(stem), Some((name.into(), number)), "{stem}");
        }
        for stem in ["Sonic CD", "Discworld 2", "ABCD2", "Disc 1", "Hits CD 2000", "Mad CD 3D"] {
            assert_eq!(disc_of(stem), None, "{stem}");
        }
    }
}
