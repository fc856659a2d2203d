//! Hangman as players meet it.

#[path = "support/golden.rs"]
mod golden;
#[path = "support/one_way.rs"]
mod one_way;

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
    for file in [include_str!("../roms/Space.txt"), include_str!("../assets/hangman/weltraum.txt")]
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
fn a_party_round_ends_within_three_minutes_even_if_nobody_plays() {
    for players in 2..=4 {
        let mut rig = Rig::party_round(&label(), 1, &vec![Place::Human; players]).unwrap();
        rig.type_text("eat");
        rig.wait(200);
        if players == 4 {
            golden::assert_looks_like(&rig.frame(), "hangman-party");
        }
        rig.wait(175 * 60);
        assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| end.places.len())), [players]);
    }
}

#[test]
fn a_party_round_favours_no_seat() {
    let label = label();
    for players in 2..=4 {
        let mut wins = vec![0; players];
        for seed in 0..30 * players as u64 {
            let places = vec![Place::Computer(Skill::Normal); players];
            let mut rig = Rig::party_round(&label, seed, &places).unwrap();
            while rig.wait(1).outcome.is_none() {}
            for seat in rig.outcomes()[0].winners.iter() {
                wins[seat.index()] += 1;
            }
        }
        assert!(wins.iter().all(|won| (18..=45).contains(won)), "{wins:?}");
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

/// Walks the cursor of `seat` to `key` in a race.
fn race_to(rig: &mut Rig, seat: Seat, key: char) {
    for step in 0..28 {
        if rig.status()["cursors"][seat.index()] == json!(key) {
            return;
        }
        rig.tap(seat, if step == 13 { Button::Down } else { Button::Right });
    }
    panic!("{key} was not reached");
}

#[test]
fn in_a_race_a_find_on_one_tick_scores_for_both_and_a_miss_costs_a_rest() {
    let mut rig = Rig::short_round(&label(), 1, &[Place::Human; 4]).unwrap();
    let saved: Value = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    let word = saved["puzzle"]["word"].as_str().unwrap().to_uppercase();
    let letter = word.chars().next().unwrap();
    let mut absent = ('A'..='Z').filter(|&key| !word.contains(key));
    rig.player(Seat::FOUR).handicap = 2;
    let keys = [letter, letter, absent.next().unwrap(), absent.next().unwrap()];
    for (seat, key) in Seat::ALL.into_iter().zip(keys) {
        race_to(&mut rig, seat, key);
    }
    for seat in Seat::ALL {
        rig.press(seat, Button::A);
    }
    rig.wait(20);
    let found = word.matches(letter).count();
    let resting = [false, false, true, true];
    assert_status(&rig, &json!({"scores": [found, found, 0, 0], "resting": resting}));
    golden::assert_looks_like(&rig.frame(), "hangman-race");
    rig.release(Seat::THREE, Button::A);
    race_to(&mut rig, Seat::THREE, absent.next().unwrap());
    rig.tap(Seat::THREE, Button::A);
    rig.wait(55);
    assert_status(&rig, &json!({"misses": 2, "resting": [false, false, true, false]}));
    rig.wait(58 * 60);
    assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| &end.places)), [&[1, 1, 3, 3]]);
}

/// Each seat's share of the wins in races between normal computers, in percent.
fn shares_of_races(players: usize, seeds: std::ops::Range<u64>) -> Vec<usize> {
    let label = label();
    let mut wins = vec![0; players];
    for seed in seeds {
        let places = vec![Place::Computer(Skill::Normal); players];
        let mut rig = Rig::short_round(&label, seed, &places).unwrap();
        while rig.wait(1).outcome.is_none() {}
        for seat in rig.outcomes()[0].winners.iter() {
            wins[seat.index()] += 1;
        }
    }
    println!("{players} players: wins {wins:?}");
    wins.iter().map(|won| 100 * won / wins.iter().sum::<usize>()).collect()
}

#[test]
fn every_seat_wins_some_races() {
    let shares = shares_of_races(4, 0..40);
    assert!(shares.iter().all(|&share| share >= 10), "{shares:?}");
}

#[test]
#[ignore = "plays 1800 races"]
fn no_seat_is_favoured_in_a_race() {
    for players in 2..=4 {
        let shares = shares_of_races(players, 1000..1600);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 5), "{shares:?}");
    }
}

fn medals(rig: &Rig) -> Vec<(u8, &str)> {
    let medals = rig.awards().iter().filter_map(|award| match &award.feat {
        Feat::Medal(id) => Some((award.seat.number(), id.as_str())),
        _ => None,
    });
    medals.collect()
}

/// The word, from a look into the save.
fn peek(rig: &mut Rig) -> String {
    let saved: Value = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    saved["phase"]["guessing"]["word"].as_str().unwrap().into()
}

#[test]
fn nothing_on_screen_or_in_the_status_depends_on_the_letters_of_a_typed_secret() {
    let [mut one, mut other] = [0; 2].map(|_| game(&Options::default().with("mode", "secret")));
    for (a, b) in "Zebra".chars().zip("quick".chars()) {
        one.type_text(&a.to_string());
        other.type_text(&b.to_string());
        assert!(one.frame() == other.frame() && one.status() == other.status());
    }
    assert!(one.wait(1).wishes.contains(&Wish::TextEntry));
    one.tap(Seat::ONE, Button::A);
    one.type_text("cdfghijk");
    assert_eq!(medals(&one), [(1, "stumper")]);
}

#[test]
fn the_whole_word_scores_double_and_a_wrong_one_is_a_miss_that_tells_nothing() {
    let mut rig = game(&list("Crème brûlée").with("mode", "solve").with("players", 2));
    rig.type_text("e");
    rig.tap(Seat::ONE, Button::X);
    rig.type_text("crmb");
    rig.tap(Seat::ONE, Button::X);
    assert_status(&rig, &json!({"attempt": "CRMB", "misses": 0}));
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "hangman-solving");
    rig.type_text("ruf");
    rig.tap(Seat::ONE, Button::A);
    assert_status(&rig, &json!({"attempt": null, "misses": 1, "turn": 2, "guesses": ["E"]}));
    rig.tap(Seat::TWO, Button::X);
    rig.type_text("x");
    rig.tap(Seat::TWO, Button::B);
    rig.tap(Seat::TWO, Button::B);
    assert_status(&rig, &json!({"attempt": null, "misses": 1, "turn": 2}));
    rig.tap(Seat::TWO, Button::X);
    rig.type_text("crème brulee");
    rig.tap(Seat::TWO, Button::A);
    assert_status(&rig, &json!({"state": "won", "scores": [4, 2 * 7 + 3]}));
    assert_eq!(medals(&rig), [(2, "mind_reader")]);
}

#[test]
fn a_match_goes_on_until_it_has_a_winner_and_is_one_round() {
    let mut rig = game(&list("lamp").with("best_of", 3).with("players", 2));
    for (guesses, wins) in [("lamp", [1, 0]), ("lbcdefghi", [1, 1]), ("bcdefghi", [1, 1])] {
        rig.type_text(guesses);
        assert_status(&rig, &json!({"wins": wins, "winner": null}));
        assert!(rig.outcomes().is_empty() && !rig.cartridge().is_finished());
        rig.tap(Seat::ONE, Button::X);
    }
    rig.type_text("bcdefghlamp");
    rig.wait(40);
    golden::assert_looks_like(&rig.frame(), "hangman-match");
    assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| &end.places)), [&[1, 2]]);
    assert_eq!(medals(&rig), [(1, "flawless"), (1, "close_call"), (1, "champion")]);
    assert!(rig.cartridge().is_finished());
    rig.tap(Seat::TWO, Button::A);
    assert_status(&rig, &json!({"wins": [0, 0], "scores": [0, 0], "state": "playing"}));
}

#[test]
fn alone_a_match_is_against_the_crow() {
    let mut rig = game(&list("ox").with("best_of", 3).with("misses", 3));
    for (guesses, winner) in [("abc", "the crow"), ("ox", "Player 1"), ("abc", "the crow")] {
        rig.type_text(guesses);
        rig.wait(30);
        assert!(rig.transcript().strings().join("|").contains(&format!("A star for {winner}")));
        rig.tap(Seat::ONE, Button::A);
    }
    assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| end.winners.len())), [0]);
}

#[test]
fn computers_dare_the_whole_word_and_finish_a_match() {
    let options = Options::default().with("best_of", 5).with("players", 2).with("bots", 2);
    let mut rig = game(&options.with("skill", "hard"));
    let mut has_dared = false;
    for _ in 0..1000 {
        rig.wait(10);
        has_dared |= rig.status()["attempt"].is_string();
    }
    assert!(has_dared && rig.outcomes()[0].winners.len() == 1);
}

#[test]
fn the_word_of_the_day_follows_the_date_and_not_the_seed() {
    let options = Options::default().with("daily", "on");
    let label = label();
    let day = Date::new(2026, 3, 14).unwrap();
    let word = |seed, date| {
        let mut rig = Rig::new(&label, seed, &options).unwrap();
        rig.set_date(date);
        rig.wait(1);
        peek(&mut rig)
    };
    let words: BTreeSet<_> = (-100..100).map(|days| word(1, day.plus(days))).collect();
    assert_eq!(words.len(), 200);
    assert_eq!(word(2, day), word(3, day));

    let mut rig = game(&options);
    rig.set_date(day);
    rig.type_text("q");
    // Midnight does not take a word away, and the next is that of the new day.
    rig.set_date(day.plus(1));
    rig.type_text(&word(1, day));
    assert_eq!((rig.outcomes()[0].day, &medals(&rig)[..]), (Some(day), &[(1, "daily")][..]));
    let result =
        |seat, date, won, days| DailyResult::new(date, &Player::guest(seat), won, None, days);
    rig.set_daily_results(vec![
        result(Seat::ONE, day, true, 12),
        result(Seat::TWO, day, false, 0),
        result(Seat::THREE, day.plus(-1), true, 3),
    ]);
    rig.wait(40);
    golden::assert_looks_like(&rig.frame(), "hangman-daily");
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(peek(&mut rig), word(1, day.plus(1)));
    rig.type_text(&word(1, day.plus(1)));
    rig.tap(Seat::ONE, Button::X);
    assert_status(&rig, &json!({"day": null, "state": "playing"}));

    let mut rig = game(&options);
    rig.set_date(day);
    rig.set_daily_results(vec![result(Seat::ONE, day, false, 0)]);
    rig.wait(1);
    assert!(rig.transcript().strings().join("|").contains("Only your first try counted"));
}

#[test]
fn every_picture_is_drawn_and_its_word_can_be_spelt_by_pad_in_both_languages() {
    let options = Options::default().with("mode", "pictures");
    let pictures = ["english", "german"].map(|language| {
        let mut rig = game(&options.clone().with("words", language));
        let mut pictures = BTreeSet::new();
        for _ in 0..rig.status()["words"].as_u64().unwrap() {
            let frame = rig.frame();
            let canvas = (93..141).flat_map(|x| (55..103).map(move |y| (x, y)));
            pictures.insert(Vec::from_iter(canvas.map(|at| frame.get(at).unwrap().channels())));
            let word = peek(&mut rig).to_uppercase().replace('Ü', "U");
            for step in 0..16 {
                if rig.status()["state"] == "won" {
                    break;
                }
                if rig.status()["cursor"].as_str().is_some_and(|key| word.contains(key)) {
                    rig.tap(Seat::ONE, Button::A);
                }
                rig.tap(Seat::ONE, if step == 6 { Button::Down } else { Button::Right });
            }
            assert_status(&rig, &json!({"state": "won", "misses": 0}));
            rig.tap(Seat::ONE, Button::X);
        }
        pictures
    });
    assert!(pictures[0].len() == 32 && pictures[0] == pictures[1]);
    let mut rig = game(&options);
    let word = peek(&mut rig);
    rig.type_text(&word[..1]);
    rig.wait(60);
    golden::assert_looks_like(&rig.frame(), "hangman-pictures");
}

#[test]
fn child_mode_chooses_the_gentle_scene_which_is_also_an_option() {
    let mut chosen = game(&list("banana").with("theme", "gentle"));
    let mut child = game(&list("banana"));
    for rig in [&mut chosen, &mut child] {
        rig.type_text("axy");
        rig.wait(20);
    }
    let scene = |rig: &Rig| {
        let frame = rig.frame();
        Vec::from_iter((0..180).flat_map(|y| (0..320).map(move |x| (x, y))).map(|at| frame.get(at)))
    };
    assert!(scene(&chosen) != scene(&child));
    child.set_child_mode(true);
    assert!(scene(&chosen) == scene(&child));
    child.wait(1);
    golden::assert_looks_like(&child.frame(), "hangman-gentle");
}

#[test]
fn no_list_is_offered_to_a_child_or_with_the_word_of_the_day() {
    for (daily, child_mode, is_offered) in
        [("off", false, true), ("off", true, false), ("on", false, false)]
    {
        let mut rig = game(&list("banana").with("daily", daily));
        rig.set_child_mode(child_mode);
        for letters in ["b", "an"] {
            rig.type_text(letters);
            assert_eq!(rig.transcript().strings().contains(&"Load list"), is_offered);
            let wishes = rig.tap(Seat::ONE, Button::Y).wishes;
            assert_eq!(wishes.contains(&Wish::EditOption("words".into())), is_offered);
        }
        let hints = rig.cartridge().hints();
        assert_eq!(hints.iter().any(|hint| hint.control == Button::Y.into()), is_offered);
    }
}

#[test]
fn solving_warns_of_what_a_wrong_word_costs() {
    let mut rig = game(&list("banana").with("mode", "solve"));
    rig.tap(Seat::ONE, Button::X);
    for letters in ["t", "omato"] {
        rig.type_text(letters);
        assert!(rig.transcript().strings().join(" ").contains("costs a heart"));
    }
}

#[test]
fn every_new_way_to_play_conforms_and_is_finished_by_the_computer() {
    let ways = [
        Options::default().with("mode", "solve").with("players", 2),
        Options::default().with("mode", "pictures").with("daily", "on"),
        Options::default().with("mode", "secret").with("best_of", 3),
    ];
    for options in ways {
        assert_eq!(one_way::conform_with(label(), &options), Ok(()));
        let mut rig = game(&options);
        for seat in Seat::ALL {
            rig.player(seat).pilot = Pilot::Computer(Skill::Normal);
        }
        rig.wait(8000);
        assert!(!rig.outcomes().is_empty(), "{options:?}");
    }
}
