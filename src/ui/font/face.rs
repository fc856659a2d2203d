//! The sizes that the font comes in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    /// Twice the size.
    Title,
    /// Three pixels to a letter, but for the likes of M and W.
    Narrow,
    /// Three pixels to every letter, so that any twelve take 47.
    Narrowest,
}

impl Face {
    pub const fn scale(self) -> i32 {
        if matches!(self, Self::Title) { 2 } else { 1 }
    }

    pub const fn is_narrow(self) -> bool {
        matches!(self, Self::Narrow | Self::Narrowest)
    }
}
