//! The cartridge: what it was booted with, its state, and what it tells the console.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::keyboard::{Key, Keyboard};
use super::letters;
use super::rules::{Answer, Contest, Puzzle};
use super::theme::Theme;
use super::view;
use super::words::{CHARACTER_LIMIT, WordList};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Output, Seat, Status,
    Ticks, TimeOfDay, state,
};
use crate::ui::Effects;

/// The time for all the words of a party round together, and how long each answer stays on show.
const PARTY_TIME: Ticks = Ticks::from_seconds(156);
pub const ANSWER_PAUSE: Ticks = Ticks::from_seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Word after word from the list.
    List,
    /// The players take turns to set a word.
    Secret,
    /// A few words from the list, against the clock.
    Party,
}

/// What the options decide. None of it is saved.
pub struct Setup {
    pub list: Arc<WordList>,
    /// The numbers of the words of the lengths asked for. There is at least one.
    pub fitting: Range<usize>,
    pub mode: Mode,
    pub players: usize,
    pub max_misses: u8,
    /// Nothing to follow the clock.
    pub theme: Option<Theme>,
}

impl Setup {
    /// The words of a party round: enough for everyone to begin equally often.
    pub const fn party_words(&self) -> u16 {
        if self.players == 3 { 3 } else { 4 }
    }

    /// The time for each of them.
    pub fn word_time(&self) -> Ticks {
        Ticks(PARTY_TIME.0 / u32::from(self.party_words()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The setter has entered this much of a secret word.
    Entering(String),
    Guessing(Puzzle),
}

/// What last happened, for the screen to tell.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Guessed(char, Answer),
    Abandoned(String),
    TooSlow,
    /// What is wrong with a secret word.
    Unplayable(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub contest: Contest,
    pub deck: Deck,
    pub dice: Dice,
    /// The words played to their end, and how many of those were won.
    pub finished: u16,
    pub solved: u16,
    pub cursor: usize,
    pub news: Option<(News, Ticks)>,
    /// Since the last guess that counted, or the last change of turn or word.
    pub since_move: Ticks,
    /// For how long this word has been guessed at.
    pub on_word: Ticks,
    pub age: Ticks,
    pub time: TimeOfDay,
    pub effects: Effects,
}

pub struct Hangman {
    pub setup: Setup,
    pub state: State,
}

impl Hangman {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let opener = if setup.mode == Mode::Party { dice.below(setup.players) } else { 0 };
        let opener = Seat::at(opener).unwrap_or_default();
        let state = State {
            phase: Phase::Entering(String::new()),
            contest: Contest::new(setup.players, opener, setup.mode == Mode::Secret),
            deck: Deck::new(&mut dice),
            dice,
            finished: 0,
            solved: 0,
            cursor: 0,
            news: None,
            since_move: Ticks::ZERO,
            on_word: Ticks::ZERO,
            age: Ticks::ZERO,
            time: TimeOfDay::default(),
            effects: Effects::default(),
        };
        let mut game = Self { setup, state };
        game.begin_word();
        game
    }

    pub const fn puzzle(&self) -> Option<&Puzzle> {
        if let Phase::Guessing(puzzle) = &self.state.phase { Some(puzzle) } else { None }
    }

    pub fn has_ended(&self) -> bool {
        self.puzzle().and_then(Puzzle::ending).is_some()
    }

    /// Whether the last word of a party round has been played.
    pub fn is_party_over(&self) -> bool {
        self.setup.mode == Mode::Party && self.state.finished >= self.setup.party_words()
    }

    pub fn theme(&self) -> Theme {
        self.setup.theme.unwrap_or(Theme::at(self.state.time))
    }

    /// The letters of the word's alphabet.
    pub fn alphabet(&self) -> Vec<char> {
        let (list, puzzle) = (&self.setup.list, self.puzzle());
        let is_used = |key| list.frequency(key) > 0 || self.setup.mode == Mode::Secret;
        puzzle.map_or_else(|| list.script(), Puzzle::script).keys(is_used)
    }

    pub fn keyboard(&self) -> Keyboard {
        let mut characters = self.alphabet();
        let buttons: &[Key] = match (&self.state.phase, self.setup.mode) {
            (Phase::Entering(_), _) => {
                characters.extend([' ', '-']);
                &[Key::Done, Key::Erase]
            }
            (_, Mode::Party) => &[],
            _ => &[Key::NewWord, Key::LoadList],
        };
        Keyboard::new(&characters, buttons)
    }
}

impl Cartridge for Hangman {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.play(input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(frame, self, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let saved: State = state::decode(state)?;
        let is_possible = match &saved.phase {
            Phase::Entering(secret) => {
                self.setup.mode == Mode::Secret && secret.chars().count() <= CHARACTER_LIMIT
            }
            Phase::Guessing(puzzle) => puzzle.is_possible(self.setup.max_misses),
        };
        state::require(is_possible, "word")?;
        state::require(saved.contest.is_like(&self.state.contest), "players")?;
        self.state = saved;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let hints: &[(Control, &str)] = match (&self.state.phase, self.setup.mode) {
            (Phase::Entering(_), _) => &[
                (Button::A.into(), "Press key"),
                (Button::B.into(), "Erase"),
                (Button::X.into(), "Done"),
                (Control::Typing, "Type"),
            ],
            (_, Mode::Party) if self.has_ended() => &[],
            (_, Mode::Party) => {
                &[(Control::Dpad, "Choose"), (Button::A.into(), "Guess"), (Control::Typing, "Type")]
            }
            _ if self.has_ended() => {
                &[(Button::A.into(), "New word"), (Button::Y.into(), "Load list")]
            }
            _ => &[
                (Control::Dpad, "Choose"),
                (Button::A.into(), "Guess"),
                (Button::X.into(), "New word"),
                (Control::Typing, "Type"),
            ],
        };
        let turn = self.state.contest.turn();
        hints.iter().map(|&(control, verb)| Hint::new(control, verb).for_seat(turn)).collect()
    }

    fn status(&self) -> Status {
        let (puzzle, contest) = (self.puzzle(), &self.state.contest);
        let (state, pattern) = match &self.state.phase {
            Phase::Entering(secret) => ("entering".into(), Puzzle::new(secret, "").pattern()),
            Phase::Guessing(puzzle) => match puzzle.ending() {
                Some(ending) => (serde_json::json!(ending), puzzle.pattern()),
                None => ("playing".into(), puzzle.pattern()),
            },
        };
        let cursor = match self.keyboard().keys.get(self.state.cursor) {
            Some(&Key::Character(character)) => letters::key(character),
            _ => None,
        };
        Status::of(serde_json::json!({
            "state": state,
            "pattern": pattern,
            "guesses": puzzle.map_or(&[][..], Puzzle::guesses),
            "misses": puzzle.map_or(0, Puzzle::misses),
            "max_misses": self.setup.max_misses,
            "word": puzzle.filter(|_| self.has_ended()).map(Puzzle::word),
            "clue": puzzle.map(Puzzle::clue).filter(|clue| !clue.is_empty()),
            "words": self.setup.list.len(),
            "fitting": self.setup.fitting.len(),
            "theme": self.theme(),
            "turn": contest.turn(),
            "scores": Vec::from_iter(contest.scores().iter().map(|score| score.total)),
            "cursor": cursor,
        }))
    }
}
