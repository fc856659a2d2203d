//! Music: the text of a `.tune` file becomes a [`Song`], which the [`Jukebox`] renders as it plays.

mod bar;
mod drum;
mod harmony;
mod instrument;
mod jukebox;
mod pattern;
mod performance;
mod reader;
mod song;
mod tone;
mod words;

pub use jukebox::{Cue, Jukebox};
pub use reader::read;
#[cfg(test)]
pub use song::{Song, Strike};
#[cfg(test)]
pub use {performance::Performance, tone::BLOCK};
