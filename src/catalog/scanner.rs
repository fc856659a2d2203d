//! Makes the catalog, from the index or from a scan of `roms/`. It reads only what has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use super::art_cache::ArtCache;
use super::index::Index;
use super::inventory::{Catalog, Places};
use super::passed_over::{PassedOver, Reason};
use super::rom_filter::RomFilter;
use super::shelve::{Shelved, Shelver};
use super::stock::Stock;
use super::walk::{Listing, MOST_NAMES, Walk};
use super::{cartridge_files, file_info};
use crate::cartridge::Label;
use crate::libretro::Cores;
use crate::store::KnownFiles;

/// With fewer ROMs than this, a scan is as quick as reading an index, and none is kept.
const FEW_ROMS: usize = 100;
/// How many files are looked at between two reports of progress.
const PROGRESS_STEP: usize = 64;

/// How many of the files that may be games have been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScanProgress {
    pub done: usize,
    pub all: usize,
}

/// Whoever wants to know how a scan goes.
pub trait ScanListener {
    /// The catalog depends on what is in this folder, which is about to be read.
    fn entering(&mut self, _folder: &Path) {}

    fn progress(&mut self, _progress: ScanProgress) {}

    /// The games that the first scan has found so far.
    fn found(&mut self, _so_far: Catalog) {}
}

/// Nobody.
impl ScanListener for () {}

pub struct Scanner {
    shelver: Arc<Shelver>,
    places: Option<Arc<Places>>,
    most_names: usize,
    index: Index,
    cartridges: BTreeMap<Box<OsStr>, Shelved>,
    /// Whether a catalog has been made of the index as it is.
    is_published: bool,
}

impl Scanner {
    /// It reads nothing yet.
    pub fn new(
        games: &[Label],
        places: Option<Places>,
        cores: Arc<Cores>,
        art_cache: ArtCache,
    ) -> Self {
        Self {
            shelver: Shelver::new(games, cores, art_cache).into(),
            places: places.map(Arc::new),
            most_names: MOST_NAMES,
            index: Index::default(),
            cartridges: BTreeMap::new(),
            is_published: false,
        }
    }

    #[cfg(test)]
    pub fn limited_to(self, most_names: usize) -> Self {
        Self { most_names, ..self }
    }

    /// The catalog of all that it knows so far. Files that are `known` get their saves back.
    pub fn catalog(&self, known: &KnownFiles) -> Catalog {
        self.catalog_of(&self.index, known)
    }

    /// How many files it knows of that may be games.
    pub fn count(&self) -> usize {
        self.index.roms.len() + self.index.cartridges.len()
    }

    /// Reads the index that an earlier run has left, and says whether there was one.
    pub fn recall(&mut self) -> bool {
        let Some(index) = self.places.as_ref().and_then(|places| Index::read(&places.index)) else {
            return false;
        };
        self.shelve_cartridges(&index.cartridges);
        self.index = index;
        self.is_published = true;
        true
    }

    pub fn use_cores(&mut self, cores: Arc<Cores>) {
        self.shelver = self.shelver.with_cores(cores).into();
        self.is_published = false;
    }

    /// Scans `roms/` and the cores, and says whether the catalog has changed.
    pub fn scan(&mut self, known: &KnownFiles, listener: &mut dyn ScanListener) -> bool {
        self.examine(known, listener, false);
        !std::mem::replace(&mut self.is_published, true)
    }

    /// Scans, and gives what was left off the shelf.
    pub fn survey(&mut self, known: &KnownFiles) -> PassedOver {
        self.examine(known, &mut (), true).unwrap_or_default()
    }

    /// Unless `is_thorough`, it stops as soon as the names show that nothing has changed.
    fn examine(
        &mut self,
        known: &KnownFiles,
        listener: &mut dyn ScanListener,
        is_thorough: bool,
    ) -> Option<PassedOver> {
        let places = self.places.clone()?;
        self.shelver.art_cache().drop_changed();
        for folder in self.shelver.cores().folders() {
            listener.entering(&folder);
        }
        if let Some(cores) = self.shelver.cores().refreshed() {
            self.use_cores(cores.into());
        }
        let cores = Arc::clone(self.shelver.cores());
        let entering = &mut |folder: &Path| listener.entering(folder);
        let listing = Walk::new(&cores, self.most_names, entering).listing(&places.roms);
        let played: BTreeSet<&str> = known.values().map(|file| file.id.as_str()).collect();
        let digest = digest(&listing, &places.roms, &cores, &played);
        let has_changed = digest != self.index.digest;
        let mut passed_over = PassedOver::default();
        let ids = if has_changed || is_thorough {
            cartridge_files::find(&listing, &played, &mut passed_over)
        } else {
            self.index.cartridges.clone()
        };
        self.shelve_cartridges(&ids);
        for folder in self.cartridges.values().flat_map(|shelved| shelved.sources.folders()) {
            listener.entering(folder);
        }
        if !has_changed && !is_thorough {
            return None;
        }
        let mut index = Index {
            digest,
            cores_digest: cores.digest(),
            cartridges: ids,
            is_cut_short: listing.is_cut_short,
            ..Index::default()
        };
        let previous = &self.index;
        let filter = RomFilter {
            roms: &places.roms,
            listing: &listing,
            previous,
            cores: &cores,
            played: &played,
        };
        self.sift(&filter, &mut index, &mut passed_over, known, listener);
        passed_over.tallies.entry(Reason::Litter).or_default().count = listing.litter;
        drop(listing);
        let is_worth_keeping = index.roms.len() >= FEW_ROMS || places.index.exists();
        // A home whose drive is gone is not made anew for the index's sake.
        if has_changed && is_worth_keeping && places.saves.exists() {
            index.write(&places.index);
        }
        self.index = index;
        self.is_published = false;
        Some(passed_over)
    }

    fn sift(
        &self,
        filter: &RomFilter,
        index: &mut Index,
        passed_over: &mut PassedOver,
        known: &KnownFiles,
        listener: &mut dyn ScanListener,
    ) {
        let mut progress = ScanProgress { done: 0, all: filter.work() };
        let is_first = self.index.roms.len() < FEW_ROMS && progress.all >= FEW_ROMS;
        // Each catalog on the way has three times as much, so that all of them cost little.
        let mut next_catalog = PROGRESS_STEP;
        filter.fill(index, passed_over, &mut |so_far| {
            if progress.all >= FEW_ROMS && progress.done.is_multiple_of(PROGRESS_STEP) {
                listener.progress(progress);
            }
            if is_first && progress.done == next_catalog && progress.done < progress.all / 2 {
                listener.found(self.catalog_of(so_far, known));
                next_catalog *= 3;
            }
            progress.done += 1;
        });
    }

    /// Reads those of the word lists and `.toml` files that are new or have changed.
    fn shelve_cartridges(&mut self, ids: &[Box<OsStr>]) {
        let Some(places) = &self.places else { return };
        let mut old = std::mem::take(&mut self.cartridges);
        for id in ids {
            let kept = old.remove(id).filter(|shelved| shelved.sources.are_unchanged());
            self.is_published &= kept.is_some();
            let read = || self.shelver.shelve(&places.roms.join(&**id), &id.to_string_lossy());
            self.cartridges.insert(id.clone(), kept.unwrap_or_else(read));
        }
        self.is_published &= old.is_empty();
    }

    fn catalog_of(&self, index: &Index, known: &KnownFiles) -> Catalog {
        let entries = self.cartridges.values().map(|shelved| Arc::clone(&shelved.entry));
        let roms = self.places.as_ref().map_or(Path::new(""), |places| &places.roms);
        let stock = Stock::new(&self.shelver, entries, index, roms, known);
        Catalog::new(Arc::clone(&self.shelver), self.places.clone(), stock)
    }
}

fn digest(listing: &Listing, roms: &Path, cores: &Cores, played: &BTreeSet<&str>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (listing, roms, cores.digest()).hash(&mut hasher);
    // Playing a text file puts it on the shelf. Playing a ROM is no reason to scan all again.
    for id in
        played.iter().filter(|id| file_info::WORD_LISTS.contains(&&*file_info::ending(id.as_ref())))
    {
        id.hash(&mut hasher);
    }
    hasher.finish()
}
