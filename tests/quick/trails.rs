//! Light Trails.

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Direction, Label, Place, Point, Seat, Skill, Ticks};
use serde_json::{Value as Json, json};

use crate::child;
use crate::golden::assert_looks_like;
use crate::play::{
    assert_keeps_the_promises, edit, has_medal, hold, play_out, skip_to, started, win_shares,
};
use crate::walk::{self, boot};

/// The ticks for one cell, early in a match.
const PACE: u32 = 10;

fn label() -> Label {
    walk::label("trails")
}

fn car(rig: &Rig, seat: Seat) -> Json {
    rig.status()["cars"][seat.index()].clone()
}

fn cell(car: &Json) -> Point {
    serde_json::from_value(car["cell"].clone()).unwrap()
}

/// People at those columns and rows, with the stars out of their way.
fn driving(cars: &[(i32, i32, &str)]) -> Rig {
    let mut rig = started(&label(), 1, &vec![Place::Human; cars.len()]);
    edit(&mut rig, |game| {
        for (index, (x, y, facing)) in cars.iter().enumerate() {
            let rider = &mut game["rink"]["bodies"][index]["rider"];
            rider["from"] = json!(29 * y + x);
            rider["cell"] = json!(29 * y + x);
            rider["trail"] = json!([29 * y + x]);
            rider["facing"] = json!(facing);
        }
        game["rink"]["stars"] = json!([{ "cell": 27, "age": 0 }, { "cell": 434, "age": 0 }]);
    });
    rig
}

/// The second car lays a wall across the path of the first, which reaches it after five cells.
fn cut_off() -> Rig {
    driving(&[(2, 3, "right"), (8, 1, "down"), (1, 13, "right")])
}

/// It makes for the nearest star, and swerves to either side of a wall that it sees close ahead.
fn childs_aim(status: &Json, dice: &mut Dice) -> Point {
    let car = &status["cars"][0];
    if car["clear_ahead"].as_u64().is_some_and(|cells| cells < 4) {
        let ahead = serde_json::from_value::<Direction>(car["facing"].clone()).unwrap().offset();
        return Point::new(ahead.y, ahead.x) * if dice.chance(50) { 1 } else { -1 };
    }
    let stars: Vec<Point> = serde_json::from_value(status["stars"].clone()).unwrap();
    let way = stars.iter().map(|&star| star - cell(car)).min_by_key(|it| it.x.abs() + it.y.abs());
    way.map(|it| if it.x.abs() > it.y.abs() { Point { y: 0, ..it } } else { Point { x: 0, ..it } })
        .unwrap()
}

#[test]
fn it_keeps_the_promises_of_a_quick_game() {
    assert_keeps_the_promises(&label());
}

#[test]
fn a_crash_scores_three_for_the_light_and_one_for_the_others() {
    let mut rig = cut_off();
    rig.wait(7 * PACE);
    assert_eq!(car(&rig, Seat::ONE)["ghost"], true);
    assert_eq!(rig.status()["score"], json!([0, 3, 1]));
    assert!(has_medal(&rig, Seat::TWO, "catch"));
}

#[test]
fn a_late_turn_still_saves_a_car_and_stars_of_handicap_allow_a_later_one() {
    for (stars, late, crashes) in [(0, 12, false), (0, 30, true), (2, 30, false)] {
        let mut rig = cut_off();
        rig.player(Seat::ONE).handicap = stars;
        rig.wait(5 * PACE + late);
        rig.tap(Seat::ONE, Button::Down);
        rig.wait(2 * PACE);
        assert_eq!(car(&rig, Seat::ONE)["ghost"], crashes, "{stars} stars, {late} ticks late");
    }
}

#[test]
fn a_hop_clears_a_wall_and_must_then_recharge() {
    let mut rig = cut_off();
    rig.wait(4 * PACE + 5);
    rig.tap(Seat::ONE, Button::A);
    rig.wait(PACE);
    let car = car(&rig, Seat::ONE);
    assert_eq!((cell(&car), &car["can_hop"]), (Point::new(9, 3), &json!(false)));
    assert!(has_medal(&rig, Seat::ONE, "leap"));
}

#[test]
fn two_quick_taps_make_a_u_and_so_does_steering_back() {
    for taps in [&[Button::Down, Button::Left][..], &[Button::Left]] {
        let mut rig = driving(&[(5, 3, "right"), (1, 13, "right")]);
        rig.wait(2);
        for &button in taps {
            rig.tap(Seat::ONE, button);
        }
        rig.wait(2 * PACE);
        assert_eq!(cell(&car(&rig, Seat::ONE)), Point::new(5, 4), "{taps:?}");
    }
}

#[test]
fn a_held_diagonal_turns_once() {
    let mut rig = driving(&[(5, 3, "right"), (1, 13, "right")]);
    hold(&mut rig, Seat::ONE, Point::new(1, 1), false);
    rig.wait(4 * PACE);
    assert_eq!(cell(&car(&rig, Seat::ONE)), Point::new(5, 7));
}

#[test]
fn two_who_want_one_cell_both_crash() {
    let mut rig = driving(&[(4, 3, "right"), (8, 3, "left")]);
    rig.wait(4 * PACE);
    assert_eq!(rig.status()["score"], json!([1, 1]));
}

#[test]
fn a_ghost_eats_light_and_lands_where_it_has_flown() {
    let mut rig = driving(&[(2, 0, "up"), (1, 2, "right")]);
    rig.wait(60);
    hold(&mut rig, Seat::ONE, Point::new(0, 1), false);
    rig.wait(40);
    hold(&mut rig, Seat::ONE, Point::default(), false);
    let rival = car(&rig, Seat::TWO);
    assert_eq!(rival["trail"], cell(&rival).x - 1);
    rig.wait(120);
    let own = car(&rig, Seat::ONE);
    assert_eq!((cell(&own), &own["ghost"]), (Point::new(2, 6), &json!(false)));
}

#[test]
fn a_star_is_taken_in_passing_and_comes_back_elsewhere() {
    let mut rig = driving(&[(24, 1, "right"), (1, 13, "right")]);
    rig.wait(3 * PACE);
    assert_eq!(rig.status()["score"], json!([1, 0]));
    assert_ne!(rig.status()["stars"][0], json!({ "x": 27, "y": 0 }));
}

#[test]
fn the_counting_medals_come_at_their_counts_and_not_before() {
    for short in [0, 1] {
        let mut rig = driving(&[(25, 1, "right"), (1, 13, "right"), (1, 8, "right")]);
        edit(&mut rig, |game| {
            let rink = &mut game["rink"];
            rink["records"][0] = json!({ "points": 0, "stars": 7 - short, "crashes": short });
            rink["bodies"][1]["rider"]["trail"] = (0..98 - short).map(|cell| 145 + cell).collect();
            let at = json!({ "x": 5, "y": 55 });
            rink["bodies"][2] =
                json!({ "ghost": { "at": at, "age": 50, "wreck": [], "eaten": 14 - short } });
            rink["bodies"][1]["rider"]["trail"].as_array_mut().unwrap().push(json!(378));
        });
        skip_to(&mut rig, Ticks(45 * 60 - 16));
        play_out(&mut rig);
        let medals = [
            (Seat::ONE, "stars"),
            (Seat::ONE, "careful"),
            (Seat::TWO, "long"),
            (Seat::THREE, "feast"),
        ];
        assert_eq!(medals.map(|(seat, id)| has_medal(&rig, seat, id)), [short == 0; 4]);
    }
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
    let mut rig = boot(&label(), 3, "players=2");
    rig.tap(Seat::ONE, Button::A);
    rig.wait(60);
    assert_looks_like(&rig.frame(), "trails-countdown");
    let mut rig = started(&label(), 3, &[Place::Computer(Skill::Normal); 4]);
    rig.wait(600);
    assert_looks_like(&rig.frame(), "trails-play");
}
