//! The `saves/` folder. A file is replaced whole, with its previous version kept, so reading needs
//! no lock; and nothing that cannot be read is ever overwritten.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::envelope::{Contents, Envelope, Unreadable};
use super::files;
use super::notice::{StoreNotice, WriteFailure};
use super::options::files_of;
use super::presence::{LOCK, Presence};
use crate::cartridge::{OptionFile, Options};

/// The largest save or battery file that is opened.
pub const SIZE_LIMIT: usize = 64 << 20;

#[derive(Clone)]
pub struct Folder {
    root: PathBuf,
    presence: Presence,
    notices: Sender<StoreNotice>,
}

impl Folder {
    pub fn new(root: PathBuf, notices: Sender<StoreNotice>) -> Self {
        Self { presence: Presence::of(&root), root, notices }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// The file whose lock keeps other consoles from writing. Windows locks none that is open only
    /// for appending.
    pub fn lock_file(&self) -> io::Result<File> {
        let mut options = File::options();
        options.create(true).truncate(false).read(true).write(true).open(self.root.join(LOCK))
    }

    pub fn tell(&self, notice: StoreNotice) {
        // Nobody listens any more while the console shuts down.
        self.notices.send(notice).ok();
    }

    /// Opens the file at `path`, or its previous version if it is missing or damaged.
    pub fn open<T>(&self, path: &Path, open: impl Fn(&[u8]) -> Result<T, Unreadable>) -> Option<T> {
        let mut damaged = None;
        let mut opened = None;
        for candidate in [path.to_owned(), files::previous(path)] {
            let file = self.name(&candidate);
            match files::read(&candidate, SIZE_LIMIT).map(|bytes| open(&bytes)) {
                Ok(Ok(found)) => opened = Some(found),
                Ok(Err(why @ (Unreadable::Newer | Unreadable::Incomplete))) => {
                    self.tell(StoreNotice::Unopened { file, why });
                }
                Ok(Err(Unreadable::Damaged | Unreadable::Foreign)) => {
                    damaged = Some(file);
                    self.set_aside(&candidate);
                    continue;
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => self.tell(StoreNotice::Unread { file, cause: files::cause(&error) }),
            }
            break;
        }
        if let Some(file) = damaged {
            self.tell(StoreNotice::SetAside { file, has_fallback: opened.is_some() });
        }
        opened
    }

    pub fn set_aside(&self, path: &Path) {
        let folder = path.parent().unwrap_or(&self.root);
        // In a read-only home it simply stays where it is.
        fs::rename(path, files::unused_name(folder, &files::name(path), "damaged")).ok();
    }

    /// Replaces the file at `path` with one of the same kind and `state_version`.
    pub fn write<T: Contents>(
        &self,
        path: &Path,
        state_version: u32,
        sealed: &[u8],
    ) -> Result<(), WriteFailure> {
        let old = files::read(path, SIZE_LIMIT);
        match old.map(|old| Envelope::<T>::open(&old, state_version).err()) {
            Ok(Some(Unreadable::Newer)) => {
                return Err(WriteFailure::Newer { file: self.name(path) });
            }
            Ok(Some(_)) => self.set_aside(path),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(self.failure(path, &error));
            }
            Ok(None) | Err(_) => {}
        }
        files::write_keeping_previous(path, sealed).map_err(|error| self.failure(path, &error))
    }

    /// Replaces a file that has no container, unless it holds `bytes` already.
    pub fn write_plain(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteFailure> {
        match files::read(path, SIZE_LIMIT) {
            Ok(old) if old == bytes => Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(self.failure(path, &error))
            }
            _ => files::write_atomic(path, bytes).map_err(|error| self.failure(path, &error)),
        }
    }

    /// A file that is only JSON, or its default.
    pub fn document<T: Contents + Default>(&self, name: &str) -> T {
        let opened = self.open(&self.root.join(name), |file| Envelope::<T>::open(file, 0));
        opened.map(|envelope| envelope.contents).unwrap_or_default()
    }

    /// Keeps each file among `options` once, under its hash.
    pub fn keep_files(&self, options: &Options) -> Result<(), WriteFailure> {
        for file in files_of(options) {
            self.write_plain(&self.root.join("files").join(file.digest()), file.bytes())?;
        }
        Ok(())
    }

    pub fn fetch_file(&self, hash: &str) -> Option<Vec<u8>> {
        files::read(&self.root.join("files").join(hash), OptionFile::LIMIT).ok()
    }

    /// Removes what a crash left half written in `folder`. Only the writer may call it.
    pub fn sweep(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(files::UNFINISHED) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    pub fn failure(&self, path: &Path, error: &io::Error) -> WriteFailure {
        WriteFailure::Disk { file: self.name(path), cause: files::cause(error) }
    }

    /// `path` within the home.
    pub fn name(&self, path: &Path) -> String {
        let home = self.root.parent().unwrap_or(&self.root);
        path.strip_prefix(home).unwrap_or(path).display().to_string()
    }
}
