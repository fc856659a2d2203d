//! What is kept in the home: saves, players and records, written atomically.

pub mod files;
