//! What the console asks of a ROM, beyond what it asks of every game.

use super::{Battery, CoreOption, Discs, Frame, RunAheadPlan, Tuning, Usage};

/// It is `pub` only because `Cartridge` names it. The crate does not export it.
pub trait Emulated {
    /// All that it has saved by itself so far, unless that cannot be learnt.
    fn whole_battery(&mut self) -> Option<Battery>;

    /// Ends it properly, and gives all that it has saved. Some cores write only now.
    fn switch_off(&mut self) -> Option<Battery>;

    /// Its discs, if it has several.
    fn discs(&self) -> Option<Discs>;

    /// What it does with the controls beyond the twelve buttons.
    fn usage(&self) -> Usage;

    fn core_options(&self) -> Vec<CoreOption>;

    /// What its machine has been tuned to, by booting, by its input or by a state.
    fn tuning(&self) -> &Tuning;

    /// Tells it how far its picture may run ahead from the next tick on.
    fn plan_run_ahead(&mut self, plan: RunAheadPlan);

    /// The least lag that it was seen to have, in frames.
    fn lag(&self) -> Option<u8>;

    /// Paints what is to be shown, which may be some frames ahead of the present.
    fn draw_ahead(&self, frame: &mut Frame);
}
