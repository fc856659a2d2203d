//! Hears from the system when something changes in the folders that the catalog is made from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// The folders of a home that matter to the catalog.
const HOME_FOLDERS: [&str; 2] = ["roms", "cores"];

pub struct FolderWatcher {
    watcher: RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
    /// Those of them that were asked for since the last [`sweep`](Self::sweep).
    wanted: BTreeSet<PathBuf>,
    /// What was removed or renamed. A new folder of that name needs a watch of its own.
    gone: Receiver<PathBuf>,
}

impl FolderWatcher {
    /// It calls `changed` whenever something does. Nothing, if the system has no watch to spare.
    pub fn new(home: &Path, changed: impl Fn() + Send + 'static) -> Option<Self> {
        let (sender, gone) = mpsc::channel();
        let root = home.to_owned();
        let hear = move |event: notify::Result<Event>| {
            let event = event.unwrap_or_default();
            let is_unrelated = |path: &PathBuf| {
                path.parent() == Some(&root) && !HOME_FOLDERS.iter().any(|it| path.ends_with(it))
            };
            // One with no path says that events were lost.
            if !event.paths.is_empty() && event.paths.iter().all(is_unrelated) {
                return;
            }
            if let EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) = event.kind {
                for path in event.paths {
                    sender.send(path).ok();
                }
            }
            changed();
        };
        // Our own reading is no change.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(hear, config).ok()?;
        watcher.watch(home, RecursiveMode::NonRecursive).ok();
        Some(Self { watcher, watched: BTreeSet::new(), wanted: BTreeSet::new(), gone })
    }

    /// Where that fails, as beyond the system's limit, the slow scan still finds what changes.
    pub fn watch(&mut self, folder: &Path) {
        for path in self.gone.try_iter() {
            self.watched.remove(&path);
        }
        self.wanted.insert(folder.into());
        if !self.watched.contains(folder)
            && self.watcher.watch(folder, RecursiveMode::NonRecursive).is_ok()
        {
            self.watched.insert(folder.into());
        }
    }

    /// Stops watching the folders that were not asked for since the last time.
    pub fn sweep(&mut self) {
        let wanted = std::mem::take(&mut self.wanted);
        for folder in self.watched.extract_if(.., |folder| !wanted.contains(folder)) {
            self.watcher.unwatch(&folder).ok();
        }
    }
}
