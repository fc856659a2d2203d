//! Nothing is lost: resume, slots, rewind, replays and records, for every cartridge.

use std::time::Duration;

use couchcade::Dice;

use super::*;

#[test]
fn every_game_resumes_where_it_was_left_and_waits_for_its_player() {
    let place = Place::new();
    for game in GAMES {
        let left = place.last(&format!("{game} --home . --seed 3"), PLAY);
        assert_eq!(
            place.last(&format!("{game} --home . --resume"), "wait 200")["game"],
            left["game"],
            "{game}"
        );
        assert_eq!(place.last("--home .", "")["cursor"], game);
        assert_eq!(place.last("--home .", "tap 1 a")["game"], left["game"], "{game}");
    }
}

#[test]
fn every_game_loads_a_slot_and_rewinds_exactly() {
    let place = Place::new();
    for game in GAMES {
        let script = format!(
            "{PLAY}; save 2; screenshot a.png; status; tap 1 a; type t; wait 610; rewind 613; screenshot b.png; status; {PLAY}; load 2"
        );
        let [saved, rewound, loaded] = &place.run(game, &script)[..] else { panic!() };
        assert_eq!((&rewound["game"], &loaded["game"]), (&saved["game"], &saved["game"]), "{game}");
        assert!(place.read("a.png") == place.read("b.png"), "{game}");
        assert!(rewound["tick"].as_u64() > saved["tick"].as_u64());
    }
}

#[test]
fn a_minute_of_each_busy_game_can_be_rewound_and_no_further_than_the_start() {
    let busy = [
        "pong --option players=4 --option points=99",
        "tanks --option players=4 --option bots=4",
        "minesweeper --option level=hard --option mode=hunt --option players=4 --option bots=4",
        "party --option players=4 --option bots=4",
    ];
    for game in busy {
        let script = "status; tap 1 a; wait 900; status; wait 3600; status; rewind 3600; status; rewind 999999";
        let seen: Vec<Json> =
            Place::new().run(game, script).iter().map(|status| status["game"].clone()).collect();
        assert_ne!(seen[2], seen[1], "{game}");
        assert_eq!((&seen[3], &seen[4]), (&seen[1], &seen[0]), "{game}");
    }
}

#[test]
fn every_game_replays_to_the_same_last_frame_after_rewinds_loads_and_restarts() {
    let place = Place::new();
    for game in GAMES {
        let script = format!(
            "clock 22:30; {PLAY}; restart; {PLAY}; save 1; wait 400; rewind 77; {PLAY}; load 1; {PLAY}; wait 333"
        );
        let played =
            place.last(&format!("{game} --record it.replay --screenshot played.png"), &script);
        let replayed = place.exec("replay it.replay --headless --screenshot replayed.png", "");
        assert_eq!(
            (&replayed.statuses()[0]["game"], replayed.err.as_str()),
            (&played["game"], ""),
            "{game}"
        );
        assert!(place.read("played.png") == place.read("replayed.png"), "{game}");
    }
}

#[test]
fn saves_and_replays_outlive_their_word_list_and_a_move_within_roms() {
    let place = Place::new();
    place.write("roms/Pets.txt", "hamster");
    place.run("Pets.txt --home . --record it.replay", "type mt");
    std::fs::remove_file(place.path("roms/Pets.txt")).unwrap();
    assert_eq!(
        place.exec("replay it.replay --headless", "").statuses()[0]["game"]["pattern"],
        "__M_T__"
    );
    place.write("roms/school/Pets.txt", "goldfish");
    assert_eq!(
        place.last("school/Pets.txt --home . --resume", "type h")["game"]["pattern"],
        "H_M_T__"
    );
}

#[test]
fn saves_follow_a_file_through_new_names_and_leave_the_old_name_free() {
    let place = Place::new();
    let pattern =
        |id: &str| place.last(&format!("{id} --home . --resume"), "")["game"]["pattern"].clone();
    place.write("roms/Pets.txt", "hamster");
    place.run("Pets.txt --home .", "type mt");
    for (old, new) in [("Pets.txt", "Zoo.txt"), ("Zoo.txt", "Ark.txt")] {
        let [from, to] = [old, new].map(|name| place.path("roms").join(name));
        std::fs::rename(from, to).unwrap();
        assert_eq!(place.last("--home .", "")["cursor"], new);
        assert_eq!(pattern(new), "__M_T__");
    }
    place.write("roms/Pets.txt", "cat");
    place.write("roms/Ark.txt", "hamster\ngoldfish");
    assert_eq!([pattern("Pets.txt"), pattern("Ark.txt")], ["___", "__M_T__"]);
}

#[test]
fn each_cartridge_remembers_its_options() {
    let place = Place::new();
    place.run("pong --home . --option players=4", "");
    assert_eq!(
        place.last("--home .", "tap 1 a; tap 1 a")["game"]["paddles"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn killed_at_200_moments_while_saving_it_always_resumes_from_a_whole_save() {
    let (place, mut dice) = (Place::new(), Dice::new(0));
    place.run("tictactoe --home .", "type 15");
    place.write(
        "saving.txt",
        format!("tap 1 left\nstatus\n{}", "wait 1\nmenu\nmenu\n".repeat(5000)),
    );
    for _ in 0..200 {
        let mut child =
            place.command("run tictactoe --home . --resume --script saving.txt").spawn().unwrap();
        let mut first = String::new();
        std::io::BufRead::read_line(
            &mut std::io::BufReader::new(child.stdout.as_mut().unwrap()),
            &mut first,
        )
        .unwrap();
        std::thread::sleep(Duration::from_micros(dice.below(20_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let status: Json = serde_json::from_str(&first).unwrap();
        assert_eq!(
            (&status["game"]["board"], &status["message"]),
            (&"A...B....".into(), &Json::Null)
        );
    }
}

#[test]
fn whoever_had_claimed_a_paddle_has_it_again_after_a_resume_a_load_or_a_rewind() {
    let (place, start) = (Place::new(), "tap 1 start; tap 2 up; wait 20");
    let rest = "wait 100; press 1 up; wait 5; release 1 up; wait 60; status";
    let seen =
        place.run("pong", &format!("{start}; save 1; {rest}; rewind 165; {rest}; load 1; {rest}"));
    assert!(seen.iter().all(|status| status["game"] == seen[0]["game"]));
    place.run("pong --home .", start);
    let go_on = "tap 1 down; wait 200";
    assert_eq!(
        place.last("pong --home . --resume", go_on)["game"],
        place.last("pong", &format!("{start}; {go_on}"))["game"]
    );
}

#[test]
fn a_start_that_fails_leaves_an_older_recording_as_it_is() {
    let place = Place::new();
    place.write("it.replay", "older");
    let ran = place.exec("run minesweeper --option level=custom --option width=5 --option height=5 --option mines=99 --record it.replay", "");
    assert_eq!((ran.code, place.read("it.replay")), (Some(2), b"older".into()));
}

#[cfg(unix)]
#[test]
fn sigterm_suspends_a_scripted_game() {
    let place = Place::new();
    let mut child = place.command("run tictactoe --home . --script -").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "type 51\nstatus").unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill {}", child.id()))
            .status()
            .unwrap()
            .success()
    );
    assert!(child.wait().unwrap().success());
    assert_eq!(place.last("tictactoe --home . --resume", "")["game"]["board"], "B...A....");
}
