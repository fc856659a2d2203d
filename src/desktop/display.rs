//! The connection to the display, and the wait for one that is not there yet.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, process, thread};

use sdl2::{Sdl, VideoSubsystem, hint};

const NO_DISPLAY: &str = "there is no display to open a window on. Start it from a desktop, \
    or use `couchcade run`, which needs none";
/// The drivers that SDL falls back to with no display. They run unseen.
const UNSEEN_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];
/// The pause between two tries for a display.
const RETRY: Duration = Duration::from_millis(500);

/// Connects to the display, which takes longer than opening a window. While the connection is
/// held, connecting again costs nothing.
pub fn connect(sdl: &Sdl) -> Result<VideoSubsystem, String> {
    hint::set("SDL_APP_NAME", "Couchcade");
    let system = sdl.video().map_err(|cause| format!("{NO_DISPLAY} ({cause})"))?;
    let is_chosen = env::var_os("SDL_VIDEODRIVER").is_some_and(|chosen| !chosen.is_empty());
    if UNSEEN_DRIVERS.contains(&system.current_video_driver()) && !is_chosen {
        return Err(NO_DISPLAY.into());
    }
    Ok(system)
}

/// Whether systemd has started this very process, and not some program above it.
pub fn is_a_service() -> bool {
    env::var("SYSTEMD_EXEC_PID").is_ok_and(|id| id == process::id().to_string())
}

/// Connects as soon as there is a display, unless `stop` is raised first.
pub fn wait_for_display(stop: &AtomicBool) -> Result<Option<impl Sized + use<>>, String> {
    let sdl = sdl2::init()?;
    let mut has_told = false;
    while !stop.load(Ordering::Relaxed) {
        if let Ok(connection) = connect(&sdl) {
            return Ok(Some(connection));
        }
        if !std::mem::replace(&mut has_told, true) {
            writeln!(io::stderr(), "couchcade: there is no display yet; waiting for one").ok();
        }
        thread::sleep(RETRY);
    }
    Ok(None)
}
