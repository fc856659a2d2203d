//! The console in a window: the only code that knows SDL2, gilrs and the real clock.

mod autostart;
mod calendar;
mod keyboard;
mod launch;
mod main_loop;
mod mouse;
mod pacing;
mod pads;
mod sound;
mod trace;
mod video;

use crate::console::Console;
pub use launch::Launch;
use main_loop::MainLoop;
pub use pads::pads;

/// Runs the console until someone quits, closes the window or asks the process to end.
pub fn run(mut console: Console, launch: Launch) -> Result<(), String> {
    // The window closes first, so that quitting feels instant.
    let ran = MainLoop::open(&mut console, launch).map(MainLoop::run);
    let recorded = console.shut_down();
    if let Err(trouble) = recorded {
        console.notify(trouble);
    }
    ran
}
