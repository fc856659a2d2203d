//! Letters: which can be played, how each is shown, and which key reveals it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

use crate::ui::font;

/// Every key, and nearly every letter, has a code below this.
pub const KEY_LIMIT: usize = 0x500;
const DOTTED_I: char = 'İ';

/// An alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
}

impl Script {
    fn of(key: char) -> Option<Self> {
        [Self::Latin, Self::Greek, Self::Cyrillic].into_iter().find(|script| {
            script.common_keys().contains(&key) || script.rare_keys().any(|rare| rare == key)
        })
    }

    /// The keys of its keyboard, with those of the rare ones that `is_used`.
    pub fn keys(self, is_used: impl Fn(char) -> bool) -> Vec<char> {
        // Unicode leaves a gap among the Greek capitals.
        let common = self.common_keys().filter(|key| key.is_alphabetic());
        common.chain(self.rare_keys().filter(|&key| is_used(key))).collect()
    }

    const fn common_keys(self) -> RangeInclusive<char> {
        match self {
            Self::Latin => 'A'..='Z',
            Self::Greek => 'Α'..='Ω',
            Self::Cyrillic => 'А'..='Я',
        }
    }

    /// The letters that only some of its languages have.
    fn rare_keys(self) -> impl Iterator<Item = char> {
        if self == Self::Cyrillic { "ЂЄЅІЇЈЉЊЋЎЏҐ" } else { "" }.chars()
    }
}

/// A character that can be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    /// How it is shown: in upper case, where that is one character.
    pub capital: char,
    /// The plain letter that reveals it.
    pub key: char,
    pub script: Script,
}

impl Letter {
    /// The letter that `character` is, if the fonts have it and a key reveals it.
    #[inline]
    pub fn of(character: char) -> Option<Self> {
        static COMMON: LazyLock<Vec<Option<Letter>>> =
            LazyLock::new(|| ('\0'..).take(KEY_LIMIT).map(Letter::work_out).collect());
        COMMON.get(character as usize).copied().unwrap_or_else(|| Self::work_out(character))
    }

    fn work_out(character: char) -> Option<Self> {
        let capital = capital(character);
        let key = plain(capital);
        let script = Script::of(key).filter(|_| character.is_alphabetic())?;
        font::can_show(capital).then_some(Self { capital, key, script })
    }
}

/// The key that reveals `character`, if it is a letter.
pub fn key(character: char) -> Option<char> {
    Letter::of(character).map(|letter| letter.key)
}

/// How a language treats the letter I.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spelling {
    /// With a dot or without, it is one letter.
    #[default]
    Common,
    /// `ı` and `I` are one letter, and `i` and `İ` another.
    Turkish,
}

impl Spelling {
    /// Turkish if one in twenty of `words` shows it, which a stray `İzmir` among many does not.
    pub fn of<'a>(words: impl ExactSizeIterator<Item = &'a str>) -> Self {
        let count = words.len();
        let turkish = words.filter(|word| !word.is_ascii() && word.contains(['ı', 'İ'])).count();
        if turkish * 20 >= count { Self::Turkish } else { Self::Common }
    }

    /// The letter that `character` is.
    #[inline]
    pub fn letter(self, character: char) -> Option<Letter> {
        let letter = Letter::of(character)?;
        Some(match (self, character) {
            (Self::Turkish, 'i' | 'İ') => Letter { capital: DOTTED_I, key: DOTTED_I, ..letter },
            (Self::Turkish, 'î' | 'Î') => Letter { key: DOTTED_I, ..letter },
            _ => letter,
        })
    }

    /// The key that reveals `character`, if it is a letter.
    pub fn key(self, character: char) -> Option<char> {
        self.letter(character).map(|letter| letter.key)
    }

    /// `character` as it stands on the board.
    pub fn shown(self, character: char) -> char {
        self.letter(character).map_or(character, |letter| letter.capital)
    }

    /// Adds the keys of its own to those of an alphabet.
    pub fn complete(self, mut keys: Vec<char>) -> Vec<char> {
        if self == Self::Turkish
            && let Some(dotless) = keys.iter().position(|&key| key == 'I')
        {
            keys.insert(dotless + 1, DOTTED_I);
        }
        keys
    }
}

/// Whether a phrase may hold `character` between its letters. These are shown from the start.
pub const fn is_given(character: char) -> bool {
    matches!(character, ' ' | '-' | '\'' | '’' | '.' | '!' | '?' | '&')
}

fn capital(character: char) -> char {
    let mut upper = character.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some('ẞ'), _) => 'ß',
        (Some(capital), None) => capital,
        _ => character,
    }
}

fn plain(capital: char) -> char {
    match capital {
        'Æ' => 'A',
        'Ð' | 'Đ' => 'D',
        'Ł' => 'L',
        'Ø' | 'Œ' => 'O',
        'ß' => 'S',
        'Þ' => 'T',
        // These look accented, but their languages count them as letters of their own.
        'Й' | 'Ї' | 'Ў' => capital,
        _ => {
            let mut base = None;
            decompose_canonical(capital, |part| base = base.or(Some(part)));
            self::capital(base.unwrap_or(capital))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_letter_is_the_key_to_its_accented_forms() {
        let keys: String = "éÜßẞøłıİςάΐёй".chars().filter_map(key).collect();
        assert_eq!(keys, "EUSSOLIIΣΑΙЕЙ");
    }

    #[test]
    fn every_letter_has_its_key_on_the_keyboard_and_every_key_is_a_letter() {
        for letter in ('\0'..='\u{2200}').filter_map(Letter::of) {
            assert!(letter.script.keys(|_| true).contains(&letter.key), "{letter:?}");
        }
        for script in [Script::Latin, Script::Greek, Script::Cyrillic] {
            assert!(script.keys(|_| true).into_iter().all(|own| key(own) == Some(own)));
        }
    }
}
