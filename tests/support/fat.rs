//! A stand-in for a home on a FAT stick, which takes privileges to mount.

use std::path::PathBuf;
use std::process::Command;

use super::home::Home;

/// The environment under which the program finds `home` to be one.
pub fn on_fat(home: &Home) -> [(&'static str, PathBuf); 2] {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/machines/fat_disk.c");
    let library = home.path("fat_disk.so");
    let built = Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    [("LD_PRELOAD", library), ("FAT_ROOT", home.path(""))]
}
