//! Everything that can be played: the built-in games, the cup, and the files in `roms/`.
//!
//! A `Scanner` walks the folders, sifts the games from the rest, and keeps what it learns in an
//! index. From that it makes a `Catalog`, which `Shelves` arranges for the people on the couch.

mod art;
mod art_cache;
mod art_finder;
mod cartridge_files;
mod entry;
mod file_info;
#[cfg(test)]
mod fuzzing;
mod gamelist;
mod index;
mod inventory;
mod item;
mod keys;
mod layout;
pub mod memory;
mod names;
mod notes;
mod offers;
mod option;
mod passed_over;
mod picture;
mod recipe;
mod release;
mod rom_filter;
mod scanner;
mod search;
mod shelve;
mod shelves;
mod stock;
#[cfg(test)]
mod tests;
mod walk;
mod watcher;

use std::collections::BTreeSet;

use crate::cartridge::{Fault, Label};
use crate::party;
pub use art::{BROKEN_SHELL, cracked};
pub use art_cache::{Art, ArtCache};
pub use entry::Entry;
pub use file_info::is_for_games;
pub use inventory::{Audience, Catalog, Places};
pub use item::ShelfItem;
pub use names::folded;
pub use offers::{Doubt, Offer, Origin, SaveFinder};
pub use option::{read_file, read_option, with_implied};
pub use passed_over::{PassedOver, Reason};
pub use picture::{Picture, Pixels};
pub use scanner::{ScanListener, ScanProgress, Scanner};
pub use shelve::try_out;
pub use shelves::{SHORT_SHELF, ShelfId, ShelfRow, Shelves};
pub use walk::MOST_NAMES;
pub use watcher::FolderWatcher;

macro_rules! starters {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../roms/", $name)))),*]
    };
}

/// The names and contents of the files that a new home's `roms/` starts with.
pub const STARTERS: &[(&str, &[u8])] = starters![
    "Night Convoy.toml",
    "Old Town.toml",
    "Pong for Four.toml",
    "Rockfall Pass.toml",
    "Space.txt",
    "Ultimate.toml",
];

/// Ids that the cup, its options and the store have taken.
const RESERVED_IDS: [&str; 8] =
    [party::ID, "players", "bots", "skill", "opponent", "rounds", "files", "broken"];

/// The built-in games that came after the first release. A program may have used their ids already.
const LATER_IDS: [&str; 5] = ["floe", "trails", "quickdraw", "rope", "orchard"];

/// `games` less each of those whose id a cartridge of the program's own has.
pub fn without_displaced(mut games: Vec<Label>, built_in: &[Label]) -> Vec<Label> {
    for ours in built_in.iter().filter(|label| LATER_IDS.contains(&label.id())) {
        let is_ours = |label: &Label| {
            // An author may well have named their title's message as ours is named.
            label.id == ours.id
                && label.title == ours.title
                && label.how_to_play == ours.how_to_play
        };
        if games.iter().any(|label| label.id == ours.id && !is_ours(label)) {
            games.retain(|label| !is_ours(label));
        }
    }
    games
}

/// Refuses games whose ids could not be folders in `saves/` and options of the cup.
pub fn check_ids(games: &[Label]) -> Result<(), Fault> {
    let mut taken: BTreeSet<&str> =
        RESERVED_IDS.into_iter().chain(party::STAR_KEYS).chain([party::LANGUAGE_KEY]).collect();
    let is_plain = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    for id in games.iter().map(Label::id) {
        if id.is_empty() || !id.chars().all(is_plain) {
            let cause =
                format!("the cartridge id \"{id}\" must be made of a to z, digits, - and _");
            return Err(Fault::new(cause));
        }
        if !taken.insert(id) {
            return Err(Fault::new(format!("the cartridge id \"{id}\" is taken; choose another")));
        }
    }
    Ok(())
}
