//! The sound device, for which a file stands in.

use std::fs;
use std::os::unix::fs::symlink;

use crate::desk::{Desk, until};

#[test]
fn with_no_sound_device_the_game_runs_on() {
    let desk = Desk::bare();
    let app = desk.launch().env("SDL_AUDIODRIVER", "missing").window("play pong");
    desk.keys("space");
    let served = app.until_state("running");
    app.until("the ball flies", |status| status["game"]["ball"] != served["game"]["ball"]);
    app.terminate();
}

#[test]
fn a_lost_sound_device_is_opened_again() {
    let desk = Desk::bare();
    // This one opens, and then fails like a TV that is switched off.
    symlink("/dev/full", desk.path("heard")).unwrap();
    let launch = desk.launch().env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "heard");
    let _app = launch.window("play pong");
    until("it is opened", || desk.read("errors").contains("heard"));
    fs::remove_file(desk.path("heard")).unwrap();
    desk.keys("space");
    until("there is sound", || {
        fs::read(desk.path("heard")).is_ok_and(|heard| heard.iter().any(|&byte| byte != 0))
    });
}
