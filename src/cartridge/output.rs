//! Everything that leaves a game during one tick, apart from the picture.

use super::{Award, Date, Feat, Options, Seat, Sound, Ticks, Vibration};
use crate::language::Message;

/// A shake of one player's pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rumble {
    /// Short and light: a ball on a paddle.
    Tap,
    /// A hit.
    Hit,
    /// Long and heavy: an explosion.
    Blast,
}

/// Something that a game would like the console to do. Inside a cup it may be ignored.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wish {
    /// Keys that produce text should lose their bindings. Wish it on every tick that it holds.
    /// The arrows, Enter (A) and Backspace (B) then work for whoever is at the keyboard.
    TextEntry,
    /// Open the setup screen at the option with this key, or the file chooser if it takes a file.
    EditOption(String),
    /// Change these options. The game goes on if all are live, and otherwise starts anew.
    SetOptions(Options),
    /// Return to the shelf.
    Leave,
}

/// The result of a finished round, for the records and for a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Which round since the boot it was, counting from 1. The count is part of the game's state:
    /// that is how the console knows a round that was rewound and finished a second time.
    pub round: u32,
    /// Each seat's place, 1 for the best. Equals share a place.
    pub places: Vec<u8>,
    /// Who won: nobody after a draw or a shared defeat.
    pub winners: Vec<Seat>,
    /// Which rounds its time can be compared with, such as `Easy`.
    pub category: String,
    /// How long it took, in a game played against the clock.
    pub time: Option<Ticks>,
    /// Whether the players had help, in which case the time sets no record.
    pub assisted: bool,
    /// The day whose game it was, if it was a game of the day.
    pub day: Option<Date>,
    /// The seats for which a cup had the computer stand in. It counts for none of them.
    pub(crate) absent: Vec<Seat>,
    /// Each seat's points, if it was a whole cup.
    pub(crate) cup_points: Vec<u32>,
}

impl Outcome {
    /// A contest in which each seat in turn scored `scores`, and more is better. The best win,
    /// unless all are level.
    pub fn ranked<T: Ord>(round: u32, scores: &[T]) -> Self {
        let place = |score: &T| 1 + scores.iter().filter(|other| *other > score).count() as u8;
        let places: Vec<u8> = scores.iter().take(Seat::COUNT).map(place).collect();
        let decided = places.iter().any(|&place| place > 1);
        let winners = Seat::first(places.len()).filter(|seat| decided && places[seat.index()] == 1);
        Self { winners: winners.collect(), places, ..Self::shared(round, 0, false) }
    }

    /// A round that one player, or several together, won or lost.
    pub fn shared(round: u32, players: usize, won: bool) -> Self {
        Self {
            round,
            places: Seat::first(players).map(|_| 1).collect(),
            winners: Seat::first(players).filter(|_| won).collect(),
            category: String::new(),
            time: None,
            assisted: false,
            day: None,
            absent: Vec::new(),
            cup_points: Vec::new(),
        }
    }

    /// The same result with its time, which competes with others of its `category`.
    #[must_use]
    pub fn timed(self, category: &str, time: Ticks, assisted: bool) -> Self {
        Self { category: category.into(), time: Some(time), assisted, ..self }
    }

    /// The same result, as that of the game of `day`. Each player's first of a day counts.
    #[must_use]
    pub fn of_day(self, day: Date) -> Self {
        Self { day: Some(day), ..self }
    }
}

/// A finished round inside a cup, which counts in the records of its own game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CupRound {
    /// The id of the label that was played.
    pub cartridge: String,
    /// By the cup's seats. Its `round` rises with each round of every cup since the boot.
    pub outcome: Outcome,
}

/// The only way out of a game. It is empty at the start of each tick.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Output {
    /// Sounds that start on this tick.
    pub sounds: Vec<Sound>,
    /// Ready-made sound for this tick: left and right at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub samples: Vec<[i16; 2]>,
    /// Pads to shake.
    pub rumbles: Vec<(Seat, Rumble)>,
    /// The round that ended on this tick.
    pub outcome: Option<Outcome>,
    /// What the game would like done.
    pub wishes: Vec<Wish>,
    /// The medals and levels that were earned on this tick.
    pub awards: Vec<Award>,
    /// The round of a cup that ended on this tick.
    pub(crate) cup_round: Option<CupRound>,
    /// What a ROM's core wants the player to read.
    pub(crate) messages: Vec<Message>,
    /// How a ROM runs the motors of each seat's pad.
    pub(crate) vibrations: [Vibration; Seat::COUNT],
}

impl Output {
    /// Starts a sound.
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// Shakes a player's pad.
    pub fn rumble(&mut self, seat: Seat, rumble: Rumble) {
        self.rumbles.push((seat, rumble));
    }

    /// Reports a finished round, once.
    pub fn finish(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// Gives `seat` the label's medal with that id. Report it whenever it is earned: the console
    /// passes over one that the player has, and those of the computer.
    pub fn award(&mut self, seat: Seat, medal: &str) {
        self.awards.push(Award { seat, feat: Feat::Medal(medal.into()), cartridge: None });
    }

    /// Reports that `seat` has passed the label's level with that id, with one to three stars.
    /// The console keeps each player's best.
    pub fn pass(&mut self, seat: Seat, level: &str, stars: u8) {
        self.awards.push(Award { seat, feat: Feat::Level(level.into(), stars), cartridge: None });
    }

    /// Asks the console for something.
    pub fn wish(&mut self, wish: Wish) {
        self.wishes.push(wish);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_a_place_and_a_level_field_has_no_winner() {
        let outcome = Outcome::ranked(1, &[3, 9, 3, 1]);
        assert_eq!((outcome.places, outcome.winners), (vec![2, 1, 2, 4], vec![Seat::TWO]));
        assert_eq!(Outcome::ranked(1, &[5, 5]).winners, []);
    }
}
