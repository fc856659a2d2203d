//! Medals and levels: what a label declares, what a game reports, and what a player has so far.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Frame, Rect, Seat};
use crate::language::Message;

/// Something worth trying in a game. Each player earns it once.
#[derive(Clone, Debug)]
pub struct Medal {
    pub(crate) id: String,
    pub(crate) title: Message,
    pub(crate) how: Message,
    pub(crate) picture: fn(&mut Frame),
}

impl Medal {
    /// The size of the picture on a medal. The console draws the disc around it.
    pub const PICTURE: Rect = Rect::new(0, 0, 11, 11);

    /// `id` is permanent. `title` has two or three words, and `how` says in a line how to earn it.
    pub fn new(id: &str, title: impl Into<Message>, how: impl Into<Message>) -> Self {
        Self { id: id.into(), title: title.into(), how: how.into(), picture: |_| () }
    }

    /// Sets what paints its picture into [`PICTURE`](Self::PICTURE), over gold.
    #[must_use]
    pub fn picture(self, picture: fn(&mut Frame)) -> Self {
        Self { picture, ..self }
    }
}

/// A row of levels, such as the missions of a campaign.
#[derive(Clone, Debug)]
pub(crate) struct Levels {
    pub title: Message,
    pub ids: Vec<String>,
}

/// What a player has done on this tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// They have earned the medal with this id.
    Medal(String),
    /// They have passed the level with this id, with one to three stars.
    Level(String, u8),
}

/// A [`Feat`], and whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Who did it.
    pub seat: Seat,
    /// What they did.
    pub feat: Feat,
    /// The id of the label that declares it, if that is a round of a cup.
    pub(crate) cartridge: Option<String>,
}

/// One player's medals and stars in one cartridge. The console keeps them outside the game's
/// states, and lends them as part of the [`Player`](super::Player). Cloning it is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(Option<Arc<Earned>>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Earned {
    medals: BTreeSet<String>,
    stars: BTreeMap<String, u8>,
}

impl Progress {
    /// The most stars that a level gives.
    pub const MOST_STARS: u8 = 3;

    /// Whether they have the medal with that id.
    pub fn has_medal(&self, id: &str) -> bool {
        self.0.as_ref().is_some_and(|earned| earned.medals.contains(id))
    }

    /// Their best in the level with that id; 0 if they have not passed it.
    pub fn stars(&self, level: &str) -> u8 {
        let stars = self.0.as_ref().and_then(|earned| earned.stars.get(level));
        stars.map_or(0, |&stars| stars.min(Self::MOST_STARS))
    }

    /// Whether `feat` is new, or better than before.
    pub(crate) fn lacks(&self, feat: &Feat) -> bool {
        match feat {
            Feat::Medal(id) => !self.has_medal(id),
            Feat::Level(id, stars) => self.stars(id) < (*stars).min(Self::MOST_STARS),
        }
    }

    /// Adds `feat`, unless they have it or better.
    pub fn add(&mut self, feat: &Feat) {
        if !self.lacks(feat) {
            return;
        }
        let earned = Arc::make_mut(self.0.get_or_insert_default());
        match feat {
            Feat::Medal(id) => {
                earned.medals.insert(id.clone());
            }
            Feat::Level(id, stars) => {
                earned.stars.insert(id.clone(), (*stars).min(Self::MOST_STARS));
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_keeps_its_best_and_a_medal_is_earned_once() {
        let mut progress = Progress::default();
        for stars in [2, 1] {
            progress.add(&Feat::Level("ford".into(), stars));
        }
        assert_eq!(progress.stars("ford"), 2);
        let ace = Feat::Medal("ace".into());
        assert!(progress.lacks(&ace));
        progress.add(&ace);
        assert!(progress.has_medal("ace") && !progress.lacks(&ace));
    }
}
