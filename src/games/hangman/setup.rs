//! What the options decide.

use std::ops::Range;
use std::sync::Arc;

use super::rules::Puzzle;
use super::theme::Theme;
use super::words::WordList;
use crate::cartridge::{Dice, Ticks, Tune};
use crate::flow::BestOf;
use crate::ui::tunes;

/// The time for all the words of a party round together.
pub const PARTY_TIME: Ticks = Ticks::from_seconds(156);
/// How many keys a child has to choose from.
const PICTURE_KEYS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Word after word from the list.
    List,
    /// The players take turns to set a word.
    Secret,
    /// Word after word from the picture list, with fewer keys.
    Pictures,
    /// A few words from the list, against the clock.
    Party,
}

/// None of it is saved.
pub struct Setup {
    pub list: Arc<WordList>,
    /// The numbers of the words of the lengths asked for. There is at least one.
    pub fitting: Range<usize>,
    pub mode: Mode,
    pub players: usize,
    pub max_misses: u8,
    /// Nothing to follow the clock.
    pub theme: Option<Theme>,
    /// Whether there are balloons instead of a gallows, also outside child mode.
    pub is_gentle: bool,
    /// Whether the whole word may be tried at once. A word then cannot be abandoned.
    pub can_solve: bool,
    pub is_daily: bool,
    pub best_of: Option<BestOf>,
}

impl Setup {
    /// The word with that `number` among those that fit.
    pub fn puzzle(&self, number: usize) -> Puzzle {
        let index = self.fitting.start + number;
        Puzzle::new(self.list.word(index), self.list.clue(index), self.list.spelling())
    }

    /// The keys for `puzzle`, or without one for entering a word.
    pub fn alphabet(&self, puzzle: Option<&Puzzle>) -> Vec<char> {
        let is_used = |key| self.list.frequency(key) > 0 || self.mode == Mode::Secret;
        let script = puzzle.map_or_else(|| self.list.script(), Puzzle::script);
        let keys =
            puzzle.map_or(self.list.spelling(), Puzzle::spelling).complete(script.keys(is_used));
        match puzzle {
            Some(puzzle) if self.mode == Mode::Pictures => few_of(keys, puzzle),
            _ => keys,
        }
    }

    /// The sides of a match. One player alone has the crow for a rival, which wins each lost word.
    pub fn sides(&self) -> usize {
        self.players.max(2)
    }

    pub const fn tune(&self) -> Tune {
        if self.is_gentle { tunes::HANGMAN_GENTLE } else { tunes::HANGMAN }
    }

    /// The words of a party round: enough for everyone to begin equally often.
    pub const fn party_words(&self) -> u16 {
        if self.players == 3 { 3 } else { 4 }
    }

    /// The time for each of them.
    pub fn word_time(&self) -> Ticks {
        Ticks(PARTY_TIME.0 / u32::from(self.party_words()))
    }
}

/// The keys of the word and some others, which are always the same for it, in order.
fn few_of(mut keys: Vec<char>, puzzle: &Puzzle) -> Vec<char> {
    Dice::new(puzzle.word().chars().map(u64::from).sum()).shuffle(&mut keys);
    keys.sort_by_key(|&key| puzzle.count(key) == 0);
    keys.truncate(PICTURE_KEYS);
    keys.sort_unstable();
    keys
}
