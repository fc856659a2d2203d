//! What passes between a front end and the console, beside events, pictures and sound.

use std::time::Duration;

use super::home::Home;
use crate::cartridge::{Label, Rumble, Vibration};
use crate::controls::{PadId, Power};

/// What a console is made from.
pub struct Plan {
    /// Without a home, nothing is read or written.
    pub home: Option<Home>,
    pub games: Vec<Label>,
    /// The seed of the first game.
    pub seed: u64,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// A tick never waits for work on another thread.
    RealTime,
    /// It waits for what other threads read, so that a script gives the same result every time.
    FullSpeed,
}

impl Pace {
    /// How long a tick waits for another thread.
    pub(super) fn patience(self) -> Duration {
        match self {
            Self::RealTime => Duration::ZERO,
            Self::FullSpeed => Duration::MAX,
        }
    }
}

/// Something that only a front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    /// Have the machine sleep or switch off, once all is saved.
    Power(Power),
    /// Bring the window to the front.
    Raise,
    Rumble(PadId, Rumble),
    /// Run a pad's motors like this from now on.
    Vibrate(PadId, Vibration),
    /// Start with the computer from now on, or no longer.
    Autostart(bool),
    /// Close a phone's link, and let it in again only as a stranger.
    SendAway(PadId),
    /// Whether the files that a phone offers may come.
    AnswerDelivery(bool),
}
