//! Walking `roms/`, and noticing that a file has changed without reading it.

use std::collections::{BTreeSet, VecDeque};
use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::cartridge::text;

/// How many files and folders a walk looks at, so that a link to a whole disk ends soon.
const MOST_NAMES: usize = 100_000;
/// What macOS adds to an archive, beside its hidden files.
const LITTER: &str = "__MACOSX";

/// Everything in `root` and its subfolders that is neither a folder nor hidden.
/// Links are followed, and each folder is entered once.
pub fn files_in(root: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut entered = BTreeSet::new();
    let mut waiting = VecDeque::from([root.to_owned()]);
    let mut names_left = MOST_NAMES;
    while let Some(folder) = waiting.pop_front() {
        if !folder.canonicalize().is_ok_and(|real| entered.insert(real)) {
            continue;
        }
        let listing = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut found: Vec<_> = listing.take(names_left).collect();
        names_left -= found.len();
        found.sort_by_cached_key(fs::DirEntry::file_name);
        for item in found {
            let name = item.file_name();
            let path = item.path();
            match item.file_type() {
                _ if name.as_encoded_bytes().starts_with(b".") || name == LITTER => {}
                // Links go last, so that a folder is known by its own name.
                Ok(kind) if kind.is_dir() => waiting.push_front(path),
                Ok(kind) if kind.is_symlink() && path.is_dir() => waiting.push_back(path),
                _ => files.push(path),
            }
        }
    }
    files
}

/// The full path of a file, which keeps its own name even if it is a link.
pub fn resolved(path: &Path) -> PathBuf {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = || Some(full.parent()?.canonicalize().ok()?.join(full.file_name()?));
    real().unwrap_or(full)
}

/// The ending of a file's name, in lower case and without the dot.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A title from a file's name: `Sea_Animals.txt` is Sea Animals.
pub fn title(path: &Path) -> String {
    let stem = text::of_file_name(path.file_stem().unwrap_or_default());
    let spaced = text::printable(&stem).replace('_', " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    permissions: Permissions,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        let modified = file.modified().ok();
        Some(Self { length: file.len(), modified, permissions: file.permissions() })
    }
}

/// The files that one cartridge was made from, or would have been had they been there.
#[derive(Default)]
pub struct Sources(Vec<(PathBuf, Option<Stamp>)>);

impl Sources {
    /// Notes how `path` stands, and says whether it is there. Call it before reading the file, so
    /// that one still being copied is read again.
    pub fn watch(&mut self, path: &Path) -> bool {
        let stamp = Stamp::of(path);
        let there = stamp.is_some();
        self.0.push((path.to_owned(), stamp));
        there
    }

    /// Whether every one stands as it did.
    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }
}
