//! Quick Draw.

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Label, Place, Seat, Skill};
use serde_json::{Value as Json, json};

use crate::child::{self, Habit};
use crate::golden::assert_looks_like;
use crate::play::{assert_keeps_the_promises, has_medal, play_out, started, win_shares};
use crate::walk::{self, boot};

const WINDOWS: [&str; 3] = ["left", "middle", "right"];

fn label() -> Label {
    walk::label("quickdraw")
}

fn people(count: usize) -> Rig {
    started(&label(), 1, &vec![Place::Human; count])
}

fn window_of(status: &Json, is_wanted: bool) -> Option<usize> {
    let shows = |it: &Json| !it.is_null() && (it == "bandit" || it == "chief") == is_wanted;
    status["windows"].as_array()?.iter().position(shows).filter(|_| status["shutters"] == "open")
}

/// Waits for the shutters to open on a bandit, or on townsfolk.
fn wait_for(rig: &mut Rig, is_wanted: bool) -> usize {
    while rig.status()["shutters"] == "open" {
        rig.wait(1);
    }
    let look = |_| {
        rig.wait(1);
        window_of(&rig.status(), is_wanted)
    };
    (0..3000).find_map(look).expect("they come")
}

/// Moves a sight there, with a `pause` after each step.
fn aim(rig: &mut Rig, seat: Seat, window: usize, pause: u32) {
    let now = WINDOWS.iter().position(|&it| rig.status()["aim"][seat.index()] == it).unwrap();
    for _ in 0..now.abs_diff(window) {
        rig.tap(seat, if window < now { Button::Left } else { Button::Right });
        rig.wait(pause);
    }
}

/// It takes half a second to a second, and a quarter for each step of the sight. It falls for two
/// feints in five, and cannot wait through one rattle in ten.
fn childs_play(rig: &mut Rig, dice: &mut Dice) {
    let status = rig.status();
    let is_fooled = dice.chance(40);
    let own = WINDOWS.iter().position(|&it| status["aim"][0] == it);
    let feint = window_of(&status, false).filter(|&it| is_fooled && Some(it) == own);
    if let Some(window) = feint.or(window_of(&status, true)) {
        rig.wait(dice.between(30, 60) as u32);
        aim(rig, Seat::ONE, window, 13);
        rig.tap(Seat::ONE, Button::A);
    } else if status["shutters"] == "rattling" && dice.chance(10) {
        rig.wait(10);
        rig.tap(Seat::ONE, Button::A);
    }
    while rig.outcomes().is_empty() && rig.status()["shutters"] == status["shutters"] {
        rig.wait(3);
    }
}

#[test]
fn it_keeps_the_promises_of_a_quick_game() {
    assert_keeps_the_promises(&label());
}

#[test]
fn the_first_hit_pays_three_a_later_one_one_and_a_dead_heat_pays_both() {
    let mut rig = people(4);
    let window = wait_for(&mut rig, true);
    for seat in Seat::first(3) {
        aim(&mut rig, seat, window, 6);
    }
    aim(&mut rig, Seat::FOUR, (window + 1) % 3, 0);
    rig.press(Seat::ONE, Button::A);
    rig.tap(Seat::THREE, Button::A);
    rig.tap(Seat::TWO, Button::A);
    rig.tap(Seat::FOUR, Button::A);
    rig.wait(40);
    assert_eq!(rig.status()["score"], json!([3, 1, 3, 0]));
    assert_eq!(Seat::ALL.map(|seat| has_medal(&rig, seat, "twins")), [true, false, true, false]);
}

#[test]
fn a_shot_too_soon_costs_a_second_and_soaking_townsfolk_a_coin() {
    let mut rig = people(2);
    rig.tap(Seat::TWO, Button::A);
    assert_eq!(rig.status()["can_fire"], json!([true, false]));
    rig.wait(66);
    assert_eq!(rig.status()["can_fire"], json!([true, true]));

    let mut rig = people(2);
    for (is_wanted, coins) in [(true, 3), (false, 2)] {
        let window = wait_for(&mut rig, is_wanted);
        aim(&mut rig, Seat::ONE, window, 0);
        rig.tap(Seat::ONE, Button::A);
        rig.wait(40);
        assert_eq!(rig.status()["score"][0], coins);
    }
}

#[test]
fn a_held_direction_takes_the_sight_all_the_way() {
    let mut rig = people(2);
    rig.tap(Seat::ONE, Button::Left);
    rig.press(Seat::ONE, Button::Right);
    let sights = [5, 12].map(|ticks| {
        rig.wait(ticks);
        rig.status()["aim"][0].clone()
    });
    assert_eq!(sights, ["middle", "right"]);
}

#[test]
fn each_star_of_handicap_overtakes_a_shot_that_left_earlier() {
    for stars in 1..=3 {
        let mut rig = people(2);
        rig.player(Seat::ONE).handicap = stars - 1;
        rig.player(Seat::TWO).handicap = stars;
        let window = wait_for(&mut rig, true);
        for seat in Seat::first(2) {
            aim(&mut rig, seat, window, 6);
        }
        for seat in Seat::first(2) {
            rig.tap(seat, Button::A);
        }
        rig.wait(40);
        assert_eq!(rig.status()["score"], json!([1, 3]));
    }
}

#[test]
fn a_perfect_match_earns_its_medals_and_an_idle_one_none() {
    let mut rig = people(2);
    for _ in 0..9 {
        let window = wait_for(&mut rig, true);
        aim(&mut rig, Seat::ONE, window, 0);
        rig.tap(Seat::ONE, Button::A);
    }
    play_out(&mut rig);
    assert_eq!(rig.status()["score"], json!([8 * 3 + 6, 0]));
    for medal in ["chief", "streak", "cool", "flash", "sheriff"] {
        assert!(has_medal(&rig, Seat::ONE, medal) && !has_medal(&rig, Seat::TWO, medal), "{medal}");
    }
}

#[test]
fn a_child_sometimes_beats_easy_computers_and_a_hard_one_mostly_does() {
    assert!(child::wins(&label(), Habit(childs_play), (3, Skill::Easy), 0, 0..20) >= 5);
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
    rig.wait(86);
    assert_looks_like(&rig.frame(), "quickdraw-demonstration");
    let mut rig = started(&label(), 3, &[Place::Computer(Skill::Normal); 4]);
    wait_for(&mut rig, true);
    rig.wait(64);
    assert_looks_like(&rig.frame(), "quickdraw-play");
}
