//! A cup with quick games: their order, pairs, twists, demos, awards and medals.

use std::collections::BTreeSet;

use super::*;
use crate::cartridge::{Feat, Ticks};
use crate::party::label;
use crate::testing::conform;
use crate::ui::tunes;

fn playing(status: &Json) -> String {
    status["playing"].as_str().unwrap().to_owned()
}

fn points(status: &Json) -> Vec<u8> {
    serde_json::from_value(status["points"].clone()).unwrap()
}

#[test]
fn it_keeps_the_promises_of_a_cartridge() {
    assert_eq!(conform(&label(&mixed_shelf())), Ok(()));
}

#[test]
fn quick_and_thoughtful_games_take_turns_and_the_next_cup_has_others() {
    for seed in 0..6 {
        let mut rig = mixed(seed, &table(3, 3));
        let mut games = Vec::new();
        for _ in 0..2 {
            for _ in 0..3 {
                games.push(playing(&begin_round(&mut rig)));
                play_round(&mut rig, &[1]);
            }
            wait_for(&mut rig, "over");
            rig.wait(200);
            rig.tap(Seat::ONE, Button::Y);
        }
        let kinds: String = games.iter().map(|id| &id[..1]).collect();
        assert_eq!(kinds, "qtqqtq");
        assert_eq!(BTreeSet::from_iter(&games).len(), 6, "{games:?}");
    }
}

#[test]
fn options_that_name_one_older_game_alone_still_give_a_plain_cup_of_it() {
    let games = |options: &[(&str, &str)]| {
        let options = options.iter().fold(table(2, 5), |all, (key, on)| all.with(key, *on));
        let mut rig = mixed(0, &options);
        (rig.status()["games"].clone(), begin_round(&mut rig)["game"]["is_short"] == true)
    };
    assert_eq!(games(&[("t1", "off")]), (json!(["t2"]), false));
    assert_eq!(games(&[("t1", "off"), ("t2", "off")]).0, json!(["q1", "q2", "q3", "q4"]));
    assert_eq!(games(&[("t1", "off"), ("q1", "off")]).0, json!(["t2", "q2", "q3", "q4"]));
    let without = ["t1", "q1", "q2", "q3", "q4"].map(|id| (id, "off"));
    assert_eq!(games(&without), (json!(["t2"]), true));
}

#[test]
fn the_setup_screen_has_four_rows_and_the_lobby_remembers_its_games() {
    let cup = label(&mixed_shelf());
    let options = cup.defaults().with("bots", 1);
    assert_eq!(cup.settings.iter().filter(|setting| (setting.shown)(&options)).count(), 4);
    let mut rig = mixed(0, &table(2, 5));
    let wishes = rig.click((38, 120), crate::cartridge::Click::Left).wishes;
    let [Wish::SetOptions(switches)] = &wishes[..] else { panic!("{wishes:?}") };
    assert_eq!(mixed(0, switches).status()["games"], json!(["t2", "q1", "q2", "q3", "q4"]));
}

#[test]
fn a_cup_from_an_older_save_keeps_its_games_its_long_rounds_and_its_bytes() {
    let older = r#"{"party":{"cup":{"plan":{"games":["t1","t2"],"rounds":5},"round":0,"points":[0,0],"played":[],"first":2,"dice":{"s":[1,2,3,4]}},"stage":{"lobby":{"cursor":"start","scroll":0}},"age":0,"guests":[{"handicap":null,"away":false},{"handicap":null,"away":false},{"handicap":null,"away":false},{"handicap":null,"away":false}],"finished":0},"round":null}"#;
    let keys = |bytes: &[u8]| {
        let state: Json = serde_json::from_slice(bytes).unwrap();
        [&state, &state["party"], &state["party"]["cup"]].map(|it| it.as_object().unwrap().len())
    };
    let mut rig = mixed(0, &table(2, 5));
    rig.cartridge().restore(older.as_bytes()).unwrap();
    assert_eq!(rig.cartridge().save().unwrap(), older.as_bytes());
    for _ in 0..5 {
        let status = begin_round(&mut rig);
        assert!(playing(&status).starts_with('t') && status["game"]["is_short"] == false);
        play_round(&mut rig, &[1]);
        assert_eq!(keys(&rig.cartridge().save().unwrap()), keys(older.as_bytes()));
    }
    assert_eq!(points(&wait_for(&mut rig, "over")), [12, 6]);
}

#[test]
fn a_round_in_pairs_joins_the_leader_with_the_last() {
    let mut seen = 0;
    for seed in 0..8 {
        let mut rig = mixed(seed, &table(4, 7));
        for round in 0..7 {
            let status = begin_round(&mut rig);
            if round > 0 && playing(&status) == "q4" {
                let points = points(&status);
                let order: Vec<Seat> = serde_json::from_value(status["order"].clone()).unwrap();
                let mut pair = [order[0], order[1]].map(|seat| points[seat.index()]);
                pair.sort();
                let mut all = points.clone();
                all.sort();
                assert!(pair == [all[0], all[3]] || pair == [all[1], all[2]], "{status}");
                seen += 1;
            }
            play_round(&mut rig, &[3, 2, 1, 0]);
        }
    }
    assert!(seen >= 4);
}

#[test]
fn a_twist_comes_now_and_then_and_helps_only_those_behind() {
    let mut seen = BTreeSet::new();
    for seed in 0..8 {
        let mut rig = mixed(seed, &table(2, 10));
        let mut follows_a_twist = false;
        for round in 1..=9 {
            let before = begin_round(&mut rig);
            let twist = before["twist"].to_string();
            let stars = [Seat::ONE, Seat::TWO].map(|seat| seen_by_game(&rig, "handicaps", seat));
            let has_twist = twist != "null";
            let after = play_round(&mut rig, if has_twist { &[0, 1] } else { &[1, 0] });
            let gains = [0, 1].map(|index| points(&after)[index] - points(&before)[index]);
            let expected = match &*twist {
                "null" => ([2, 1], [0, 0]),
                r#"{"tailwind":2}"# => ([1, 2], [0, 2]),
                r#"{"double":2}"# | r#"{"hunt":1}"# => ([1, 4], [0, 0]),
                other => panic!("{other} at {before}"),
            };
            assert_eq!(json!((gains, stars)), json!(expected), "{twist}");
            assert!(!has_twist || (round >= 3 && !follows_a_twist));
            follows_a_twist = has_twist;
            seen.insert(twist);
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_card_shows_its_game_at_play_and_a_quick_one_can_be_practised() {
    let demo = |rig: &mut Rig| -> Json {
        let saved: Json = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
        serde_json::from_str(saved["demo"]["round"]["state"].as_str().unwrap()).unwrap()
    };
    let mut rig = mixed(0, &table(2, 3));
    rig.tap(Seat::ONE, Button::A);
    rig.tap(Seat::TWO, Button::B);
    rig.wait(20);
    let shown = rig.frame().get((80, 80));
    rig.wait(5);
    assert_ne!(rig.frame().get((80, 80)), shown);
    assert_eq!(demo(&mut rig)["computers"], json!([true, true]));

    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["practising"], json!([]));
    rig.tap(Seat::ONE, Button::A);
    rig.tap(Seat::TWO, Button::X);
    assert_eq!(demo(&mut rig)["actions"], 2);
    let status = rig.status();
    assert_eq!((&status["practising"], &status["ready"]), (&json!([1, 2]), &json!([1])));
    assert!(rig.awards().is_empty());

    assert_eq!(begin_round(&mut rig)["game"]["actions"], 0);
    play_round(&mut rig, &[1]);
    wait_for(&mut rig, "briefing");
    rig.tap(Seat::ONE, Button::Left);
    assert_eq!(rig.status()["practising"], json!([]));
}

#[test]
fn the_card_of_a_quick_game_shows_the_button_that_acts_in_practice() {
    let shelf = Vec::from_iter(crate::built_in().into_iter().filter(|it| it.id == "quickdraw"));
    let mut rig = Rig::new(&label(&shelf), 0, &table(2, 3)).unwrap();
    rig.tap(Seat::ONE, Button::A);
    rig.wait(30);
    assert!(rig.transcript().strings().contains(&"To practise:"));
}

#[test]
fn practice_holds_the_countdown_for_a_minute_unless_one_is_ready() {
    let seconds_on_the_card = |practiser| {
        let mut rig = mixed(0, &table(2, 3));
        rig.tap(Seat::ONE, Button::A);
        rig.tap(Seat::TWO, Button::B);
        rig.wait(20);
        rig.tap(Seat::ONE, Button::A);
        (1..200).find(|_| {
            rig.tap(practiser, Button::X);
            rig.wait(58);
            rig.status()["away"] == json!([2])
        })
    };
    assert_eq!([Seat::ONE, Seat::TWO].map(seconds_on_the_card), [Some(30), Some(90)]);
}

#[test]
fn rounds_points_and_medals_are_reported_by_the_cups_seats() {
    let mut rig = mixed(2, &table(3, 3));
    for round in 1..=3 {
        let id = playing(&begin_round(&mut rig));
        rig.tap(Seat::THREE, Button::X);
        let reported = next_report(&mut rig);
        assert_eq!(
            (reported.cartridge, reported.outcome),
            (id.clone(), Outcome::ranked(round, &[0, 0, 1]))
        );
        let award = rig.awards().last().unwrap();
        assert_eq!((award.seat, &award.cartridge), (Seat::THREE, &Some(id)));
        assert!(!rig.cartridge().is_finished());
        wait_for(&mut rig, "scores");
    }
    let over = wait_for(&mut rig, "over");
    assert_eq!(json!(rig.outcomes()[0].cup_points), over["points"]);
    let own = rig.awards().iter().filter(|award| award.cartridge.is_none());
    let medals = ["champion", "sweep"].map(|id| (Seat::THREE, Feat::Medal(id.into())));
    assert_eq!(Vec::from_iter(own.map(|award| (award.seat, award.feat.clone()))), medals);
    assert!(rig.cartridge().is_finished());
    rig.wait(200);
    rig.tap(Seat::ONE, Button::Y);
    assert!(!rig.cartridge().is_finished());
}

#[test]
fn a_comeback_and_a_sudden_death_earn_their_medals() {
    let mut rig = Rig::new(&label(&shelf()), 0, &table(2, 3)).unwrap();
    for presses in [[1, 0], [1, 0], [0, 1], [0, 1]] {
        begin_round(&mut rig);
        play_round(&mut rig, &presses);
    }
    wait_for(&mut rig, "over");
    let own = rig.awards().iter().filter(|award| award.cartridge.is_none());
    let medals = ["champion", "comeback", "nerves"].map(|id| (Seat::TWO, Feat::Medal(id.into())));
    assert_eq!(Vec::from_iter(own.map(|award| (award.seat, award.feat.clone()))), medals);
}

#[test]
fn everyone_leaves_with_an_award_that_is_true_of_them() {
    let mut rig = mixed(1, &table(4, 3).with("q4", "off"));
    for presses in [[3, 1, 2, 0], [1, 3, 2, 0], [3, 1, 2, 0]] {
        begin_round(&mut rig);
        play_round(&mut rig, &presses);
    }
    assert_eq!(
        wait_for(&mut rig, "over")["awards"],
        json!(["thumbs", "mind", "giant_slayer", "fighter"])
    );
}

#[test]
fn a_players_own_handicap_is_the_least_that_they_get() {
    let mut rig = mixed(0, &table(2, 3).with("stars1", 1).with("stars2", 3));
    for seat in [Seat::ONE, Seat::TWO] {
        rig.player(seat).handicap = 2;
    }
    begin_round(&mut rig);
    assert_eq!([Seat::ONE, Seat::TWO].map(|seat| seen_by_game(&rig, "handicaps", seat)), [2, 3]);
}

#[test]
fn the_tune_is_the_games_in_a_round_and_the_cups_around_it() {
    let mut rig = mixed(0, &table(2, 3));
    assert_eq!(rig.cartridge().tune(), Some(tunes::CUP));
    begin_round(&mut rig);
    assert_eq!(rig.cartridge().tune(), Some(tunes::PONG));
    play_round(&mut rig, &[]);
    assert_eq!(rig.cartridge().tune(), Some(tunes::CUP));
}

#[test]
fn the_lobby_adds_up_the_minutes_of_the_games_that_are_in() {
    let lasting = |seconds| dash_round().lasts(Ticks::from_seconds(seconds));
    let shelf = [
        plain("t").party_round(lasting(500).short_form(lasting(100))),
        plain("q").party_round(lasting(40).quick()),
    ];
    let minutes = |options: Options| {
        Rig::new(&label(&shelf), 0, &options).unwrap().status()["minutes"].clone()
    };
    assert_eq!(minutes(table(4, 5).with("q", "on")), 3 + 2 * 2);
    assert_eq!(minutes(table(4, 5).with("q", "off")), 5 * 2);
}
