//! Entering several letters: a secret word, or an attempt at the whole word.

use super::letters;
use super::rules::Puzzle;
use super::words::CHARACTER_LIMIT;
use crate::cartridge::Sound;
use crate::ui::sounds;

/// Adds `character` to a `secret` word if it can have it, and gives the sound for that.
pub fn add_to_secret(secret: &mut String, character: char) -> Sound {
    // The space key on screen is marked with an underscore.
    let character = if character == '_' { ' ' } else { character };
    let is_allowed = letters::key(character).is_some() || letters::is_given(character);
    let fits = is_allowed && secret.chars().count() < CHARACTER_LIMIT;
    secret.extend(fits.then_some(character));
    if fits { sounds::MOVE } else { sounds::REFUSE }
}

/// Puts `character` into the next gap of `puzzle`. What is on show already is passed over, so that
/// the word can also be typed in full.
pub fn add_to_attempt(attempt: &mut String, character: char, puzzle: &Puzzle) -> Sound {
    match puzzle.spelling().key(character) {
        None if letters::is_given(character) => sounds::MOVE,
        Some(key) if puzzle.has_tried(key) && puzzle.count(key) > 0 => sounds::MOVE,
        Some(key) if !puzzle.has_tried(key) && attempt.chars().count() < puzzle.gaps() => {
            attempt.push(key);
            sounds::MOVE.pitched(5)
        }
        _ => sounds::REFUSE,
    }
}
