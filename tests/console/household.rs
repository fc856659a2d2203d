//! Players, the date and `[family]`, from the command line.

use super::*;

#[test]
fn each_player_flag_signs_in_the_next_seat_and_a_name_is_made_once() {
    let place = Place::new();
    let names = |arguments: &str| {
        let status = place.last(&format!("pong --home . {arguments}"), "");
        Json::from_iter((0..4).map(|seat| status["seats"][seat]["player"].clone())).to_string()
    };
    assert_eq!(names("--player Zoë --player Ben"), r#"["Zoë","Ben",null,null]"#);
    assert_eq!(names("--player BEN"), r#"["Ben",null,null,null]"#);
    assert_eq!(names(""), "[null,null,null,null]");
}

#[test]
fn a_name_that_cannot_have_a_seat_is_bad_usage() {
    for (names, cause) in [
        ("Ada ada", "only one seat"),
        ("A B C D E", "only four seats"),
        ("Thirteenchars", "1 to 12 letters"),
    ] {
        let flags = names.replace(' ', " --player ");
        let ran = Place::new().exec(&format!("run pong --player {flags}"), "");
        assert!(ran.code == Some(2) && ran.err.contains(cause), "{names}: {}", ran.err);
    }
}

#[test]
fn each_player_resumes_their_own_game_and_guests_the_households() {
    let place = Place::new();
    let people = [("--player Ada", 1), ("--player Ben", 5), ("", 9)];
    let left = people.map(|(who, cell)| {
        place.last(&format!("tictactoe --home . {who}"), &format!("type {cell}"))["game"].take()
    });
    assert!(left[0] != left[1] && left[1] != left[2]);
    for ((who, _), left) in people.into_iter().zip(left) {
        assert_eq!(place.last(&format!("tictactoe --home . --resume {who}"), "")["game"], left);
    }
}

#[test]
fn a_script_sets_the_date_which_gives_a_new_day_its_minutes() {
    let place = Place::new();
    place.write("config.toml", "[family.player.\"Ada\"]\nminutes = 1");
    place.run("tictactoe --home . --player Ada", &"tap 1 left; wait 118; ".repeat(31));
    let screen = |who: &str, script: &str| {
        place.last(&format!("tictactoe --home . --player {who}"), script)["screen"].take()
    };
    assert_eq!([screen("Ada", ""), screen("Ben", "")], ["time_up", "game"]);
    assert_eq!(screen("Ada", "date 2026-01-02; wait 1"), "game");
    assert!(place.exec("run --script -", "date 2026-02-30").err.contains("2026-02-30"));
}

#[test]
fn a_cup_in_child_mode_leaves_out_the_games_that_are_not_allowed() {
    let place = Place::new();
    let parents = format!("menu; {}tap 1 a", "tap 1 down; ".repeat(4));
    let forbidden = place
        .run("--home .", &format!("{parents}; tap 1 down; tap 1 a; tap 1 down; status; tap 1 a"));
    assert_eq!(forbidden[0]["cursor"], "tanks");
    let draws_tanks = || {
        (0..4).any(|seed| {
            let cup = place.last(&format!("party --home . --seed {seed}"), "");
            cup["game"].to_string().contains("tanks")
        })
    };
    assert!(draws_tanks());
    place.write("config.toml", "[family]\nchild_mode = true");
    assert!(!draws_tanks());
}
