//! The screens for a collection: finding a game, and what can be said and done about one.

mod answer;
mod find_questions;
mod game_questions;
mod initials;
pub mod launch;
mod position;
mod question;
mod search;
mod wall;

pub use initials::Initials;
pub use position::{Position, Shoulders};
pub use question::Question;
pub use search::Search;
pub use wall::Wall;
