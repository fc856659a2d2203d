//! Ways of stopping, and disks that keep the console waiting.

use std::cell::RefCell;
use std::process::Command;

use super::*;

#[test]
fn every_signal_of_a_logout_suspends_the_game_and_unloads_the_core() {
    for signals in [&["TERM"][..], &["HUP"], &["INT"], &["QUIT"], &["TERM", "HUP", "TERM"]] {
        let home = mock_home("1 late");
        let mut console = Live::start(&home, &["game.mock"]);
        console.play("tap 1 a");
        assert!(console.signal_all(signals), "{signals:?}");
        assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [1; 2]);
        assert!(folder(&home).join("resume.save").exists());
        assert!(home.run(&["game.mock", "--resume"], "")["message"].is_null(), "{signals:?}");
    }
}

/// Volume steps, a slot, a swap and Continue, each of which writes.
fn an_evening(console: &mut Live) {
    console.play(&format!("{SAVE}menu"));
    console.choose("Settings");
    console.play("tap 1 left\ntap 1 left\ntap 1 left\ntap 1 b");
    console.choose("Save and load");
    assert_eq!(console.play("tap 1 a")["message"], "Saved in slot 1");
    assert_eq!(console.play("tap 1 b\ntap 1 x\nwait 70")["screen"], "shelf");
    assert_eq!(console.play(&format!("tap 1 a\n{WAKE}{SAVE}load 1\n{SAVE}"))["screen"], "game");
}

fn all_of_the_evening_is_there(home: &Home) -> bool {
    let config = fs::read_to_string(home.path("config.toml")).unwrap();
    config.contains("volume = 65")
        && latest(home)[0] == 2
        && folder(home).join("slot1.save").exists()
}

#[test]
fn no_tick_waits_for_a_disk_that_blocks() {
    let home = mock_home("1");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/machines/blocked_disk.c");
    let library = home.path("blocked_disk.so");
    let mut compiler = Command::new("cc");
    assert!(
        compiler.args(["-shared", "-fPIC", source, "-o"]).arg(&library).status().unwrap().success()
    );
    let mut command = Live::command(&home, &["game.mock"]);
    let mut console =
        Live::of(command.env("LD_PRELOAD", library).env("DISK_GATE", home.path("gate")));
    an_evening(&mut console);
    assert!(saved(&home, |name| !name.starts_with('.')).is_empty());
    home.write("gate", "");
    console.quit();
    assert!(all_of_the_evening_is_there(&home));
}

#[test]
fn a_console_that_is_stuck_with_the_lock_keeps_no_other_from_playing_or_saving() {
    let home = mock_home("1");
    home.write("saves/.lock", "");
    let lock = fs::File::open(home.path("saves/.lock")).unwrap();
    lock.lock().unwrap();
    let mut console = Live::start(&home, &["game.mock"]);
    an_evening(&mut console);
    console.quit();
    assert!(all_of_the_evening_is_there(&home));
}

#[test]
fn an_evening_on_a_fat_stick_is_all_kept() {
    let home = mock_home("1");
    let mut command = Live::command(&home, &["game.mock", "--player", "Who? *Me*"]);
    let mut console = Live::of(command.envs(fat::on_fat(&home)));
    console.play(&format!("{SAVE}{SAVE}"));
    console.quit();
    let mut console = Live::of(Live::command(&home, &["game.mock"]).envs(fat::on_fat(&home)));
    an_evening(&mut console);
    console.quit();
    let only = |folder: PathBuf| fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    let players = only(only(home.path("saves/players"))).join("battery.srm");
    assert_eq!(fs::read(players).unwrap()[0], 2);
    assert!(all_of_the_evening_is_there(&home));
}

#[test]
fn a_drive_without_locks_is_told_of_and_still_saved_to() {
    let home = mock_home("1");
    let mut command = Live::command(&home, &["game.mock"]);
    let mut console = Live::of(command.envs(fat::on_fat(&home)).env("FAT_NO_LOCKS", "1"));
    console.play(SAVE);
    let is_told = |message: &str| message.contains("saves/ cannot be locked: no locks available");
    let console = RefCell::new(console);
    let message = || console.borrow_mut().play("wait 1")["message"].take();
    assert!(eventually(|| message().as_str().is_some_and(is_told)), "{}", message());
    console.into_inner().quit();
    assert_eq!(latest(&home)[0], 1);
}
