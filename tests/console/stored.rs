//! Files that each release wrote. They are never made anew: every later release has to open them.

use super::home::{Home, last_status};
use super::machines::{Shot, install_mock};
use super::stored_files::{copy_into, still_says};
use super::*;

/// Pictures change with the art, so their checksums are kept apart from the stored files.
const FRAMES: &str = "tests/golden/stored-frames.txt";

fn home_of_format_1() -> Place {
    let place = Place::new();
    copy_into("1", &place.path(""));
    place
}

#[test]
fn every_games_save_slot_and_replay_still_open() {
    let place = home_of_format_1();
    for game in ["pong", "tanks", "tictactoe", "hangman", "minesweeper", "party"] {
        let then: Json = serde_json::from_slice(&place.read(&format!("{game}.json"))).unwrap();
        let mut opened = place.run(&format!("{game} --home . --resume"), "status; restart; load 1");
        opened.extend(place.exec(&format!("replay {game}.replay --headless"), "").statuses());
        assert!(
            opened.iter().all(|now| still_says(&now["game"], &then["game"])),
            "{game}: {opened:?}"
        );
    }
}

#[test]
fn players_records_and_the_shelf_still_open() {
    let place = home_of_format_1();
    let script =
        "status; tap 1 y; screenshot records.png; tap 1 b; menu; tap 1 a; tap 1 a; tap 1 up";
    let statuses = place.run("--home .", script);
    assert_eq!([&statuses[0]["cursor"], &statuses[1]["cursor"]], ["tictactoe", "Ann"]);
    golden::assert_looks_like(&place.read("records.png"), "console-records");
}

#[test]
fn a_file_that_was_played_is_still_known_under_a_new_name() {
    let resumed = home_of_format_1().last("Zoo.txt --home renamed --resume", "");
    assert_eq!(resumed["game"]["pattern"], "__M_T__");
}

/// The CRC-32 of a screenshot's pixels.
fn checksum(png: Vec<u8>) -> String {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    format!("{:08x}", crc32fast::hash(&pixels))
}

/// Continues the save of that game or mode and plays its recording. Gives a line of [`FRAMES`].
fn open_game_of_release_2(name: &str) -> String {
    let place = Place::new();
    copy_into(&format!("2/games/{name}"), &place.path(""));
    let then: Json = serde_json::from_slice(&place.read("expected.json")).unwrap();
    let [cartridge, script] = ["cartridge", "script"].map(|field| then[field].as_str().unwrap());
    let arguments = format!("{cartridge} --home . --resume --screenshot later.png");
    let continued = place.run(&arguments, &format!("status; {script}"));
    let replayed = place.exec("replay play.replay --headless --screenshot last.png", "").statuses();
    assert!(replayed[0]["message"].is_null(), "{name}: {}", replayed[0]["message"]);
    let statuses = [(&continued[0], "saved"), (&continued[1], "later"), (&replayed[0], "saved")];
    for (now, moment) in statuses {
        assert!(still_says(&now["game"], &then[moment]), "{name}, {moment}: {now}");
    }
    let [later, last] = ["later.png", "last.png"].map(|png| checksum(place.read(png)));
    format!("{name} {later} {last}")
}

#[test]
fn each_new_game_and_mode_goes_on_from_its_save_and_replays_to_the_same_frames() {
    let folders = std::fs::read_dir(project("tests/stored/2/games")).unwrap();
    let mut names = Vec::from_iter(folders.map(|it| it.unwrap().file_name()));
    names.sort();
    let frames =
        Vec::from_iter(names.iter().map(|it| open_game_of_release_2(it.to_str().unwrap())));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(project(FRAMES), frames.join("\n") + "\n").unwrap();
    }
    let golden = std::fs::read_to_string(project(FRAMES)).unwrap();
    assert_eq!(frames, Vec::from_iter(golden.lines()));
}

fn home_of_release_2() -> Home {
    let home = Home::new();
    copy_into("2/home", &home.path(""));
    home
}

#[test]
fn each_player_still_has_their_own_games_and_the_household_its_cup() {
    let home = home_of_release_2();
    let resumed = |arguments: &[&str]| home.run(&[arguments, &["--resume"]].concat(), "");
    assert_eq!(resumed(&["Pets.txt", "--player", "Ada"])["game"]["pattern"], "HAMSTER");
    assert_eq!(resumed(&["hangman", "--player", "Ben"])["game"]["pattern"], "TRO__ONE");
    assert_eq!(resumed(&["party"])["game"]["points"], serde_json::json!([4, 2]));
}

#[test]
fn a_roms_states_and_recording_still_open_in_the_mock_core() {
    let home = home_of_release_2();
    install_mock(&home, &[]);
    // The core's top row has a black pixel for each press that it has seen.
    let presses = |shot: Shot| (128..192).filter(|&x| shot.at((x, 96)) == [0; 3]).count();
    let replay = ["replay", "game.replay", "--headless", "--screenshot", "last.png"];
    assert!(last_status(&home.command(&replay).output().unwrap())["message"].is_null());
    assert_eq!(presses(Shot::read(&home, "last.png")), 2);
    for (script, count) in [("tap 1 up", 2), ("load 1\ntap 1 up", 20)] {
        let shot = Shot::after(&home, &["game.mock", "--resume"], &format!("{script}\nwait 300"));
        assert_eq!(presses(shot), count, "{script}");
    }
}

#[test]
fn an_index_from_another_place_still_leads_to_the_right_games() {
    let home = home_of_release_2();
    install_mock(&home, &[]);
    let listed = last_status(&home.command(&["list", "--json"]).output().unwrap());
    let rom = listed.as_array().unwrap().iter().find(|row| row["id"] == "game.mock").unwrap();
    assert_eq!((&rom["title"], &rom["players"][1]), (&"Toy Quest".into(), &2.into()));
    assert!(rom["art"].as_str().unwrap().ends_with("picture.png"));
}
