//! What the console asks of a running game.

use super::{
    Battery, Context, CoreOption, Discs, Fault, Frame, Hint, Input, Output, RunAheadPlan, Seat,
    Status, Ticks, Tune, Tuning, Usage,
};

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

    /// The discs of a ROM that has several.
    #[doc(hidden)]
    fn discs(&self) -> Option<Discs> {
        None
    }

    /// What a ROM does with the controls beyond the twelve buttons.
    #[doc(hidden)]
    fn usage(&self) -> Usage {
        Usage::default()
    }

    /// The options of a ROM's core.
    #[doc(hidden)]
    fn core_options(&self) -> Vec<CoreOption> {
        Vec::new()
    }

    /// What a ROM's machine has been tuned to, by booting, by its input or by a state.
    #[doc(hidden)]
    fn tuning(&self) -> Option<&Tuning> {
        None
    }

    /// Tells a ROM how far its picture may run ahead from the next tick on.
    #[doc(hidden)]
    fn plan_run_ahead(&mut self, _: RunAheadPlan) {}

    /// The least lag that a ROM was seen to have, in frames.
    #[doc(hidden)]
    fn lag(&self) -> Option<u8> {
        None
    }

    /// Paints what is to be shown, which for a ROM may be some frames ahead of the present.
    #[doc(hidden)]
    fn draw_ahead(&self, frame: &mut Frame, context: &Context) {
        self.draw(frame, context);
    }

    /// Ticks a second.
    fn rate(&self) -> f64 {
        f64::from(Ticks::SECOND.0)
    }
}
