//! Run-ahead, and replays that must not drift, in the mock core and in real ones.
#![cfg(any(all(target_os = "linux", target_env = "gnu"), windows))]

#[path = "support/home.rs"]
#[expect(dead_code, reason = "nothing is refused here")]
mod home;
#[path = "support/machines.rs"]
#[expect(dead_code, reason = "nothing is zipped here")]
mod machines;

use std::fs;
use std::path::Path;
use std::process::Command;

use home::Home;
use machines::{Shot, battery, install_mock, rom, saved};

/// A screenshot has the picture in its middle. This is the corner of the mock core's.
const CORNER: (usize, usize) = (128, 96);
const MIDDLE: (usize, usize) = (160, 120);
const AUTO: &str = "[emulation]\nrun_ahead = 'auto'\n";
const TWO_FRAMES: &str = "[emulation]\nrun_ahead = 2\n";

fn mock_home(habits: &str, config: &str) -> Home {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write("roms/game.mock", format!("1 {habits}"));
    home.write("config.toml", config);
    home
}

/// How many frames pass unchanged at `point` after the `lead_in` and a press of `button`.
fn lag_at(point: (usize, usize), home: &Home, id: &str, lead_in: &str, button: &str) -> usize {
    let frames: String = (1..=8).map(|n| format!("wait 1\nscreenshot {n}.png\n")).collect();
    home.run(&[id], &format!("{lead_in}\nscreenshot 0.png\npress 1 {button}\n{frames}"));
    let at = |frame: usize| Shot::read(home, &format!("{frame}.png")).at(point);
    (1..=8).position(|frame| at(frame) != at(0)).expect("the press never showed")
}

/// The same for the mock core's first press.
fn lag(home: &Home, lead_in: &str) -> usize {
    lag_at(CORNER, home, "game.mock", lead_in, "a")
}

#[test]
fn every_lag_up_to_four_frames_is_found_and_hidden_from_the_first_press() {
    for (own, shown) in [(0, 0), (1, 0), (2, 0), (4, 0), (5, 5)] {
        assert_eq!(lag(&mock_home(&format!("lag={own}"), AUTO), "wait 20"), shown, "lag {own}");
    }
}

#[test]
fn a_script_sees_the_true_frame_unless_the_config_says_otherwise() {
    let home = mock_home("lag=3", "");
    fs::remove_file(home.path("config.toml")).unwrap();
    assert_eq!([lag(&home, "wait 20"), lag(&home, "wait 20")], [3, 3]);
    for (setting, shown) in [("'off'", 3), ("1", 2), ("2", 1), ("4", 0), ("5", 3)] {
        home.write("config.toml", format!("[emulation]\nrun_ahead = {setting}"));
        assert_eq!(lag(&home, "wait 20"), shown, "{setting}");
    }
    let check = home.command(&["check"]).output().unwrap();
    let said = String::from_utf8([check.stdout, check.stderr].concat()).unwrap();
    assert!(said.contains("run_ahead takes auto, off, 1, 2, 3 or 4"), "{said}");
}

#[test]
fn no_more_is_skipped_than_the_least_lag_ever_seen() {
    let home = mock_home("lag=3", AUTO);
    assert_eq!(lag(&home, "wait 20"), 0);
    assert_eq!(lag(&home, "press 1 up\nwait 20"), 0);
    assert_eq!(lag(&home, "wait 20"), 2, "the lag of one frame was forgotten");
}

#[test]
fn it_goes_on_after_a_load_and_a_rewind_and_needs_no_rewinding() {
    let back = "wait 20\nsave 1\ntap 1 a\nwait 20\nload 1\nwait 2";
    assert_eq!(lag(&mock_home("lag=2", AUTO), back), 0);
    assert_eq!(lag(&mock_home("lag=2", AUTO), "wait 20\ntap 1 a\nwait 9\nrewind 14\nwait 2"), 0);
    assert_eq!(lag(&mock_home("lag=2", &format!("{AUTO}[rewind]\nmode = 'off'")), "wait 20"), 0);
}

#[test]
fn a_core_whose_states_cannot_be_trusted_shows_its_true_frames() {
    for habit in ["inexact", "picky", "session", "brittle"] {
        for config in [AUTO, TWO_FRAMES] {
            let home = mock_home(&format!("lag=2 {habit}"), config);
            assert_eq!(lag(&home, "wait 20"), 2, "{habit}");
            assert_eq!(lag(&home, "wait 200"), 2, "{habit}");
        }
    }
}

#[test]
fn frames_are_played_again_only_when_the_input_changes() {
    let frames_played = |script: &str| {
        let home = mock_home("lag=2 trace", TWO_FRAMES);
        home.run(&["game.mock"], script);
        fs::read(home.path("trace")).unwrap().len()
    };
    let idle = frames_played("wait 50");
    assert_eq!(frames_played("wait 150"), idle + 2 * 100);
    assert_eq!(frames_played("wait 20\npress 1 a\nwait 30"), idle + 2);
}

#[test]
fn a_save_that_only_a_guessed_frame_makes_is_never_kept() {
    let home = mock_home("lag=2 card clock outside", TWO_FRAMES);
    let shot = Shot::after(&home, &["game.mock"], "wait 20\npress 1 a\nwait 1");
    assert_eq!(shot.at(CORNER), [0; 3]);
    assert_eq!(battery(&home)[0], 0);
    assert_eq!(saved(&home, |name| name.contains("card")), [[0; 0]; 0]);
}

/// The battery, the sound, the recording and the picture in a slot.
fn all_that_is_left(home: &Home, id: &str) -> [Vec<u8>; 4] {
    let taps = "tap 1 a\nwait 7\npress 1 b\nwait 3\nrelease 1 b\n".repeat(5);
    let script =
        format!("wait 30\n{taps}press 1 a\nwait 1\nsave 1\n{taps}load 1\nscreenshot slot.png");
    home.run(&[id, "--wav", "sound.wav", "--record", "game.replay"], &script);
    let read = |name| fs::read(home.path(name)).unwrap();
    let left = [battery(home), read("sound.wav"), read("game.replay"), read("slot.png")];
    fs::remove_dir_all(home.path("saves")).unwrap();
    left
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn nothing_that_is_saved_recorded_or_heard_changes() {
    let home = mock_home("lag=2 touchy outside", "");
    for ending in ["mock", "nes", "gb", "gba", "sfc", "pce"] {
        let id = format!("game.{ending}");
        if ending != "mock" {
            home.write(&format!("roms/{id}"), rom(ending));
        }
        let [off, on] = ["", TWO_FRAMES].map(|config| {
            home.write("config.toml", config);
            all_that_is_left(&home, &id)
        });
        // Some cores put the time of day into their states, and so into a recording.
        let is_compared = [true, true, ending == "mock", true];
        for (part, _) in is_compared.iter().enumerate().filter(|(_, it)| **it) {
            assert!(off[part] == on[part], "{ending}: part {part}");
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn every_real_core_answers_at_once() {
    for ending in ["nes", "gb", "gba", "sfc", "pce"] {
        let home = Home::new();
        home.write("config.toml", AUTO);
        let id = format!("game.{ending}");
        home.write(&format!("roms/{id}"), rom(ending));
        assert_eq!(lag_at(MIDDLE, &home, &id, "wait 60", "a"), 0, "{ending}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn the_probe_s_rom_has_two_frames_of_lag_and_nestopia_hides_them() {
    let home = Home::new();
    let build = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/probe/flash-rom/build.sh");
    let built = Command::new(build).arg(home.path("roms/flash.nes")).env("LAG", "2").status();
    assert!(built.unwrap().success());
    for (config, shown) in [("", 2), (AUTO, 0)] {
        home.write("config.toml", config);
        assert_eq!(lag_at(MIDDLE, &home, "flash.nes", "wait 30", "b"), shown);
    }
}

#[test]
fn a_replay_does_not_drift_where_taking_a_state_changes_the_game() {
    for mode in ["on", "off"] {
        let home = mock_home("touchy trace", &format!("[rewind]\nmode = '{mode}'"));
        let script = "wait 50\nsave 1\nsave 2\nwait 33\ntap 1 a\nwait 400";
        home.run(&["game.mock", "--record", "game.replay"], script);
        let played = fs::read(home.path("trace")).unwrap();
        home.write("trace", "");
        let replay = home.command(&["replay", "game.replay", "--headless"]).output().unwrap();
        assert!(replay.status.success());
        assert!(fs::read(home.path("trace")).unwrap().ends_with(&played), "rewind {mode}");
    }
}
