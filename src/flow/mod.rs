//! What every match has, so that a game is little more than its rules, its bot and its pictures.
//!
//! | When | Part |
//! |---|---|
//! | Before | [`ReadyCheck`] |
//! | During | [`Turn`], a cursor on a [`CellGrid`], and [`handicap_stars`] |
//! | At the end | [`finish`], and a [`ResultCard`] with the [`Verdict`] |
//! | Afterwards | [`Rematch`], a [`Tally`], and [`BestOf`] |
//!
//! The parts that change during play are small values for the game's own state. The others are
//! constants, or are made when they are drawn. For a game of under a minute in which all move at
//! once, [`quick`] puts them together.

mod badge;
mod best_of;
mod card;
pub(crate) mod daily;
mod grid;
mod handicap;
pub mod quick;
mod race;
mod ready;
mod rematch;
mod stars;
mod table;
mod tally;
mod turn;
mod verdict;

pub use best_of::BestOf;
pub use card::ResultCard;
pub use grid::{CellGrid, Edge};
pub use handicap::handicap_stars;
pub(crate) use race::{eased, is_nearly_up, racing_cursor};
pub use ready::ReadyCheck;
pub(crate) use ready::ReadyRule;
pub use rematch::Rematch;
pub use tally::Tally;
pub use turn::Turn;
pub use verdict::{Verdict, finish};
