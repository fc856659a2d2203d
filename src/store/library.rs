//! What the household has said and done about the games on its shelves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::owner::Owner;
use crate::cartridge::{Cheat, Tuning};

/// All of it is kept by the games' keys, also while their files are away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LibraryMemory {
    /// Those that were played, the latest first.
    recent: Vec<String>,
    games: BTreeMap<String, GameMemory>,
    /// By the name of their folder. What stands above is the household's.
    players: BTreeMap<String, PlayerMemory>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct PlayerMemory {
    recent: Vec<String>,
    favourites: BTreeMap<String, bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameMemory {
    /// Where these two are not set, a game list decides.
    pub favourite: Option<bool>,
    pub hidden: Option<bool>,
    /// Whether it is there in child mode. Where it is not set, only a built-in game is.
    pub for_children: Option<bool>,
    /// The id of the system that the player said it is for.
    pub system: Option<String>,
    /// The id of the core that was chosen for it alone.
    pub core: Option<String>,
    /// How much there is to see in the picture that was taken of it; 0 if none was.
    pub picture_detail: u32,
    #[serde(skip_serializing_if = "Tuning::is_empty")]
    pub tuning: Tuning,
    /// The fewest frames that it was seen to take to answer a press.
    pub lag: Option<u8>,
}

/// A change to what is remembered of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameChange {
    Played(Owner),
    Favourite(Owner, bool),
    ForChildren(bool),
    Hidden(bool),
    System(String),
    Core(Option<String>),
    PictureDetail(u32),
    /// An option's key, and its value if one is chosen.
    CoreOption(String, Option<String>),
    Cheat(Cheat, bool),
    Untune,
    /// A lag that was seen. Only the least counts.
    Lag(u8),
}

impl LibraryMemory {
    pub fn recent(&self, owner: &Owner) -> &[String] {
        match owner {
            Owner::Household => &self.recent,
            Owner::Player(folder) => self.players.get(folder).map_or(&[], |own| &own.recent),
        }
    }

    /// What `owner` has said about the game with that key, if anything.
    pub fn favourite(&self, owner: &Owner, key: &str) -> Option<bool> {
        match owner {
            Owner::Household => self.game(key)?.favourite,
            Owner::Player(folder) => self.players.get(folder)?.favourites.get(key).copied(),
        }
    }

    pub fn game(&self, key: &str) -> Option<&GameMemory> {
        self.games.get(key)
    }

    /// What the core options for all games of the system with that id are kept under.
    pub fn key_of_system(system: &str) -> String {
        format!("system:{system}")
    }

    /// That of the game with that key, over that of its system.
    pub fn tuning(&self, key: &str, system: &str) -> Tuning {
        let of = |key: &str| self.game(key).map(|game| game.tuning.clone()).unwrap_or_default();
        let Tuning { options, cheats } = of(key);
        let mut tuning = Tuning { cheats, ..of(&Self::key_of_system(system)) };
        tuning.options.extend(options);
        tuning
    }

    pub fn change(&mut self, key: &str, change: &GameChange) {
        match change {
            GameChange::Played(owner) => {
                let recent = match owner {
                    Owner::Household => &mut self.recent,
                    Owner::Player(player) => &mut self.player_mut(player).recent,
                };
                recent.retain(|other| other != key);
                recent.insert(0, key.into());
            }
            GameChange::Favourite(Owner::Player(player), is_favourite) => {
                self.player_mut(player).favourites.insert(key.into(), *is_favourite);
            }
            _ => self.change_game(key, change),
        }
    }

    fn player_mut(&mut self, folder: &str) -> &mut PlayerMemory {
        self.players.entry(folder.into()).or_default()
    }

    fn change_game(&mut self, key: &str, change: &GameChange) {
        let game = self.games.entry(key.into()).or_default();
        match change {
            GameChange::Played(_) => {}
            GameChange::Favourite(_, is_favourite) => game.favourite = Some(*is_favourite),
            GameChange::ForChildren(is_allowed) => game.for_children = Some(*is_allowed),
            GameChange::Hidden(is_hidden) => game.hidden = Some(*is_hidden),
            GameChange::System(system) => game.system = Some(system.clone()),
            GameChange::Core(core) => game.core.clone_from(core),
            GameChange::PictureDetail(detail) => game.picture_detail = *detail,
            GameChange::CoreOption(key, Some(value)) => {
                game.tuning.options.insert(key.clone(), value.clone());
            }
            GameChange::CoreOption(key, None) => {
                game.tuning.options.remove(key);
            }
            GameChange::Cheat(cheat, true) => {
                game.tuning.cheats.insert(cheat.clone());
            }
            GameChange::Cheat(cheat, false) => {
                game.tuning.cheats.remove(cheat);
            }
            GameChange::Untune => game.tuning = Tuning::default(),
            GameChange::Lag(lag) => game.lag = Some(game.lag.unwrap_or(*lag).min(*lag)),
        }
    }

    /// Adds games that were played before their order was kept, as in format 1.
    pub(super) fn add_earlier<'a>(&mut self, keys: impl Iterator<Item = &'a String>) {
        for key in keys.filter(|key| !key.is_empty()) {
            let is_a_players = self.players.values().any(|own| own.recent.contains(key));
            if !self.recent.contains(key) && !is_a_players {
                self.recent.push(key.clone());
            }
        }
    }
}

impl Contents for LibraryMemory {
    const KIND: &[u8; 4] = b"LIBR";
}
