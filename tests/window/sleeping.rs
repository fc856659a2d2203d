//! A still and silent console sleeps. Its wake-ups are counted against its own ticks.

use std::fs;

use crate::app::App;
use crate::desk::{Desk, eventually};

/// How often all threads of the process that `wrapper` has started have gone to sleep.
fn wake_ups(wrapper: u32) -> u64 {
    let read = |path: String| fs::read_to_string(path).unwrap_or_default();
    let id = read(format!("/proc/{wrapper}/task/{wrapper}/children"));
    let threads = fs::read_dir(format!("/proc/{}/task", id.trim())).unwrap().flatten();
    let count = |thread: fs::DirEntry| {
        let status = read(format!("{}/status", thread.path().display()));
        let line = status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
        line?.trim().parse::<u64>().ok()
    };
    threads.filter_map(count).sum()
}

/// Awake, the main loop and the sound wake over a hundred times in half a second.
#[track_caller]
fn until_asleep(app: &App) {
    eventually(|| {
        let before = wake_ups(app.id());
        std::thread::sleep(std::time::Duration::from_millis(500));
        let count = wake_ups(app.id()).checked_sub(before);
        let is_asleep = before > 0 && count.is_some_and(|count| count <= 15);
        is_asleep.then_some(()).ok_or(format!("it woke {count:?} times"))
    });
}

#[test]
fn a_pause_menu_sleeps_and_still_counts_its_ticks_and_takes_a_tap_once() {
    let desk = Desk::bare();
    let app = desk.launch().pads(&["xbox360"]).window("play pong --phones 127.0.0.1:0");
    app.tap(1, "mode");
    let paused = app.until_screen("pause");
    until_asleep(&app);
    app.tap(1, "dpad_down");
    let moved = app.until("the cursor moves", |status| status["cursor"] != paused["cursor"]);
    assert!(moved["tick"].as_u64().unwrap() > paused["tick"].as_u64().unwrap() + 60);
    desk.keys("Up");
    app.until("the cursor is back", |status| status["cursor"] == paused["cursor"]);
    app.terminate();
}
