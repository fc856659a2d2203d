//! Saving and resuming.

use super::*;
use crate::party::label;
use crate::testing::conform;

#[test]
fn the_cup_keeps_the_promises_of_a_cartridge() {
    assert_eq!(conform(&label(&shelf())), Ok(()));
}

#[test]
fn a_cup_resumed_at_any_moment_goes_on_alike() {
    let cup = label(&shelf());
    let options = table(3, 2).with("bots", 3);
    let mut rig = Rig::new(&cup, 1, &options).unwrap();
    let mut states = Vec::new();
    for _ in 0..120 {
        let mut heir = Rig::new(&cup, 2, &options).unwrap();
        heir.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
        rig.wait(17);
        heir.wait(17);
        assert_eq!(heir.cartridge().save(), rig.cartridge().save());
        assert!(heir.frame() == rig.frame());
        states.push(rig.status()["state"].clone());
    }
    for state in ["lobby", "briefing", "round", "scores", "over"] {
        assert!(states.contains(&json!(state)), "never {state}");
    }
}

#[test]
fn a_cup_can_be_wound_back_within_a_round_and_into_an_earlier_one() {
    let mut rig = lobby(&table(2, 3));
    let before = begin_round(&mut rig);
    let saved = rig.cartridge().save().unwrap();
    rig.tap(Seat::ONE, Button::X);
    rig.cartridge().restore(&saved).unwrap();
    assert_eq!(rig.status(), before);
    play_round(&mut rig, &[1]);
    begin_round(&mut rig);
    rig.cartridge().restore(&saved).unwrap();
    assert_eq!(rig.status(), before);
}

#[test]
fn a_file_that_vanished_costs_its_round_but_not_the_cup() {
    let with_file = label(&[dash("one"), dash("words.txt")]);
    let mut rig = Rig::new(&with_file, 0, &table(2, 5).with("words.txt", "on")).unwrap();
    while begin_round(&mut rig)["playing"] != "words.txt" {
        play_round(&mut rig, &[1]);
    }
    let mut heir = Rig::new(&label(&[dash("one")]), 0, &table(2, 5)).unwrap();
    heir.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
    let then = rig.status();
    let now = begin_round(&mut heir);
    assert_eq!(now["playing"], "one");
    assert_eq!((&now["round"], &now["points"]), (&then["round"], &then["points"]));
}

#[test]
fn a_round_from_a_newer_release_is_refused() {
    let mut newer = Rig::new(&label(&[dash("one").state_version(2)]), 0, &table(2, 5)).unwrap();
    begin_round(&mut newer);
    let mut older = Rig::new(&label(&[dash("one")]), 0, &table(2, 5)).unwrap();
    let fault = older.cartridge().restore(&newer.cartridge().save().unwrap()).unwrap_err();
    assert!(fault.to_string().contains("newer release"));
    assert_eq!(older.status()["state"], "lobby");
}
