//! The catalog, kept up to date with `roms/` and the config by another thread.

use std::path::{Path, PathBuf};

use super::home::{self, Home};
use super::plan::Pace;
use super::worker::Worker;
use crate::cartridge::Label;
use crate::catalog::Catalog;
use crate::config::Config;
use crate::libretro::CoreChoices;
use crate::store::KnownFiles;

/// Ticks between looks at `roms/`.
const LOOK_PERIOD: u64 = 60;

pub struct Library {
    games: Vec<Label>,
    home: Option<Home>,
    roms: Option<PathBuf>,
    choices: CoreChoices,
    catalog: Catalog,
    rescan: Worker<Option<Catalog>>,
}

impl Library {
    pub fn new(games: Vec<Label>, home: Option<Home>, config: &Config, known: &KnownFiles) -> Self {
        Self {
            catalog: home::catalog(games.clone(), home.as_ref(), config, known),
            games,
            roms: home.as_ref().map(Home::roms),
            home,
            choices: home::core_choices(config),
            rescan: Worker::default(),
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn roms(&self) -> Option<&Path> {
        self.roms.as_deref()
    }

    /// Reads all anew if the config has changed its mind about cores.
    pub fn follow_config(&mut self, config: &Config, known: &KnownFiles) {
        if self.choices != home::core_choices(config) {
            *self = Self::new(self.games.clone(), self.home.clone(), config, known);
        }
    }

    /// Looks at `roms/` if that is due.
    pub fn look(&mut self, tick: u64, known: &KnownFiles) {
        if tick.is_multiple_of(LOOK_PERIOD) && self.home.is_some() && !self.rescan.is_busy() {
            let catalog = self.catalog.clone();
            let known = known.clone();
            self.rescan.start(move || catalog.rescanned(&known));
        }
    }

    /// Takes over what a look has found, and says whether there was anything.
    pub fn take_news(&mut self, pace: Pace) -> bool {
        let Some(Some(catalog)) = self.rescan.finished(pace.patience()) else { return false };
        self.catalog = catalog;
        true
    }
}
