//! Keys, layouts and the mouse.

use crate::desk::{Desk, until};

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
