//! What makes an entry playable.

use std::fmt;

use super::super::letters::{self, Letter};

/// The most letters in an entry, and the most characters of any kind.
pub const LETTER_LIMIT: usize = 60;
pub const CHARACTER_LIMIT: usize = 80;

/// Why an entry cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoLetters,
    TooLong,
    MixedAlphabets,
    Unshowable(char),
    NotALetter(char),
}

/// The number of letters in `entry`, if it can be shown and won.
pub fn count_letters(entry: &str) -> Result<usize, Flaw> {
    let mut count = 0;
    let mut script = None;
    for (index, character) in entry.chars().enumerate() {
        match Letter::of(character) {
            Some(letter) if *script.get_or_insert(letter.script) == letter.script => count += 1,
            Some(_) => return Err(Flaw::MixedAlphabets),
            None if letters::is_given(character) => {}
            None if character.is_alphabetic() => return Err(Flaw::Unshowable(character)),
            None if entry.contains(char::is_alphabetic) => return Err(Flaw::NotALetter(character)),
            None => return Err(Flaw::NoLetters),
        }
        if count > LETTER_LIMIT || index >= CHARACTER_LIMIT {
            return Err(Flaw::TooLong);
        }
    }
    if count == 0 { Err(Flaw::NoLetters) } else { Ok(count) }
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLetters => write!(formatter, "it has no letters"),
            Self::TooLong => write!(
                formatter,
                "it has more than {LETTER_LIMIT} letters or {CHARACTER_LIMIT} characters"
            ),
            Self::MixedAlphabets => write!(formatter, "it mixes alphabets"),
            Self::Unshowable(letter) => write!(formatter, "the letter {letter:?} cannot be shown"),
            Self::NotALetter(other) => write!(formatter, "{other:?} is not a letter"),
        }
    }
}
