//! What makes an entry playable.

use super::super::letters::{self, Letter};
use crate::language::{Message, msg};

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

impl Flaw {
    pub fn message(self) -> Message {
        match self {
            Self::NoLetters => msg!("hangman-flaw-no-letters"),
            Self::TooLong => {
                msg!("hangman-flaw-too-long", letters = LETTER_LIMIT, characters = CHARACTER_LIMIT)
            }
            Self::MixedAlphabets => msg!("hangman-flaw-mixed"),
            Self::Unshowable(letter) => {
                msg!("hangman-flaw-unshowable", letter = format!("{letter:?}"))
            }
            Self::NotALetter(other) => {
                msg!("hangman-flaw-not-a-letter", other = format!("{other:?}"))
            }
        }
    }

    /// The message for the flaw of a secret word, of which a save keeps the `english`.
    pub fn told_by(english: &str) -> Message {
        let messages = [Self::NoLetters, Self::TooLong, Self::MixedAlphabets].map(Self::message);
        messages.into_iter().find(|it| it.english() == english).unwrap_or_else(|| english.into())
    }
}
