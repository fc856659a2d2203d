//! Secret words, solving, matches, the word of the day, and play for children.

use super::*;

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
