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
    leave_out_impossible_wayland();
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

/// With nowhere to look for a compositor, as in a service, Wayland's library would log an error at
/// every try. SDL takes a list of drivers from 2.0.22 on.
fn leave_out_impossible_wayland() {
    let places = ["XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    let is_impossible = places.iter().all(|name| env::var_os(name).is_none());
    let sdl = sdl2::version::version();
    if cfg!(target_os = "linux") && is_impossible && (sdl.minor, sdl.patch) >= (0, 22) {
        hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
}
