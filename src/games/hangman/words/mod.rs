//! Word lists: those that are built in, and files as people save them.

pub mod built_in;
#[cfg(test)]
mod export_tests;
mod header;
mod hunspell;
mod line;
mod list;
mod markup;
pub mod pictures;
mod table;
#[cfg(test)]
mod tests;
mod word;

pub use list::WordList;
pub use word::{CHARACTER_LIMIT, Flaw, LETTER_LIMIT, count_letters};
