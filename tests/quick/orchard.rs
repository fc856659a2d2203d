//! Orchard.

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Label, Place, Point, Seat, Skill};
use serde_json::{Value as Json, json};

use crate::child;
use crate::golden::assert_looks_like;
use crate::play::{COUNTDOWN, assert_keeps_the_promises, has_medal, play_out, started, win_shares};
use crate::walk::{self, boot};

fn label() -> Label {
    walk::label("orchard")
}

fn spot(thing: &Json) -> Point {
    serde_json::from_value(thing.clone()).unwrap()
}

fn each(rig: &Rig, field: &str) -> Json {
    rig.status()["pickers"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

fn carried(rig: &Rig, seat: Seat) -> usize {
    each(rig, "load")[seat.index()].as_array().unwrap().len()
}

fn arrange(rig: &mut Rig, change: impl FnOnce(&mut Json)) {
    let mut state: Json = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    change(&mut state["contest"]["game"]["harvest"]);
    rig.cartridge().restore(state.to_string().as_bytes()).unwrap();
}

/// People in a bare orchard, each at that x on the line between the baskets, with a load.
fn standing_at(places: &[(i32, &[&str])]) -> Rig {
    let mut rig = started(&label(), 1, &vec![Place::Human; places.len()]);
    arrange(&mut rig, |harvest| {
        harvest["crop"]["apples"] = json!([]);
        for (index, (x, load)) in places.iter().enumerate() {
            harvest["pickers"][index]["position"] = json!({ "x": x * 16, "y": 156 * 16 });
            harvest["pickers"][index]["load"] = json!(load);
        }
    });
    rig
}

fn apple(stage: Json, from: (i32, i32), to: (i32, i32)) -> Json {
    json!({ "kind": "red", "stage": stage, "from": Point::from(from), "to": Point::from(to) })
}

/// It runs at the nearest apple, goes home with two, and never thinks of stealing.
fn childs_aim(status: &Json, _: &mut Dice) -> Point {
    let me = &status["pickers"][0];
    let ways = status["apples"].as_array().unwrap().iter().map(|apple| spot(apple) - spot(me));
    let nearest = ways.min_by_key(|way| way.x.abs() + way.y.abs());
    let way = match (me["load"].as_array().unwrap().len(), nearest) {
        (0 | 1, Some(way)) => way,
        (0, None) => Point::new(160, 156) - spot(me),
        _ => spot(&status["baskets"][0]) - spot(me),
    };
    Point::new(way.x / 12, way.y / 12)
}

#[test]
fn it_keeps_the_promises_of_a_quick_game() {
    assert_keeps_the_promises(&label());
}

#[test]
fn the_first_two_of_four_are_a_pair_who_share_their_basket_and_their_win() {
    let mut rig = standing_at(&[(60, &["red", "golden"]), (120, &[]), (200, &[]), (230, &[])]);
    rig.press(Seat::ONE, Button::Left);
    rig.wait(20);
    assert_eq!(rig.status()["score"], json!([6, 6, 0, 0]));
    assert!(has_medal(&rig, Seat::ONE, "golden"));
    assert_eq!(play_out(&mut rig).0.winners, [Seat::ONE, Seat::TWO]);
    rig.wait(60);
    assert!(rig.transcript().strings().iter().any(|text| text.contains("Team A")));
}

#[test]
fn each_star_of_handicap_carries_one_more_and_walks_faster() {
    let walks = [0, 1, 2, 3].map(|stars| {
        let mut rig = standing_at(&[(70, &[]), (270, &[])]);
        rig.player(Seat::ONE).handicap = stars;
        let heap = vec![apple(json!("lying"), (70, 156), (70, 156)); 8];
        arrange(&mut rig, |harvest| harvest["crop"]["apples"] = heap.into());
        rig.wait(10);
        assert_eq!(carried(&rig, Seat::ONE), 3 + usize::from(stars));
        rig.press(Seat::ONE, Button::Right);
        rig.wait(60);
        each(&rig, "x")[0].as_i64()
    });
    assert!(walks.is_sorted_by(|less, more| less < more), "{walks:?}");
}

#[test]
fn a_thief_takes_apples_one_by_one_until_their_arms_are_full() {
    let mut rig = standing_at(&[(270, &[]), (160, &[])]);
    arrange(&mut rig, |harvest| {
        harvest["baskets"] = json!([0, 5]);
        harvest["pickers"][0]["stolen"] = json!(3);
    });
    for (ticks, left) in [(20, 5), (5, 4), (120, 2)] {
        rig.wait(ticks);
        assert_eq!(rig.status()["score"], json!([0, left]));
    }
    play_out(&mut rig);
    assert!(has_medal(&rig, Seat::ONE, "thief") && !has_medal(&rig, Seat::ONE, "harvest"));
}

#[test]
fn a_dash_passes_a_team_mate_spills_a_rivals_load_and_cannot_hit_them_twice() {
    let armful: &[&str] = &["red"; 3];
    let mut rig = standing_at(&[(100, &[]), (115, armful), (145, armful), (250, &[])]);
    rig.tap(Seat::ONE, Button::A);
    rig.wait(30);
    assert_eq!([Seat::TWO, Seat::THREE].map(|seat| carried(&rig, seat)), [3, 0]);
    assert_eq!(each(&rig, "stance")[2], "stunned");
    assert!(has_medal(&rig, Seat::ONE, "bump"));
    rig.wait(40);
    rig.tap(Seat::ONE, Button::A);
    rig.wait(20);
    assert_eq!(each(&rig, "stance")[2], "standing");
}

#[test]
fn two_dashes_that_meet_stun_both() {
    let mut rig = standing_at(&[(130, &[]), (190, &[])]);
    rig.press(Seat::ONE, Button::A);
    rig.tap(Seat::TWO, Button::A);
    rig.wait(25);
    assert_eq!(each(&rig, "stance"), json!(["stunned", "stunned"]));
}

#[test]
fn a_dash_into_a_tree_brings_its_ripe_apples_down() {
    let mut rig = standing_at(&[(160, &[]), (270, &[])]);
    let ripe = |x| apple(json!({ "hanging": 120 }), (x, 60), (x, 200));
    arrange(&mut rig, |harvest| {
        harvest["crop"]["apples"] = json!([ripe(146), ripe(174), ripe(98)])
    });
    rig.press(Seat::ONE, Button::Up);
    rig.wait(20);
    rig.tap(Seat::ONE, Button::A);
    rig.wait(50);
    assert_eq!(rig.status()["apples"].as_array().unwrap().len(), 2);
    assert!(has_medal(&rig, Seat::ONE, "tree"));
}

#[test]
fn alone_against_three_an_apple_counts_three() {
    let mut rig = boot(&label(), 1, "teams=alone");
    rig.tap(Seat::ONE, Button::A);
    rig.wait(COUNTDOWN + 30);
    assert_eq!(each(&rig, "team"), json!(["straw", "mushroom", "mushroom", "mushroom"]));
    arrange(&mut rig, |harvest| {
        harvest["baskets"] = json!([70, 2]);
        harvest["pickers"][0]["brought"] = json!(70);
    });
    assert_eq!(rig.status()["score"], json!([210, 2, 2, 2]));
    play_out(&mut rig);
    assert!(has_medal(&rig, Seat::ONE, "alone") && has_medal(&rig, Seat::ONE, "harvest"));
}

#[test]
fn any_of_three_can_draw_the_lot_to_be_alone() {
    let is_alone = |seat: usize, seed| {
        let teams = each(&started(&label(), seed, &[Place::Human; 3]), "team");
        teams.as_array().unwrap().iter().filter(|&team| *team == teams[seat]).count() == 1
    };
    assert!((0..3).all(|seat| (0..20).any(|seed| is_alone(seat, seed))));
}

#[test]
fn the_demonstration_shows_a_theft_a_bump_and_a_delivery() {
    for players in 2..=4 {
        let shows_all = |&seed: &u64| {
            let mut rig = boot(&label(), seed, &format!("players={players}"));
            let looks = [0; 29].map(|_| {
                rig.wait(10);
                rig.status()
            });
            let apples = looks.each_ref().map(|it| it["baskets"][0]["apples"].as_u64());
            looks.iter().any(|it| it["pickers"].to_string().contains("stunned"))
                && !apples.is_sorted()
                && apples.windows(2).any(|pair| pair[0] < pair[1])
        };
        let count = (0..20).filter(shows_all).count();
        assert!(count >= 16, "{count} of 20 for {players}");
    }
}

#[test]
fn a_child_sometimes_beats_easy_computers_and_a_hard_one_mostly_does() {
    assert!(child::wins(&label(), childs_aim, (3, Skill::Easy), 0, 0..12) >= 10);
    assert!(win_shares(&label(), &[Skill::Hard, Skill::Easy], 0..6)[0] >= 75.0);
}

#[test]
#[ignore = "plays over a thousand matches"]
fn figures() {
    child::measure(&label(), childs_aim, 900_000);
    let duels = [Skill::Easy, Skill::Normal, Skill::Hard]
        .map(|it| child::wins(&label(), childs_aim, (1, it), 0, 900_000..900_050));
    println!("a child against one of each level: {duels:?}");
}

#[test]
#[ignore = "plays over a thousand matches"]
fn figures_of_playing_alone() {
    for players in [3, 4] {
        let shares = ["easy", "normal", "hard"].map(|skill| {
            let options = format!("teams=alone players={players} bots={players} skill={skill}");
            let wins = |&seed: &u64| {
                play_out(&mut boot(&label(), seed, &options)).0.winners == [Seat::ONE]
            };
            (900_000..900_200).filter(wins).count() / 2
        });
        println!("alone among {players}, at each level: {shares:?}");
        assert!(shares.iter().all(|share| (25..=75).contains(share)));
    }
}

#[test]
fn it_looks_as_it_should() {
    let mut rig = boot(&label(), 3, "");
    rig.wait(100);
    assert_looks_like(&rig.frame(), "orchard-demonstration");
    let mut rig = started(&label(), 3, &[Place::Computer(Skill::Normal); 4]);
    rig.wait(1500);
    assert_looks_like(&rig.frame(), "orchard-play");
    play_out(&mut rig);
    rig.wait(60);
    assert_looks_like(&rig.frame(), "orchard-result");
}
