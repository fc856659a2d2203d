//! Wheels, button boxes, mirrored pads and pads that come and go all evening.

use std::fs;

use crate::app::{App, PROGRAM};
use crate::desk::{Desk, eventually};

/// The generic pad, upside down, as SDL 2.26 writes it: with its name's checksum in the GUID.
const UPSIDE_DOWN: &str = "0300fb16091200000100000010010000,Upside down,a:b2,rightshoulder:b5,\
    leftx:a0~,lefty:a1~,platform:Linux,";

fn seated(app: &App) -> Vec<String> {
    let status = app.until("any status", |_| true);
    let seats = status["seats"].as_array().unwrap().iter();
    seats.filter_map(|seat| seat["pad"].as_str()).map(String::from).collect()
}

/// The program's threads and open files.
fn held(app: &App) -> [usize; 2] {
    app.pads("run echo $COMMAND_PID > pid");
    let pid = app.desk.read("pid");
    ["task", "fd"].map(|kind| fs::read_dir(format!("/proc/{}/{kind}", pid.trim())).unwrap().count())
}

/// Has `come_and_go` happen so many `times`, after once to load whatever a first pad needs.
fn assert_flat(app: &App, times: usize, come_and_go: impl Fn()) {
    come_and_go();
    let before = held(app);
    for _ in 0..times {
        come_and_go();
    }
    // A fresh start of gilrs leaves a thread and its two descriptors until the next pad comes.
    let after = eventually(|| {
        let now = held(app);
        let is_flat = now[0] <= before[0] + 1 && now[1] <= before[1] + 2;
        is_flat.then_some(now).ok_or(format!("threads and files {before:?}, then {now:?}"))
    });
    println!("threads and files {before:?}, then {after:?}");
}

fn plug_one_by_one(times: usize) {
    let desk = Desk::bare();
    let app = desk.launch().window("");
    assert_flat(&app, times, || {
        app.pads("plug 1 xbox360");
        app.join(1, 1);
        app.pads("unplug 1");
        app.until("it is gone", |status| status["seats"][0]["connected"] == false);
    });
}

fn plug_through_a_hub(times: usize) {
    let desk = Desk::bare();
    let app = desk.launch().through_a_hub().window("");
    assert_flat(&app, times, || crate::pads::come_and_go_at_once(&app));
}

#[test]
fn unplugging_leaks_no_thread_and_no_file() {
    plug_one_by_one(5);
}

#[test]
fn four_pads_that_come_and_go_at_once_through_a_hub_are_all_noticed_and_leak_nothing() {
    plug_through_a_hub(3);
}

#[test]
#[ignore = "takes a few minutes"]
fn two_hundred_hot_plugs_leave_threads_and_files_flat() {
    plug_one_by_one(200);
    plug_through_a_hub(50);
}

#[test]
fn a_pad_that_steam_mirrors_takes_one_seat() {
    let desk = Desk::bare();
    let launch = desk.launch().env("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x054c/0x09cc");
    let app = launch.pads(&["dualshock4", "steam"]).window("play pong");
    app.tap(1, "r1");
    app.join(2, 1);
    app.assert_works(2, "dpad_up", 1, "up");
    assert_eq!(seated(&app), ["Steam Virtual Gamepad"]);
}

#[test]
fn a_resting_pedal_that_trembles_does_nothing() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["wheel", "xbox360"]).window("play pong");
    app.join(2, 1);
    app.pads("axis 1 pedal -0.01,axis 1 pedal 0");
    app.assert_works(2, "dpad_up", 1, "up");
    app.assert_works(2, "dpad_down", 1, "down");
    assert_eq!(seated(&app).len(), 1);
    app.pads("axis 1 pedal -1");
    app.until_screen("guide");
}

#[test]
fn a_device_with_no_axes_is_explained_by_name_unless_it_is_ignored() {
    let desk = Desk::bare();
    desk.save("config.toml", "[gamepad]\nignore = \"Made-up Pedals\"\n");
    let app = desk.launch().through_a_hub().pads(&["pedals", "button-box"]).window("");
    app.until_told("Made-up Button Box cannot be used: it reports no stick or d-pad axes");
    assert!(!desk.read("errors").contains("Pedals"));
}

#[test]
fn two_of_one_model_keep_their_seats_by_their_serial_numbers() {
    let desk = Desk::bare();
    let app = desk.launch().window("");
    app.pads("plug 1 dualshock4 red,plug 2 dualshock4 blue");
    app.join(1, 1);
    app.join(2, 2);
    app.pads("unplug 1,unplug 2,plug 3 dualshock4 blue");
    app.until("both are gone", |status| status["seats"][1]["connected"] == false);
    app.tap(3, "east");
    app.until("it is back", |status| status["seats"][1]["connected"] == true);
    app.assert_works(3, "r1", 2, "r");
}

#[test]
fn a_line_with_a_checksum_and_inverted_axes_is_honoured() {
    let desk = Desk::bare();
    desk.save("gamecontrollerdb.txt", UPSIDE_DOWN);
    let app = desk.launch().pads(&["generic"]).window("play pong");
    app.join(1, 1);
    assert_eq!(seated(&app), ["Upside down"]);
    app.assert_works(1, "dpad_up", 1, "down");
    app.assert_works(1, "dpad_left", 1, "right");
}

#[test]
fn an_inverted_axis_of_the_built_in_database_is_honoured() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["joy-con"]).window("play pong");
    app.tap(1, "south");
    app.until("it joins", |status| status["seats"][0]["connected"] == true);
    // It is held sideways, with what it calls right at the top.
    app.pads("axis 1 left_x 1");
    app.until_held(1, &["up"]);
}

#[test]
fn check_names_a_line_that_is_dropped() {
    let desk = Desk::bare();
    desk.save("gamecontrollerdb.txt", UPSIDE_DOWN);
    let check = || desk.try_run(&format!("{PROGRAM} check --home home"));
    assert!(check().unwrap().contains("gamecontrollerdb.txt: fine"));
    desk.save("gamecontrollerdb.txt", &format!("{UPSIDE_DOWN}\n{}", &UPSIDE_DOWN[1..]));
    assert!(check().unwrap_err().contains("gamecontrollerdb.txt, line 2 is dropped"));
}
