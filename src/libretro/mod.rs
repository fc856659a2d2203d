//! A cartridge that runs a ROM file through an installed libretro core.
//!
//! The core lives in a child process of our own binary, so that its crashes and hangs stay its own.
//! `emulator`, `machine` and `process` are the console's side, `host` and `binding` the child's,
//! and `message` is what passes between them.

mod archive;
mod art;
#[expect(unsafe_code, reason = "a core is a C library")]
mod binding;
mod bios;
mod bytes;
mod cheats;
mod checks;
pub mod checksum;
mod companions;
mod content;
mod core_options;
mod cores;
mod disc;
mod emulator;
mod errand;
mod frame_input;
#[cfg(test)]
mod fuzzing;
mod glance;
mod header;
mod host;
mod identify;
mod info;
mod installed;
mod label;
mod launch;
mod low_pass;
mod machine;
mod message;
mod names;
mod patch;
mod picture;
mod plugs;
mod process;
#[cfg(target_os = "linux")]
mod processor;
mod region;
mod resample;
mod rom;
#[cfg(test)]
mod rom_tests;
mod save_folder;
mod snapshot;
mod system;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod wire;

pub use art::paint_label;
pub use cheats::NamedCheat;
pub use companions::{cheats_of, has_cheats};
pub use cores::{CoreChoices, CoreName, Cores, SystemFacts};
pub use disc::disc_of;
pub use errand::while_a_core_loads;
pub use host::host;
pub use installed::retroarch_folders;
pub use label::label;
pub use names::{title_and_tags, title_of};
pub use patch::ENDINGS as PATCH_ENDINGS;
pub use rom::{NoRom, Rom};
pub use save_folder::file_of_game;
pub use system::{System, SystemId, system_of_folder};
pub use wire::HOST_ARGUMENT;
