//! The rules: one word being guessed, and the turns and points of those who guess it.

use serde::{Deserialize, Serialize};

use super::letters::{Letter, Script, Spelling};
use super::words::count_letters;
use crate::cartridge::Seat;
use crate::flow::Turn;

/// For finding the last letter, or for setting a word that nobody solves.
pub const BONUS_POINTS: u16 = 3;
/// For each letter that is still hidden when the whole word is solved.
const SOLVED_LETTER_POINTS: u16 = 2;
/// What stands for a hidden letter in a pattern.
pub const GAP: char = '_';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
}

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// It revealed that many letters.
    Hit(u8),
    /// It was the whole word, of which that many letters were hidden.
    Solved(u8),
    Miss,
    /// A miss that a handicap made free.
    Forgiven,
    Repeat,
    /// A letter that the words cannot have, as from a keyboard set to another language.
    Slip,
    /// Not a letter, or too late.
    Void,
}

/// One word and the guesses at it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    word: String,
    clue: String,
    #[serde(default)]
    spelling: Spelling,
    /// Keys, in the order entered.
    guesses: Vec<char>,
    misses: u8,
    ending: Option<Ending>,
}

impl Puzzle {
    pub fn new(word: &str, clue: &str, spelling: Spelling) -> Self {
        Self {
            word: word.into(),
            clue: clue.into(),
            spelling,
            guesses: Vec::new(),
            misses: 0,
            ending: None,
        }
    }

    /// Whether play could have led to it, as it may not have to one from a save.
    pub fn is_possible(&self, max_misses: u8) -> bool {
        let is_new_key = |(index, &key): (usize, &char)| {
            self.spelling.key(key) == Some(key) && !self.guesses[..index].contains(&key)
        };
        count_letters(&self.word).is_ok()
            && self.guesses.iter().enumerate().all(is_new_key)
            && self.misses <= max_misses - u8::from(self.ending.is_none())
            && self.is_solved() == (self.ending == Some(Ending::Won))
    }

    /// The word as written, which is a secret until the [`ending`](Self::ending).
    pub fn word(&self) -> &str {
        &self.word
    }

    pub fn clue(&self) -> &str {
        &self.clue
    }

    pub const fn spelling(&self) -> Spelling {
        self.spelling
    }

    pub fn guesses(&self) -> &[char] {
        &self.guesses
    }

    pub fn has_tried(&self, key: char) -> bool {
        self.guesses.contains(&key)
    }

    pub const fn misses(&self) -> u8 {
        self.misses
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn script(&self) -> Script {
        self.word.chars().find_map(Letter::of).map_or(Script::Latin, |letter| letter.script)
    }

    /// How many letters of the word `key` reveals.
    pub fn count(&self, key: char) -> usize {
        self.word.chars().filter(|&character| self.spelling.key(character) == Some(key)).count()
    }

    /// The word in capitals, with a [`GAP`] for each hidden letter.
    pub fn pattern(&self) -> String {
        self.word.chars().map(|character| self.masked(character)).collect()
    }

    /// How `character` would stand in the pattern.
    pub fn masked(&self, character: char) -> char {
        match self.spelling.letter(character) {
            Some(letter) if self.guesses.contains(&letter.key) => letter.capital,
            Some(_) => GAP,
            None => character,
        }
    }

    /// Tries a letter. A miss is free if it is `forgiven`.
    pub fn guess(&mut self, character: char, max_misses: u8, forgiven: bool) -> Answer {
        let Some(key) = self.spelling.key(character).filter(|_| self.ending.is_none()) else {
            return Answer::Void;
        };
        if self.guesses.contains(&key) {
            return Answer::Repeat;
        }
        self.guesses.push(key);
        match self.count(key) {
            0 => self.miss(max_misses, forgiven),
            found => {
                self.ending = self.is_solved().then_some(Ending::Won);
                Answer::Hit(found as u8)
            }
        }
    }

    /// The key for each gap, from the first to the last.
    pub fn missing(&self) -> String {
        self.missing_from(&self.word)
    }

    /// The same if the word were `candidate`.
    pub fn missing_from(&self, candidate: &str) -> String {
        let keys = candidate.chars().filter_map(|character| self.spelling.key(character));
        keys.filter(|&key| !self.has_tried(key)).collect()
    }

    pub fn gaps(&self) -> usize {
        self.missing().chars().count()
    }

    /// Tries the whole word, as a key for each gap. A wrong `attempt` is one miss, and tells nothing.
    pub fn solve(&mut self, attempt: &str, max_misses: u8, forgiven: bool) -> Answer {
        if self.ending.is_some() {
            return Answer::Void;
        }
        if attempt != self.missing() {
            return self.miss(max_misses, forgiven);
        }
        for key in attempt.chars() {
            self.guess(key, max_misses, forgiven);
        }
        Answer::Solved(attempt.chars().count() as u8)
    }

    fn miss(&mut self, max_misses: u8, forgiven: bool) -> Answer {
        if forgiven {
            return Answer::Forgiven;
        }
        self.misses += 1;
        self.ending = (self.misses >= max_misses).then_some(Ending::Lost);
        Answer::Miss
    }

    /// Loses the word, when time has run out.
    pub fn forfeit(&mut self) {
        self.ending.get_or_insert(Ending::Lost);
    }

    fn is_solved(&self) -> bool {
        self.word.chars().all(|character| self.masked(character) != GAP)
    }
}

/// One player's share of a contest.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Score {
    total: u16,
    this_word: u16,
    /// The free misses used on this word.
    forgiven: u8,
}

/// Whose turn it is, and everyone's points.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    scores: Vec<Score>,
    turn: Turn,
    /// Who began this word, or set it. It moves on with every word.
    opener: Turn,
    /// Whether the opener sets the word, and so does not guess.
    has_setter: bool,
}

impl Contest {
    pub fn new(players: usize, opener: Seat, has_setter: bool) -> Self {
        let opener = Turn::of(opener);
        Self { scores: vec![Score::default(); players], turn: opener, opener, has_setter }
    }

    /// Whether it could be a later moment of `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.players(), self.has_setter) == (other.players(), other.has_setter)
            && self.turn.is_among(self.players())
            && self.opener.is_among(self.players())
    }

    pub const fn players(&self) -> usize {
        self.scores.len()
    }

    pub fn totals(&self) -> Vec<u16> {
        self.scores.iter().map(|score| score.total).collect()
    }

    pub fn points_for_the_word(&self) -> Vec<u16> {
        self.scores.iter().map(|score| score.this_word).collect()
    }

    pub const fn turn(&self) -> Seat {
        self.turn.seat()
    }

    pub fn setter(&self) -> Option<Seat> {
        self.has_setter.then_some(self.opener.seat())
    }

    /// How many free misses a player with `handicap` still has, if it is their turn.
    pub fn free_misses(&self, handicap: u8) -> u8 {
        handicap.saturating_sub(self.scores[self.turn().index()].forgiven)
    }

    pub fn next_word(&mut self) {
        self.opener.pass(self.players());
        self.turn = self.opener;
        for score in &mut self.scores {
            *score = Score { total: score.total, ..Score::default() };
        }
    }

    pub fn clear_totals(&mut self) {
        for score in &mut self.scores {
            score.total = 0;
        }
    }

    pub fn pass_turn(&mut self) {
        let setter = self.setter();
        self.turn.pass_over(self.players(), |seat| Some(seat) == setter);
    }

    /// Scores the guess of the player on turn, who keeps the turn unless it was a miss.
    pub fn settle(&mut self, answer: Answer, ending: Option<Ending>) {
        let bonus = if ending.is_some() { BONUS_POINTS } else { 0 };
        match answer {
            Answer::Hit(letters) => self.award(self.turn(), u16::from(letters) + bonus),
            Answer::Solved(letters) => {
                self.award(self.turn(), SOLVED_LETTER_POINTS * u16::from(letters) + bonus);
            }
            Answer::Miss => {
                if let Some(setter) = self.setter() {
                    self.award(setter, 1 + bonus);
                }
                self.pass_turn();
            }
            Answer::Forgiven => {
                let seat = self.turn();
                self.scores[seat.index()].forgiven += 1;
            }
            Answer::Repeat | Answer::Slip | Answer::Void => {}
        }
    }

    fn award(&mut self, seat: Seat, points: u16) {
        let score = &mut self.scores[seat.index()];
        score.total = score.total.saturating_add(points);
        score.this_word = score.this_word.saturating_add(points);
    }
}
