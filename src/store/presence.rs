//! Whether the home is still there, or its drive was pulled and left an empty folder behind.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::files;
use crate::language::msg;

/// The file by which consoles take turns, and by which a home is known.
pub(super) const LOCK: &str = ".lock";

/// The default stands for a home that cannot go away.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The `saves/` folder, if it had a lock file when the console started.
    saves: Option<PathBuf>,
}

impl Presence {
    pub(super) fn of(saves: &Path) -> Self {
        let lock = saves.join(LOCK);
        let is_marked = lock.exists() || File::create_new(&lock).is_ok();
        Self { saves: is_marked.then(|| saves.to_owned()) }
    }

    /// Whether that is a `saves/` folder in use, and not what a pulled drive has left.
    pub fn has_saves(saves: &Path) -> bool {
        saves.read_dir().is_ok_and(|mut entries| entries.next().is_some())
    }

    /// That of a file which may or may not lie in the home.
    #[must_use]
    pub fn of_file(&self, path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_default();
        let is_within = |saves: &PathBuf| saves.parent().is_some_and(|home| path.starts_with(home));
        Self { saves: self.saves.clone().filter(is_within) }
    }

    /// Fails while the home [is gone](Self::is_gone).
    pub fn check(&self) -> io::Result<()> {
        if self.is_gone() {
            return Err(files::refusal(io::ErrorKind::Other, msg!("disk-gone")));
        }
        Ok(())
    }

    /// Nothing may be written while this holds: it would land on the drive underneath, and be
    /// hidden when the home comes back.
    pub fn is_gone(&self) -> bool {
        let Some(saves) = &self.saves else { return false };
        let was_deleted = || !saves.exists() && saves.with_file_name("roms").is_dir();
        !(Self::has_saves(saves) || was_deleted())
    }
}
