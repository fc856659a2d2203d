//! Whole visits, from launch to quitting.

use std::fs;

use serde_json::{Value, json};

use crate::app::{App, PROGRAM};
use crate::desk::{Desk, until};

/// In ticks: three minutes.
const LONGEST_ROUND: u64 = 3 * 60 * 60;

/// Waits while both paddles hide in a corner. Each point gets its own patience.
fn watch_pong_to_ten(app: &App) {
    let mut status = app.until_state("running");
    while status["game"]["state"] == "running" {
        let progress =
            |status: &Value| ["score", "rally", "state"].map(|key| status["game"][key].clone());
        status = app.until("the match goes on", |next| progress(next) != progress(&status));
    }
    let winner = status["game"]["winner"].as_u64().expect("a winner") as usize;
    assert_eq!(status["game"]["score"][winner - 1], 10);
}

fn paddles_are_in_the_top_corners(status: &Value) -> bool {
    [0, 1]
        .iter()
        .all(|&seat| status["game"]["paddles"][seat]["y"].as_f64().is_some_and(|y| y < 60.0))
}

#[test]
fn two_pads_play_pong_to_ten_with_sound_and_rumble_then_return_to_the_shelf_and_quit() {
    let desk = Desk::new(1280, 720);
    let launch = desk.launch().pads(&["xbox360", "dualshock4"]);
    let app = launch.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "heard").window("");
    app.until_screen("shelf");
    app.tap(1, "south south");
    app.until_state("stopped");
    app.join(2, 2);
    app.tap(2, "dpad_up start");
    app.until_state("running");
    let heard_before = fs::read(desk.path("heard")).unwrap().len();
    app.pads("press 1 dpad_up,axis 2 left_y -1");
    app.until("both paddles move", paddles_are_in_the_top_corners);
    watch_pong_to_ten(&app);
    assert!(fs::read(desk.path("heard")).unwrap()[heard_before..].iter().any(|&byte| byte != 0));
    assert!(desk.read("pads.log").contains("rumble "));

    app.pads("release 1 dpad_up,axis 2 left_y 0");
    app.until_held(2, &[]);
    app.tap(1, "mode");
    app.until_screen("pause");
    app.choose("Swap cartridge");
    app.until_screen("shelf");
    app.tap(1, "mode");
    app.until_screen("menu");
    app.choose("Quit");
    app.until_screen("quit");
    app.go_to("Yes, quit", || app.tap(1, "dpad_down"));
    app.last_tap(1, "south");
}

#[test]
fn two_people_on_one_keyboard_play_pong_to_ten_with_a_changed_binding_and_quit() {
    let desk = Desk::new(1280, 720);
    desk.save("config.toml", "[keyboard.player1]\nup = \"T\"\n");
    let app = desk.launch().window("");
    desk.keys("Return");
    app.until_screen("setup");
    desk.keys("Return");
    app.until_state("stopped");
    desk.run("xdotool keydown t keydown Up key space");
    app.until("both paddles move", paddles_are_in_the_top_corners);
    watch_pong_to_ten(&app);

    desk.run("xdotool keyup t keyup Up key Escape");
    app.until_screen("pause");
    app.go_to("Swap cartridge", || desk.keys("Down"));
    for (key, screen) in [("Return", "shelf"), ("Escape", "menu")] {
        desk.keys(key);
        app.until_screen(screen);
    }
    app.go_to("Quit", || desk.keys("Up"));
    desk.keys("Return");
    app.until_screen("quit");
    app.go_to("Yes, quit", || desk.keys("Down"));
    desk.keys("Return");
    app.until_it_ends_well();
}

#[test]
fn four_pads_go_from_the_shelf_through_a_party_round_to_the_scoreboard() {
    let desk = Desk::bare();
    // A cup of Pong alone, so that the test knows what it is playing.
    let others =
        ["tictactoe", "tanks", "hangman", "minesweeper"].map(|id| format!("{id} = \"off\"\n"));
    desk.save("roms/Quick Cup.toml", &format!("game = \"party\"\n[options]\n{}", others.concat()));
    let app = desk.launch().pads(&["xbox360", "dualshock4", "xbox360", "snes-mapped"]).window("");
    (1..=4).for_each(|pad| app.join(pad, pad));
    app.go_to("Quick Cup.toml", || app.tap(1, "dpad_right"));
    app.tap(1, "south");
    app.until_screen("setup");
    (3..=4).for_each(|pad| app.tap(pad, "west"));
    until("both have joined", || app.has_held(3, "x") && app.has_held(4, "x"));
    app.tap(1, "south");
    app.until_state("lobby");
    app.tap(1, "south");
    app.until_state("briefing");
    (1..=3).for_each(|pad| app.tap(pad, "south"));
    app.until("three are ready", |status| status["game"]["ready"] == json!([1, 2, 3]));
    app.tap(4, "south");
    let mut latest = app.until_state("round");
    // Whichever wall it has, each pad can move its paddle.
    for pad in 1..=4 {
        let paddle = |status: &Value| {
            let order = status["game"]["order"].as_array().unwrap();
            let place = order.iter().position(|seat| seat == pad).unwrap();
            ["x", "y"].map(|axis| status["game"]["game"]["paddles"][place][axis].clone())
        };
        app.pads(&format!("press {pad} dpad_up,press {pad} dpad_left"));
        app.until("its paddle moves", |status| paddle(status) != paddle(&latest));
        app.pads(&format!("release {pad} dpad_up,release {pad} dpad_left"));
    }
    while latest["game"]["state"] == "round" {
        let score = |status: &Value| status["game"]["game"]["score"].clone();
        assert!(latest["tick"].as_u64() < Some(LONGEST_ROUND), "{latest}");
        latest = app.until("the round goes on", |status| {
            status["game"]["state"] != "round" || score(status) != score(&latest)
        });
    }
    let scores = app.until_state("scores");
    let points = scores["game"]["points"].as_array().unwrap();
    assert!(
        points.len() == 4 && points.iter().all(|points| points.as_u64() >= Some(1)),
        "{scores}"
    );
    assert_eq!(scores["game"]["away"], json!([]));
}

#[test]
fn sigterm_suspends_the_game_and_resume_carries_on_with_it() {
    let desk = Desk::bare();
    let app = desk.launch().window("play tictactoe --option opponent=human");
    desk.keys("space");
    let before = app.until("a mark is made", |status| status["game"]["turn"] == "B");
    app.terminate();
    let after = desk.launch().window("play tictactoe --resume").until_screen("game");
    assert_eq!(after["game"], before["game"]);
}

#[test]
fn the_game_is_suspended_when_the_x_server_goes_away() {
    let desk = Desk::bare();
    let app = desk.launch().window("play tictactoe --option opponent=human");
    desk.keys("space");
    app.until("a mark is made", |status| status["game"]["turn"] == "B");
    desk.stop_server();
    let resume = format!("{PROGRAM} run tictactoe --resume --home {}", desk.path("home").display());
    app.until_it_ends();
    assert!(desk.run(&resume).contains("....A...."));
}

#[test]
fn with_no_display_it_says_so_and_points_to_run() {
    let desk = Desk::bare();
    let mut by_hand = desk.command(PROGRAM);
    // A terminal that systemd has started passes this on.
    let output = by_hand.env("SYSTEMD_EXEC_PID", "1").env_remove("DISPLAY").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("no display") && said.contains("couchcade run"), "{said}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn start_with_the_computer_adds_an_autostart_entry_and_takes_it_away_again() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).window("");
    let entry = || desk.read(".config/autostart/couchcade.desktop");
    app.tap(1, "mode");
    app.until_screen("menu");
    app.choose("Settings");
    app.until_screen("settings");
    app.choose("Start with the computer");
    let command = format!("Exec=\"{PROGRAM}\" --home \"{}\"", desk.path("home").display());
    until("the entry is written", || entry().contains(&command));
    app.tap(1, "south");
    until("the entry is removed", || entry().is_empty());
}
