//! The signals by which a program is asked to stop.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts;

/// A logout sends SIGTERM and then SIGHUP at once, and a closed terminal only the latter.
#[cfg(unix)]
const SIGNALS: &[i32] = &[consts::SIGTERM, consts::SIGINT, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[consts::SIGTERM, consts::SIGINT];

/// From now on they only raise the flag that this gives, however many come, so that the console
/// can suspend its game first.
pub fn watch() -> Result<Arc<AtomicBool>, String> {
    let stop = Arc::default();
    for &signal in SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))
            .map_err(|error| error.to_string())?;
    }
    Ok(stop)
}

/// Has `wake` called after each of them. Where that cannot be done, the flag is still seen in time.
#[cfg(unix)]
pub fn announce(wake: Box<dyn Fn() + Send>) {
    let Ok(mut signals) = signal_hook::iterator::Signals::new(SIGNALS) else { return };
    std::thread::spawn(move || {
        for _ in &mut signals {
            wake();
        }
    });
}

#[cfg(not(unix))]
pub fn announce(_: Box<dyn Fn() + Send>) {}
