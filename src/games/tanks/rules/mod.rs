//! The rules of a match. They know nothing of pictures or buttons.

mod action;
mod battle;
mod battlefield;
mod crates;
pub mod field;
mod standing;
mod tank;
mod terms;
#[cfg(test)]
mod tests;
pub mod unit;
pub mod weapon;

pub use action::{Action, Event, Refusal};
pub use battle::{Battle, FIRE_DAMAGE};
pub use crates::{Gift, REPAIR};
pub use standing::{Ending, is_won_on_health};
pub use tank::{
    MOST_SHELLS, MOVE_COST, RELOAD_COST, RESUPPLY, SHOT_COST, STARTING_SHELLS, TURN_POINTS, Tank,
};
pub use terms::{Map, Terms, Variant};
