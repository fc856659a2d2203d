//! The cup's own screens, in every language. Its rounds are walked with their games.

use std::collections::BTreeSet;

use crate::cartridge::{Button, Options, Seat};
use crate::language::Language;
use crate::party::label;
use crate::testing::Rig;

const NAME: &str = "WWWWWWWWWWWW";

/// Plays a cup of two rounds, and says what is wrong with its text.
fn flaws_of_a_cup() -> BTreeSet<String> {
    let options = Options::default().with("players", 4).with("bots", 3).with("rounds", 2);
    let mut rig = Rig::new(&label(&crate::built_in()), 1, &options).unwrap();
    rig.player(Seat::ONE).name = NAME.into();
    let mut flaws = BTreeSet::new();
    let mut seen = BTreeSet::new();
    while !seen.contains("over") {
        rig.wait(120);
        let state = rig.status()["state"].as_str().unwrap().to_owned();
        if state == "round" {
            continue;
        }
        // What has just begun is still sliding in.
        rig.wait(60);
        let transcript = rig.transcript();
        if rig.status()["state"] == state {
            let flawed = transcript.texts().iter().filter(|text| !text.flaws.is_empty());
            flaws.extend(flawed.map(|text| format!("{state}: {text}")));
            if Language::present() == Language::made_up() {
                flaws.extend(transcript.untranslated(&[NAME]).into_iter().map(String::from));
            }
            seen.insert(state);
            rig.tap(Seat::ONE, Button::A);
        }
    }
    assert_eq!(Vec::from_iter(seen), ["briefing", "lobby", "over", "scores"]);
    flaws
}

#[test]
fn a_cup_reads_whole_from_the_lobby_to_the_podium() {
    for language in [Language::english(), Language::german(), Language::made_up()] {
        let flaws = language.during(flaws_of_a_cup);
        assert!(flaws.is_empty(), "{}: {flaws:#?}", language.code());
    }
}
