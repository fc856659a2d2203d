//! The shelf, and the screens that open over it or over a game. Each reads a [`View`] and returns
//! [`Action`]s, and changes nothing but itself.

mod action;
mod bezel;
mod cheats;
mod chooser;
mod core_options;
mod couch;
mod cover;
mod cursor;
mod discs;
mod earlier;
mod family;
mod free_room;
mod guide;
mod header;
mod hint_bar;
mod hotkeys;
mod library;
mod list;
mod looks;
mod lost;
mod medal;
mod naming;
mod notice;
mod offer;
mod open;
pub mod overlay;
mod page;
mod pause;
pub mod quick_save;
mod reader;
mod records;
mod remap;
mod remap_sheet;
mod room;
mod saved_games;
mod screen;
mod seats;
mod setting_rows;
mod settings;
mod setup;
mod shelf;
mod shell;
mod sign;
mod sign_in;
mod slots;
#[cfg(test)]
mod tests;
mod topic;
mod trial;
mod trophies;
mod undo_kind;
mod view;
pub mod who;
mod whose_game;

#[cfg(test)]
pub use action::CodePurpose;
pub use action::{Action, Destination};
pub use bezel::Bezel;
pub use couch::Couch;
pub use cursor::{Cursor, ScreenId};
pub use free_room::FreeRoom;
pub use hint_bar::{HINT_BAR, HintBar};
pub use notice::{Notice, Tone};
pub use open::open;
pub use saved_games::SavedGames;
pub use screen::Screen;
pub use shelf::Shelf;
pub use sign::Sign;
pub use topic::Spot;
#[cfg(test)]
pub use topic::{After, Topic};
pub use undo_kind::UndoKind;
pub use view::View;
