//! What the console asks of a running game.

use super::{Context, Emulated, Fault, Frame, Hint, Input, Output, Seat, Status, Ticks, Tune};

/// A running game.
///
/// The same seed and the same input must give the same game, so a cartridge reads no clock, file
/// or outside source of chance. Saves, rewind, replays and demos all follow from that.
pub trait Cartridge {
    /// Advances the game by one tick. A fault ends the game and is shown on the shelf.
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault>;

    /// Paints the present state over whatever `frame` held. It may be called any number of times
    /// between ticks, and before the first. `context` holds what the rules must never see.
    fn draw(&self, frame: &mut Frame, context: &Context);

    /// Everything that [`restore`](Self::restore) needs, except the options.
    fn save(&mut self) -> Result<Vec<u8>, Fault>;

    /// Goes back to a saved state. The cartridge was booted from the options of that save, though
    /// perhaps from another seed. Leaves the game unchanged when it fails.
    fn restore(&mut self, state: &[u8]) -> Result<(), Fault>;

    /// The buttons that work now, each with a verb, the most important first.
    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    /// What a player can see, as data, for scripts and bots.
    fn status(&self) -> Status {
        Status::default()
    }

    /// What the buttons do that the picture explains by itself, so that the hint bar leaves them
    /// out. A phone shows only the buttons that are here or among the hints.
    fn more_hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    /// Whether a round has ended and the next has not begun. After a load, the round that was under
    /// way at the save is a repeat, and does not count in the records a second time.
    fn is_between_rounds(&self) -> bool {
        false
    }

    /// Whose turn it is, while the game waits for one seat and the others only watch. If that
    /// person has no pad of their own, the console says whom to pass one to.
    fn turn(&self) -> Option<Seat> {
        None
    }

    /// The music for the present state. The console follows it through loads, rewinds and pauses.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Whether the match is over, so that the shelf offers a new game and not this one. Unless a
    /// game says otherwise, that is so between its rounds.
    fn is_finished(&self) -> bool {
        self.is_between_rounds()
    }

    /// A ROM's own save memory. The console keeps it for emulated cartridges only.
    fn battery(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// What only a ROM can do. It is no part of the public API.
    #[doc(hidden)]
    fn as_emulated(&self) -> Option<&dyn Emulated> {
        None
    }

    #[doc(hidden)]
    fn as_emulated_mut(&mut self) -> Option<&mut dyn Emulated> {
        None
    }

    /// Ticks a second.
    fn rate(&self) -> f64 {
        f64::from(Ticks::SECOND.0)
    }
}
