//! Word lists: those that are built in, and files as people save them.

pub mod built_in;
mod line;
mod list;
#[cfg(test)]
mod tests;
mod word;

pub use list::WordList;
pub use word::{CHARACTER_LIMIT, LETTER_LIMIT, count_letters};
