//! Why a round is not the one that was expected.

use serde::{Deserialize, Serialize};

use super::game_list::GameList;
use crate::language::{Message, msg};

/// Each names the game by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The `cause` is what the game itself reported.
    Failed {
        game: String,
        cause: Message,
    },
    Endless {
        game: String,
    },
    Changed {
        game: String,
    },
    /// The sentence itself, as older saves have it.
    #[serde(untagged)]
    Worded(String),
}

impl Notice {
    pub fn sentence(&self, game_list: &GameList) -> Message {
        let title = |id: &str| {
            game_list.find(id).map_or_else(|| id.into(), |game| game.label.title.clone())
        };
        match self {
            Self::Failed { game, cause } => msg!("party-skipped", game = title(game), cause),
            Self::Endless { game } => msg!("party-endless", game = title(game)),
            Self::Changed { game } => msg!("party-changed", game = title(game)),
            Self::Worded(sentence) => sentence.into(),
        }
    }
}
