//! When a front end may sleep, and run the ticks later.

use super::*;

const NO_MUSIC: &str = "[audio]\nmusic = 0\n";

/// How many of the next `ticks` leave the console busy.
fn busy_ticks(couch: &mut TestConsole, ticks: u32) -> usize {
    let is_busy = |_: &u32| {
        couch.wait(1);
        !couch.console.is_idle()
    };
    (0..ticks).filter(is_busy).count()
}

fn settled(config: &str) -> TestConsole {
    let mut couch = TestConsole::with(crate::built_in(), config);
    couch.wait(60);
    couch
}

#[test]
fn the_shelf_is_idle_only_while_nothing_can_be_heard() {
    for (config, busy) in [("", 120), (NO_MUSIC, 0), ("[audio]\nvolume = 0\n", 0)] {
        assert_eq!(busy_ticks(&mut settled(config), 120), busy, "{config}");
    }
}

#[test]
fn a_held_button_and_a_running_game_are_busy_and_a_paused_one_is_not() {
    let mut couch = settled(NO_MUSIC);
    couch.tap(0, &[East]);
    couch.start("pong");
    assert_eq!(busy_ticks(&mut couch, 60), 60);
    couch.console.menu();
    couch.push(0, PadControl::L1, 1.0);
    assert_eq!(busy_ticks(&mut couch, 90), 90);
    couch.push(0, PadControl::L1, 0.0);
    couch.wait(30);
    assert_eq!(busy_ticks(&mut couch, 60), 0);
}

#[test]
fn a_demo_is_busy_but_none_plays_in_a_minimised_window() {
    let mut couch = settled(NO_MUSIC);
    couch.wait(60 * 60);
    assert_eq!(busy_ticks(&mut couch, 30), 30);
    let demo = couch.console.transcript();
    couch.console.set_minimised(true);
    assert_eq!(busy_ticks(&mut couch, 30), 0);
    assert_ne!(couch.console.transcript().strings(), demo.strings());
    couch.console.set_minimised(false);
    assert_eq!(busy_ticks(&mut couch, 30), 30);
}

#[test]
fn an_edit_of_the_config_is_busy_from_when_it_is_seen_until_it_is_in_force() {
    let mut couch = settled(NO_MUSIC);
    let edited = format!("{NO_MUSIC}[video]\ncrt = true\n");
    fs::write(couch.home.path().join("config.toml"), edited).unwrap();
    assert_eq!(busy_ticks(&mut couch, 60), 15);
    assert!(couch.console.video().crt);
}
