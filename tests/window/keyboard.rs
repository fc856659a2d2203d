//! Keys, layouts and the mouse.

use crate::desk::{Desk, Process, until};

#[test]
fn taps_shorter_than_a_tick_count_exactly_once() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).window("play pong");
    app.tap(1, "mode");
    app.until_screen("pause");
    app.tap(1, "dpad_down dpad_down");
    app.until("two steps", |status| status["cursor"] == "Restart");
    app.until_held(1, &[]);
    desk.keys("s Return");
    let opened = app.until("a screen opens", |status| status["screen"] != "pause");
    let cursors = app.history().into_iter().filter(|status| status["screen"] == "pause");
    let mut cursors: Vec<_> = cursors.map(|status| status["cursor"].clone()).collect();
    cursors.dedup();
    assert_eq!(cursors[..3], ["Resume", "Swap cartridge", "Restart"], "{opened}");
    assert_ne!(opened["screen"], "game");
}

#[test]
fn on_azerty_and_qwertz_keys_work_by_their_place_and_type_what_is_printed() {
    for (layout, up, shoulder) in [("fr", "z", "w"), ("de", "w", "y")] {
        let desk = Desk::bare();
        desk.run(&format!("setxkbmap {layout}"));
        let app = desk.launch().window("play pong");
        app.assert_key_works(up, 1, "up");
        app.assert_key_works(shoulder, 1, "l");
        drop(app);
        let app = desk.launch().window("play hangman");
        desk.keys("z");
        app.until("Z is guessed", |status| {
            status["game"]["guesses"].to_string().to_uppercase().contains('Z')
        });
    }
}

#[test]
fn key_names_on_screen_follow_the_layout() {
    let desk = Desk::bare();
    let app = desk.launch().window("play pong");
    desk.keys("Escape");
    app.until_screen("pause");
    desk.keys("r");
    app.until_screen("controls");
    // X switches to the layout with the next key.
    let switch_to = |layout: &str| {
        desk.run(&format!("setxkbmap {layout}"));
        desk.keys("Shift_L");
    };
    let qwerty = desk.settled_pixels();
    switch_to("fr");
    until("the names change", || desk.pixels() != qwerty);
    switch_to("us");
    until("the names change back", || desk.pixels() == qwerty);
}

#[test]
fn a_click_lands_on_the_pixel_under_it_and_one_in_the_border_on_nothing() {
    let desk = Desk::new(1920, 1080);
    let app = desk.launch().window("play pong");
    desk.until_picture_is_at([320, 60, 1280, 960]);
    let button = &app.until_state("stopped")["game"]["button"];
    let [x, y] = ["x", "y"].map(|axis| (button[axis].as_u64().unwrap() + 1) * 4);
    desk.run(&format!("xdotool mousemove {x} {y} click 1 mousemove 5 5 click 1"));
    app.assert_key_works("w", 1, "up");
    assert!(app.history().iter().all(|status| status["game"]["state"] == "stopped"));
    desk.run(&format!("xdotool mousemove {} {} click 1", 320 + x, 60 + y));
    app.until_state("running");
}

#[test]
fn on_azerty_the_key_that_bears_a_digit_types_it_without_shift() {
    let desk = Desk::bare();
    desk.run("setxkbmap fr");
    let app = desk.launch().window("play tictactoe");
    let empty = app.until_screen("game")["game"]["board"].clone();
    desk.keys("parenleft");
    app.until("a mark is made", |status| status["game"]["board"] != empty);
}

#[test]
fn a_cabinets_alt_and_enter_are_its_buttons_and_not_the_fullscreen_switch() {
    let desk = Desk::bare();
    desk.save("config.toml", "[keyboard.player1]\nl = \"Left Alt\"\nr = \"F11\"\n");
    let app = desk.launch().window("play pong");
    app.assert_key_works("F11", 1, "r");
    desk.run("xdotool keydown Alt_L keydown Return");
    app.until_held(1, &["l"]);
    app.until_held(2, &["a"]);
}

#[test]
fn a_remotes_keys_open_the_menu_and_go_back() {
    let desk = Desk::bare();
    let app = desk.launch().window("play tictactoe");
    for key in ["XF86Back", "XF86HomePage", "XF86MenuKB", "XF86AudioPlay", "Menu"] {
        desk.keys(key);
        app.until(key, |status| status["screen"] == "pause");
        desk.keys("XF86Back");
        app.until_screen("game");
    }
}

#[test]
fn a_window_that_comes_back_under_a_resting_pointer_keeps_its_cursor() {
    let desk = Desk::new(960, 720);
    let app = desk.launch().window("play pong");
    let console = desk.window("Couchcade");
    let _other = Process::start(desk.command("xlogo").args(["-geometry", "900x660+0+0"]));
    desk.run(&format!("xdotool windowactivate --sync {}", desk.window("xlogo")));
    app.until_screen("pause");
    desk.run(&format!("xdotool mousemove 480 420 windowactivate --sync {console}"));
    desk.until_focused(&console);
    app.assert_key_works("c", 1, "r");
    assert_eq!(app.until_screen("pause")["cursor"], "Resume");
    until("a pointer that moves chooses", || {
        desk.run("xdotool mousemove_relative 1 0");
        app.until_screen("pause")["cursor"] != "Resume"
    });
}
