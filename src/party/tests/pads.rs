//! Four people with two pads, and the computer as a stand-in.

use super::*;
use crate::party::label;

const PADS: [Seat; 2] = [Seat::ONE, Seat::TWO];

fn turn(rig: &mut Rig) -> Option<u8> {
    rig.cartridge().turn().map(Seat::number)
}

/// Presses A on both pads by turns until a round is on.
fn begin_with_two_pads(rig: &mut Rig) -> Json {
    let begins = PADS.into_iter().cycle().take(80).any(|pad| {
        rig.tap(pad, Button::A);
        rig.status()["state"] == "round"
    });
    assert!(begins, "stuck at {}", rig.status());
    rig.status()
}

#[test]
fn one_pad_readies_the_next_person_and_the_turn_says_who() {
    let mut rig = lobby(&table(4, 3));
    rig.tap(Seat::ONE, Button::A);
    let mut turns = Vec::new();
    for pad in [Seat::TWO, Seat::ONE, Seat::ONE] {
        rig.tap(pad, Button::A);
        turns.push(turn(&mut rig).unwrap());
    }
    turns[1..].sort();
    assert_eq!(turns, [1, 3, 4]);
    rig.tap(Seat::TWO, Button::A);
    let status = rig.status();
    assert_eq!(status["game"]["computers"], json!([false, false, false, false]));
    assert_eq!((&status["sharing"], &status["heat"]), (&json!([3, 4]), &Json::Null));
    assert_eq!(json!(turn(&mut rig)), status["order"][0]);
}

#[test]
fn a_game_for_all_at_once_is_played_in_heats_and_scored_as_one_round() {
    let mut rig = mixed(0, &table(4, 3).with("q4", "off"));
    let computers = |rig: &Rig| Seat::ALL.map(|seat| seen_by_game(rig, "computers", seat));
    assert_eq!(begin_with_two_pads(&mut rig)["heat"]["number"], 1);
    assert_eq!(computers(&rig), [false, false, true, true]);
    rig.tap(Seat::ONE, Button::X);
    wait_for(&mut rig, "briefing");
    assert_eq!((turn(&mut rig), &rig.status()["points"]), (Some(3), &json!([0, 0, 0, 0])));
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["ready"], json!([]), "a late press of the first heat");

    assert_eq!(begin_with_two_pads(&mut rig)["heat"]["number"], 2);
    assert_eq!(
        (computers(&rig), turn(&mut rig)),
        ([true, true, false, false].map(Json::from), None)
    );
    assert_eq!(rig.tap(Seat::TWO, Button::X).rumbles, [(Seat::TWO, Rumble::Hit)]);
    assert_eq!(seen_by_game(&rig, "presses", Seat::FOUR), 1);
    assert_eq!(next_report(&mut rig).outcome, Outcome::ranked(1, &[1, 0, 0, 1]));
    assert_eq!(wait_for(&mut rig, "scores")["points"], json!([4, 2, 2, 4]));
}

#[test]
fn leaders_without_pads_borrow_those_of_the_others_for_sudden_death() {
    let shelf = [
        plain("q").party_round(dash_round().quick()),
        plain("decider").tie_break(dash_round().all_at_once()),
    ];
    let mut rig = Rig::new(&label(&shelf), 0, &table(4, 1)).unwrap();
    begin_with_two_pads(&mut rig);
    let mut saved: Json = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    saved["party"]["cup"]["points"] = json!([0, 0, 5, 5]);
    rig.cartridge().restore(saved.to_string().as_bytes()).unwrap();
    wait_for(&mut rig, "briefing");
    begin_with_two_pads(&mut rig);
    wait_for(&mut rig, "scores");
    let status = begin_with_two_pads(&mut rig);
    assert_eq!((&status["sudden_death"], &status["heat"]["of"]), (&json!(true), &json!(1)));
    play_round(&mut rig, &[0, 1]);
    assert_eq!(wait_for(&mut rig, "over")["winner"], 4);
}

#[test]
fn two_pads_play_a_whole_cup_that_can_be_resumed_anywhere() {
    let options = table(4, 5);
    let mut rig = mixed(3, &options);
    for pad in PADS.into_iter().cycle().take(400) {
        if rig.status()["state"] == "over" {
            break;
        }
        rig.tap(pad, Button::A);
        rig.wait(25);
        let mut heir = mixed(9, &options);
        heir.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
        assert_eq!(heir.status(), rig.status());
        assert_eq!(rig.status()["away"], json!([]));
    }
    assert_eq!(rig.outcomes()[0].absent, []);
}

#[test]
fn there_are_no_heats_once_everyone_has_picked_up_a_pad() {
    let mut rig = mixed(0, &table(2, 3));
    for _ in 0..3 {
        rig.tap(Seat::ONE, Button::A);
    }
    assert_eq!(rig.status()["heat"]["of"], 2);
    rig.tap(Seat::TWO, Button::B);
    assert_eq!(begin_round(&mut rig)["heat"], Json::Null);
}

#[test]
fn a_stand_in_is_shown_and_wins_nothing_for_its_person() {
    let rigged = PartyRound::new("", Vec::new(), |_, players, _| {
        let presses = vec![0; players];
        Ok(Booted::new(Dash { presses, computers_win: true, ..Dash::default() }))
    });
    let cup = label(&[plain("q").party_round(rigged.quick())]);
    let mut rig = Rig::new(&cup, 0, &table(2, 1)).unwrap();
    rig.tap(Seat::ONE, Button::A);
    rig.tap(Seat::ONE, Button::A);
    wait_for(&mut rig, "round");
    rig.wait(1);
    assert_eq!(seen_by_game(&rig, "stand_ins", Seat::TWO), true);
    assert!(rig.transcript().strings().contains(&"The computer plays for Player 2"));
    let round = next_report(&mut rig).outcome;
    assert_eq!((round.places, round.winners, round.absent), (vec![2, 1], vec![], vec![Seat::TWO]));
    assert_eq!(wait_for(&mut rig, "scores")["points"], json!([2, 2]));
    rig.player(Seat::ONE).pilot = Pilot::Computer(crate::cartridge::Skill::Easy);
    assert_eq!(wait_for(&mut rig, "over")["awards"][1], Json::Null);
    assert_eq!(rig.outcomes()[0].absent, [Seat::TWO]);
    assert!(rig.awards().iter().all(|award| award.seat == Seat::ONE));
}

#[test]
fn someone_without_a_pad_can_be_called_back() {
    let mut rig = lobby(&table(2, 3));
    rig.tap(Seat::ONE, Button::A);
    rig.tap(Seat::ONE, Button::A);
    wait_for(&mut rig, "scores");
    assert_eq!(wait_for(&mut rig, "briefing")["away"], json!([2]));
    rig.wait(200);
    for button in [Button::Y, Button::A, Button::A] {
        rig.tap(Seat::ONE, button);
    }
    assert_eq!(rig.status()["game"]["computers"], json!([false, false]));
}
