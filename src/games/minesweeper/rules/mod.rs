//! The rule book.

mod board;
mod certainty;
mod dealer;
mod grid;
mod lesson;
mod mode;
mod proof;
mod round;
#[cfg(test)]
mod second_solver;
mod solver;
#[cfg(test)]
mod tests;

pub use self::board::Sight;
pub use self::grid::{Cell, Cells, Field, distance};
pub use self::lesson::Lesson;
pub use self::mode::{MOVE_LIMIT, Mode, PARTY_LIMIT, RUSH_LIMIT, Rules};
pub use self::proof::{Conclusion, Proof, Reason, Reasoner, next_steps};
pub use self::round::{Event, Phase, Round};
