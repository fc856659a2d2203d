//! Tools for testing a cartridge on its own: a [`Rig`] to play it, and the [`conform`]ance suite.

mod conformance;
mod damage;
mod monkey;
#[cfg(test)]
mod music;
#[cfg(test)]
mod property;
mod rig;
#[cfg(test)]
pub(crate) mod stored;

pub use conformance::conform;
pub use monkey::act as act_at_random;
#[cfg(test)]
pub(crate) use property::seeded;
pub use rig::Rig;

pub use crate::cartridge::{Cue, DrawnText, Flaw, Speaker, Transcript};
