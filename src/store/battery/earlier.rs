//! The earlier versions of a game's own save: a bounded history, thinned so that it reaches far back.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::super::files;
use super::super::folder::{Folder, SIZE_LIMIT};
use super::super::notice::WriteFailure;
use super::plain::PlainFiles;
use crate::cartridge::Battery;

/// How many versions of one game are kept.
pub const MOST_VERSIONS: usize = 20;
/// How many of the newest of each rank are never thinned out.
const NEWEST_KEPT: usize = 3;
/// Holds the other parts of each version, in a folder that is named by its digest.
const SUBFOLDER: &str = "earlier";

/// Why a version is no longer the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The game saved again.
    Saved,
    Rewound,
    /// A state from before it was loaded.
    Loaded,
    /// A save from elsewhere, or an earlier one, took its place.
    Replaced,
    /// Another console wrote it while this one played the same game.
    OtherConsole,
    /// It is one of the copies that format 1 made. Those are never thinned out.
    Copied,
}

impl Reason {
    const NAMED: [(&str, Self); 5] = [
        ("saved", Self::Saved),
        ("rewound", Self::Rewound),
        ("loaded", Self::Loaded),
        ("replaced", Self::Replaced),
        ("shared", Self::OtherConsole),
    ];

    /// Whether the version is only a step on the way to the next. The others may hold progress that
    /// no later one has, so the two ranks do not crowd each other out.
    fn is_routine(self) -> bool {
        matches!(self, Self::Saved | Self::Rewound)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub saved: Timestamp,
    pub reason: Reason,
    pub battery: Battery,
}

/// What the name of a version's save memory says.
struct Listed {
    number: u64,
    saved: Timestamp,
    reason: Reason,
    digest: u32,
    path: PathBuf,
}

impl Listed {
    fn parse(path: PathBuf) -> Option<Self> {
        let name = files::name(&path);
        let name = name.strip_prefix("battery-")?.strip_suffix(".srm")?;
        let [number, saved, reason, digest] =
            name.split('-').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            number: number.parse().ok()?,
            saved: Timestamp::from_second(saved.parse().ok()?).ok()?,
            reason: Reason::NAMED.into_iter().find(|(name, _)| *name == reason)?.1,
            digest: u32::from_str_radix(digest, 16).ok()?,
            path,
        })
    }

    fn name(number: u64, saved: Timestamp, reason: Reason, digest: u32) -> String {
        let named = Reason::NAMED.into_iter().find(|(_, named)| *named == reason);
        let reason = named.map_or("replaced", |(name, _)| name);
        format!("battery-{number:04}-{}-{reason}-{digest:08x}.srm", saved.as_second().max(0))
    }
}

/// One game's versions on disk.
pub struct Earlier<'a> {
    folder: &'a Folder,
    game: PathBuf,
}

impl<'a> Earlier<'a> {
    pub fn of(folder: &'a Folder, key: &str) -> Self {
        Self { folder, game: folder.root().join(key) }
    }

    /// Those that are whole, the oldest first.
    pub fn read(&self) -> Vec<Version> {
        let open = |Listed { saved, reason, digest, path, .. }| {
            let battery = PlainFiles::new(path, &self.parts(digest)).read().ok()?;
            (battery.digest() == digest).then_some(Version { saved, reason, battery })
        };
        self.copies().chain(self.list().into_iter().filter_map(open)).collect()
    }

    /// Whether format 1 kept a copy of this file, as it did of each that it had taken over.
    pub fn has_copy_of(&self, file: &[u8]) -> bool {
        self.game.join(format!("battery-{:08x}.srm", crc32fast::hash(file))).exists()
    }

    /// Adds a version, in place of one that holds the same or of the one that is missed least.
    pub fn add(&self, version: &Version) -> Result<(), WriteFailure> {
        let mut listed = self.list();
        let number = listed.last().map_or(1, |last| last.number.saturating_add(1));
        let digest = version.battery.digest();
        let twin =
            listed.iter().position(|old| old.digest == digest).map(|twin| listed.remove(twin));
        let reason = twin
            .as_ref()
            .filter(|_| version.reason.is_routine())
            .map_or(version.reason, |twin| twin.reason);
        let path = self.game.join(Listed::name(number, version.saved, reason, digest));
        PlainFiles::new(path.clone(), &self.parts(digest)).write(self.folder, &version.battery)?;
        // It is this file that lists a version, also one with no save memory.
        self.folder.write_plain(&path, &version.battery.memory)?;
        if let Some(twin) = twin {
            fs::remove_file(twin.path).ok();
        }
        listed.extend(Listed::parse(path));
        for surplus in thin(&mut listed, |listed| (listed.saved, listed.reason)) {
            fs::remove_file(surplus.path).ok();
            if listed.iter().all(|kept| kept.digest != surplus.digest) {
                fs::remove_dir_all(self.parts(surplus.digest)).ok();
            }
        }
        Ok(())
    }

    fn parts(&self, digest: u32) -> PathBuf {
        self.game.join(SUBFOLDER).join(format!("{digest:08x}"))
    }

    fn list(&self) -> Vec<Listed> {
        let mut listed: Vec<_> = entries(&self.game).filter_map(Listed::parse).collect();
        listed.sort_by_key(|listed| listed.number);
        listed
    }

    /// The newest of the copies that format 1 made, the oldest first.
    fn copies(&self) -> impl Iterator<Item = Version> {
        let is_copy = |path: &PathBuf| {
            let name = files::name(path);
            name.starts_with("battery-") && name.ends_with(".srm") && name.matches('-').count() == 1
        };
        let mut paths: Vec<PathBuf> = entries(&self.game).filter(is_copy).collect();
        paths.sort_by_cached_key(|path| files::modified(path));
        let newest = paths.split_off(paths.len().saturating_sub(MOST_VERSIONS));
        newest.into_iter().filter_map(|path| {
            let battery =
                Battery { memory: files::read(&path, SIZE_LIMIT).ok()?, ..Battery::default() };
            Some(Version { saved: files::modified(&path), reason: Reason::Copied, battery })
        })
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Takes versions out until [`MOST_VERSIONS`] are left, and returns them. Each time it is the one,
/// of the fuller rank, that came soonest after its predecessor for its age.
pub fn thin<T>(versions: &mut Vec<T>, about: impl Fn(&T) -> (Timestamp, Reason)) -> Vec<T> {
    let mut surplus = Vec::new();
    while versions.len() > MOST_VERSIONS {
        let seconds = |index: usize| about(&versions[index]).0.as_second();
        let (routine, others): (Vec<usize>, Vec<usize>) =
            (0..versions.len()).partition(|&index| about(&versions[index]).1.is_routine());
        let rank = if routine.len() >= others.len() { routine } else { others };
        let newest = (0..versions.len()).map(seconds).max().unwrap_or(0);
        let worth = |pair: &[usize]| {
            let gap = seconds(pair[1]).abs_diff(seconds(pair[0]));
            gap as f64 / (newest.abs_diff(seconds(pair[1])) + 1) as f64
        };
        let candidates = rank[..rank.len() - NEWEST_KEPT].windows(2);
        let Some(least) = candidates.min_by(|a, b| worth(a).total_cmp(&worth(b))) else { break };
        surplus.push(versions.remove(least[1]));
    }
    surplus
}
