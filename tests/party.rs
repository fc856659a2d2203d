//! The Party Cup in the real console, driven by scripts.

#[path = "support/golden.rs"]
mod golden;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const PONG_ONLY: &str = "tanks=off tictactoe=off hangman=off minesweeper=off";
/// From the lobby into the first round, for two people.
const BEGIN: &str = "tap 1 a\ntap 1 a\ntap 2 a\n";

/// Runs the cup in `home` with `options` between spaces, and gives each status that it prints.
fn run(home: &Path, flags: &[&str], options: &str, script: &str) -> Vec<Value> {
    fs::write(home.join("script"), script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_couchcade"));
    command.current_dir(home).args(["run", "party", "--home", ".", "--script", "script"]);
    command.args(flags).args(options.split_whitespace().flat_map(|option| ["--option", option]));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let game = |line: &str| serde_json::from_str::<Value>(line).unwrap()["game"].take();
    String::from_utf8(output.stdout).unwrap().lines().map(game).collect()
}

#[test]
fn four_people_go_from_the_lobby_through_a_round_to_the_scoreboard() {
    let home = tempfile::tempdir().unwrap();
    let script = "status\ntap 3 a\ntap 1 a\ntap 2 a\ntap 3 a\nstatus\ntap 4 a\nstatus\nwait 5000";
    let seen = run(home.path(), &[], &format!("players=4 {PONG_ONLY}"), script);
    let column = |field: &str| Value::from_iter(seen.iter().map(|status| status[field].clone()));
    assert_eq!(column("state"), json!(["lobby", "briefing", "round", "scores"]));
    assert_eq!(column("playing"), json!([null, "pong", "pong", null]));
    assert!(seen[3]["points"].as_array().unwrap().contains(&json!(4)));
}

#[test]
fn a_cup_that_is_left_in_mid_round_goes_on_as_if_it_had_not_been() {
    let broken = tempfile::tempdir().unwrap();
    let whole = tempfile::tempdir().unwrap();
    let left = run(broken.path(), &[], "", &format!("{BEGIN}wait 600\nsave 1"));
    assert_eq!(left[0]["state"], "round");
    assert_eq!(run(broken.path(), &["--resume"], "", ""), left);
    let loaded = run(broken.path(), &[], "", "load 1\nwait 300");
    assert_eq!(loaded, run(whole.path(), &[], "", &format!("{BEGIN}wait 900")));
}

#[test]
fn a_word_list_from_roms_can_be_a_round() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("roms")).unwrap();
    fs::write(home.path().join("roms/fruit.txt"), "apple\nbanana\ncherry\nlemon\nmango\n").unwrap();
    let options = format!("pong=off {PONG_ONLY} fruit.txt=on");
    let status = &run(home.path(), &[], &options, BEGIN)[0];
    assert_eq!((&status["state"], &status["playing"]), (&json!("round"), &json!("fruit.txt")));
}

#[test]
fn the_screens_look_as_they_should() {
    let home = tempfile::tempdir().unwrap();
    let script = "wait 140\nscreenshot briefing.png\nwait 4950\nscreenshot scores.png\n\
                  wait 5400\nscreenshot podium.png\ntap 1 a\nwait 60\nscreenshot awards.png";
    let seen = run(home.path(), &[], &format!("bots=4 rounds=2 {PONG_ONLY}"), script);
    assert_eq!(seen[0]["state"], "over");
    for screen in ["briefing", "scores", "podium", "awards"] {
        let png = fs::read(home.path().join(format!("{screen}.png"))).unwrap();
        golden::assert_looks_like(&png, &format!("party-{screen}"));
    }
}

#[test]
fn four_people_play_a_whole_cup_with_two_pads() {
    let home = tempfile::tempdir().unwrap();
    let script = "tap 1 a\ntap 2 a\nwait 200\nstatus\n".repeat(150);
    let seen = run(home.path(), &[], "players=4 rounds=2", &script);
    assert!(seen.iter().all(|status| status["away"] == json!([])));
    let second_heat = json!([{ "seat": 3, "pad": 1 }, { "seat": 4, "pad": 2 }]);
    assert!(seen.iter().any(|it| it["state"] == "round" && it["heat"]["entrants"] == second_heat));
    let awards = seen.last().unwrap()["awards"].as_array().unwrap();
    assert!(awards.len() == 4 && awards.iter().all(Value::is_string));
}

#[test]
fn a_game_that_is_left_out_in_the_lobby_stays_out_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let seen = run(home.path(), &[], "", "status\nclick 100 120\nstatus\nrestart");
    let has_tanks = |status: &Value| status["games"].as_array().unwrap().contains(&json!("tanks"));
    assert_eq!(Vec::from_iter(seen.iter().map(has_tanks)), [true, false, false]);
}

#[test]
fn the_stars_outlast_a_change_of_length_or_players() {
    let home = tempfile::tempdir().unwrap();
    let tanks_only = "pong=off tictactoe=off hangman=off minesweeper=off";
    let first_round = |seed: &str, options: &str, script: &str| {
        let script = format!("{script}\n{BEGIN}tap 3 a\nwait 5");
        let options = format!("{tanks_only} {options}");
        let status = run(home.path(), &["--seed", seed], &options, &script).remove(0);
        assert_eq!(status["state"], "round");
        (status["rounds"].clone(), status["game"]["tanks"].clone())
    };
    // Two stars for the first seat, and on to the setup screen at Players.
    let stars = "click 120 50\nclick 120 50\nclick 50 210\nwait 5";
    for (steps, changed) in [("", "players=3"), ("tap 1 down\ntap 1 down\n", "rounds=6")] {
        let after = first_round("0", "", &format!("{stars}\n{steps}tap 1 right\ntap 1 start"));
        // The change started a new cup, with the next seed.
        assert_eq!(after, first_round("1", &format!("{changed} stars1=2"), ""));
        assert_ne!(after, first_round("1", changed, ""));
    }
}
