//! Where the config, the cartridges and the saves are.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::cartridge::{Fault, Label};
use crate::catalog::{ArtCache, Places, STARTERS, Scanner};
use crate::config::{self, Config};
use crate::language::msg;
use crate::libretro::{CoreChoices, Cores};
use crate::store::files;

#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    /// The folder of everything else.
    pub root: PathBuf,
    /// Whether it is the user's own, which starts with a few cartridges in it.
    per_user: bool,
}

impl Home {
    pub fn at(root: &Path) -> Self {
        let root = std::path::absolute(root).unwrap_or_else(|_| root.into());
        Self { config: root.join("config.toml"), root, per_user: false }
    }

    /// The home when none is named: the current folder if it is one, else the user's own.
    pub fn usual() -> Result<Self, String> {
        if let Some(named) = env::var_os("COUCHCADE_HOME").filter(|named| !named.is_empty()) {
            return Ok(Self::at(Path::new(&named)));
        }
        let here = Self::at(Path::new("."));
        if here.config.is_file() && here.roms().is_dir() {
            return Ok(here);
        }
        let folders = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| "there is no home folder; name one with --home DIR")?;
        let config = folders.config_dir().join("couchcade").join("config.toml");
        Ok(Self { config, root: folders.data_dir().join("couchcade"), per_user: true })
    }

    pub fn roms(&self) -> PathBuf {
        self.root.join("roms")
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub fn languages(&self) -> PathBuf {
        self.root.join("languages")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.root.join("screenshots")
    }

    /// Creates what is missing. The error is a notice: the console runs without.
    pub fn furnish(&self) -> Result<(), Fault> {
        let furnish = || -> io::Result<()> {
            if self.per_user && !self.roms().exists() {
                fs::create_dir_all(self.roms())?;
                for (name, bytes) in STARTERS {
                    fs::write(self.roms().join(name), bytes)?;
                }
            }
            fs::create_dir_all(self.roms())?;
            fs::create_dir_all(self.saves())?;
            match fs::symlink_metadata(&self.config) {
                Ok(_) => Ok(()),
                Err(_) => files::write_atomic(&self.config, config::DEFAULT_FILE.as_bytes()),
            }
        };
        furnish().map_err(|error| {
            Fault::new(msg!(
                "notice-home-unwritable",
                folder = self.root.display(),
                cause = files::cause(&error)
            ))
        })
    }
}

/// What finds `games` and whatever the home adds.
pub fn scanner(
    games: &[Label],
    home: Option<&Home>,
    config: &Config,
    art_cache: ArtCache,
) -> Scanner {
    let places = home.map(|home| Places {
        roms: home.roms(),
        saves: home.saves(),
        index: home.root.join("cache").join("index"),
    });
    Scanner::new(games, places, cores(home, config), art_cache)
}

pub fn cores(home: Option<&Home>, config: &Config) -> Arc<Cores> {
    Cores::find(home.map(|home| home.root.join("cores")), core_choices(config)).into()
}

pub fn core_choices(config: &Config) -> CoreChoices {
    CoreChoices { by_ending: config.cores.clone(), options: config.core_options.clone() }
}
