//! What games save by themselves is never lost, through the real binary.
#![cfg(target_os = "linux")]

mod bringing;
#[path = "../support/fat.rs"]
mod fat;
mod history;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/home.rs"]
mod home;
mod killing;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/live.rs"]
mod live;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/machines.rs"]
mod machines;
mod players;
mod stopping;

use std::fs;
use std::path::PathBuf;

use home::Home;
use live::{Live, eventually};
use machines::{battery, install_mock, rom, saved, zipped};

/// The mock core counts each of these in the first byte of its save memory.
const SAVE: &str = "tap 1 a\nwait 130\n";
/// A continued game waits for a press.
const WAKE: &str = "tap 1 up\n";

fn mock_home(rom: &str) -> Home {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write("roms/game.mock", rom);
    home
}

/// The folder in `saves/` that has the newest save of a game's own.
fn folder(home: &Home) -> PathBuf {
    let folders = fs::read_dir(home.path("saves")).unwrap().map(|entry| entry.unwrap().path());
    let modified = |folder: &PathBuf| {
        let checked =
            ["battery.dat", "battery.dat.previous"].map(|name| folder.join(name).metadata());
        checked.into_iter().filter_map(|file| file.ok()?.modified().ok()).max()
    };
    folders.max_by_key(modified).unwrap()
}

fn latest(home: &Home) -> Vec<u8> {
    fs::read(folder(home).join("battery.srm")).unwrap_or_default()
}

/// The save memory of the earlier versions, the newest first.
fn earlier(home: &Home) -> Vec<Vec<u8>> {
    let mut files =
        Vec::from_iter(fs::read_dir(folder(home)).unwrap().map(|it| it.unwrap().path()));
    files.retain(|file| file.file_name().unwrap().to_string_lossy().starts_with("battery-"));
    files.sort();
    files.iter().rev().filter_map(|file| fs::read(file).ok()).collect()
}

fn rename(home: &Home, from: &str, to: &str) {
    fs::rename(home.path(&format!("roms/{from}")), home.path(&format!("roms/{to}"))).unwrap();
}
