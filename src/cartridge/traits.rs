//! What a label declares about the way that the console must treat its cartridge.

/// None of these holds for an ordinary game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// Select goes to the game, so only the menu button opens the menu.
    pub owns_select: bool,
    /// It paints the whole frame, and leaves no room for the hint bar.
    pub fills_screen: bool,
    /// It has a place for every pad, however many really play.
    pub unknown_players: bool,
    /// It is slow to boot and its states are large: it gets more memory for rewinding, and is
    /// never booted only to look at it.
    pub heavy: bool,
    /// It may refuse to give a state, for a while or for good, and plays on all the same.
    pub may_refuse_states: bool,
    /// Two states of one moment may differ, and taking one may change what happens next.
    pub inexact_states: bool,
    /// Its options do not hold all that it is, so a recording names its file.
    pub needs_its_file: bool,
    /// It was made for a real d-pad, which cannot press two opposite directions.
    pub rocking_dpad: bool,
    /// It has a reset button of its own, which stands in for a restart.
    pub resets: bool,
    pub fast_forwards: bool,
    /// A takes an open place, as steering does, and pads that are in hand have theirs from the start.
    pub joins_with_a: bool,
}
