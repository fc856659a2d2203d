//! Follows the files that a core writes, and takes each only when it is whole.
//!
//! A file that the core has closed is whole. Some cores keep theirs open all the time; such a file
//! is whole once it has stayed the same for a while, unless it is shorter than it was.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::time::{Duration, SystemTime};

use super::super::binding::os::OpenFiles;
use super::super::save_folder::{Files, Found, SaveFolder};

/// How many frames an open file must stay the same for.
const SETTLING_FRAMES: u64 = 20;
/// File times are coarse: a file that is younger than this may change again and keep its time.
const TIME_STEP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// Between two frames, after this many.
    Frame(u64),
    /// The core has done its writing.
    Unloaded,
}

/// What tells that a file has changed, without reading it.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        Self { length: metadata.len(), modified: metadata.modified().ok() }
    }

    fn is_young(self) -> bool {
        self.modified.is_none_or(|time| time.elapsed().is_ok_and(|age| age < TIME_STEP))
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    stamp: Stamp,
    /// The frame on which it first had that stamp.
    since: u64,
    /// Whether what is kept is surely the file with that stamp.
    taken: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Overflow {
    Never,
    Untold,
    Told,
}

pub struct FileWatch {
    folder: SaveFolder,
    sightings: BTreeMap<String, Sighting>,
    /// The files that the last look did not find. One may be gone only to be written anew.
    missed: BTreeSet<String>,
    overflow: Overflow,
}

impl FileWatch {
    pub fn new(folder: SaveFolder) -> Self {
        Self {
            folder,
            sightings: BTreeMap::new(),
            missed: BTreeSet::new(),
            overflow: Overflow::Never,
        }
    }

    /// Brings `kept` up to date, and says whether that changed it.
    pub fn look(&mut self, kept: &mut Files, moment: Moment) -> bool {
        let listing = self.folder.list(kept);
        let mut overflows = listing.overflows;
        let mut changed = false;
        for name in &listing.removed {
            if moment == Moment::Unloaded || self.missed.contains(name) {
                changed |= kept.remove(name).is_some();
            }
        }
        self.missed = listing.removed.into_iter().collect();
        let mut earlier = std::mem::take(&mut self.sightings);
        let mut open_files = None;
        for file in listing.found {
            let stamp = Stamp::of(&file.metadata);
            let frame = if let Moment::Frame(frame) = moment { frame } else { u64::MAX };
            let same = earlier.remove(&file.name).filter(|sighting| sighting.stamp == stamp);
            let mut sighting = same.unwrap_or(Sighting { stamp, since: frame, taken: false });
            let is_due = moment == Moment::Unloaded
                || !sighting.taken && {
                    let open_files = open_files.get_or_insert_with(OpenFiles::now);
                    let is_open = open_files.has(&file.path, &file.metadata);
                    let has_settled = frame.saturating_sub(sighting.since) >= SETTLING_FRAMES;
                    !is_open || has_settled && !file.looks_cut(kept)
                };
            if is_due && !file.fits(kept) {
                overflows = true;
                sighting.taken = true;
            } else if is_due {
                let is_young = stamp.is_young();
                if let Some(contents) = read_undisturbed(&file) {
                    sighting.taken = !is_young;
                    changed |= kept.get(&file.name) != Some(&contents);
                    kept.insert(file.name.clone(), contents);
                }
            }
            self.sightings.insert(file.name, sighting);
        }
        if overflows && self.overflow == Overflow::Never {
            self.overflow = Overflow::Untold;
        }
        changed
    }

    /// True once, after the files have first passed the limit.
    pub fn take_overflow(&mut self) -> bool {
        let untold = self.overflow == Overflow::Untold;
        if untold {
            self.overflow = Overflow::Told;
        }
        untold
    }
}

/// The file's contents, unless a thread of the core wrote to it meanwhile.
fn read_undisturbed(file: &Found) -> Option<Vec<u8>> {
    let contents = fs::read(&file.path).ok()?;
    let after = Stamp::of(&file.path.metadata().ok()?);
    (after == Stamp::of(&file.metadata) && after.length == contents.len() as u64)
        .then_some(contents)
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::Write;

    use tempfile::TempDir;

    use super::super::super::save_folder::MOST_BYTES;
    use super::*;

    fn watch() -> (TempDir, FileWatch, Files) {
        let root = TempDir::new().unwrap();
        let mut watch = FileWatch::new(SaveFolder::new(root.path().into(), "a".as_ref()));
        fs::write(root.path().join("card"), "old").unwrap();
        let mut kept = Files::new();
        assert!(watch.look(&mut kept, Moment::Frame(0)));
        (root, watch, kept)
    }

    #[test]
    fn a_file_is_taken_when_it_is_closed_or_has_settled_and_never_half_written() {
        let (root, mut watch, mut kept) = watch();
        let mut card_at = |frame| {
            watch.look(&mut kept, Moment::Frame(frame));
            String::from_utf8(kept["card"].clone()).unwrap()
        };
        let mut file = File::create(root.path().join("card")).unwrap();
        file.write_all(b"n").unwrap();
        assert_eq!([card_at(20), card_at(400)], ["old", "old"]);
        file.write_all(b"ew").unwrap();
        assert_eq!([card_at(420), card_at(421), card_at(440)], ["old", "old", "new"]);
        drop(file);
        fs::write(root.path().join("card"), "x").unwrap();
        assert_eq!(card_at(441), "x");
    }

    #[test]
    fn a_removed_file_goes_on_the_second_look() {
        let (root, mut watch, mut kept) = watch();
        fs::remove_file(root.path().join("card")).unwrap();
        assert!(!watch.look(&mut kept, Moment::Frame(20)));
        assert!(watch.look(&mut kept, Moment::Frame(40)) && kept.is_empty());
    }

    #[test]
    fn a_file_over_the_limit_is_left_out_and_that_is_told_once() {
        let (root, mut watch, mut kept) = watch();
        File::create(root.path().join("disk")).unwrap().set_len(MOST_BYTES as u64).unwrap();
        assert!(!watch.look(&mut kept, Moment::Unloaded) && watch.take_overflow());
        assert!(!watch.look(&mut kept, Moment::Unloaded) && !watch.take_overflow());
    }
}
