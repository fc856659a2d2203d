//! A file's name, and noticing that a file has changed without reading it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::cartridge::text;
use crate::libretro::{Cores, PATCH_ENDINGS};
use crate::store::battery::brought;

/// The endings of word lists, and of pictures.
pub const WORD_LISTS: [&str; 4] = ["txt", "csv", "tsv", "dic"];
pub const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];
/// ES-DE leaves out a folder that holds a file of this name.
pub const NO_LOAD: &str = "noload.txt";
/// FAT keeps a file's time in steps of this.
const COARSEST_TIME: Duration = Duration::from_secs(2);

/// Whether its name is that of a ROM, a word list, a patch or a save.
pub fn is_for_games(path: &Path, cores: &Cores) -> bool {
    let endings = [&WORD_LISTS[..], &PATCH_ENDINGS, &brought::ENDINGS].concat();
    !path.as_os_str().eq_ignore_ascii_case(NO_LOAD)
        && (cores.may_be_rom(path) || endings.contains(&ending(path).as_str()))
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

/// How a file stands. That of a missing file is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp {
    length: u64,
    /// A hash of when it was written and of who may read it.
    mark: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let Ok(file) = fs::metadata(path) else { return Self::default() };
        let mut mark = DefaultHasher::new();
        let modified = file.modified().ok();
        modified.hash(&mut mark);
        let now = SystemTime::now();
        if modified.is_some_and(|time| could_change_unseen(time, now)) {
            // Like no other stamp, so the file is read again at the next scan.
            now.hash(&mut mark);
        }
        #[cfg(unix)]
        std::os::unix::fs::MetadataExt::mode(&file).hash(&mut mark);
        Self { length: file.len(), mark: mark.finish() }
    }

    pub fn length(self) -> u64 {
        self.length
    }
}

/// Whether a file that was `modified` then would keep that time if it were written again `now`.
fn could_change_unseen(modified: SystemTime, now: SystemTime) -> bool {
    let is_coarse = modified.duration_since(UNIX_EPOCH).is_ok_and(|it| it.subsec_nanos() == 0);
    is_coarse && now.duration_since(modified).unwrap_or_else(|it| it.duration()) < COARSEST_TIME
}

/// Whether the two paths differ only in case and lead to one file, as they do on FAT.
pub fn is_other_spelling(path: &Path, other: &Path) -> bool {
    let folded = |path: &Path| path.to_string_lossy().to_lowercase();
    let facts = |path| fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()));
    folded(path) == folded(other) && facts(path) == facts(other)
}

/// The files that one cartridge was made from, or would have been had they been there.
#[derive(Default)]
pub struct Sources {
    files: Vec<(PathBuf, Stamp)>,
    picture: Option<PathBuf>,
}

impl Sources {
    /// Notes how `path` stands, and says whether it is there. Call it before reading the file, so
    /// that one still being copied is read again.
    pub fn watch(&mut self, path: &Path) -> bool {
        let stamp = Stamp::of(path);
        self.files.push((path.to_owned(), stamp));
        stamp != Stamp::default()
    }

    /// Whether every one stands as it did.
    pub fn are_unchanged(&self) -> bool {
        self.files.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().filter_map(|(path, _)| path.parent())
    }

    /// The one that is the picture on its label.
    pub fn picture(&self) -> Option<&Path> {
        self.picture.as_deref()
    }

    pub fn set_picture(&mut self, path: PathBuf) {
        self.picture = Some(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_in_whole_seconds_is_not_trusted_until_two_have_passed() {
        let at = |milliseconds| UNIX_EPOCH + Duration::from_millis(milliseconds);
        let cases = [(8000, 9900), (8000, 7000), (8000, 10_000), (8000, 1000), (8001, 8002)];
        let is_doubted = cases.map(|(modified, now)| could_change_unseen(at(modified), at(now)));
        assert_eq!(is_doubted, [true, true, false, false, false]);
    }
}
