//! Phones as the console sees them, with no socket.

use super::*;
use crate::language::msg;
use crate::screens::{Delivery, Invitation};

const SECRET: &str = "0123456789abcdefABCDEF";

fn phone(number: usize) -> usize {
    PadId::of_phone(number).0
}

fn connect(couch: &mut TestConsole, number: usize) {
    couch.send(Event::phone_connected(PadId::of_phone(number)));
}

fn lose(couch: &mut TestConsole, number: usize) {
    couch.send(Event::PadDisconnected(PadId::of_phone(number)));
}

fn join(couch: &mut TestConsole, number: usize) {
    connect(couch, number);
    couch.tap(phone(number), &[PadControl::R1]);
}

fn seat_of(couch: &TestConsole, number: usize) -> Option<CouchSeat> {
    couch.view().couch.controls.seats().of(PadId::of_phone(number))
}

fn face(couch: &TestConsole, number: usize) -> Json {
    serde_json::to_value(couch.console.face(PadId::of_phone(number))).unwrap()
}

/// Answers as a front end would, once phones are switched on.
fn listen(couch: &mut TestConsole, addresses: &[&str]) {
    couch.console.hear_phones(PhoneNews::Open(Invitation {
        addresses: addresses.iter().map(|&address| address.into()).collect(),
        secret: SECRET.into(),
        code: "480913".into(),
        is_loopback: false,
    }));
}

/// With a pad in seat 1, on the screen that seat 3 offers.
fn inviting(language: &str) -> TestConsole {
    let mut couch = TestConsole::new();
    assert!(couch.commands().force_language(language));
    couch.tap(0, &[Select]);
    couch.choose("Players");
    couch.tap(0, &[DOWN, DOWN]);
    assert!(couch.console.phone_wishes().is_none());
    assert_eq!(flaws(&couch), [""; 0]);
    couch.tap(0, &[North]);
    assert!(couch.console.phone_wishes().unwrap().shows_code);
    listen(&mut couch, &["192.168.178.123:2600", "10.0.0.7:2600"]);
    couch
}

fn offer(couch: &mut TestConsole, count: usize) {
    let file = |number| {
        (format!("<b>Moon Racer {number} (Europe) (Rev 2)\u{7}.sfc"), 9_u64 << (3 * number))
    };
    let files = (0..count).map(file).collect();
    couch.console.hear_phones(PhoneNews::Asks(Delivery { sender: PadId::of_phone(0), files }));
}

/// The shelf's row of cartridges, behind it all, runs on beyond the right edge.
fn flaws(couch: &TestConsole) -> Vec<String> {
    let transcript = couch.console.transcript();
    let texts = transcript.texts().iter().filter(|text| text.area.x < Frame::WIDTH - 20);
    texts.filter(|text| !text.flaws.is_empty()).map(|text| text.text.to_string()).collect()
}

fn says(couch: &TestConsole, words: &str) -> bool {
    couch.console.transcript().strings().join(" ").contains(words)
}

#[test]
fn an_empty_seat_invites_a_phone_into_it_and_offers_each_address() {
    let mut couch = inviting("en");
    assert_eq!(couch.screen(), "phones");
    assert_eq!(couch.status()["phones"]["url"], format!("http://192.168.178.123:2600/#{SECRET}"));
    assert!(says(&couch, "192.168.178.123:2600") && says(&couch, "480 913"));
    couch.tap(0, &[LEFT]);
    assert_eq!(couch.status()["phones"]["url"], format!("http://10.0.0.7:2600/#{SECRET}"));
    connect(&mut couch, 0);
    couch.tap(phone(0), &[West]);
    assert_eq!(seat_of(&couch, 0), Some(seat(3)));
    assert_eq!(couch.status()["seats"][2]["pad"], "Phone");
    couch.tap(phone(0), &[West]);
    assert!(couch.console.phone_wishes().is_some(), "one slip of a thumb is not enough");
    couch.tap(phone(0), &[West]);
    assert!(couch.console.phone_wishes().is_none());
    assert!(couch.status()["phones"].is_null() && couch.status()["seats"][2]["pad"].is_null());
}

#[test]
fn the_likely_causes_show_only_when_nobody_comes() {
    let mut couch = inviting("en");
    assert!(!says(&couch, "firewall"));
    couch.wait(20 * 60);
    assert!(["another network", "guest network", "port 2600"].iter().all(|it| says(&couch, it)));
    couch.console.hear_phones(PhoneNews::Arrived);
    assert!(!says(&couch, "firewall"));
}

#[test]
fn every_screen_about_phones_fits_in_both_languages() {
    for language in ["en", "de"] {
        let mut couch = inviting(language);
        let look = |couch: &mut TestConsole, ticks| {
            couch.wait(ticks);
            assert_eq!(flaws(couch), [""; 0], "{language} {}", couch.screen());
            assert!(!says(couch, "…") || couch.screen() != "phones");
        };
        join(&mut couch, 0);
        look(&mut couch, 130);
        look(&mut couch, 20 * 60);
        offer(&mut couch, 9);
        look(&mut couch, 1);
        couch.tap(0, &[East]);
        let cause = msg!("phones-not-own-address");
        let failure = msg!("phones-cannot-listen", address = "192.168.178.123:2600", cause);
        couch.console.hear_phones(PhoneNews::Failed(failure));
        look(&mut couch, 1);
        couch.tap(0, &[East, DOWN]);
        look(&mut couch, 1);
        couch.tap(0, &[East, East]);
        look(&mut couch, 1);
    }
}

#[test]
fn the_config_switches_phones_on_and_off() {
    let mut couch = TestConsole::with(crate::built_in(), "[phones]\nenabled = true");
    assert!(couch.console.phone_wishes().is_some());
    join(&mut couch, 0);
    couch.console.carry_out(vec![Action::EditConfig(vec![Edit::set("phones", "enabled", false)])]);
    couch.wait(1);
    assert!(couch.console.phone_wishes().is_none() && seat_of(&couch, 0).is_none());
}

#[test]
fn a_phone_gets_its_own_seat_back_also_after_the_others_went_on() {
    let mut couch = TestConsole::playing("pong", Options::default().with("opponent", "human"), 1);
    join(&mut couch, 0);
    lose(&mut couch, 0);
    assert_eq!(couch.screen(), "pause");
    join(&mut couch, 1);
    assert_eq!(seat_of(&couch, 1), Some(seat(3)));
    connect(&mut couch, 0);
    couch.wait(1);
    assert_eq!((seat_of(&couch, 0), couch.screen()), (Some(seat(2)), "game".into()));
    lose(&mut couch, 0);
    couch.tap(0, &[South]);
    assert!(couch.status()["seats"][1]["pad"].is_null());
    connect(&mut couch, 0);
    assert_eq!(seat_of(&couch, 0), Some(seat(2)));
}

#[test]
fn the_pads_bindings_do_not_move_a_phones_buttons() {
    let mut couch = TestConsole::with(crate::built_in(), "[gamepad]\nl = \"R1\"\nr = \"L1\"");
    join(&mut couch, 0);
    couch.push(phone(0), PadControl::R1, 1.0);
    assert_eq!(couch.status()["seats"][0]["held"], serde_json::json!(["r"]));
}

#[test]
fn a_face_has_only_the_games_buttons_and_speaks_the_consoles_language() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 0);
    connect(&mut couch, 0);
    assert_eq!(face(&couch, 0)["caption"], "Press a button to join");
    couch.tap(phone(0), &[UP]);
    let english = face(&couch, 0);
    let buttons = english["buttons"].as_object().unwrap();
    assert_eq!(Vec::from_iter(buttons.keys()), ["a", "down", "left", "right", "select", "up"]);
    assert!(says(&couch, buttons["a"]["verb"].as_str().unwrap()) && buttons["a"]["verb"] != "");
    assert_eq!((&english["name"], &english["shades"][1]), (&"Player 1".into(), &"#2f6fdb".into()));
    couch.commands().force_language("de");
    assert_eq!(face(&couch, 0)["name"], "Spieler 1");
    assert_ne!(face(&couch, 0)["buttons"]["a"]["verb"], buttons["a"]["verb"]);
}

#[test]
fn files_wait_for_an_answer_which_thumbs_busy_with_a_game_cannot_give() {
    let mut couch = TestConsole::pong_for_two();
    couch.commands().invite_phones();
    let answers = |couch: &mut TestConsole| {
        let is_answer = |request: &Request| matches!(request, Request::AnswerDelivery(_));
        Vec::from_iter(couch.console.requests().into_iter().filter(is_answer))
    };
    offer(&mut couch, 1);
    couch.tap(0, &[South]);
    assert_eq!((couch.screen(), answers(&mut couch)), ("delivery".into(), vec![]));
    couch.wait(60);
    couch.tap(0, &[South]);
    assert_eq!(answers(&mut couch), [Request::AnswerDelivery(true)]);
    offer(&mut couch, 1);
    couch.console.menu();
    assert_eq!(answers(&mut couch), [Request::AnswerDelivery(false)]);
    offer(&mut couch, 1);
    couch.console.hear_phones(PhoneNews::Withdrawn);
    couch.wait(1);
    assert_eq!((couch.screen(), answers(&mut couch)), ("game".into(), vec![]));
}

#[test]
fn a_phone_accepts_its_own_files_only_while_nobody_else_is_seated() {
    let mut couch = TestConsole::new();
    couch.commands().invite_phones();
    let accepts = |couch: &mut TestConsole, pad| {
        couch.tap(pad, &[South]);
        couch.console.requests().contains(&Request::AnswerDelivery(true))
    };
    join(&mut couch, 0);
    offer(&mut couch, 1);
    assert!(accepts(&mut couch, phone(0)));
    couch.tap(0, &[PadControl::R1]);
    offer(&mut couch, 1);
    assert!(!accepts(&mut couch, phone(0)) && says(&couch, "Somebody else"));
    assert!(accepts(&mut couch, 0));
}

#[test]
fn a_phone_is_told_that_it_cannot_be_remapped() {
    let mut couch = TestConsole::new();
    couch.tap(0, &[Select]);
    join(&mut couch, 0);
    for _ in 0..10 {
        if couch.status()["cursor"] != "Controls" {
            couch.tap(0, &[DOWN]);
        }
    }
    couch.tap(phone(0), &[South]);
    assert!(couch.screen() != "controls" && couch.message().contains("cannot be changed"));
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "controls");
}

#[test]
fn a_phone_has_the_buttons_of_tanks_that_the_hint_bar_leaves_out() {
    let mut couch = TestConsole::new();
    join(&mut couch, 0);
    let tanks = couch.console.catalog().find("tanks").unwrap();
    couch.commands().start(&tanks, &Options::default().with("bots", 1)).unwrap();
    couch.tap(phone(0), &[South]);
    couch.wait(600);
    let face = face(&couch, 0);
    assert_eq!(
        [&face["buttons"]["r"]["verb"], &face["buttons"]["x"]["verb"]],
        ["Reload", "Mortar"]
    );
}
