//! What lets a process hold a second copy of its core, the twin, which lives on a thread of its own.
//! If the twin crashes, only that thread stops.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod thread;
#[cfg(windows)]
mod windows;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use glibc::open_apart;
pub use thread::{claim_this_thread, is_this_thread};
#[cfg(windows)]
pub use windows::open_apart;

/// Other systems cannot keep two copies of a library apart.
#[cfg(not(any(all(target_os = "linux", target_env = "gnu"), windows)))]
pub fn open_apart(_: &super::super::message::Launch) -> Option<libloading::Library> {
    None
}
