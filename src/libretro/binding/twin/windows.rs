//! The twin on Windows.

use std::fs;
use std::path::Path;

use libloading::Library;

use super::super::super::message::Launch;
use super::super::os;
use super::thread::is_this_thread;

/// Loads a copy of the core's file, which has globals of its own. The two share the C library,
/// but that keeps the seed of `rand` for each thread.
pub fn open_apart(launch: &Launch) -> Option<Library> {
    let copy = Path::new(&launch.scratch).join("twin.dll");
    fs::copy(&launch.core, &copy).ok()?;
    // SAFETY: loading runs start-up code that has run here before.
    let library = unsafe { Library::new(copy) }.ok()?;
    os::on_crash(|| if is_this_thread() { os::hang() } else { os::exit_at_once() });
    Some(library)
}
