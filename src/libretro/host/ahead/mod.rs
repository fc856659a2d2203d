//! Run-ahead: showing the picture that the game will have in a few frames, if the input stays.
//!
//! A second copy of the core, the twin, plays those frames, and gives nothing but pictures. The
//! true core gets the very same calls with run-ahead as without, and is not even asked for a state,
//! as that changes what some cores do next. So nothing that is saved, recorded or heard can change.

mod forecast;
mod leader;
mod tolerance;
mod twin;

pub use leader::Leader;
