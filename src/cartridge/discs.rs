//! The discs of a game that has several.

/// How many discs a game has, and which is in the drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discs {
    /// Two or more.
    pub count: u32,
    /// Counting from 0.
    pub inserted: Option<u32>,
}
