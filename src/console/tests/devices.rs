use serde_json::json;

use super::*;
use crate::cartridge::Pilot;

fn pilots(couch: &TestConsole) -> Vec<Pilot> {
    let players = couch.view().session.unwrap().seating().players(&Default::default());
    players.into_iter().map(|player| player.pilot).filter(|pilot| *pilot != Pilot::Nobody).collect()
}

#[test]
fn two_presses_lead_into_a_game_and_five_into_another() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[South, South]);
    assert_eq!((couch.screen().as_str(), &couch.status()["cartridge"]), ("game", &json!("pong")));
    couch.tap(0, &[Select, West, RIGHT, South, South]);
    assert_eq!((couch.screen().as_str(), &couch.status()["cartridge"]), ("game", &json!("tanks")));
}

#[test]
fn quitting_from_the_shelf_asks_once() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[Select, UP, South]);
    assert_eq!(couch.console.requests(), []);
    couch.tap(0, &[DOWN, South]);
    assert_eq!(couch.console.requests(), [Request::Quit]);
}

#[test]
fn select_and_start_never_stop_pong_whichever_thumb_is_first() {
    for [first, second] in [[Select, Start], [Start, Select]] {
        let mut couch = TestConsole::pong_for_two();
        couch.push(0, first, 1.0);
        couch.wait(3);
        couch.tap(0, &[second]);
        couch.push(0, first, 0.0);
        assert_eq!(
            (couch.screen().as_str(), &couch.status()["game"]["state"]),
            ("pause", &json!("running"))
        );
    }
    let mut couch = TestConsole::pong_for_two();
    couch.tap(1, &[Start]);
    assert_eq!(couch.status()["game"]["state"], "stopped");
}

#[test]
fn a_lost_pad_pauses_and_names_its_player_and_a_spare_one_goes_on() {
    let mut couch = TestConsole::pong_for_two();
    couch.send(Event::PadDisconnected(PadId(1)));
    assert_eq!(
        (couch.screen().as_str(), couch.message().as_str()),
        ("pause", "Player 2's pad is disconnected")
    );
    let before = couch.status()["game"].clone();
    couch.tap(3, &[South]);
    couch.wait(30);
    assert_eq!((couch.screen().as_str(), &couch.status()["game"]), ("game", &before));
    assert_eq!(couch.status()["seats"][1]["connected"], true);
}

#[test]
fn the_computer_stands_in_until_the_player_is_back() {
    let mut couch = TestConsole::pong_for_two();
    couch.send(Event::PadDisconnected(PadId(1)));
    couch.tap(0, &[South]);
    assert!(matches!(pilots(&couch)[..], [Pilot::Human, Pilot::Computer(_)]));
    couch.tap(2, &[South, UP]);
    assert_eq!(pilots(&couch), [Pilot::Human; 2]);
}

#[test]
fn whoever_steers_gets_their_own_place_or_else_the_first_free_one() {
    let mut couch = TestConsole::playing("pong", Options::default(), 3);
    couch.tap(1, &[UP]);
    assert!(matches!(pilots(&couch)[..], [Pilot::Computer(_), Pilot::Human]));
    couch.tap(2, &[UP]);
    assert_eq!(couch.view().session.unwrap().seating().seats(), [seat(3), seat(2)]);
}

#[test]
fn the_child_in_seat_three_joins_with_one_press_and_players_follows() {
    let mut couch = TestConsole::new();
    (0..3).for_each(|pad| couch.tap(pad, &[East]));
    couch.tap(0, &[South]);
    couch.tap(2, &[West]);
    couch.tap(0, &[South]);
    assert_eq!(couch.status()["game"]["paddles"].as_array().unwrap().len(), 3);
    couch.tap(0, &[Select]);
    couch.choose("Game options");
    couch.tap(1, &[West, South]);
    assert_eq!(couch.view().session.unwrap().seating().seats(), [seat(1), seat(3)]);
}

/// Two pads take seats. After `seconds` on its setup, the first starts Ice Floe.
fn ice_floe_after(seconds: u32) -> TestConsole {
    let mut couch = TestConsole::new();
    (0..2).for_each(|pad| couch.tap(pad, &[East]));
    while couch.status()["cursor"] != "floe" {
        couch.tap(0, &[RIGHT]);
    }
    couch.tap(0, &[South]);
    couch.wait(seconds * 60);
    assert_eq!(couch.shows("Player 2"), seconds < 60);
    couch.tap(0, &[South]);
    couch
}

#[test]
fn a_quick_game_waits_for_every_pad_that_was_used_in_the_last_minute_and_for_no_other() {
    for first in 0..2 {
        let mut couch = ice_floe_after(50);
        assert_eq!(pilots(&couch)[..2], [Pilot::Human; 2]);
        couch.tap(first, &[South]);
        assert_eq!(couch.status()["game"]["state"], "demonstration");
        couch.tap(1 - first, &[South]);
        assert_eq!(couch.status()["game"]["state"], "countdown");
    }
    let mut alone = ice_floe_after(60);
    alone.tap(0, &[South]);
    assert_eq!(alone.status()["game"]["state"], "countdown");
    assert_ne!(pilots(&alone)[1], Pilot::Human);
}

#[test]
fn swapping_seats_moves_both_pads() {
    let mut couch = TestConsole::pong_for_two();
    couch.tap(0, &[Select]);
    couch.choose("Players");
    couch.tap(0, &[West, DOWN, South]);
    couch.push(0, UP, 1.0);
    assert_eq!(couch.status()["seats"][1]["held"], json!(["up"]));
}

#[test]
fn a_low_battery_is_named_and_losing_the_focus_pauses() {
    let mut couch = TestConsole::pong_for_two();
    couch.send(Event::PadBattery { pad: PadId(1), low: true });
    assert_eq!(couch.message(), "Player 2's pad is low on battery");
    [true, false].into_iter().for_each(|has| couch.send(Event::Focus(has)));
    couch.tap(0, &[South, PadControl::Mode]);
    assert_eq!(
        (couch.screen().as_str(), couch.console.requests()),
        ("pause", vec![Request::Raise])
    );
}

#[test]
fn the_rewind_button_runs_time_backwards_only_for_someone_alone() {
    for (opponent, rewinds) in [("easy", true), ("human", false)] {
        let mut couch =
            TestConsole::playing("pong", Options::default().with("opponent", opponent), 2);
        let start = couch.status()["game"].clone();
        couch.tap(0, &[South]);
        couch.wait(100);
        couch.push(0, PadControl::L2, 1.0);
        couch.wait(60);
        assert_eq!(couch.status()["game"] == start, rewinds);
    }
}

#[test]
fn left_alone_the_shelf_plays_demos_then_dims_and_the_waking_press_does_nothing_else() {
    let mut couch = TestConsole::new();
    couch.wait(30);
    let shelf = couch.console.draw().flattened();
    couch.wait(30);
    assert!(couch.console.is_still());
    couch.wait(3700);
    assert!(!couch.console.is_still() && couch.console.draw().flattened() != shelf);
    couch.wait(33_000);
    let brightness =
        |image: &crate::cartridge::Image| image.to_rgb().into_iter().map(u32::from).sum::<u32>();
    assert!(brightness(&couch.console.draw().flattened()) * 2 < brightness(&shelf));
    couch.tap(0, &[South]);
    assert_eq!(couch.screen().as_str(), "shelf");
    assert!(couch.view().store.records().standings("pong").is_empty());
    couch.tap(0, &[South]);
    assert_eq!(couch.screen().as_str(), "setup");
}

#[test]
fn a_name_entered_by_pad_is_remembered_and_gets_the_win() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 1);
    couch.tap(0, &[Select]);
    couch.choose("Players");
    couch.tap(0, &[South]);
    couch.choose("New player…");
    couch.tap(0, &[South, RIGHT, South, Start, East, East, East]);
    "14253".chars().for_each(|digit| couch.send(Event::Text(digit)));
    couch.console.shut_down().unwrap();
    let store = crate::store::Store::open(Some(couch.home.path().join("saves")));
    assert_eq!(store.players().all()[0].name, "Ab");
    assert_eq!(
        store.records().rivalries("tictactoe"),
        [crate::store::Rivalry { leader: "Ab", lead: 1, other: "Player 2", trail: 0 }]
    );
}

#[test]
fn loading_and_overwriting_can_be_undone() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 1);
    let board = |couch: &TestConsole| couch.status()["game"]["board"].clone();
    couch.commands().save(1).unwrap();
    couch.send(Event::Text('5'));
    couch.commands().load(1).unwrap();
    couch.tap(0, &[Select]);
    couch.choose("Save and load");
    couch.tap(0, &[North]);
    assert_eq!(board(&couch), "....A....");
    couch.tap(0, &[West, North, South]);
    assert_eq!(board(&couch), ".........");
}

#[test]
fn the_pause_menu_saves_a_screenshot_and_ten_seconds_as_a_gif() {
    let mut couch = TestConsole::pong_for_two();
    couch.wait(700);
    couch.tap(0, &[Select]);
    couch.choose("Take a screenshot");
    couch.choose("Last 10 seconds as a GIF");
    let folder = couch.home.path().join("screenshots");
    assert!(fs::read(folder.join("pong.png")).unwrap().starts_with(b"\x89PNG"));
    let gif = gif::Decoder::new(fs::File::open(folder.join("pong.gif")).unwrap()).unwrap();
    assert_eq!(gif.into_iter().map(|picture| picture.unwrap().delay).sum::<u16>(), 1005);
}

#[test]
fn a_takes_an_open_place_in_a_quick_game_but_not_in_pong() {
    for (id, people) in [("rope", 2), ("pong", 0)] {
        let mut couch = TestConsole::new();
        (0..2).for_each(|pad| couch.tap(pad, &[PadControl::L3]));
        couch.start(id);
        couch.tap(1, &[South]);
        assert_eq!(couch.view().session.unwrap().seating().steering().len(), people, "{id}");
    }
}

#[test]
fn in_setup_the_a_of_a_pad_that_is_not_in_the_game_joins_instead_of_starting() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[South]);
    (1..3).for_each(|pad| couch.tap(pad, &[South]));
    couch.tap(2, &[South]);
    assert_eq!(couch.screen().as_str(), "setup");
    couch.tap(2, &[South]);
    assert_eq!(couch.status()["game"]["score"].as_array().map(Vec::len), Some(3));
}

#[test]
fn enter_finishes_a_secret_word_also_for_a_setter_who_has_used_a_pad() {
    let mut couch = TestConsole::playing("hangman", Options::default().with("mode", "secret"), 2);
    couch.tap(0, &[RIGHT]);
    "cat".chars().for_each(|letter| couch.send(Event::Text(letter)));
    couch.send(Event::Key { key: crate::config::Key::RETURN, down: true });
    assert_eq!(couch.status()["game"]["state"], "playing");
}

#[test]
fn with_no_pad_in_a_seat_any_menu_button_brings_the_console_back() {
    let mut couch = TestConsole::new();
    [true, false].into_iter().for_each(|focus| couch.send(Event::Focus(focus)));
    couch.tap(1, &[PadControl::Mode]);
    assert_eq!(couch.console.requests(), [Request::Raise]);
}

#[test]
fn the_choices_in_the_cups_lobby_outlast_a_newcomer() {
    let mut couch = TestConsole::playing("party", Options::default(), 3);
    couch.tap(0, &[UP, RIGHT, South, DOWN, DPad(Direction::Left), South]);
    couch.tap(2, &[West, Start]);
    couch.wait(20);
    let game = &couch.status()["game"];
    assert_eq!((&game["rounds"], game["points"].as_array().unwrap().len()), (&10.into(), 3));
}

#[test]
fn select_opens_the_menu_over_a_continued_game_and_does_not_set_it_going() {
    let mut couch = TestConsole::pong_for_two();
    couch.tap(0, &[Select, West, South]);
    let before = couch.status()["game"].clone();
    couch.tap(0, &[Select]);
    assert_eq!((couch.screen().as_str(), &couch.status()["game"]), ("pause", &before));
}

#[test]
fn any_pads_menu_button_leaves_the_guide() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[East]);
    couch.plug(5, "Odd", false);
    couch.tap(5, &[PadControl::Button(290)]);
    assert_eq!(couch.screen().as_str(), "guide");
    couch.tap(0, &[PadControl::Mode]);
    assert_eq!(couch.screen().as_str(), "shelf");
}

#[test]
fn a_restarted_cup_can_be_had_back() {
    let mut couch = TestConsole::playing("party", Options::default(), 1);
    couch.tap(0, &[South, Select]);
    couch.choose("Restart");
    assert_eq!(couch.status()["game"]["state"], "lobby");
    couch.tap(0, &[Select]);
    couch.choose("Save and load");
    couch.tap(0, &[North]);
    assert_eq!(couch.status()["game"]["state"], "briefing");
}
