//! Medals, levels, games of the day, and the music.

use super::players::{family, toys};
use super::*;
use crate::cartridge::Date;

#[test]
fn a_medal_is_announced_once_and_outlasts_a_rewind_a_load_and_the_night() {
    let mut couch = family(&["Ada", "Ben"], "");
    couch.join_as(0, "Ada");
    couch.start("solo");
    couch.commands().save(1).unwrap();
    couch.tap(0, &[North]);
    assert!(couch.shows("First"));
    couch.wait(300);
    couch.commands().rewind(400).unwrap();
    couch.commands().load(1).unwrap();
    couch.tap(0, &[North]);
    assert!(!couch.shows("First"));
    let couch = couch.restarted(toys());
    let progress = |name| couch.view().store.records().honours().progress(name, "solo");
    assert!(progress(Some("Ada")).has_medal("first"));
    assert_eq!(progress(Some("Ada")).stars("one"), 2, "the game is lent what it has reported");
    assert!(progress(Some("Ben")).is_empty() && progress(None).is_empty());
}

#[test]
fn only_the_first_try_of_a_day_counts_and_days_in_a_row_make_a_streak() {
    let mut couch = family(&["Ada"], "");
    couch.join_as(0, "Ada");
    let mut streak_on = |day, presses| {
        let date = Date::default().plus(day);
        couch.send(Event::Day(date));
        couch.start("duel");
        couch.tap(0, &vec![South; presses]);
        couch.tap(0, &[West]);
        let view = couch.view();
        let context = view.couch.context(view.session.unwrap(), view.store);
        context.daily_results(date).find(|result| result.name == "Ada").unwrap().streak
    };
    let days = [(0, 1), (1, 1), (1, 2), (2, 1), (3, 2), (3, 1), (4, 1), (6, 1)];
    assert_eq!(days.map(|(day, presses)| streak_on(day, presses)), [1, 2, 2, 3, 0, 0, 1, 1]);
}

#[test]
fn the_trophy_room_says_who_leads_across_all_games() {
    let mut couch = family(&["Ben", "Ada"], "");
    couch.join_as(0, "Ada");
    couch.join_as(1, "Ben");
    for id in ["duel", "four"] {
        couch.start(id);
        couch.tap(0, &[South, West, Select, West]);
    }
    couch.tap(0, &[Select]);
    couch.choose("Records");
    assert!(couch.shows("Ada leads"));
    couch.tap(0, &[South]);
    assert!(couch.shows("2 wins") && couch.shows("Press Y"));
}

#[test]
fn music_plays_on_the_shelf_and_in_a_game_and_rests_in_a_pause_or_when_turned_down() {
    fn is_heard(couch: &mut TestConsole) -> bool {
        couch.wait(120);
        (0..60).any(|_| {
            couch.wait(1);
            couch.console.samples().iter().any(|sample| *sample != [0; 2])
        })
    }
    let mut couch = TestConsole::new();
    assert!(is_heard(&mut couch));
    couch.start("minesweeper");
    assert!(is_heard(&mut couch));
    couch.tap(0, &[Select]);
    assert!(!is_heard(&mut couch));
    assert!(!is_heard(&mut TestConsole::with(toys(), "[audio]\nmusic = 0")));
    let mut couch = TestConsole::with(toys(), "");
    couch.wait(603 * 60);
    assert!(!is_heard(&mut couch), "the shelf has dimmed");
    couch.tap(0, &[East]);
    assert!(is_heard(&mut couch));
    couch.start("quest");
    assert!(!is_heard(&mut couch), "a game with no tune has no music over it");
}
