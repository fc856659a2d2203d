//! A game's own save as plain files in a folder, in the form that other emulators read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::super::files;
use super::super::folder::{Folder, SIZE_LIMIT};
use super::super::notice::WriteFailure;
use crate::cartridge::Battery;

const CLOCK: &str = "clock.rtc";
/// The subfolder for what the core wrote by itself.
const CORE: &str = "core";
/// What FAT does not allow in a name is moved by this much, into Unicode's private use area.
const PRIVATE_USE: u32 = 0xF000;

pub struct PlainFiles {
    memory: PathBuf,
    clock: PathBuf,
    core: PathBuf,
}

impl PlainFiles {
    /// The latest version, in the game's own folder.
    pub fn latest(folder: &Path) -> Self {
        Self::new(folder.join("battery.srm"), folder)
    }

    /// The save memory in a file of any name, and the other parts in `folder`.
    pub fn new(memory: PathBuf, folder: &Path) -> Self {
        Self { memory, clock: folder.join(CLOCK), core: folder.join(CORE) }
    }

    pub fn memory(&self) -> &Path {
        &self.memory
    }

    pub fn clock(&self) -> &Path {
        &self.clock
    }

    /// Where a core's file belongs, unless its name would lead out of the folder.
    pub fn core_file(&self, name: &str) -> Option<PathBuf> {
        let stays = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        // A file that has the bare name already keeps it.
        let bare = stays.then(|| self.core.join(name))?;
        Some(if bare.is_file() { bare } else { self.core.join(portable(name)) })
    }

    /// A part that is missing is empty. The error names a file that is there but cannot be read.
    pub fn read(&self) -> Result<Battery, (PathBuf, io::Error)> {
        let read = |path: &Path| match files::read(path, SIZE_LIMIT) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            other => other.map_err(|error| (path.to_owned(), error)),
        };
        let mut battery = Battery {
            memory: read(&self.memory)?,
            clock: read(&self.clock)?,
            ..Battery::default()
        };
        for (name, path) in self.core_files() {
            battery.files.insert(name, read(&path)?);
        }
        Ok(battery)
    }

    /// Writes the parts that differ, each whole or not at all, and the save memory last.
    pub fn write(&self, folder: &Folder, battery: &Battery) -> Result<(), WriteFailure> {
        let remove =
            |path: &Path| files::remove(path).map_err(|error| folder.failure(path, &error));
        let write = |path: &Path, bytes: &[u8]| {
            if bytes.is_empty() { remove(path) } else { folder.write_plain(path, bytes) }
        };
        // Where case counts for nothing, removing the old spelling afterwards would take the new.
        let folded = BTreeSet::from_iter(battery.files.keys().map(|name| name.to_lowercase()));
        for (name, path) in self.core_files() {
            if !battery.files.contains_key(&name) && folded.contains(&name.to_lowercase()) {
                remove(&path)?;
            }
        }
        for (name, bytes) in &battery.files {
            if let Some(path) = self.core_file(name) {
                folder.write_plain(&path, bytes)?;
            }
        }
        for (name, path) in self.core_files() {
            if !battery.files.contains_key(&name) {
                remove(&path)?;
            }
        }
        write(&self.clock, &battery.clock)?;
        write(&self.memory, &battery.memory)
    }

    /// The core's files by their names, less what the store left half written.
    fn core_files(&self) -> BTreeMap<String, PathBuf> {
        let mut found = BTreeMap::new();
        let mut waiting = vec![(String::new(), self.core.clone())];
        while let Some((prefix, folder)) = waiting.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let own_name = original(&entry.file_name().to_string_lossy());
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    waiting.push((format!("{prefix}{own_name}/"), entry.path()));
                } else if !own_name.starts_with(files::UNFINISHED) {
                    found.insert(format!("{prefix}{own_name}"), entry.path());
                }
            }
        }
        found
    }
}

/// A core's name for a file as any drive takes it. FAT also drops a dot or a space at the end.
fn portable(name: &str) -> String {
    let escape = |(at, letter): (usize, char)| {
        let is_last = || matches!(name.as_bytes().get(at + 1), None | Some(b'/'));
        let is_lost =
            files::UNPORTABLE.contains(&letter) || (matches!(letter, '.' | ' ') && is_last());
        char::from_u32(PRIVATE_USE + u32::from(letter)).filter(|_| is_lost).unwrap_or(letter)
    };
    name.char_indices().map(escape).collect()
}

fn original(name: &str) -> String {
    let restore = |letter: char| {
        let moved = u32::from(letter).checked_sub(PRIVATE_USE).and_then(char::from_u32);
        moved
            .filter(|it| files::UNPORTABLE.contains(it) || matches!(it, '.' | ' '))
            .unwrap_or(letter)
    };
    name.chars().map(restore).collect()
}
