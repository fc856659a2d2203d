//! The console in a window: the only code that knows SDL2, gilrs and the real clock.

mod autostart;
mod calendar;
mod keyboard;
mod mouse;
mod pacing;
mod pads;
mod session;
mod sound;
mod trace;
mod video;

use std::path::PathBuf;

use crate::console::Console;
pub use pads::pads;
use session::Session;

/// What the window needs to know beside the console.
pub struct Launch {
    /// Where to append the status whenever it changes.
    pub trace: Option<PathBuf>,
    /// The folder that may hold a `gamecontrollerdb.txt`.
    pub home: PathBuf,
}

/// Runs the console until someone quits, closes the window or asks the process to end.
pub fn run(mut console: Console, launch: Launch) -> Result<(), String> {
    // The window closes first, so that quitting feels instant.
    let ran = Session::open(&mut console, launch).map(Session::run);
    console.shut_down();
    ran
}
