//! Changing the language, and the defaults that follow it.

use super::*;

const LEFT: PadControl = DPad(Direction::Left);

fn shows(couch: &TestConsole, text: &str) -> bool {
    couch.console.transcript().strings().contains(&text)
}

fn speak(couch: &mut TestConsole, code: &str) {
    assert!(couch.commands().force_language(code));
}

/// The word list of a game of Hangman that is begun from its setup screen, perhaps after a `choice`.
fn list_of_a_new_game(couch: &mut TestConsole, choice: Option<&str>) -> String {
    let entry = couch.console.catalog().find("hangman").unwrap();
    couch.console.carry_out(vec![Action::Eject]);
    match choice {
        Some(list) => {
            couch.commands().start(&entry, &Options::default().with("words", list)).unwrap()
        }
        None => {
            couch.console.carry_out(vec![Action::Open(Destination::Setup(entry))]);
            couch.choose("Play");
        }
    }
    couch.view().session.unwrap().options().choice("words").into()
}

#[test]
fn the_language_row_changes_the_words_at_once_and_ends_the_flags_rule() {
    let mut couch = TestConsole::pong_for_two();
    speak(&mut couch, "de");
    couch.console.carry_out(vec![Action::Open(Destination::Settings)]);
    couch.tap(0, &[RIGHT, UP]);
    assert_eq!(couch.status()["cursor"], "Language");
    assert!(shows(&couch, "Einstellungen") && shows(&couch, "Deutsch"));
    couch.tap(0, &[LEFT]);
    assert!(shows(&couch, "Settings") && shows(&couch, "English"));
    assert!(couch.config().contains("language = \"en\""));
    couch.tap(0, &[LEFT]);
    assert!(shows(&couch, "Automatic"));
}

#[test]
fn a_list_that_was_only_the_default_follows_the_language() {
    let mut couch = TestConsole::playing("pong", Options::default(), 1);
    speak(&mut couch, "de");
    assert_eq!(list_of_a_new_game(&mut couch, None), "german");
    speak(&mut couch, "en");
    couch.commands().restart().unwrap();
    assert_eq!(couch.view().session.unwrap().options().choice("words"), "german");
    assert_eq!(list_of_a_new_game(&mut couch, None), "english");
}

#[test]
fn a_list_that_was_chosen_stays_in_every_language() {
    let mut couch = TestConsole::playing("pong", Options::default(), 1);
    speak(&mut couch, "de");
    list_of_a_new_game(&mut couch, Some("english"));
    for code in ["de", "en", "de"] {
        speak(&mut couch, code);
        assert_eq!(list_of_a_new_game(&mut couch, None), "english");
    }
}
