//! Which saves belong to which file, after it was moved, renamed or edited.

use std::collections::BTreeSet;
use std::path::Path;

use super::Entry;
use crate::store::{Acquaintances, Fingerprint, files};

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

/// How sure it is that a file is one that was played, the surest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Place,
    NameAndContents,
    Contents,
    Name,
}

/// Gives each file that was played its key again, and each other one a key that nobody has.
pub fn assign(entries: &mut [Entry], known: &Acquaintances) {
    // Among equals the topmost goes first.
    entries.sort_by_cached_key(|entry| entry.label.id.matches('/').count());
    let (mut found, mut given) = (vec![None; entries.len()], BTreeSet::new());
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
fn matches<'a>(entries: &[Entry], known: &'a Acquaintances) -> Vec<(Match, usize, &'a String)> {
    let places: BTreeSet<_> = entries.iter().map(|it| (&it.label.id, &it.first_key)).collect();
    let is_missing = |id, first_key| !places.contains(&(id, first_key));
    let missing = known.values().filter(|it| is_missing(&it.id, &it.first_key));
    let sought: Vec<Fingerprint> = missing.map(|it| it.contents).collect();
    let mut matches = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let contents = entry.path.as_ref().and_then(|path| Fingerprint::among(path, &sought));
        for (key, it) in known {
            let kind = match (it.first_key == entry.first_key, contents == Some(it.contents)) {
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
