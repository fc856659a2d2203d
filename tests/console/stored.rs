//! Files that format 1 wrote. They are never made anew: every later release has to open them.

use super::*;

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn home_of_format_1() -> Place {
    let place = Place::new();
    copy_folder(&project("tests/stored/1"), &place.path(""));
    place
}

/// Whether `now` says all that `then` did. A later release may add to the status.
fn still_says(now: &Json, then: &Json) -> bool {
    match (now, then) {
        (Json::Object(now), Json::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| still_says(now, then)))
        }
        (Json::Array(now), Json::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| still_says(now, then))
        }
        _ => now == then,
    }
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
