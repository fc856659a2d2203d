//! What the frame asks of a quick game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Command, Scene, Tick};
use crate::cartridge::{
    Dice, Fault, Frame, Hint, Options, Point, Seat, Skill, Status, Ticks, Tune,
};
use crate::language::Message;

/// One match of a quick game: its rules, its bots and its picture. All of it is saved.
pub trait QuickGame: Serialize + DeserializeOwned + 'static {
    /// Its music, which the frame hurries towards the end.
    const TUNE: Tune;
    /// The frame ends the match after this long, freezes included. Keep it under a minute.
    const LIMIT: Ticks;
    /// How long a match usually takes, for a game that is [over](Self::is_over) sooner.
    const USUAL_LENGTH: Ticks = Self::LIMIT;
    /// Whether each gain of [`score`](Self::score) rises from its player's [`head`](Self::head).
    /// Otherwise that is left to [`Tick::show_points`].
    const SHOWS_GAINS: bool = false;
    /// Whether four play [in pairs](crate::PartyRound::in_pairs) in a cup.
    const IS_IN_PAIRS: bool = false;
    /// What the result card says when the [`tie_break`](Self::tie_break) has decided a place.
    const TIE_RULE: Option<Message> = None;

    /// A match for two to four. It is drawn, but not played, during the countdown.
    fn new(players: usize, dice: &mut Dice) -> Self;

    /// The match that bots play for five seconds as the demonstration, with the pad of the first
    /// seat on show. Begin where the point of the game comes at once.
    fn demonstration(players: usize, dice: &mut Dice) -> Self {
        Self::new(players, dice)
    }

    /// Adapts a new match or demonstration to the options that the game has added to its label.
    /// A cup does not call it.
    fn follow(&mut self, _: &Options) {}

    /// What the directions and [`Button::A`](crate::Button::A) do, for the hint bar and the cup.
    /// The demonstration's pad shows only what is named here.
    fn controls() -> Vec<Hint>;

    /// Plays one tick. It is not called during a freeze.
    fn play(&mut self, tick: &mut Tick);

    /// What the computer does for `seat` on the coming tick. It can take over a seat at any time.
    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command;

    /// The number on the score strip, of up to three digits. The highest wins.
    fn score(&self, seat: Seat) -> i32;

    /// What decides between equal scores; more is better. Those still level share their place.
    fn tie_break(&self, _: Seat) -> i32 {
        0
    }

    /// The letter of the team of `seat`, for the result card. Team mates have the same score.
    fn team(&self, _: Seat) -> Option<char> {
        None
    }

    /// Whether `seat` is out of the present bout, for the face on the score strip.
    fn is_out(&self, _: Seat) -> bool {
        false
    }

    /// Whether the match has ended before its [`LIMIT`](Self::LIMIT).
    fn is_over(&self) -> bool {
        false
    }

    /// Whether the end is near, so that the tune hurries. It does in the last ten seconds anyway.
    fn is_tense(&self) -> bool {
        false
    }

    /// Called once when the match ends, to award the medals that go by its result.
    fn finish(&mut self, _winners: &[Seat], _: &mut Tick) {}

    /// The top of a player's head in the picture, where the frame points out who is who.
    fn head(&self, seat: Seat) -> Option<Point>;

    /// Paints all of [`Frame::STAGE`], with the action inside [`FIELD`](super::FIELD). The frame
    /// shakes it, and adds sparks, points and the score strip.
    fn draw(&self, frame: &mut Frame, scene: &Scene);

    /// Refuses, with [`state::require`](crate::state::require), a restored match that could make
    /// any other method panic or overflow. Anything may stand in its fields.
    fn check(&self, players: usize) -> Result<(), Fault>;

    /// What a player can see, as an object. The frame adds `state`, `players`, `ready`, `score`,
    /// `ticks_left` and `winners`.
    fn status(&self) -> Status;
}
