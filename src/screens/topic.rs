//! A spot on the shelves, and what the library can ask about. Games are named by their keys, which
//! outlast a change in `roms/`.

use crate::catalog::ShelfId;
use crate::libretro::SystemId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShelfSpot {
    pub shelf: ShelfId,
    /// Nothing is the Add games slot.
    pub key: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Topic {
    /// The ways to find a game, from that spot. `luck` seeds a surprise.
    Find {
        from: ShelfSpot,
        luck: u64,
    },
    Game(String),
    Releases(String),
    Hidden,
    System {
        key: String,
        then: After,
    },
    /// Whether that answer holds for the game's neighbours too.
    SystemReach {
        key: String,
        system: SystemId,
        then: After,
    },
    Core(String),
    /// Whether that core is for the whole system.
    CoreReach {
        key: String,
        core: String,
    },
}

/// What follows once a game's system is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    /// It is continued, or else set up.
    Open,
    /// It is continued, or else started as it was last time.
    PlayAtOnce,
}

/// Who has a place in a new game, to begin with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Whoever chose it, and as many as played it last time.
    Chooser,
    /// All who are seated.
    Everyone,
}

impl ShelfSpot {
    pub fn company(&self) -> Company {
        if self.shelf == ShelfId::ForUs { Company::Everyone } else { Company::Chooser }
    }
}
