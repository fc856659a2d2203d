//! The `saves/` folder: every file is read and written under one lock, with its previous version
//! kept, and nothing that cannot be read is ever overwritten.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::envelope::{Contents, Envelope, Unreadable};
use super::files;
use super::options::files_of;
use crate::cartridge::{OptionFile, Options};

/// The largest save or battery file that is opened.
pub const SIZE_LIMIT: usize = 64 << 20;

#[derive(Clone)]
pub struct Folder {
    pub root: PathBuf,
    pub notices: Sender<String>,
}

impl Folder {
    /// Keeps other consoles out until the result is dropped. A read-only home needs no lock.
    pub fn lock(&self) -> Option<File> {
        let file = File::options().create(true).append(true).open(self.root.join(".lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    pub fn tell(&self, notice: String) {
        // Nobody listens any more while the console shuts down.
        self.notices.send(notice).ok();
    }

    /// Opens the file at `path`, or its previous version if it is missing or damaged.
    pub fn open<T>(&self, path: &Path, open: impl Fn(&[u8]) -> Result<T, Unreadable>) -> Option<T> {
        let mut damaged = None;
        let mut opened = None;
        for candidate in [path.to_owned(), files::previous(path)] {
            let name = self.name(&candidate);
            match files::read(&candidate, SIZE_LIMIT).map(|bytes| open(&bytes)) {
                Ok(Ok(found)) => opened = Some(found),
                Ok(Err(why @ (Unreadable::Newer | Unreadable::Incomplete))) => {
                    self.tell(format!("{name} {why}"))
                }
                Ok(Err(_)) => {
                    damaged = Some(name);
                    self.set_aside(&candidate);
                    continue;
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => self.tell(format!("{name} cannot be read: {}", files::cause(&error))),
            }
            break;
        }
        if let Some(name) = damaged {
            let instead = if opened.is_some() { "; the one before it is used" } else { "" };
            self.tell(format!("{name} is damaged and was set aside{instead}"));
        }
        opened
    }

    pub fn set_aside(&self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // In a read-only home it simply stays where it is.
        fs::rename(path, files::unused_name(path.parent().unwrap_or(&self.root), &name, "damaged"))
            .ok();
    }

    /// Replaces the file at `path` with one of the same kind and `state_version`.
    pub fn write<T: Contents>(
        &self,
        path: &Path,
        state_version: u32,
        sealed: &[u8],
    ) -> Result<(), String> {
        match files::read(path, SIZE_LIMIT)
            .map(|old| Envelope::<T>::open(&old, state_version).err())
        {
            Ok(Some(Unreadable::Newer)) => {
                return Err(format!(
                    "Not saved: {} is from a newer release, and is left as it is",
                    self.name(path)
                ));
            }
            Ok(Some(_)) => self.set_aside(path),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(self.failure(path, &error));
            }
            Ok(None) | Err(_) => {}
        }
        files::write_keeping_previous(path, sealed).map_err(|error| self.failure(path, &error))
    }

    /// A file that is only JSON, or its default.
    pub fn document<T: Contents + Default>(&self, name: &str) -> T {
        let opened = self.open(&self.root.join(name), |file| Envelope::<T>::open(file, 0));
        opened.map(|envelope| envelope.contents).unwrap_or_default()
    }

    /// Keeps each file among `options` once, under its hash.
    pub fn keep_files(&self, options: &Options) -> Result<(), String> {
        for file in files_of(options) {
            let path = self.root.join("files").join(file.digest());
            if self.fetch_file(file.digest()).as_deref() != Some(file.bytes()) {
                files::write_atomic(&path, file.bytes())
                    .map_err(|error| self.failure(&path, &error))?;
            }
        }
        Ok(())
    }

    pub fn fetch_file(&self, hash: &str) -> Option<Vec<u8>> {
        files::read(&self.root.join("files").join(hash), OptionFile::LIMIT).ok()
    }

    /// Removes what a crash left half written in `folder`. Call it under the lock.
    pub fn sweep(folder: &Path) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(files::UNFINISHED))
        {
            fs::remove_file(entry.path()).ok();
        }
    }

    pub fn failure(&self, path: &Path, error: &io::Error) -> String {
        format!("Not saved: {}: {}", self.name(path), files::cause(error))
    }

    fn name(&self, path: &Path) -> String {
        let home = self.root.parent().unwrap_or(&self.root);
        path.strip_prefix(home).unwrap_or(path).display().to_string()
    }
}
