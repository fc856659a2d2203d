//! A mission: its file, its goal and stars, what its units do, and a computer that plays it.

pub mod bot;
mod file;
mod rules;
#[cfg(test)]
mod tests;
pub mod units;

pub use file::read;
pub use rules::{Goal, Mission};
