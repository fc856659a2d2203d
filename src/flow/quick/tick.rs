//! One tick of a quick game: what comes in, and what the players hear, see and feel.

use super::show::Show;
use super::{Command, Move, Moves};
use crate::cartridge::{Dice, Hue, Output, Player, Point, Rumble, Seat, Sound, Ticks};

/// What [`QuickGame::play`](super::QuickGame::play) is lent. During the demonstration its sounds,
/// rumble and medals go nowhere.
pub struct Tick<'a> {
    pub(super) players: &'a [Player],
    pub(super) commands: [Command; Seat::COUNT],
    pub(super) clock: Ticks,
    pub(super) dice: &'a mut Dice,
    pub(super) show: &'a mut Show,
    pub(super) output: &'a mut Output,
}

impl Tick<'_> {
    /// The seats that play.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::first(self.players.len())
    }

    /// What `seat` does.
    pub fn command(&self, seat: Seat) -> Command {
        self.commands[seat.index()]
    }

    /// How much help `seat` gets, from 0 to 3. It changes when a person takes over a place.
    pub fn handicap(&self, seat: Seat) -> u8 {
        self.players.get(seat.index()).map_or(0, |it| it.handicap.min(Player::HANDICAP_LIMIT))
    }

    /// The command and the handicap of every seat.
    pub fn moves(&self) -> Moves {
        Seat::ALL.map(|seat| Move { command: self.command(seat), handicap: self.handicap(seat) })
    }

    /// The time since the match began, freezes included.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// The rules' chance. The bots have their own.
    pub fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    /// Starts a sound, unless the same has started on this tick.
    pub fn play(&mut self, sound: Sound) {
        if !self.output.sounds.contains(&sound) {
            self.output.play(sound);
        }
    }

    /// Shakes a player's pad.
    pub fn rumble(&mut self, seat: Seat, rumble: Rumble) {
        self.output.rumble(seat, rumble);
    }

    /// Stops the game for up to a third of a second, to give a hit its weight.
    pub fn freeze(&mut self, ticks: u8) {
        self.show.freeze(ticks);
    }

    /// Shakes the picture for that many ticks, harder for more.
    pub fn shake(&mut self, ticks: u8) {
        self.show.effects().shake(ticks);
    }

    /// Throws `size` sparks from `at`, which fly about as many pixels far.
    pub fn burst(&mut self, at: Point, hue: Hue, size: u8) {
        self.show.effects().burst(at, hue, size);
    }

    /// The colour of `seat`, for sparks.
    pub fn hue(&self, seat: Seat) -> Hue {
        self.players.get(seat.index()).map_or(Hue::Gold, |player| player.hue)
    }

    /// Lets a number such as +1 rise from `at`, in the colour of `seat`. It changes no score.
    pub fn show_points(&mut self, seat: Seat, at: Point, points: i8) {
        self.show.add_points(seat, at, points);
    }

    /// Gives `seat` the label's medal with that id, if a person plays it.
    pub fn award(&mut self, seat: Seat, medal: &str) {
        if self.players.get(seat.index()).is_some_and(|player| player.skill().is_none()) {
            self.output.award(seat, medal);
        }
    }
}
