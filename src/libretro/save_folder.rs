//! The temporary folder that a core saves into, and the names under which its files are kept.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

/// The most that is kept of one game's files together, in bytes.
pub const MOST_BYTES: usize = 64 << 20;
/// The most files and folders that are looked at.
const MOST_ENTRIES: usize = 4096;
/// Stands for the ROM's stem in a kept name, so that the file follows a renamed game.
const GAME: &str = "{game}";

/// The kept name of the file that a core names after the ROM, with that ending.
pub fn file_of_game(ending: &str) -> String {
    format!("{GAME}.{ending}")
}

/// Contents by kept name.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Serialize, Deserialize)]
pub struct SaveFolder {
    path: OsString,
    /// The name of the ROM's file without its ending.
    stem: OsString,
}

/// A file in the folder.
pub struct Found {
    pub name: String,
    pub path: PathBuf,
    pub metadata: Metadata,
}

/// What the folder holds, compared with some kept files.
#[derive(Default)]
pub struct Listing {
    /// The smallest first, so that one huge file crowds out no others.
    pub found: Vec<Found>,
    /// The kept files that the core has removed.
    pub removed: Vec<String>,
    /// Whether there was more than is looked at.
    pub overflows: bool,
}

impl SaveFolder {
    pub fn new(path: PathBuf, stem: &OsStr) -> Self {
        Self { path: path.into(), stem: stem.into() }
    }

    /// One for the same game in another place.
    pub fn moved_to(&self, path: PathBuf) -> Self {
        Self::new(path, &self.stem)
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    pub fn fill(&self, files: &Files) -> io::Result<()> {
        for (path, name) in self.places(files) {
            fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
            fs::write(path, &files[name])?;
        }
        Ok(())
    }

    /// Links are neither followed nor listed.
    pub fn list(&self, kept: &Files) -> Listing {
        let mut places = self.places(kept);
        let mut listing = Listing::default();
        let mut folders = vec![self.path().to_owned()];
        let mut entries = 0;
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                entries += 1;
                if entries > MOST_ENTRIES {
                    listing.overflows = true;
                    break;
                }
                let path = entry.path();
                // What Windows keeps in the entry itself is out of date while the file is open.
                let Ok(metadata) = path.symlink_metadata() else { continue };
                if metadata.is_dir() {
                    folders.push(path);
                } else if metadata.is_file()
                    && let Some(name) = places.remove(&path).cloned().or_else(|| self.name(&path))
                {
                    listing.found.push(Found { name, path, metadata });
                }
            }
        }
        listing.found.sort_by_key(|file| file.metadata.len());
        // A folder that is gone as a whole was cleared away by someone else, not by the game.
        if self.path().is_dir() {
            let removed = places.into_iter().filter(|(path, _)| !path.exists());
            listing.removed = removed.map(|(_, name)| name.clone()).collect();
        }
        listing
    }

    /// Adds what a core wrote before it crashed. A file that is empty, or shorter than it was, is
    /// taken to have been cut off by the crash.
    pub fn salvage(&self, kept: &mut Files) {
        for file in self.list(kept).found {
            if file.fits(kept)
                && !file.looks_cut(kept)
                && let Ok(contents) = fs::read(&file.path)
            {
                kept.insert(file.name, contents);
            }
        }
    }

    /// Where each kept file lies. One that would lie outside the folder, or where one that is named
    /// after the game lies, has no place: the core never sees it, and it stays as it is.
    fn places<'a>(&self, kept: &'a Files) -> BTreeMap<PathBuf, &'a String> {
        let mut places = BTreeMap::new();
        for name in kept.keys() {
            let parts: Vec<&OsStr> = name.split(GAME).map(OsStr::new).collect();
            let relative = PathBuf::from(parts.join(&self.stem));
            let is_inside = relative.components().all(|it| matches!(it, Component::Normal(_)));
            let path = self.path().join(relative);
            if is_inside && !name.is_empty() && (name.contains(GAME) || !places.contains_key(&path))
            {
                places.insert(path, name);
            }
        }
        places
    }

    /// The name to keep a new file under.
    fn name(&self, path: &Path) -> Option<String> {
        let parts = path.strip_prefix(self.path()).ok()?.iter();
        let parts: Vec<Vec<u8>> = parts.map(|part| self.without_stem(part)).collect();
        Some(String::from_utf8_lossy(&parts.join(&b'/')).into_owned())
    }

    /// `part` with [`GAME`] in the first place where the stem stands as a word of its own.
    fn without_stem(&self, part: &OsStr) -> Vec<u8> {
        let part = part.as_encoded_bytes();
        let stem = self.stem.as_encoded_bytes();
        let is_edge = |byte: Option<&u8>| !byte.is_some_and(u8::is_ascii_alphanumeric);
        for start in 0..part.len() {
            let (before, rest) = part.split_at(start);
            if let Some(after) = rest.strip_prefix(stem)
                && is_edge(before.last())
                && is_edge(after.first())
            {
                return [before, GAME.as_bytes(), after].concat();
            }
        }
        part.to_vec()
    }
}

impl Found {
    /// Whether `kept` would stay within the limit with this file in it.
    pub fn fits(&self, kept: &Files) -> bool {
        let others = kept.iter().filter(|(name, _)| **name != self.name);
        let others: usize = others.map(|(_, contents)| contents.len()).sum();
        self.metadata.len() <= MOST_BYTES.saturating_sub(others) as u64
    }

    /// Whether it is empty, or shorter than it was.
    pub fn looks_cut(&self, kept: &Files) -> bool {
        self.metadata.len() < kept.get(&self.name).map_or(0, Vec::len).max(1) as u64
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn files(files: &[(&str, &str)]) -> Files {
        files.iter().map(|&(name, contents)| (name.into(), contents.into())).collect()
    }

    #[test]
    fn files_that_are_named_after_the_rom_follow_it_to_a_new_name() {
        let root = TempDir::new().unwrap();
        let old = SaveFolder::new(root.path().join("old"), "a".as_ref());
        old.fill(&files(&[("a.1.mcr", "1"), ("data/a/slot_a.bin", "2"), ("card", "3")])).unwrap();
        let mut kept = Files::new();
        old.salvage(&mut kept);
        SaveFolder::new(root.path().join("new"), "B (E)".as_ref()).fill(&kept).unwrap();
        let read = |name| fs::read_to_string(root.path().join("new").join(name)).unwrap();
        assert_eq!(["B (E).1.mcr", "data/B (E)/slot_B (E).bin", "card"].map(read), ["1", "2", "3"]);
    }

    #[test]
    fn a_file_without_a_place_in_the_folder_is_neither_written_nor_dropped() {
        let root = TempDir::new().unwrap();
        let folder = SaveFolder::new(root.path().join("saves"), "a".as_ref());
        let absolute = root.path().join("absolute");
        let absolute = absolute.to_str().unwrap();
        let kept = files(&[("../up", "1"), (absolute, "2"), ("a.x", "3"), ("{game}.x", "4")]);
        folder.fill(&kept).unwrap();
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
        assert_eq!(fs::read(folder.path().join("a.x")).unwrap(), b"4");
        assert_eq!(folder.list(&kept).removed, [""; 0]);
    }

    #[test]
    fn after_a_crash_whole_files_are_taken_and_cut_ones_are_not() {
        let root = TempDir::new().unwrap();
        let folder = SaveFolder::new(root.path().into(), "a".as_ref());
        folder.fill(&files(&[("whole", "new"), ("cut", "n"), ("begun", "")])).unwrap();
        let mut kept = files(&[("whole", "old"), ("cut", "old"), ("removed", "old")]);
        folder.salvage(&mut kept);
        assert_eq!(kept, files(&[("whole", "new"), ("cut", "old"), ("removed", "old")]));
    }
}
