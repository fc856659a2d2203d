//! Rope Circus.

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Label, Place, Seat, Skill};
use serde_json::json;

use crate::child::{self, Habit};
use crate::golden::assert_looks_like;
use crate::play::{assert_keeps_the_promises, has_medal, play_out, started, win_shares};
use crate::walk::{self, boot};

fn label() -> Label {
    walk::label("rope")
}

fn people(count: usize) -> Rig {
    started(&label(), 1, &vec![Place::Human; count])
}

/// Waits until the rope next leaves the top, and gives the ticks until a jump would be spot on.
fn next_swing(rig: &mut Rig) -> Option<i32> {
    let mut has_been_up = false;
    let status = loop {
        let status = rig.status();
        let angle = status["angle"].as_u64()? as u32;
        has_been_up |= angle == 0;
        let pause = match angle {
            _ if !rig.outcomes().is_empty() => return None,
            0 if status["pace"].is_null() => 20,
            0 => 1,
            _ if has_been_up => break status,
            // No rope turns more than 8 parts a tick.
            _ => ((256 - angle) / 8).max(1),
        };
        rig.wait(pause);
    };
    let in_the_first_act = match status["pace"].as_str()? {
        "slow" => 30,
        "steady" => 17,
        "quick" => 9,
        _ => 12,
    };
    Some(in_the_first_act - status["act"].as_i64()? as i32)
}

/// `seats` jump so many ropes well, and then the rope passes.
fn skip(rig: &mut Rig, seats: &[Seat], ropes: usize) {
    for _ in 0..ropes {
        let due = next_swing(rig).unwrap();
        rig.wait(due as u32);
        seats.iter().for_each(|&seat| rig.press(seat, Button::A));
        rig.wait(17);
        seats.iter().for_each(|&seat| rig.release(seat, Button::A));
    }
}

/// It allows for half of a change of pace, is off by a tenth of a second (one standard deviation),
/// and overlooks one rope in twenty.
fn childs_play(rig: &mut Rig, dice: &mut Dice) {
    let Some(due) = next_swing(rig) else { return };
    let error: i32 = (0..3).map(|_| dice.between(-6, 6)).sum();
    rig.wait(((due + 14) / 2 + error).max(0) as u32);
    if !dice.chance(5) {
        rig.tap(Seat::ONE, Button::A);
    }
}

#[test]
fn it_keeps_the_promises_of_a_quick_game() {
    assert_keeps_the_promises(&label());
}

#[test]
fn a_trip_breaks_the_stack_but_not_the_plates_that_the_bell_made_safe() {
    let mut rig = people(3);
    skip(&mut rig, &[Seat::ONE, Seat::TWO], 5);
    assert_eq!(rig.status()["score"], json!([5, 5, 0]));
    assert!(!has_medal(&rig, Seat::ONE, "solo"));
    skip(&mut rig, &[Seat::ONE], 1);
    assert_eq!(rig.status()["score"], json!([6, 0, 0]));
    assert!(has_medal(&rig, Seat::ONE, "solo"));
    skip(&mut rig, &[Seat::ONE, Seat::TWO], 4);
    skip(&mut rig, &[], 1);
    assert_eq!(rig.status()["score"], json!([8, 2, 0]));
    assert!(has_medal(&rig, Seat::ONE, "tower") && !has_medal(&rig, Seat::TWO, "tower"));
}

#[test]
fn each_star_of_handicap_saves_the_stack_once_in_each_act() {
    let mut rig = people(2);
    rig.player(Seat::ONE).handicap = 2;
    skip(&mut rig, &[Seat::ONE], 3);
    for plates in [3, 3, 0] {
        skip(&mut rig, &[], 1);
        assert_eq!(rig.status()["score"][0], plates);
    }
    skip(&mut rig, &[Seat::ONE], 3);
    assert_eq!(rig.status()["jumpers"][0]["balloons"], 2);
}

#[test]
fn every_rope_can_be_cleared_with_any_handicap() {
    let mut rig = people(4);
    for (stars, seat) in (0..).zip(Seat::ALL) {
        rig.player(seat).handicap = stars;
    }
    skip(&mut rig, &Seat::ALL, 39);
    play_out(&mut rig);
    assert_eq!(rig.status()["score"], json!([39, 39, 39, 39]));
    for medal in ["flawless", "ringmaster", "spot_on"] {
        assert!(has_medal(&rig, Seat::ONE, medal), "{medal}");
    }
    assert!(!has_medal(&rig, Seat::ONE, "comeback"));
}

#[test]
fn a_win_after_a_great_crash_earns_a_medal() {
    let mut rig = people(2);
    skip(&mut rig, &[Seat::TWO], 5);
    skip(&mut rig, &[], 1);
    skip(&mut rig, &[Seat::TWO], 2);
    assert_eq!(play_out(&mut rig).0.winners, [Seat::TWO]);
    assert!(has_medal(&rig, Seat::TWO, "comeback") && !has_medal(&rig, Seat::TWO, "flawless"));
}

#[test]
fn drumming_on_the_button_loses_to_a_normal_computer() {
    let drum = Habit(|rig, _| drop(rig.tap(Seat::ONE, Button::A)));
    assert!(child::wins(&label(), drum, (1, Skill::Normal), 0, 0..20) <= 20);
}

#[test]
fn a_child_sometimes_beats_easy_computers_and_a_hard_one_mostly_does() {
    assert!(child::wins(&label(), Habit(childs_play), (3, Skill::Easy), 0, 0..12) >= 5);
    assert!(win_shares(&label(), &[Skill::Hard, Skill::Easy], 0..10)[0] >= 75.0);
}

#[test]
#[ignore = "plays over a thousand matches"]
fn figures() {
    child::measure(&label(), Habit(childs_play), 900_000);
}

#[test]
fn it_looks_as_it_should() {
    let mut rig = boot(&label(), 3, "");
    rig.wait(166);
    assert_looks_like(&rig.frame(), "rope-demonstration");
    let mut rig = people(4);
    rig.player(Seat::FOUR).handicap = 2;
    skip(&mut rig, &Seat::ALL, 13);
    skip(&mut rig, &[Seat::ONE, Seat::THREE, Seat::FOUR], 1);
    rig.wait(6);
    assert_looks_like(&rig.frame(), "rope-play");
}
