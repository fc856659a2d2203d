//! All that is saved.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::rules::{Answer, Contest, Puzzle};
use super::setup::{Mode, Setup};
use crate::cartridge::{Date, Dice, Outcome, Seat, Ticks, TimeOfDay};
use crate::flow::Tally;
use crate::ui::Effects;

/// The side that wins the words which one player alone loses.
pub const CROW: Seat = Seat::TWO;
const NEWS_LIFE: Ticks = Ticks(150);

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
    /// The whole word was tried, and it was another.
    WrongWord(Answer),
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
    /// While the whole word is being solved, the keys that have been put into its gaps.
    #[serde(default)]
    pub attempt: Option<String>,
    /// The words that each side has won, in a match.
    #[serde(default)]
    pub tally: Option<Tally>,
    /// The day whose word this is, and the last day whose word was played to its end.
    #[serde(default)]
    pub day: Option<Date>,
    #[serde(default)]
    pub day_played: Option<Date>,
}

impl State {
    /// Before the first word is dealt.
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let opener = if setup.mode == Mode::Party { dice.below(setup.players) } else { 0 };
        let opener = Seat::at(opener).unwrap_or_default();
        Self {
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
            attempt: None,
            tally: setup.best_of.map(|_| Tally::new(setup.sides())),
            day: None,
            day_played: None,
        }
    }

    pub const fn puzzle(&self) -> Option<&Puzzle> {
        if let Phase::Guessing(puzzle) = &self.phase { Some(puzzle) } else { None }
    }

    pub fn has_ended(&self) -> bool {
        self.puzzle().and_then(Puzzle::ending).is_some()
    }

    /// Whether a word is waiting for its first move.
    pub fn is_untouched(&self) -> bool {
        let is_new = |puzzle: &Puzzle| puzzle.guesses().is_empty() && puzzle.misses() == 0;
        self.attempt.is_none() && self.puzzle().is_some_and(is_new)
    }

    /// Whether the attempt at the whole word has a key for every gap.
    pub fn is_attempt_complete(&self) -> bool {
        let filled = self.attempt.as_ref().map(|attempt| attempt.chars().count());
        filled.zip(self.puzzle()).is_some_and(|(filled, puzzle)| filled >= puzzle.gaps())
    }

    pub fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.cursor = 0;
        self.news = None;
        self.attempt = None;
        self.day = None;
        self.since_move = Ticks::ZERO;
        self.on_word = Ticks::ZERO;
    }

    /// Counts a word that has ended. In a match it goes to whoever scored most on it.
    pub fn count_word(&mut self, is_won: bool) {
        self.finished = self.finished.saturating_add(1);
        self.solved = self.solved.saturating_add(is_won.into());
        self.since_move = Ticks::ZERO;
        self.day_played = self.day.or(self.day_played);
        let points = self.contest.points_for_the_word();
        let winner = match Outcome::ranked(1, &points).winners[..] {
            _ if points.len() == 1 => Some(if is_won { Seat::ONE } else { CROW }),
            [winner] => Some(winner),
            _ => None,
        };
        if let Some(tally) = &mut self.tally {
            tally.record(winner);
        }
    }

    pub fn tell(&mut self, news: News) {
        self.news = Some((news, Ticks::ZERO));
    }

    pub fn pass_time(&mut self, time: TimeOfDay) {
        self.time = time;
        self.age.count_up();
        self.since_move.count_up();
        self.effects.tick();
        self.news.take_if(|(_, age)| {
            age.count_up();
            *age >= NEWS_LIFE
        });
    }
}
