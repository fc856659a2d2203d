//! Tools for testing a cartridge on its own: a [`Rig`] to play it, and the [`conform`]ance suite.

mod conformance;
mod monkey;
mod rig;

pub use conformance::conform;
pub use rig::Rig;
