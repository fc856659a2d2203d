//! Whether a game runs faster than its own pace, and by how much.

use crate::config::Hotkey;
use crate::controls::{Happening, Reading};

/// The most frames in one tick.
const TOP_SPEED: u32 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal,
    Held,
    /// Until one of the two hotkeys is pressed.
    Toggled,
}

pub struct FastForward {
    speed: Speed,
    /// How many frames the computer manages in a tick.
    affordable: u32,
}

impl FastForward {
    pub fn new() -> Self {
        Self { speed: Speed::Normal, affordable: TOP_SPEED }
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn afford(&mut self, frames: u32) {
        self.affordable = frames;
    }

    /// Follows the hotkeys during a tick of play, and says how many frames that has.
    pub fn follow(&mut self, reading: &Reading) -> u32 {
        let was_toggled = self.speed == Speed::Toggled;
        self.speed = if reading.fast_forwarding {
            Speed::Held
        } else if was_toggled != reading.has(Happening::Hotkey(Hotkey::ToggleFastForward)) {
            Speed::Toggled
        } else {
            Speed::Normal
        };
        if self.speed == Speed::Normal { 1 } else { self.affordable.clamp(1, TOP_SPEED) }
    }

    pub fn stop(&mut self) {
        self.speed = Speed::Normal;
    }
}
