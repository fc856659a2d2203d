//! Which saves belong to which file, after it was moved, renamed or edited.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::item::{ShelfItem, key_from_name};
use crate::store::{Fingerprint, KnownFile, KnownFiles};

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
        key_from_name(Path::new(&file.id), &format!("rom-{:08x}", contents.checksum().1));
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

/// Gives each file in `roms` that was played its key again, and each other one a key that nobody
/// has. Until then each has the key that its name and kind give it.
pub fn assign(items: &mut [ShelfItem], roms: &Path, known: &KnownFiles) {
    let mut found = BTreeMap::new();
    let mut given = BTreeSet::new();
    for (_, _, index, key) in matches(items, roms, known) {
        if !found.contains_key(&index) && given.insert(key) {
            found.insert(index, key);
        }
    }
    let mut others: Vec<usize> = (0..items.len()).filter(|it| !found.contains_key(it)).collect();
    others.sort_by(|&a, &b| {
        let order = || depth(&items[a]).cmp(&depth(&items[b]));
        items[a].key().cmp(items[b].key()).then_with(order)
    });
    let mut last = String::new();
    for index in others {
        let item = &mut items[index];
        let mut is_taken = item.key() == last;
        item.key().clone_into(&mut last);
        while is_taken || known.contains_key(item.key()) {
            let checksum = crc32fast::hash(item.id().as_bytes());
            item.set_key(&format!("{}-{checksum:08x}", item.key()));
            is_taken = false;
        }
    }
    for (index, key) in found {
        items[index].set_key(key);
    }
}

/// Among equals the topmost goes first.
fn depth(item: &ShelfItem) -> usize {
    item.id().matches('/').count()
}

/// Each item, by its depth and its index, with each key that may be its own.
fn matches<'a>(
    items: &[ShelfItem],
    roms: &Path,
    known: &'a KnownFiles,
) -> Vec<(Match, usize, usize, &'a String)> {
    let first_keys: BTreeSet<&str> = known.values().map(|it| it.first_key.as_str()).collect();
    let namesakes = items.iter().filter(|item| first_keys.contains(item.key()));
    let places: BTreeSet<_> = namesakes.map(|item| (item.id(), item.key())).collect();
    let is_missing = |it: &&KnownFile| !places.contains(&(it.id.as_str().into(), &it.first_key));
    let missing: Vec<&KnownFile> = known.values().filter(is_missing).collect();
    let sought: Vec<Fingerprint> =
        missing.iter().flat_map(|it| [it.contents, it.unpacked()]).collect();
    let lengths: BTreeSet<u64> = sought.iter().map(|it| it.checksum().0).collect();
    let checksums: BTreeSet<(u64, u32)> = sought.iter().map(|it| it.checksum()).collect();
    let archives = missing.iter().filter(|it| it.system().is_none());
    let archives: BTreeSet<_> = archives.map(|it| Path::new(&it.id).file_stem()).collect();
    let mut matches = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let is_as_long = item.stamp().is_none_or(|stamp| lengths.contains(&stamp.length()));
        let contents = is_as_long.then(|| Fingerprint::among(&path(item, roms), &sought)).flatten();
        let packed = item.packed().map(|it| it.checksum).filter(|it| checksums.contains(it));
        let may_be_unpacked = archives.contains(&Path::new(item.raw_id()).file_stem());
        let is_candidate = contents.is_some() || packed.is_some() || may_be_unpacked;
        if !is_candidate && !first_keys.contains(item.key()) {
            continue;
        }
        for (key, it) in known {
            let is_same = contents
                .is_some_and(|found| found == it.contents || found == it.unpacked())
                || (packed == Some(it.unpacked().checksum()) && sought.contains(&it.unpacked()))
                || (it.system().is_none()
                    && sought.contains(&it.contents)
                    && was_unpacked_from(item, roms, it));
            let kind = match (it.first_key == item.key(), is_same) {
                (true, _) if it.id == item.id() => Match::Place,
                (true, true) => Match::NameAndContents,
                (false, true) => Match::Contents,
                (true, false) => Match::Name,
                (false, false) => continue,
            };
            matches.push((kind, depth(item), index, key));
        }
    }
    matches.sort();
    matches
}

fn path(item: &ShelfItem, roms: &Path) -> PathBuf {
    let own = item.cartridge().and_then(|entry| entry.path.clone());
    own.unwrap_or_else(|| roms.join(item.raw_id()))
}

/// Whether `item` is what an archive of format 1 held. Only a ROM of the same name is read for that.
fn was_unpacked_from(item: &ShelfItem, roms: &Path, archive: &KnownFile) -> bool {
    item.is_rom()
        && Path::new(item.raw_id()).file_stem() == Path::new(&archive.id).file_stem()
        && Fingerprint::of(&path(item, roms)).is_some_and(|it| is_same_rom(archive, it))
}
