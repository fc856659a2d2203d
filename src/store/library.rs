//! What the household has said and done about the games on its shelves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Contents;

/// All of it is kept by the games' keys, also while their files are away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LibraryMemory {
    /// Those that were played, the latest first.
    recent: Vec<String>,
    games: BTreeMap<String, GameMemory>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameMemory {
    /// Where these two are not set, a game list decides.
    pub favourite: Option<bool>,
    pub hidden: Option<bool>,
    /// The id of the system that the player said it is for.
    pub system: Option<String>,
    /// The id of the core that was chosen for it alone.
    pub core: Option<String>,
    /// How much there is to see in the picture that was taken of it; 0 if none was.
    pub picture_detail: u32,
}

/// A change to what is remembered of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameChange {
    Played,
    Favourite(bool),
    Hidden(bool),
    System(String),
    Core(Option<String>),
    PictureDetail(u32),
}

impl LibraryMemory {
    pub fn recent(&self) -> &[String] {
        &self.recent
    }

    pub fn game(&self, key: &str) -> Option<&GameMemory> {
        self.games.get(key)
    }

    pub fn change(&mut self, key: &str, change: &GameChange) {
        if *change == GameChange::Played {
            self.recent.retain(|other| other != key);
            return self.recent.insert(0, key.into());
        }
        let game = self.games.entry(key.into()).or_default();
        match change {
            GameChange::Played => {}
            GameChange::Favourite(is_favourite) => game.favourite = Some(*is_favourite),
            GameChange::Hidden(is_hidden) => game.hidden = Some(*is_hidden),
            GameChange::System(system) => game.system = Some(system.clone()),
            GameChange::Core(core) => game.core.clone_from(core),
            GameChange::PictureDetail(detail) => game.picture_detail = *detail,
        }
    }

    /// Adds games that were played before their order was kept, as in format 1.
    pub(super) fn add_earlier<'a>(&mut self, keys: impl Iterator<Item = &'a String>) {
        for key in keys.filter(|key| !key.is_empty()) {
            if !self.recent.contains(key) {
                self.recent.push(key.clone());
            }
        }
    }
}

impl Contents for LibraryMemory {
    const KIND: &[u8; 4] = b"LIBR";
}
