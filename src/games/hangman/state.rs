//! All that is saved.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::rules::{Answer, Contest, Puzzle};
use crate::cartridge::{Dice, Ticks, TimeOfDay};
use crate::ui::Effects;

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
