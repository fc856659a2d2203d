//! The contract between a game and the console.
//!
//! A [`Label`] describes a game and boots it. The [`Cartridge`] that it boots is driven by
//! [`Input`] alone, speaks through [`Output`] alone, and paints into a [`Frame`].

mod battery;
mod context;
mod dice;
pub(crate) mod encoding;
mod fault;
mod frame;
mod geometry;
mod hint;
mod input;
mod label;
mod lineup;
mod options;
mod output;
mod pad;
pub(crate) mod picture;
mod seat;
pub(crate) mod shrink;
mod sound;
pub mod state;
pub(crate) mod synth;
pub(crate) mod text;
mod time;
mod traits;

pub use battery::Battery;
pub use context::{BestTime, Context, Glyph};
pub use dice::Dice;
pub use fault::Fault;
pub(crate) use fault::caught;
pub use frame::{Color, Frame, Viewport};
pub use geometry::{Direction, Point, Rect};
pub use hint::{Control, Hint};
pub use input::{Click, Hue, Input, Pilot, Player, Pointer, Skill};
pub use label::{Booted, Label, PartyRound};
pub use lineup::{Lineup, Place};
pub(crate) use options::Kind;
pub use options::{OptionFile, Options, Setting, Value};
pub use output::{Outcome, Output, Rumble, Wish};
pub use pad::{Button, Buttons, Pad, Stick};
pub use seat::Seat;
pub use sound::{SAMPLE_RATE, Sound, Voice, Wave};
pub use state::Status;
pub use time::{Ticks, TimeOfDay};
pub(crate) use traits::Traits;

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

    /// A ROM's own save memory. The console keeps it for emulated cartridges only.
    fn battery(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// All that a ROM has saved by itself so far, unless that cannot be learnt.
    #[doc(hidden)]
    fn whole_battery(&mut self) -> Option<Battery> {
        self.battery().map(|memory| Battery { memory, ..Battery::default() })
    }

    /// Ends a ROM properly, and gives all that it has saved. Some cores write only now.
    #[doc(hidden)]
    fn switch_off(&mut self) -> Option<Battery> {
        self.whole_battery()
    }

    /// Ticks a second.
    fn rate(&self) -> f64 {
        f64::from(Ticks::SECOND.0)
    }
}
