//! A cartridge that runs a ROM file through an installed libretro core.
//!
//! The core lives in a child process of our own binary, so that its crashes and hangs stay its own.
//! `emulator` and `process` are the console's side, `host` and `binding` the child's, and `wire`
//! is what passes between them.

mod art;
#[expect(unsafe_code, reason = "a core is a C library")]
mod binding;
mod cores;
mod emulator;
mod host;
mod info;
mod label;
mod launch;
mod picture;
mod process;
#[cfg(target_os = "linux")]
mod processor;
mod resample;
mod rom;
mod snapshot;
mod system;
mod wire;

pub use cores::{CoreChoices, Cores};
pub use host::host;
pub use label::label;
pub use rom::Rom;

/// The first argument that makes our own binary the child process of a core.
pub const HOST_ARGUMENT: &str = "--core-host";
