//! Which saves belong to which file, after it was moved, renamed or edited.

use std::collections::BTreeSet;
use std::path::Path;

use super::entry::Entry;
use crate::store::{Fingerprint, KnownFile, KnownFiles, files};

/// How many characters of a file's name go into its key.
const KEY_LETTERS: usize = 40;

/// The key of a file that has never been played: its name and its `kind`, and not where it lies.
pub fn from_name(path: &Path, kind: &str) -> String {
    let name = files::name(path);
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let readable: String = name.chars().map(plain).take(KEY_LETTERS).collect();
    let checksum = crc32fast::hash(format!("{kind}/{name}").as_bytes());
    format!("{}-{checksum:08x}", readable.trim_matches('-'))
}

/// Whether a folder in `saves/` is that of a file's saves.
pub fn is_key(name: &str) -> bool {
    readable_part(name).is_some()
}

/// Whether the two keys were made from one name. One with no Latin letters leaves too little to tell.
pub fn have_one_name(key: &str, other: &str) -> bool {
    readable_part(key).is_some_and(|name| name.contains('-') && Some(name) == readable_part(other))
}

fn readable_part(key: &str) -> Option<&str> {
    let (readable, checksum) = key.rsplit_once('-')?;
    (checksum.len() == 8 && checksum.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .then_some(readable)
}

/// Whether `file` held the ROM with those `contents`, bare or packed.
pub fn is_same_rom(file: &KnownFile, contents: Fingerprint) -> bool {
    // Of an archive, format 1 kept the ROM's checksum only as a part of the key.
    let key_as_archive =
        from_name(Path::new(&file.id), &format!("rom-{:08x}", contents.checksum().1));
    file.unpacked() == contents || file.first_key == key_as_archive
}

/// How sure it is that a file is one that was played, the surest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Place,
    NameAndContents,
    Contents,
    Name,
}

/// Gives each file that was played its key again, and each other one a key that nobody has.
pub fn assign(entries: &mut [Entry], known: &KnownFiles) {
    // Among equals the topmost goes first.
    entries.sort_by_cached_key(|entry| entry.label.id.matches('/').count());
    let mut found = vec![None; entries.len()];
    let mut given = BTreeSet::new();
    for (_, index, key) in matches(entries, known) {
        if found[index].is_none() && given.insert(key) {
            found[index] = Some(key);
        }
    }
    let mut taken: BTreeSet<String> = known.keys().cloned().collect();
    for (entry, found) in entries.iter_mut().zip(found) {
        match found {
            Some(key) => entry.key.clone_from(key),
            None => {
                while !taken.insert(entry.key.clone()) {
                    entry.key += &format!("-{:08x}", crc32fast::hash(entry.label.id.as_bytes()));
                }
            }
        }
    }
}

/// Each entry, by its index, with each key that may be its own.
fn matches<'a>(entries: &[Entry], known: &'a KnownFiles) -> Vec<(Match, usize, &'a String)> {
    let places: BTreeSet<_> = entries.iter().map(|it| (&it.label.id, &it.first_key)).collect();
    let is_missing = |id, first_key| !places.contains(&(id, first_key));
    let missing = known.values().filter(|it| is_missing(&it.id, &it.first_key));
    let sought: Vec<Fingerprint> = missing.flat_map(|it| [it.contents, it.unpacked()]).collect();
    let mut matches = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let contents = entry.path.as_ref().and_then(|path| Fingerprint::among(path, &sought));
        let packed = entry.rom.as_ref().and_then(|rom| rom.packed_checksum());
        for (key, it) in known {
            let is_same = contents
                .is_some_and(|found| found == it.contents || found == it.unpacked())
                || (packed == Some(it.unpacked().checksum()) && sought.contains(&it.unpacked()))
                || (it.system().is_none()
                    && sought.contains(&it.contents)
                    && was_unpacked_from(entry, it));
            let kind = match (it.first_key == entry.first_key, is_same) {
                (true, _) if it.id == entry.label.id => Match::Place,
                (true, true) => Match::NameAndContents,
                (false, true) => Match::Contents,
                (true, false) => Match::Name,
                (false, false) => continue,
            };
            matches.push((kind, index, key));
        }
    }
    matches.sort();
    matches
}

/// Whether `entry` is what an archive of format 1 held. Only a ROM of the same name is read for that.
fn was_unpacked_from(entry: &Entry, archive: &KnownFile) -> bool {
    let Some(path) = entry.path.as_ref().filter(|_| entry.rom.is_some()) else { return false };
    path.file_stem() == Path::new(&archive.id).file_stem()
        && Fingerprint::of(path).is_some_and(|contents| is_same_rom(archive, contents))
}
