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
mod reseating;
mod seating;
mod sign_ins;
mod step;
#[cfg(test)]
mod tests;

pub use allowance::{Allowance, Limit, TimeLeft};
pub use credit::Claim;
pub use demo::Demo;
pub use game::{NewGame, Session};
pub use guard::Guarded;
pub use playback::Playback;
pub use recording::{Arrival, Recording};
pub use reseating::Reseating;
pub use seating::Seating;
pub use sign_ins::{SignIns, player_of};
pub use step::{Effects, StepContext};
