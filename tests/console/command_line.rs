use std::io::{BufRead, BufReader};

use serde_json::json;

use super::*;

#[test]
fn run_starts_on_the_shelf_prints_the_fixed_status_and_touches_no_home() {
    let place = Place::new();
    let status = place.last("--ticks 5", "press 2 up; wait 2");
    let free = json!({"pad": null, "connected": false, "held": [], "player": null});
    assert_eq!(
        status["seats"],
        json!([free, {"pad": null, "connected": false, "held": ["up"], "player": null}, free, free])
    );
    let fields =
        ["tick", "screen", "cartridge", "message", "game"].map(|field| status[field].clone());
    assert_eq!(json!(fields), json!([7, "shelf", null, null, null]));
    assert_eq!(std::fs::read_dir(place.path("")).unwrap().count(), 0);
}

#[test]
fn a_bot_can_play_through_a_pipe() {
    let place = Place::new();
    let mut child = place.command("run tictactoe --script -").spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(input, "type 5\nstatus").unwrap();
    assert!(output.next().unwrap().unwrap().contains("....A...."));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_usage_exits_with_2_and_a_bad_file_with_1_and_both_name_the_cause() {
    let place = Place::new();
    place.write("bad.txt", "wait 1\ntpa 1 a\n");
    let cases = [
        ("run pnog", 2, "did you mean \"pong\""),
        ("run pong --option pionts=3", 2, "did you mean \"points\""),
        ("run pong --option players=9", 2, "from 2 to 4"),
        ("run pong --frobnicate", 2, "--frobnicate"),
        ("run hangman --option words=gone.txt", 1, "gone.txt: no such file"),
        ("run pong --script bad.txt", 1, "bad.txt, line 2: no command \"tpa\""),
        ("replay bad.txt --headless", 1, "bad.txt is not that kind of Couchcade file"),
        // Other systems always have a display.
        #[cfg(target_os = "linux")]
        ("--windowed", 1, "couchcade run"),
    ];
    for (arguments, code, cause) in cases {
        let ran = place.exec(arguments, "");
        assert_eq!(ran.code, Some(code), "{arguments}");
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_bad_config_fails_check_but_never_stops_the_console_and_is_left_alone() {
    for (sample, line) in [
        ("misspelt-key-name", "line 3"),
        ("misspelt-setting", "line 2"),
        ("no-quotes", "line 2"),
        ("one-key-twice", "lines 2 and 5"),
    ] {
        let (place, file) = (
            Place::new(),
            std::fs::read(project(&format!("tests/samples/configs/{sample}.toml"))).unwrap(),
        );
        place.write("config.toml", &file);
        for check in ["check --home .", "check config.toml"] {
            let ran = place.exec(check, "");
            assert!(
                ran.code == Some(1) && ran.err.contains(&format!("config.toml, {line}")),
                "{sample}: {}",
                ran.err
            );
        }
        assert!(place.last("--home .", "wait 1000")["message"].as_str().unwrap().contains(line));
        assert_eq!(place.read("config.toml"), file);
    }
}

#[test]
fn check_names_a_limit_for_a_player_who_is_not_there() {
    let place = Place::new();
    place.last("pong --home . --player Ada", "wait 1");
    place.write("config.toml", "[family.player.\"ADA\"]\nminutes = 30");
    assert_eq!(place.exec("check --home .", "").code, Some(0));
    place.write("config.toml", "[family.player.\"Adda\"]\nminutes = 30");
    for check in ["check --home .", "check --home . config.toml"] {
        let ran = place.exec(check, "");
        assert!(ran.code == Some(1) && ran.err.contains("called \"adda\""), "{}", ran.err);
    }
}

#[test]
fn a_new_users_home_is_furnished_and_lists_the_games_then_the_starter_cartridges() {
    let place = Place::new();
    let listed = place.exec("list --json", "").statuses().remove(0);
    let ids: Vec<&str> =
        listed.as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()).collect();
    assert_eq!(ids[..GAMES.len()], GAMES);
    assert!(ids.contains(&"Ultimate.toml"));
    assert_eq!(listed[0]["options"][0]["key"], "players");
    assert_eq!(place.exec("check", "").code, Some(0));
}

#[test]
fn the_wav_file_holds_each_ticks_sound_and_the_volume_applies() {
    let place = Place::new();
    let loudest = |home: &str| {
        place.run(&format!("pong --wav out.wav {home}"), "tap 1 start; wait 298");
        let samples: Vec<i16> = hound::WavReader::open(place.path("out.wav"))
            .unwrap()
            .samples()
            .map(Result::unwrap)
            .collect();
        assert_eq!(samples.len(), 5 * 48_000 * 2);
        samples.into_iter().max().unwrap()
    };
    place.write("config.toml", "[audio]\nvolume = 0");
    assert!(loudest("") > 1000 && loudest("--home .") == 0);
}

#[test]
fn restart_is_a_new_game_with_the_next_seed() {
    let place = Place::new();
    let serve = "tap 1 start; wait 90";
    let restarted = place.last("pong --seed 4", &format!("{serve}; status; restart; {serve}"));
    assert_eq!(restarted["game"], place.last("pong --seed 5", serve)["game"]);
    assert_ne!(restarted["game"], place.last("pong --seed 4", serve)["game"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_a_file_hangs_nothing_and_control_characters_reach_no_terminal() {
    let place = Place::new();
    place.write("roms/\x1b[2Jred.txt", "");
    for pipe in ["config.toml", "roms/pipe.txt", "pipe"] {
        assert!(Command::new("mkfifo").arg(place.path(pipe)).status().unwrap().success());
    }
    for (arguments, code) in [
        ("check --home .", 1),
        ("list --home .", 0),
        ("run --script pipe", 1),
        ("replay pipe --headless", 1),
    ] {
        let ran = place.exec(arguments, "");
        assert_eq!(ran.code, Some(code), "{arguments}");
        assert!(!(ran.out + &ran.err).contains('\x1b'));
    }
}

#[test]
fn a_number_brings_along_the_choice_that_makes_it_matter() {
    let place = Place::new();
    let game = |options: &str| place.last(&format!("minesweeper {options}"), "")["game"].take();
    assert_eq!(game("--option width=20")["width"], 20);
    assert_eq!(game("--option width=20 --option level=medium")["width"], 16);
    assert_eq!(game("--option players=3")["cursors"].as_array().unwrap().len(), 3);
}

#[cfg(unix)]
#[test]
fn a_pipe_that_nothing_reads_is_refused_as_an_output_and_stays_a_pipe() {
    let place = Place::new();
    assert!(Command::new("mkfifo").arg(place.path("pipe")).status().unwrap().success());
    for flag in ["--record", "--screenshot", "--wav"] {
        let ran = place.exec(&format!("run pong --ticks 2 {flag} pipe"), "");
        assert!(ran.code == Some(1) && ran.err.contains("it is a pipe"), "{flag}: {}", ran.err);
        assert!(!place.path("pipe").is_file());
    }
}
