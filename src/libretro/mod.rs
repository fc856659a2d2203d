//! A cartridge that runs a ROM file through an installed libretro core.

use std::collections::BTreeMap;
use std::process::ExitCode;

/// The first argument that makes our own binary the child process of a core.
pub const HOST_ARGUMENT: &str = "--core-host";

/// What `config.toml` says about cores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoreChoices {
    /// For a file ending such as `nes`, the name or path of the core to use.
    pub by_ending: BTreeMap<String, String>,
    /// Values for the cores' own options.
    pub options: BTreeMap<String, String>,
}

/// The whole life of the child process.
pub fn host() -> ExitCode {
    eprintln!("couchcade: this build cannot run cores");
    ExitCode::FAILURE
}
