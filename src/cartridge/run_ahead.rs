//! How far a ROM's picture may run ahead of its game, to hide the game's own lag.

use serde::{Deserialize, Serialize};

/// What the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunAhead {
    /// The true frame is shown.
    #[default]
    Off,
    /// By the least lag that the game was seen to have.
    Auto,
    /// By this many frames, whatever its lag.
    Frames(u8),
}

impl RunAhead {
    /// The most frames that are ever skipped.
    pub const MOST_FRAMES: u8 = 4;
}

/// What a ROM is told about running ahead. It is no part of a state or a recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunAheadPlan {
    /// What the player has asked for.
    pub setting: RunAhead,
    /// The least lag that the game was ever seen to have, in frames.
    pub lag: Option<u8>,
    /// Whether a picture must be on time. A script waits for it, to get the same one every time.
    pub is_real_time: bool,
}

impl RunAheadPlan {
    /// By how many frames the picture runs ahead, or nothing while the lag is still to be found.
    pub fn frames(self) -> Option<u8> {
        let frames = match self.setting {
            RunAhead::Off => 0,
            RunAhead::Auto => self.lag?,
            RunAhead::Frames(frames) => frames,
        };
        Some(frames.min(RunAhead::MOST_FRAMES))
    }

    /// Takes in a lag that was seen. Only the least counts.
    pub fn note_lag(&mut self, seen: Option<u8>) {
        self.lag = self.lag.into_iter().chain(seen).min();
    }
}
