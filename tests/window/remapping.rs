//! Changing the controls while the console runs: in the file, and on screen.

use std::fs;
use std::os::unix::fs::symlink;

use crate::app::App;
use crate::desk::{Desk, eventually, until};

const PONG: &str = "play pong --option opponent=human";

/// Taps `key` until the seat has held `button`, which it does once the config is read.
fn until_bound(app: &App, key: &str, button: &str) {
    until("the binding applies", || {
        app.desk.keys(key);
        app.has_held(1, button)
    });
}

/// From a game, starts to give A another control. It takes four presses.
fn listen_for_a(app: &App) {
    app.tap(1, "mode");
    app.until_screen("pause");
    app.tap(1, "north");
    app.until_screen("controls");
    app.assert_works(1, "dpad_right", 1, "right");
    app.tap(1, "south");
    app.until("it listens", |status| status["message"].is_string());
}

#[test]
fn an_edit_applies_at_once_and_a_mistake_shows_its_line_and_keeps_the_last_good_settings() {
    let desk = Desk::bare();
    let app = desk.launch().window(PONG);
    desk.save("config.toml", "[keyboard.player1]\nup = \"T\"\n");
    until_bound(&app, "t", "up");
    let mistaken = "[keyboard.player1]\n\nup = \"Spcae\"\n";
    desk.save("config.toml", mistaken);
    app.until_told("line 3");
    app.assert_key_works("t", 1, "up");
    app.terminate();
    assert!(desk.read("errors").contains("line 3") && desk.read("errors").contains("Space"));
    assert_eq!(desk.read("home/config.toml"), mistaken);
}

#[test]
fn seats_models_and_cartridges_have_their_own_bindings_to_axes_triggers_and_chords() {
    let desk = Desk::bare();
    let config = "[gamepad.device.\"PS4 Controller\"]\nx = \"R2\"\n\
        [gamepad.player1]\nb = \"RightStickUp\"\nl = \"L3+R3\"\n\
        [cartridge.pong.keyboard.player1]\nup = \"T\"\n";
    desk.save("config.toml", config);
    let app = desk.launch().pads(&["xbox360", "dualshock4"]).window(PONG);
    app.join(1, 1);
    app.join(2, 2);
    app.assert_works(2, "r2", 2, "x");
    app.assert_works(1, "west", 1, "x");
    app.pads("axis 1 right_y -1");
    app.until_held(1, &["b"]);
    app.pads("axis 1 right_y 0,press 1 l3");
    app.assert_works(1, "r3", 1, "l");
    app.assert_key_works("t", 1, "up");
}

#[test]
fn a_pad_alone_rebinds_a_button_and_only_that_is_added_to_the_file() {
    let desk = Desk::bare();
    let mine = "# Mine\r\n[audio]\r\nvolume = 30 # quiet\r\n";
    fs::create_dir(desk.path("home")).unwrap();
    fs::write(desk.path("linked.toml"), mine).unwrap();
    symlink(desk.path("linked.toml"), desk.path("home/config.toml")).unwrap();
    let app = desk.launch().pads(&["xbox360"]).window(PONG);
    listen_for_a(&app);
    app.tap(1, "r2");
    app.keep_controls("r2", "controls");
    app.tap(1, "east east");
    app.until_screen("game");
    app.tap(1, "r2");
    app.until_state("running");
    app.terminate();
    let added = "\r\n[gamepad.device.\"Xbox 360 Controller\"]\r\na = \"R2\"\r\n";
    assert_eq!(desk.read("linked.toml"), format!("{mine}{added}"));
    assert!(desk.path("home/config.toml").is_symlink());
}

#[test]
fn a_clash_is_offered_as_a_swap_which_reverts_unless_it_is_confirmed() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).window(PONG);
    let config = desk.read("home/config.toml");
    listen_for_a(&app);
    app.tap(1, "west");
    app.until("it offers a swap", |status| {
        status["message"].as_str().is_some_and(|text| text.to_lowercase().contains("swap"))
    });
    app.tap(1, "south");
    let on_trial = app.until_screen("confirm");
    app.assert_works(1, "south", 1, "x");
    let reverted = app.until_screen("controls");
    let lasted = reverted["tick"].as_u64().unwrap() - on_trial["tick"].as_u64().unwrap();
    assert!((540..=600).contains(&lasted), "{lasted} ticks");
    app.assert_works(1, "west", 1, "x");
    assert_eq!(desk.read("home/config.toml"), config);
}

#[test]
fn a_config_that_unbinds_everything_still_leaves_the_way_to_quit() {
    let desk = Desk::bare();
    let unbound = ["up", "down", "a", "b", "start", "select"]
        .map(|button| format!("{button} = []\n"))
        .concat();
    desk.save("config.toml", &format!("[hotkeys]\nmenu = []\n[gamepad]\n{unbound}"));
    let app = desk.launch().pads(&["xbox360"]).window(PONG);
    app.tap(1, "mode");
    app.until_screen("pause");
    app.go_to("Quit", || app.tap(1, "dpad_up"));
    app.tap(1, "south");
    app.until_screen("quit");
    app.go_to("Yes, quit", || app.tap(1, "dpad_down"));
    app.last_tap(1, "south");
}

#[test]
fn a_hotkey_and_the_pause_menu_each_save_a_screenshot_into_the_home() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).window(PONG);
    let until_there_are = |count: usize| {
        eventually(|| {
            let files = fs::read_dir(desk.path("home/screenshots")).into_iter().flatten().flatten();
            let found =
                files.filter(|file| file.path().extension() == Some("png".as_ref())).count();
            (found == count).then_some(()).ok_or(format!("{found} screenshots"))
        });
    };
    desk.keys("F12");
    until_there_are(1);
    app.tap(1, "mode");
    app.until_screen("pause");
    app.choose("Take a screenshot");
    until_there_are(2);
}
