//! The picture list, for children who are learning to read.

use super::WordList;
use crate::cartridge::Fault;
use crate::language::msg;

const PAIRS: &str = include_str!("../../../../assets/hangman/pictures.txt");

/// Its words, in German if the built-in list that `words` names is, and else in English.
pub fn list(words: &str) -> Result<WordList, Fault> {
    let is_german = words.starts_with("german");
    let own: Vec<_> =
        pairs().map(|(english, german)| if is_german { german } else { english }).collect();
    Ok(WordList::parse("pictures", &own.join("\n"))?.named(msg!("hangman-mode-pictures")))
}

/// The name of the picture for `word`.
pub fn of(word: &str) -> Option<&'static str> {
    pairs().find(|&(english, german)| word == english || word == german).map(|(name, _)| name)
}

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAIRS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}
