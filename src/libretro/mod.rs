//! A cartridge that runs a ROM file through an installed libretro core.
//!
//! The core lives in a child process of our own binary, so that its crashes and hangs stay its own.
//! `emulator`, `machine` and `process` are the console's side, `host` and `binding` the child's,
//! and `message` is what passes between them.

mod art;
#[expect(unsafe_code, reason = "a core is a C library")]
mod binding;
mod bios;
mod bytes;
mod core_options;
mod cores;
mod emulator;
mod host;
mod info;
mod installed;
mod label;
mod launch;
mod machine;
mod message;
mod picture;
mod process;
#[cfg(target_os = "linux")]
mod processor;
mod resample;
mod rom;
mod save_folder;
mod snapshot;
mod system;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod wire;

pub use cores::{CoreChoices, Cores};
pub use host::host;
pub use installed::retroarch_folders;
pub use label::{label, title_of};
pub use rom::Rom;
pub use save_folder::file_of_game;
pub use wire::HOST_ARGUMENT;
