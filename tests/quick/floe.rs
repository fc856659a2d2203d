//! Ice Floe.

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Label, Place, Point, Seat, Skill, Ticks};
use serde_json::{Value as Json, json};

use crate::child;
use crate::golden::assert_looks_like;
use crate::play::{
    assert_keeps_the_promises, edit, has_medal, hold, play_out, skip_to, started, win_shares,
};
use crate::walk::{self, boot};

const MIDDLE: Point = Point::new(160, 140);

fn label() -> Label {
    walk::label("floe")
}

fn place(status: &Json, seat: Seat) -> Point {
    serde_json::from_value(status["skaters"][seat.index()].clone()).unwrap()
}

fn is(rig: &Rig, seat: Seat, what: &str) -> bool {
    rig.status()["skaters"][seat.index()][what] == true
}

/// People who stand that many pixels to the right of the middle, on a new floe.
fn standing_at(places: &[i32]) -> Rig {
    let mut rig = started(&label(), 1, &vec![Place::Human; places.len()]);
    edit(&mut rig, |game| {
        for (index, x) in places.iter().enumerate() {
            game["series"]["bout"]["skaters"][index]["at"] = json!({ "x": x * 256, "y": 0 });
        }
    });
    rig
}

/// It runs at the nearest rival, and turns back only when it teeters.
fn childs_aim(status: &Json, _: &mut Dice) -> Point {
    let own = place(status, Seat::ONE);
    let skaters = status["skaters"].as_array().unwrap();
    let rivals =
        Seat::first(skaters.len()).skip(1).filter(|it| skaters[it.index()]["on_ice"] == true);
    let nearest =
        rivals.map(|seat| place(status, seat) - own).min_by_key(|way| way.x.abs() + way.y.abs());
    let way = nearest.filter(|_| skaters[0]["teetering"] == false).unwrap_or(MIDDLE - own);
    Point::new(way.x / 8, way.y / 8)
}

#[test]
fn it_keeps_the_promises_of_a_quick_game() {
    assert_keeps_the_promises(&label());
}

#[test]
fn a_charge_aims_by_itself_and_a_splash_scores_twice_for_the_pusher() {
    let mut rig = standing_at(&[68, 103, -40]);
    rig.tap(Seat::ONE, Button::A);
    rig.wait(70);
    assert!(is(&rig, Seat::ONE, "on_ice") && !is(&rig, Seat::TWO, "on_ice"));
    assert_eq!(rig.status()["score"], json!([2, 0, 1]));
    assert!(has_medal(&rig, Seat::ONE, "splash"));
}

#[test]
fn each_star_of_handicap_shortens_the_slide_after_a_blow() {
    let slides = [0, 1, 2, 3].map(|stars| {
        let mut rig = standing_at(&[-30, 0]);
        rig.player(Seat::TWO).handicap = stars;
        rig.tap(Seat::ONE, Button::A);
        rig.wait(100);
        place(&rig.status(), Seat::TWO).x
    });
    assert!(slides.is_sorted_by(|more, less| more > less), "{slides:?}");
}

#[test]
fn two_charges_that_meet_throw_both_back() {
    let mut rig = standing_at(&[-25, 25]);
    for seat in Seat::first(2) {
        rig.press(seat, Button::A);
    }
    rig.wait(90);
    let [one, two] = [Seat::ONE, Seat::TWO].map(|seat| place(&rig.status(), seat).x - MIDDLE.x);
    assert!(one < -25 && (one + two).abs() <= 1, "{one} {two}");
    assert!(Seat::first(2).all(|seat| has_medal(&rig, seat, "clash")));
}

#[test]
fn whoever_walks_to_the_rim_teeters_and_can_turn_back() {
    for turns_back in [true, false] {
        let mut rig = standing_at(&[100, 0, -40]);
        rig.press(Seat::ONE, Button::Right);
        (0..90).find(|_| rig.wait(1).rumbles.len() == 1).expect("it reaches the rim");
        rig.wait(20);
        assert!(is(&rig, Seat::ONE, "teetering"));
        hold(&mut rig, Seat::ONE, Point::new(if turns_back { -1 } else { 1 }, 0), false);
        rig.wait(50);
        assert_eq!(is(&rig, Seat::ONE, "on_ice"), turns_back);
    }
}

#[test]
fn a_swimmer_throws_snowballs_and_scores_with_them() {
    let mut rig = standing_at(&[-145, 0, -95]);
    rig.wait(50);
    assert_eq!(rig.status()["score"], json!([0, 1, 1]));
    let before = place(&rig.status(), Seat::THREE);
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["snowballs"], 1);
    rig.wait(60);
    assert!(place(&rig.status(), Seat::THREE).x > before.x + 10);
}

#[test]
fn a_snowball_that_ends_in_a_splash_earns_a_point_and_a_medal() {
    let mut rig = standing_at(&[-145, 0, -40]);
    rig.wait(50);
    edit(&mut rig, |game| {
        let skaters = &mut game["series"]["bout"]["skaters"];
        skaters[0]["at"] = json!({ "x": 45 * 256, "y": -70 * 256 });
        skaters[1]["at"] = json!({ "x": 110 * 256, "y": 0 });
    });
    rig.tap(Seat::ONE, Button::A);

    rig.wait(80);
    assert_eq!(rig.status()["score"], json!([1, 1, 2]));
    assert!(has_medal(&rig, Seat::ONE, "snowball") && !has_medal(&rig, Seat::ONE, "splash"));
}

#[test]
fn the_last_push_of_a_match_can_earn_three_more_medals() {
    for is_deserved in [true, false] {
        let mut rig = standing_at(&[68, 103]);
        edit(&mut rig, |game| {
            let record = &mut game["series"]["records"][0];
            record["points"] = json!(99);
            record["falls"] = json!(u8::from(!is_deserved));
            record["pushes_in_bout"] = json!(1 + u8::from(is_deserved));
            record["has_teetered_in_bout"] = json!(is_deserved);
        });
        skip_to(&mut rig, Ticks::from_seconds(45));
        rig.tap(Seat::ONE, Button::A);
        play_out(&mut rig);
        assert_eq!(
            ["sweep", "brink", "dry"].map(|id| has_medal(&rig, Seat::ONE, id)),
            [is_deserved; 3]
        );
    }
}

#[test]
fn the_result_card_says_why_equal_scores_have_different_places() {
    for pushes in [0, 1] {
        let mut rig = standing_at(&[-30, 30]);
        edit(&mut rig, |game| game["series"]["records"][1]["pushes"] = json!(pushes));
        skip_to(&mut rig, Ticks::from_seconds(49));
        assert_eq!(play_out(&mut rig).0.places, [1 + pushes, 1]);
        rig.wait(60);
        assert_eq!(rig.transcript().strings().contains(&"Tied? More pushes win."), pushes > 0);
    }
}

#[test]
fn the_floe_melts_under_people_who_do_nothing_and_a_new_one_comes() {
    let mut rig = started(&label(), 1, &[Place::Human; 2]);
    let plates = |rig: &Rig| rig.status()["plates"].as_u64().unwrap();
    let whole = plates(&rig);
    let counts = [0; 25].map(|_| {
        rig.wait(60);
        plates(&rig)
    });
    assert!(counts.windows(2).any(|pair| pair[0] < whole / 2 && pair[1] == whole), "{counts:?}");
    play_out(&mut rig);
}

#[test]
fn a_child_sometimes_beats_easy_computers_and_a_hard_one_mostly_does() {
    assert!(child::wins(&label(), childs_aim, (3, Skill::Easy), 0, 0..20) >= 10);
    assert!(win_shares(&label(), &[Skill::Hard, Skill::Easy], 0..10)[0] >= 75.0);
}

#[test]
#[ignore = "plays over a thousand matches"]
fn figures() {
    child::measure(&label(), childs_aim, 900_000);
}

#[test]
fn it_looks_as_it_should() {
    let mut rig = boot(&label(), 3, "");
    rig.wait(100);
    assert_looks_like(&rig.frame(), "floe-demonstration");
    let mut rig = started(&label(), 3, &[Place::Computer(Skill::Normal); 4]);
    rig.wait(420);
    assert_looks_like(&rig.frame(), "floe-play");
    play_out(&mut rig);
    rig.wait(60);
    assert_looks_like(&rig.frame(), "floe-result");
}
