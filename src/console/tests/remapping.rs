use serde_json::json;

use super::*;

#[test]
fn rebinding_the_furthest_button_and_resuming_takes_at_most_fourteen_presses() {
    let mut couch = TestConsole::pong_for_two();
    couch.tap(0, &[Select, North, DOWN, DOWN, DOWN, RIGHT, South, PadControl::R2]);
    couch.confirm_controls(0, South);
    couch.tap(0, &[East, East]);
    assert_eq!(couch.screen().as_str(), "game");
    assert!(couch.presses <= 14);
    assert_eq!(couch.held_by(PadControl::R2), json!(["y"]));
    assert_eq!(couch.config(), "[gamepad.device.Pad]\ny = \"R2\"\n");
}

#[test]
fn a_clash_is_offered_as_a_swap_and_reverts_unless_confirmed_with_the_new_controls() {
    let mut couch = TestConsole::pong_for_two();
    couch.tap(0, &[Select, North, RIGHT, South, West]);
    assert_eq!(couch.message(), "West is already X. Swap it with A?");
    couch.tap(0, &[South, South, West]);
    assert_eq!(couch.screen().as_str(), "confirm");
    couch.wait(600);
    assert_eq!((couch.screen().as_str(), couch.config().as_str()), ("controls", ""));
    couch.tap(0, &[South, West, South]);
    couch.confirm_controls(0, West);
    assert_eq!(couch.config(), "[gamepad.device.Pad]\na = \"West\"\nx = \"South\"\n");
}

#[test]
fn the_guide_learns_an_unknown_pad_and_skips_what_it_lacks() {
    let mut couch = TestConsole::new();
    couch.plug(9, "Odd pad", false);
    let button = PadControl::Button;
    couch.tap(9, &[button(1)]);
    assert_eq!(couch.message(), "Press the button for Up");
    couch.tap(
        9,
        &[UP, DOWN, DPad(Direction::Left), RIGHT, button(1), button(2), button(1), button(1)],
    );
    couch.wait(2 * 360);
    couch.tap(9, &[button(9), button(8)]);
    couch.confirm_controls(9, button(1));
    assert_eq!(couch.screen().as_str(), "shelf");
    assert!(couch.config().contains("[gamepad.device.\"Odd pad\"]\nup = \"DPadUp\""));
    assert!(
        couch
            .config()
            .contains("b = \"Button 2\"\nx = []\ny = []\nl = []\nr = []\nstart = \"Button 9\"")
    );
    couch.push(9, button(8), 1.0);
    couch.tap(9, &[button(9)]);
    assert_eq!(couch.screen().as_str(), "menu");
}

#[test]
fn an_edit_from_outside_applies_within_a_second_and_a_mistake_keeps_the_last_good_settings() {
    let mut couch = TestConsole::pong_for_two();
    let path = couch.home.path().join("config.toml");
    fs::write(&path, "[gamepad]\nup = \"North\"").unwrap();
    couch.wait(40);
    assert_eq!(couch.held_by(North), json!(["up"]));
    fs::write(&path, "[gamepad]\n\nup = \"Norht\"").unwrap();
    couch.wait(40);
    assert_eq!(
        couch.message(),
        "config.toml, line 3: no pad control \"Norht\", did you mean \"North\"?"
    );
    assert_eq!(couch.held_by(North), json!(["up"]));
}

#[cfg(unix)]
#[test]
fn a_setting_is_written_through_a_symlink_and_keeps_an_edit_made_meanwhile() {
    let mut couch = TestConsole::new();
    let (link, real) = (couch.home.path().join("config.toml"), couch.home.path().join("mine.toml"));
    couch.tap(0, &[Select]);
    couch.choose("Settings");
    fs::remove_file(&link).unwrap();
    fs::write(&real, "# mine\n[video]\ncrt = true\n").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    couch.tap(0, &[RIGHT]);
    couch.console.parts.flush();
    couch.wait(1);
    assert!(link.is_symlink() && couch.console.video().crt);
    assert_eq!(couch.config(), "# mine\n[video]\ncrt = true\n\n[audio]\nvolume = 85\n");
}

#[test]
fn a_config_that_cannot_be_written_gives_a_notice_and_the_change_still_applies() {
    let mut couch = TestConsole::new();
    let path = couch.home.path().join("config.toml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    couch.tap(0, &[Select]);
    couch.choose("Settings");
    couch.choose("Picture");
    couch.choose("CRT look");
    assert!(couch.console.video().crt && couch.config().is_empty());
    assert!(couch.message().starts_with("config.toml cannot be saved"));
}

#[test]
fn the_worst_config_still_leaves_a_way_to_quit() {
    let mut couch = TestConsole::with(
        crate::built_in(),
        "[hotkeys]\nmenu = []\n[gamepad]\nb = [\"South\", \"Start\", \"Select\"]",
    );
    couch.push(0, PadControl::Mode, 1.0);
    couch.wait(200);
    couch.push(0, PadControl::Mode, 0.0);
    couch.tap(0, &[UP, South, DOWN, South]);
    assert_eq!(couch.console.requests(), [Request::Quit]);
}

#[test]
fn a_setting_changed_on_screen_does_not_put_a_broken_file_in_force() {
    let mut couch = TestConsole::with(crate::built_in(), "[gamepad]\nup = \"R3\"");
    fs::write(couch.home.path().join("config.toml"), "[gamepad\nup = \"R3\"").unwrap();
    couch.wait(60);
    couch
        .console
        .carry_out(vec![Action::EditConfig(vec![crate::config::Edit::set("audio", "volume", 10)])]);
    couch.tap(0, &[East]);
    assert_eq!(
        (couch.view().couch.config.volume, couch.held_by(PadControl::R3)[0].clone()),
        (10, "up".into())
    );
}

#[test]
fn a_reset_spares_what_the_guide_learnt_of_a_pad_that_is_not_plugged_in() {
    let config =
        "[gamepad.device.Absent]\na = \"Button 290\"\n[gamepad.device.Pad]\na = \"Button 291\"\n";
    let couch = TestConsole::with(crate::built_in(), config);
    assert_eq!(couch.view().couch.controls.unknown_models(), ["Absent".into()]);
}

#[test]
fn autostart_that_was_switched_on_in_the_file_is_asked_for_at_launch() {
    let mut couch = TestConsole::with(crate::built_in(), "[console]\nautostart = true");
    assert_eq!(couch.console.requests(), [Request::Autostart(true)]);
}
