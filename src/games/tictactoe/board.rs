//! What a duel needs of the thing that it is played on.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rules::{Ending, Side};
use crate::cartridge::{Context, Dice, Fault, Frame, Hint, Input, Output, Seat, Ticks, Tune};
use crate::language::Message;

/// One game being played, with its cursor, its computer and its picture.
pub trait Board: Serialize + DeserializeOwned {
    const TUNE: Tune;

    /// The board for the next game.
    fn cleared(&self) -> Self;
    /// Refuses a restored board that is not of the same kind as `booted`.
    fn suits(&self, booted: &Self) -> Result<(), Fault>;

    fn on_turn(&self) -> Side;
    /// How many moves have been made.
    fn moves_made(&self) -> usize;
    fn ending(&self) -> Option<Ending>;
    fn since_move(&self) -> Ticks;

    /// Lets a tick pass.
    fn tick(&mut self, output: &mut Output);
    /// Gives `seat`, who is on turn, a tick in which to move.
    fn take_turn(&mut self, seat: Seat, input: &Input, dice: &mut Dice, output: &mut Output);
    /// Answers a move that comes after the end.
    fn refuse_late_move(&mut self, output: &mut Output);

    /// The medal that its ending earns the winner, or after a draw whoever held the hard computer.
    fn medal(&self) -> Option<&'static str>;
    /// The buttons of whoever is on turn.
    fn hints(&self) -> [Hint; 3];
    /// The fields of the status that say what stands on it.
    fn status(&self) -> serde_json::Value;

    /// `person` is the handicap of the player on turn, or nothing when no person is.
    fn draw(&self, frame: &mut Frame, context: &Context, person: Option<u8>);
    /// Why the last move was refused, while that is still of interest.
    fn complaint(&self) -> Option<Message>;
    /// What to aim for now, or how the game ended.
    fn caption(&self) -> Message;
}
