//! The catalog and its shelves, kept up to date with `roms/`, the config and the people who play.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::home::{self, Home};
use super::household::Household;
use super::plan::Pace;
use super::scan_thread::{News, ScanThread};
use crate::cartridge::{CouchSeat, Label, Options};
use crate::catalog::{ArtCache, Audience, Catalog, Entry, ScanProgress, ShelfItem, Shelves};
use crate::config::Config;
use crate::libretro::CoreChoices;
use crate::party;
use crate::store::{KnownFiles, LibraryMemory, Save, Slot, Store};

pub struct Library {
    home: Option<Home>,
    roms: Option<PathBuf>,
    choices: CoreChoices,
    catalog: Catalog,
    shelves: Shelves,
    /// The language and the number of people that the shelves were arranged for, if they still hold.
    arranged_for: Option<(String, usize)>,
    scan_thread: ScanThread,
    progress: Option<ScanProgress>,
    /// Whether the cores have been chosen anew since the scan began that is under way.
    is_scan_stale: bool,
}

impl Library {
    /// It starts with the built-in games, and the files follow from another thread.
    pub fn new(
        games: &[Label],
        home: Option<Home>,
        config: &Config,
        known: &KnownFiles,
        pace: Pace,
    ) -> Self {
        let art_cache = ArtCache::new(pace == Pace::FullSpeed);
        let scanner = home::scanner(games, home.as_ref(), config, art_cache);
        let catalog = scanner.catalog(known);
        let mut library = Self {
            shelves: Shelves::arrange(&catalog, "", 0),
            arranged_for: None,
            catalog,
            scan_thread: ScanThread::start(
                scanner,
                home.as_ref().map(|it| it.root.clone()),
                known,
                pace,
            ),
            progress: None,
            is_scan_stale: false,
            roms: home.as_ref().map(Home::roms),
            home,
            choices: home::core_choices(config),
        };
        library.take_news(pace);
        library
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn shelves(&self) -> &Shelves {
        &self.shelves
    }

    pub fn roms(&self) -> Option<&Path> {
        self.roms.as_deref()
    }

    /// How far a scan has come that has many files to read.
    pub fn progress(&self) -> Option<ScanProgress> {
        self.progress
    }

    /// In child mode, `options` with the values for children, and a cup's less the games that are
    /// not allowed.
    pub fn for_audience(&self, entry: &Entry, mut options: Options) -> Options {
        if !self.catalog.audience().is_child {
            return options;
        }
        for setting in &entry.label.settings {
            if let Some(value) = &setting.for_children {
                options = options.with(&setting.key, value.clone());
            }
        }
        for id in self.forbidden_rounds(entry) {
            options = options.with(id, "off");
        }
        options
    }

    /// Whether `entry` is a cup that was suspended with a game in it that is not allowed now.
    pub fn forbids_continuing(&self, entry: &Entry, store: &Store) -> bool {
        let forbidden = self.forbidden_rounds(entry);
        let has_one = |Save { options, .. }: Save| {
            forbidden.iter().any(|id| options.get(id).is_some() && options.choice(id) != "off")
        };
        !forbidden.is_empty()
            && store
                .load(&entry.saves(), Slot::Resume, entry.label.state_version)
                .is_some_and(has_one)
    }

    /// In child mode, the ids of a cup's games that are not allowed.
    fn forbidden_rounds(&self, entry: &Entry) -> Vec<&str> {
        if !self.catalog.audience().is_child || entry.key != party::ID {
            return Vec::new();
        }
        let hidden = self.catalog.items().iter().filter(|item| self.catalog.is_hidden(item));
        let ids = hidden.filter_map(ShelfItem::label).map(|label| label.id.as_str());
        ids.filter(|id| entry.label.find_setting(id).is_ok()).collect()
    }

    /// Takes other cores if the config has changed its mind about them.
    pub fn follow_config(&mut self, config: &Config) {
        if self.choices != home::core_choices(config) {
            self.choices = home::core_choices(config);
            let cores = home::cores(self.home.as_ref(), config);
            self.catalog.use_cores(&cores);
            self.scan_thread.use_cores(cores);
            self.is_scan_stale = true;
        }
    }

    /// Whether a scan or a picture is on its way.
    pub fn is_busy(&self) -> bool {
        self.scan_thread.is_scanning() || self.catalog.art_cache().is_busy()
    }

    pub fn announce_changes(&self, wake: Box<dyn Fn() + Send + Sync>) {
        self.scan_thread.announce_changes(wake);
    }

    /// Scans `roms/` if that is due.
    pub fn scan(&mut self, tick: u64, known: &KnownFiles) {
        if self.scan_thread.scan_if_due(tick, known, self.catalog.items().len()) {
            self.is_scan_stale = false;
        }
    }

    /// Takes over what a scan has found, and says whether anything looks different for it.
    pub fn take_news(&mut self, pace: Pace) -> bool {
        let mut has_changed = self.catalog.art_cache().take_news();
        while let Some(news) = self.scan_thread.news(pace.patience()) {
            match news {
                News::Catalog(mut catalog) => {
                    if self.is_scan_stale {
                        catalog.use_cores(self.catalog.cores());
                    }
                    self.catalog = catalog;
                    self.arranged_for = None;
                }
                News::Progress(progress) => {
                    self.progress = Some(progress);
                    has_changed = true;
                }
                News::Done => has_changed |= self.progress.take().is_some(),
            }
        }
        has_changed
    }

    /// Arranges the shelves anew if they no longer hold, and says whether it did. The places on them
    /// are those of the catalog, so this follows each [`take_news`](Self::take_news).
    pub fn arrange(
        &mut self,
        memory: &Arc<LibraryMemory>,
        household: &Household,
        has_game: bool,
    ) -> bool {
        let couch = household.couch();
        let seated =
            CouchSeat::ALL.into_iter().filter(|&seat| couch.controls.is_occupied(seat)).count();
        // Behind a game the shelves stay as they are, however often the pads take turns.
        let owner = if has_game { self.catalog.audience().owner.clone() } else { couch.owner() };
        let audience = Audience { owner, is_child: couch.is_child_mode() };
        let language = household.language().code();
        let is_new = self.catalog.remember(memory) | self.catalog.show_to(audience);
        let still_holds = |(code, count): &(String, usize)| code == language && *count == seated;
        if !is_new && self.arranged_for.as_ref().is_some_and(still_holds) {
            return false;
        }
        self.shelves = Shelves::arrange(&self.catalog, language, seated);
        self.arranged_for = Some((language.into(), seated));
        true
    }
}
