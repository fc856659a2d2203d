//! Whether a game runs faster than its own pace, and by how much.

use crate::config::Hotkey;
use crate::controls::{Happening, Reading};

/// The most frames in one tick.
const TOP_SPEED: u32 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Haste {
    #[default]
    None,
    Held,
    /// Until one of the two hotkeys is pressed.
    Toggled,
}

pub struct FastForward {
    haste: Haste,
    /// How many frames the computer manages in a tick.
    affordable: u32,
}

impl FastForward {
    pub fn new() -> Self {
        Self { haste: Haste::None, affordable: TOP_SPEED }
    }

    pub fn haste(&self) -> Haste {
        self.haste
    }

    pub fn afford(&mut self, frames: u32) {
        self.affordable = frames;
    }

    /// Follows the hotkeys during a tick of play, and says how many frames that has.
    pub fn follow(&mut self, reading: &Reading) -> u32 {
        let was_toggled = self.haste == Haste::Toggled;
        self.haste = if reading.fast_forwarding {
            Haste::Held
        } else if was_toggled != reading.has(Happening::Hotkey(Hotkey::ToggleFastForward)) {
            Haste::Toggled
        } else {
            Haste::None
        };
        if self.haste == Haste::None { 1 } else { self.affordable.clamp(1, TOP_SPEED) }
    }

    pub fn stop(&mut self) {
        self.haste = Haste::None;
    }
}
