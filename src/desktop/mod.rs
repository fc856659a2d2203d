//! The console in a window: the only code that knows SDL2, gilrs and the real clock.

mod alarm;
mod autostart;
mod calendar;
mod display;
mod keyboard;
mod launch;
mod logind;
mod main_loop;
mod mouse;
mod pacing;
mod pads;
mod sound;
mod trace;
mod video;

use std::cell::RefCell;

use crate::console::Console;
pub use display::{is_a_service, wait_for_display};
pub use launch::Launch;
use main_loop::MainLoop;
pub use pads::{PadDatabase, pads};

thread_local! {
    /// When the X server goes away, as it may at a logout, Xlib ends the process from inside one of
    /// its calls. The stack is not unwound then, but what is kept here is dropped, and so shut down.
    static RUNNING: RefCell<Option<Console>> = const { RefCell::new(None) };
}

/// Starts SDL, which may fork to find the session's bus. That is safe only while no other thread is
/// at work. If it fails, [`run`] tries again and says why.
pub fn start() -> Option<impl Sized> {
    sdl2::init().ok()
}

/// A connection to the display, made early so that [`run`] finds it ready. If it fails, `run` tries
/// again and says why.
pub fn connect() -> Option<impl Sized> {
    display::connect(&sdl2::init().ok()?).ok()
}

/// Runs the console until someone quits, closes the window or asks the process to end.
pub fn run(mut console: Console, launch: Launch) -> Result<(), String> {
    // Shutting down draws a picture for the save. What drawing keeps for each thread must be there
    // before the console is, so that it is dropped after it.
    console.draw();
    RUNNING.with_borrow_mut(|running| {
        let console = running.insert(console);
        // The window closes first, so that quitting feels instant.
        let ran = MainLoop::open(console, launch).map(MainLoop::run);
        if let Err(trouble) = console.shut_down() {
            console.notify(trouble);
        }
        *running = None;
        ran
    })
}
