//! Whose saves they are.

use std::path::Path;

/// The folder in `saves/` that holds one for each player.
const PLAYERS: &str = "players";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// It has what is played together, and what guests save.
    #[default]
    Household,
    /// The player whose folder has this name.
    Player(String),
}

impl Owner {
    /// Where in `saves/` their saves of the game with that key are.
    pub fn folder_of(&self, key: &str) -> String {
        match self {
            Self::Household => key.into(),
            Self::Player(player) => format!("{PLAYERS}/{player}/{key}"),
        }
    }

    /// The key of the game whose saves are in `folder`.
    pub(super) fn key_in(folder: &str) -> &str {
        folder.rsplit('/').next().unwrap_or(folder)
    }

    /// Splits the whole path of a game's saves into `saves/` and the folder within it.
    pub fn split(path: &Path) -> Option<(&Path, String)> {
        let mut above = path.ancestors().map(|folder| (folder.parent(), folder.file_name()));
        let (household, key) = above.next()?;
        let key = key?.to_str()?;
        match (above.next(), above.next()) {
            (Some((_, Some(player))), Some((Some(saves), Some(players))))
                if players == PLAYERS && player != "saves" =>
            {
                Some((saves, Self::Player(player.to_str()?.into()).folder_of(key)))
            }
            _ => Some((household?, key.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_splits_into_what_it_was_made_from_even_in_a_home_called_players() {
        for saves in ["/home/saves", "/players/saves"].map(Path::new) {
            for owner in [Owner::Household, Owner::Player("ada-01234567".into())] {
                let folder = owner.folder_of("quest");
                assert_eq!(Owner::split(&saves.join(&folder)), Some((saves, folder)));
            }
        }
    }
}
