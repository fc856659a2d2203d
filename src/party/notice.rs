//! Why a round is not the one that was expected.

use crate::language::{Message, msg};
use serde::{Deserialize, Serialize};

/// Each names the game by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The `cause` is what the game itself reported.
    Failed {
        game: String,
        cause: String,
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
    pub fn sentence(&self) -> Message {
        match self {
            Self::Failed { game, cause } => msg!("party-skipped", game, cause),
            Self::Endless { game } => msg!("party-endless", game),
            Self::Changed { game } => msg!("party-changed", game),
            Self::Worded(sentence) => sentence.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_is_read_as_an_id_or_as_the_sentence_of_an_older_save() {
        for saved in [r#"{"endless":{"game":"pong"}}"#, r#""Skipped pong: its round did not end""#]
        {
            let notice: Notice = serde_json::from_str(saved).unwrap();
            assert_eq!(notice.sentence().english(), "Skipped pong: its round did not end");
        }
    }
}
