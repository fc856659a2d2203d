//! Hangman as players meet it.

#[path = "../support/golden.rs"]
mod golden;
#[path = "../support/one_way.rs"]
mod one_way;

mod modes;
mod party;

use std::collections::BTreeSet;
use std::{fs, path::Path};

use couchcade::testing::Rig;
use couchcade::{
    Button, Click, DailyResult, Date, Fault, Feat, Label, OptionFile, Options, Pilot, Place,
    Player, Seat, Skill, TimeOfDay, Wish,
};
use serde_json::{Value, json};

const NEW_WORD: (i32, i32) = (285, 193);
const LOAD_LIST: (i32, i32) = (285, 214);

fn label() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "hangman").unwrap()
}

fn list(contents: impl AsRef<[u8]>) -> Options {
    Options::default().with("words", OptionFile::new("list.txt", contents.as_ref()))
}

fn game(options: &Options) -> Rig {
    Rig::new(&label(), 1, options).unwrap()
}

fn refusal(options: &Options) -> Fault {
    label().boot(0, options).err().unwrap()
}

#[track_caller]
fn assert_status(rig: &Rig, expected: &Value) {
    let status = rig.status();
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&status[field], value, "{field} in {status}");
    }
}

/// The next `count` words, each played to its end.
fn next_words(rig: &mut Rig, count: usize) -> BTreeSet<String> {
    let next = |_| {
        rig.type_text("abcdefghijklmnopqrstuvwxyz");
        let word = rig.status()["word"].as_str().unwrap().to_owned();
        rig.tap(Seat::ONE, Button::X);
        word
    };
    (0..count).map(next).collect()
}

#[test]
fn guesses_are_listed_in_order_and_repeats_and_non_letters_cost_nothing() {
    let mut rig = game(&list("Straße | Cars drive on it"));
    rig.type_text("xsX5 ?eßq");
    let guesses = ["X", "S", "E", "Q"];
    assert_status(
        &rig,
        &json!({"pattern": "S___ßE", "guesses": guesses, "misses": 2, "word": null}),
    );
    rig.wait(200);
    golden::assert_looks_like(&rig.frame(), "hangman-day");
    rig.type_text("tra");
    assert_status(&rig, &json!({"state": "won", "pattern": "STRAßE", "word": "Straße"}));
    assert_eq!(rig.outcomes()[0].winners, [Seat::ONE]);
    rig.set_time(TimeOfDay::new(6, 0).unwrap());
    rig.wait(40);
    golden::assert_looks_like(&rig.frame(), "hangman-won");
}

#[test]
fn the_last_miss_loses_and_reveals_the_word() {
    let mut rig = game(&list("Crème brûlée").with("misses", 3).with("theme", "night"));
    rig.type_text("exy");
    assert_status(&rig, &json!({"state": "playing", "pattern": "__È_E ____ÉE"}));
    rig.type_text("zc");
    assert_status(&rig, &json!({"state": "lost", "misses": 3, "word": "Crème brûlée"}));
    rig.wait(40);
    assert_eq!(rig.outcomes().len(), 1);
    golden::assert_looks_like(&rig.frame(), "hangman-lost");
}

#[test]
fn a_word_in_any_alphabet_can_be_won_by_pad_alone() {
    for word in ["Łódź-Ærø", "καλημέρας", "ёжик йод", "їжак"] {
        let mut rig = game(&list(word));
        let keys = word.to_uppercase().replace(['Ó', 'Ø'], "O").replace('Ł', "L").replace('Ź', "Z");
        let keys = keys.replace('Æ', "A").replace('Έ', "Ε").replace('Ё', "Е");
        for step in 0..120 {
            if rig.status()["cursor"].as_str().is_some_and(|key| keys.contains(key)) {
                rig.tap(Seat::ONE, Button::A);
            }
            rig.tap(Seat::ONE, if step % 20 == 19 { Button::Down } else { Button::Right });
        }
        assert_eq!(rig.outcomes()[0].winners, [Seat::ONE], "{word}");
    }
}

#[test]
fn the_mouse_works_the_keyboard_and_both_buttons() {
    let mut rig = game(&list("banana\ncabana"));
    rig.click((42, 192), Click::Left);
    assert_status(&rig, &json!({"pattern": "_A_A_A"}));
    rig.click(NEW_WORD, Click::Left);
    assert_status(&rig, &json!({"pattern": "______", "guesses": []}));
    let wishes = rig.click(LOAD_LIST, Click::Left).wishes;
    assert_eq!(wishes, [Wish::TextEntry, Wish::EditOption("words".into())]);
}

#[test]
fn every_sample_gives_the_same_six_words_before_any_comes_again() {
    let six = ["Apfel", "Brücke", "Straße", "café", "ice cream", "rock-pool"].map(String::from);
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/words");
    let names =
        "bom-crlf clean decomposed numbered one-line untidy utf16le windows-1252 with-counts";
    for name in names.split(' ') {
        let options = list(fs::read(samples.join(format!("{name}.txt"))).unwrap());
        let note = match name {
            "utf16le" => "6 words, read as UTF-16LE",
            "windows-1252" => "6 words, read as windows-1252",
            _ => "6 words",
        };
        assert_eq!(label().boot(0, &options).unwrap().note.unwrap(), note, "{name}");
        assert_eq!(next_words(&mut game(&options), 6), six.clone().into(), "{name}");
    }
    let fault = refusal(&list(fs::read(samples.join("no-words.txt")).unwrap()));
    assert!(fault.to_string().starts_with("list.txt holds no words"));
}

#[test]
fn an_empty_or_binary_file_is_refused_with_the_cause() {
    for (contents, cause) in
        [(&b""[..], "it is empty"), (b"\x7fELF\0\0\x01\0\0", "not a text file")]
    {
        let fault = refusal(&list(contents));
        assert!(fault.to_string().contains(cause) && !fault.is_of_options(), "{fault}");
    }
}

#[test]
fn the_lengths_narrow_the_draw_and_a_gap_names_the_lengths_that_fit() {
    let lengths = |shortest: i32, longest: i32| {
        list("ox\ncat\nbird\nelephant").with("min_length", shortest).with("max_length", longest)
    };
    assert_eq!(Vec::from_iter(next_words(&mut game(&lengths(3, 7)), 6)), ["bird", "cat"]);
    for fault in [refusal(&lengths(5, 7)), refusal(&lengths(8, 2))] {
        assert!(fault.to_string().ends_with("are 2 to 4, 8") && fault.is_of_options(), "{fault}");
    }
}

#[test]
fn the_scene_follows_the_clock_unless_it_is_fixed() {
    let mut free = game(&list("a"));
    let mut fixed = game(&list("a").with("theme", "dusk"));
    for (hour, theme) in [(4, "night"), (5, "dawn"), (8, "day"), (18, "dusk"), (21, "night")] {
        for (rig, theme) in [(&mut free, theme), (&mut fixed, "dusk")] {
            rig.set_time(TimeOfDay::new(hour, 0).unwrap());
            rig.wait(1);
            assert_status(rig, &json!({"theme": theme}));
        }
    }
}

#[test]
fn players_score_for_letters_and_keep_the_turn_while_right() {
    let mut rig = game(&list("banana").with("players", 3));
    rig.type_text("aa");
    assert_status(&rig, &json!({"turn": 1, "scores": [3, 0, 0]}));
    rig.type_text("xnyb");
    assert_status(&rig, &json!({"state": "won", "scores": [3, 2, 4]}));
    assert_eq!(rig.outcomes()[0].places, [2, 3, 1]);
    rig.tap(Seat::ONE, Button::X);
    assert_status(&rig, &json!({"state": "playing", "turn": 2}));
}

#[test]
fn a_handicap_makes_misses_free() {
    let mut rig = game(&list("banana").with("players", 2));
    rig.player(Seat::ONE).handicap = 1;
    rig.type_text("x");
    assert_status(&rig, &json!({"turn": 1, "misses": 0}));
    rig.type_text("y");
    assert_status(&rig, &json!({"turn": 2, "misses": 1}));
}

#[test]
fn one_player_sets_a_secret_word_and_scores_for_the_misses_of_the_others() {
    let mut rig = game(&Options::default().with("mode", "secret").with("players", 3));
    rig.tap(Seat::ONE, Button::X);
    rig.type_text("Top hatz");
    rig.tap(Seat::ONE, Button::B);
    assert_status(&rig, &json!({"state": "entering", "pattern": "___ ___", "word": null}));
    golden::assert_looks_like(&rig.frame(), "hangman-secret");
    rig.tap(Seat::ONE, Button::A);
    rig.type_text("xyt");
    assert_status(&rig, &json!({"pattern": "T__ __T", "turn": 2, "scores": [2, 2, 0]}));
}

#[test]
fn a_long_phrase_wraps_and_long_names_fit() {
    let phrase = "Съешь же ещё этих мягких французских булок да выпей чаю | A sentence that has \
        every letter of the Russian alphabet, and asks you to eat some more soft rolls";
    // A Latin word, too short to be dealt, lets Latin letters count as misses.
    let words = list(format!("{phrase}\nox")).with("min_length", 3);
    let mut rig = game(&words.with("players", 4).with("theme", "dusk"));
    for seat in Seat::ALL {
        rig.player(seat).name = "WWWWWWWWWWWW".into();
    }
    rig.type_text("еаxиqкжzсщwхуvфл");
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "hangman-phrase");
}

#[test]
fn a_saved_state_does_not_grow_with_the_list() {
    let letters = || 'a'..='z';
    let pairs = || letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
    let many: String =
        pairs().flat_map(|ab| letters().map(move |c| format!("{ab}{c}\n"))).collect();
    let [small, large] = ["cat", &many].map(|words| game(&list(words)).cartridge().save().unwrap());
    assert_eq!(small.len(), large.len());
}

#[test]
fn the_shipped_lists_have_a_clue_for_every_word() {
    for file in
        [include_str!("../../roms/Space.txt"), include_str!("../../assets/hangman/weltraum.txt")]
    {
        let options = list(file);
        assert_eq!(label().boot(0, &options).unwrap().details, [""; 0]);
        let mut rig = game(&options);
        for _ in 0..rig.status()["words"].as_u64().unwrap() {
            assert!(rig.status()["clue"].is_string());
            rig.wait(30);
            assert_eq!(rig.transcript().flaws(), [""; 0]);
            rig.tap(Seat::ONE, Button::X);
        }
    }
}

#[test]
fn turkish_has_two_letters_i_when_typed_and_on_the_keyboard() {
    let mut rig = game(&list("ılık iş"));
    rig.type_text("i");
    assert_status(&rig, &json!({"pattern": "____ İ_", "cursor": "İ"}));
    rig.tap(Seat::ONE, Button::Left);
    rig.tap(Seat::ONE, Button::A);
    rig.type_text("ıIİ");
    assert_status(&rig, &json!({"pattern": "I_I_ İ_", "guesses": ["İ", "I"], "misses": 0}));
}

#[test]
fn a_letter_that_no_word_could_have_is_a_slip() {
    let mut rig = game(&list("кошка"));
    rig.type_text("kλїя");
    assert_status(&rig, &json!({"guesses": ["Я"], "misses": 1}));

    let mut rig = game(&list("кошка\ncat").with("min_length", 5));
    rig.type_text("zλ");
    assert_status(&rig, &json!({"guesses": ["Z"], "misses": 1}));
}

#[test]
fn the_turn_names_whoever_the_game_waits_for_and_a_passed_pad_acts_for_them() {
    let mut rig = game(&list("noon").with("players", 4));
    for seat in [Seat::ONE, Seat::TWO, Seat::THREE, Seat::FOUR] {
        assert_eq!(rig.cartridge().turn(), Some(seat));
        let pad = Seat::ALL[seat.index() % 2];
        rig.tap(pad, Button::Right);
        rig.tap(pad, Button::A);
    }
    assert_status(&rig, &json!({"guesses": ["B", "C", "D", "E"], "turn": 1}));
    rig.type_text("no");
    assert!(rig.cartridge().turn().is_none() && rig.cartridge().is_finished());
}
