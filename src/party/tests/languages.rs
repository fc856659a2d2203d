//! The cup's own screens, in every language. Its rounds are walked with their games.

use std::collections::BTreeSet;

use super::*;
use crate::language::Language;
use crate::party::label;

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

fn flaws(rig: &Rig) -> Vec<String> {
    let transcript = rig.transcript();
    let flawed = transcript.texts().iter().filter(|text| !text.flaws.is_empty());
    flawed.map(|text| text.to_string()).collect()
}

fn in_both_languages(walk: impl Fn() -> BTreeSet<String>) {
    for language in [Language::english(), Language::german()] {
        assert_eq!(language.during(&walk), BTreeSet::new());
    }
}

#[test]
fn the_card_of_every_game_reads_whole() {
    let shelf = crate::built_in();
    let cup = label(&shelf);
    let flaws_of = |game: &Label| {
        let switch = |id: &str| if id == game.id { "on" } else { "off" };
        let options = shelf.iter().fold(table(4, 2), |all, it| all.with(&it.id, switch(&it.id)));
        let mut rig = Rig::new(&cup, 0, &options).unwrap();
        rig.tap(Seat::ONE, Button::A);
        rig.wait(30);
        rig.tap(Seat::ONE, Button::X);
        flaws(&rig)
    };
    in_both_languages(|| shelf.iter().flat_map(flaws_of).collect());
}

#[test]
fn twists_heats_and_awards_read_whole_with_the_longest_names() {
    in_both_languages(|| {
        let mut rig = mixed(1, &table(4, 20));
        let mut found = BTreeSet::new();
        for seat in Seat::ALL {
            rig.player(seat).name = NAME.into();
        }
        while !rig.cartridge().is_finished() {
            let is_twisted = rig.status()["twist"].is_object();
            for ticks in [20, 120].into_iter().take(1 + usize::from(is_twisted)) {
                let before = rig.status()["state"].clone();
                rig.wait(ticks);
                if rig.status()["state"] == before {
                    found.extend(flaws(&rig));
                }
            }
            for (pad, button) in
                [(Seat::ONE, Button::X), (Seat::ONE, Button::A), (Seat::TWO, Button::A)]
            {
                rig.tap(pad, button);
            }
        }
        rig.wait(600);
        found.extend(flaws(&rig));
        found
    });
}
