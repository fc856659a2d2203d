//! Pads of all kinds: joining, leaving, and being ignored when they should be.

use std::process::Stdio;

use serde_json::Value;

use crate::app::App;
use crate::desk::{Desk, Process, eventually, until};
use crate::picture::install_mock;

const PONG: &str = "play pong --option opponent=human --option points=99";
const DPAD: [(&str, &str); 4] =
    [("dpad_up", "up"), ("dpad_down", "down"), ("dpad_left", "left"), ("dpad_right", "right")];
/// A line of a pad database for the virtual Xbox pad, with its lower face buttons exchanged.
const EXCHANGED: &str = "030000005e0400008e02000014010000,NAME,a:b1,b:b0,rightshoulder:b5,\
    dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,leftx:a0,lefty:a1,platform:Linux,";

fn connected(status: &Value) -> Vec<bool> {
    status["seats"].as_array().unwrap().iter().map(|seat| seat["connected"] == true).collect()
}

fn two_pads_in_a_match(desk: &Desk) -> App<'_> {
    let app = desk.launch().pads(&["xbox360"; 2]).window(PONG);
    app.join(1, 1);
    app.join(2, 2);
    app.tap(1, "start");
    app.until_state("running");
    app
}

/// Four pads are plugged in together, join, and are unplugged together.
pub fn come_and_go_at_once(app: &App) {
    app.pads("plug 1 xbox360,plug 2 xbox360,plug 3 dualshock4,plug 4 snes-mapped");
    eventually(|| {
        // A press is lost until its pad has been opened.
        (1..=4).for_each(|pad| app.tap(pad, "r1"));
        // Taps would pile up faster than a slow machine takes them. This key waits in line.
        app.assert_key_works("z", 1, "l");
        let status = app.until("any status", |_| true);
        (connected(&status) == [true; 4]).then_some(()).ok_or(status.to_string())
    });
    app.pads("unplug 1,unplug 2,unplug 3,unplug 4");
    app.until("all are gone", |status| connected(status) == [false; 4]);
}

#[test]
fn four_identical_pads_take_seats_in_the_order_of_their_first_press_and_keep_them() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"; 2]).window(PONG);
    app.pads("plug 3 xbox360,plug 4 xbox360");
    let seated = || (1..).zip([3, 1, 4, 2]);
    seated().for_each(|(seat, pad)| app.join(pad, seat));
    seated().for_each(|(seat, pad)| app.assert_works(pad, "dpad_down", seat, "down"));
    assert!(!app.has_held(2, "r"), "the press that joins does nothing else");
}

#[test]
fn a_lost_pad_lets_go_pauses_the_game_and_is_replaced_by_a_spare_with_one_press() {
    let desk = Desk::bare();
    let app = two_pads_in_a_match(&desk);
    app.pads("press 1 dpad_up");
    app.until_held(1, &["up"]);
    app.pads("unplug 1");
    let paused = app.until_screen("pause");
    assert!(paused["message"].as_str().unwrap().contains('1'), "{paused}");
    app.until_held(1, &[]);
    app.pads("plug 3 dualshock4");
    app.join(3, 1);
    app.until_screen("game");
    app.assert_works(3, "dpad_down", 1, "down");
    app.assert_works(2, "dpad_down", 2, "down");
}

#[test]
fn a_core_does_not_keep_an_unplugged_pad_open() {
    let desk = Desk::bare();
    install_mock(&desk, "nes", "1", "");
    let app = desk.launch().pads(&["xbox360"]).window("");
    app.join(1, 1);
    app.go_to("game.nes", || app.tap(1, "dpad_down"));
    app.tap(1, "start");
    app.until_screen("game");
    // This waits until no process has the pad open.
    app.pads("unplug 1");
    app.until_screen("pause");
}

#[test]
fn the_others_can_go_on_without_a_lost_pad() {
    let desk = Desk::bare();
    let app = two_pads_in_a_match(&desk);
    app.pads("unplug 2");
    let paused = app.until_screen("pause");
    app.tap(1, "south");
    app.until("the ball flies on", |status| status["game"]["ball"] != paused["game"]["ball"]);
}

#[test]
fn two_players_swap_seats_on_the_seats_screen() {
    let desk = Desk::bare();
    let app = two_pads_in_a_match(&desk);
    app.tap(1, "mode");
    app.until_screen("pause");
    app.choose("Players");
    app.until_screen("seats");
    app.assert_works(1, "west", 1, "x");
    app.choose("Seat 2");
    app.assert_works(1, "r1", 2, "r");
    app.assert_works(2, "r1", 1, "r");
}

#[test]
fn a_cheap_snes_pad_works_out_of_the_box_with_its_dpad() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["snes-mapped"]).window(PONG);
    app.join(1, 1);
    for (control, button) in DPAD.into_iter().chain([("east", "b"), ("west", "x"), ("south", "a")])
    {
        app.assert_works(1, control, 1, button);
    }
}

#[test]
fn an_unknown_pad_is_taught_by_itself_skips_what_it_lacks_and_is_remembered() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["generic"]).window("");
    app.tap(1, "start");
    app.until_screen("guide");
    // Pressing A again says that there is no such button.
    let rest = [("south", "a"), ("east", "b"), ("west", "x"), ("north", "y"), ("south", "l")];
    let last = [("r1", "r"), ("start", "start"), ("select", "select")];
    for (control, asked) in DPAD.into_iter().chain(rest).chain(last) {
        app.until(asked, |status| status["cursor"] == asked);
        app.tap(1, control);
    }
    app.keep_controls("south", "shelf");
    app.terminate();
    assert!(desk.read("home/config.toml").contains("a = \"Button 290\""));

    let app = desk.launch().pads(&["generic"]).window(PONG);
    app.join(1, 1);
    app.assert_works(1, "dpad_up", 1, "up");
    app.tap(1, "south");
    app.until_state("running");
}

#[test]
fn a_database_in_the_home_wins_over_the_built_in_one_and_the_environment_over_both() {
    let desk = Desk::bare();
    desk.save(
        "gamecontrollerdb.txt",
        &format!("# Mine\r\n{}\r\n", EXCHANGED.replace("NAME", "At home")),
    );
    for (variable, name) in [("UNRELATED", "At home"), ("SDL_GAMECONTROLLERCONFIG", "Variable")] {
        let launch = desk.launch().env(variable, &EXCHANGED.replace("NAME", "Variable"));
        let app = launch.pads(&["xbox360", "dualshock4"]).window(PONG);
        app.join(1, 1);
        app.join(2, 2);
        app.until(name, |status| status["seats"][0]["pad"] == name);
        app.assert_works(1, "south", 1, "b");
        app.assert_works(1, "dpad_up", 1, "up");
        app.assert_works(2, "east", 2, "b");
    }
}

#[test]
fn a_drifting_stick_and_a_pad_that_has_not_joined_move_nothing() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"; 2]).window(PONG);
    app.join(1, 1);
    app.pads("axis 1 left_y 0.2,axis 2 left_y 1,tap 1 start 0");
    let served = app.until_state("running");
    let later = app.until("time passes", |status| {
        status["tick"].as_u64() > served["tick"].as_u64().map(|tick| tick + 20)
    });
    assert_eq!(later["game"]["paddles"], app.history()[0]["game"]["paddles"]);
    assert_eq!(connected(&later), [true, false, false, false]);
    app.pads("axis 1 left_y 0.4");
    app.until("the paddle creeps", |status| {
        status["game"]["paddles"][0]["vy"].as_f64() > Some(0.0)
    });
}

#[test]
fn behind_another_window_the_game_pauses_and_only_the_menu_button_works_to_bring_it_back() {
    let desk = Desk::new(1280, 720);
    let app = two_pads_in_a_match(&desk);
    let console = desk.window("Couchcade");
    let _other = Process::start(desk.command("xlogo").stderr(Stdio::null()));
    desk.run(&format!("xdotool windowactivate {}", desk.window("xlogo")));
    app.until_screen("pause");
    app.tap(1, "dpad_down south mode");
    desk.until_focused(&console);
    assert!(!app.has_held(1, "down") && !app.has_held(1, "a"));
    // The window has the focus a moment before the console hears of it.
    desk.keys("Down");
    app.until("it is still paused", |status| status["cursor"] == "Swap cartridge");
    app.tap(1, "east");
    app.until_screen("game");
}

#[test]
fn a_window_that_never_had_the_focus_accepts_pads() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).start("--windowed --trace trace");
    app.tap(1, "south");
    app.until_screen("setup");
}

#[test]
fn select_and_start_together_open_the_menu_and_do_not_stop_the_match() {
    let desk = Desk::bare();
    let app = two_pads_in_a_match(&desk);
    app.pads("press 1 select,press 1 start");
    app.until_screen("pause");
    app.pads("release 1 start,release 1 select,tap 1 east 0");
    assert_eq!(app.until_screen("game")["game"]["state"], "running");
}

#[test]
fn rumble_can_be_switched_off() {
    let desk = Desk::bare();
    desk.save("config.toml", "[gamepad]\nrumble = false\n");
    let app = two_pads_in_a_match(&desk);
    let points =
        |status: &Value| [0, 1].map(|seat| status["game"]["score"][seat].as_u64().unwrap());
    app.until("two points", |status| points(status).iter().sum::<u64>() >= 2);
    assert!(!desk.read("pads.log").contains("rumble "));
    desk.save("config.toml", "[gamepad]\nrumble = true\n");
    until("a pad shakes", || desk.read("pads.log").contains("rumble "));
}

#[test]
fn the_pads_command_names_each_pad_and_control_as_the_config_does() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).start("pads");
    app.pads("tap 1 west 0,tap 1 l2 0,axis 1 right_y -1,plug 2 generic");
    until("the second is found", || desk.read("out").contains("pad 2: "));
    app.pads("tap 2 south 0");
    until("all are named", || desk.read("out").contains("pad 2: \"Button 290\""));
    let said = desk.read("out");
    for words in ["Xbox 360", "\"West\"", "\"L2\"", "\"RightStickUp\"", "\"Generic USB Gamepad\""] {
        assert!(said.contains(words), "{said}");
    }
}
