//! One game being played. All of it only computes: it reaches no disk, speaker or clock.

mod allowance;
pub mod clip;
mod credit;
mod demo;
mod game;
mod guard;
mod history;
pub mod options;
mod playback;
mod recording;
mod reunion;
mod seating;
mod sign_ins;
#[cfg(test)]
mod tests;

pub use allowance::{Allowance, Limit, TimeLeft};
pub use credit::Claim;
pub use demo::Demo;
pub use game::{Effects, NewGame, Session, Surroundings};
pub use guard::Guarded;
pub use playback::Playback;
pub use recording::{Arrival, Recording};
pub use reunion::Reunion;
pub use seating::Seating;
pub use sign_ins::{SignIns, player_of};
