//! The campaign, and missions from files.

use super::*;

/// A level, a crew, the last round, and every order. The search in `tanks::campaign` prints them.
const SOLUTIONS: &str = include_str!("solutions.txt");
const SAMPLE: &str = include_str!("../../roms/Night Convoy.toml");

fn campaign() -> Options {
    Options::default().with("mode", "campaign")
}

fn own(mission: &str) -> Options {
    Options::default().with("mission", OptionFile::new("own.mission", mission.as_bytes()))
}

fn sample() -> Options {
    own(SAMPLE.split(r#"""""#).nth(1).unwrap())
}

fn solutions(crew: &str) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let lines = SOLUTIONS.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    lines.filter(move |words| words[1] == crew).map(|words| (words[0], words[3..].to_vec()))
}

fn obey(rig: &mut Rig, order: &str) {
    wait_until(rig, Ticks::from_seconds(30), |status| !status["turn"].is_null());
    let button = match order.split([':', ',']).collect::<Vec<_>>()[..] {
        [weapon, x, y] => {
            let at = [x, y].map(|number| number.parse().unwrap());
            return shoot(rig, if weapon == "cannon" { A } else { X }, at);
        }
        ["up"] => Up,
        ["down"] => Down,
        ["left"] => Left,
        ["right"] => Right,
        ["reload"] => R,
        ["end"] => Y,
        _ => panic!("{order} is no order"),
    };
    play(rig, &[button]);
}

/// Goes from the map through the briefing and the mission to its result.
fn carry_out(rig: &mut Rig, orders: &[&str]) {
    taps(rig, Seat::ONE, &[A, A]);
    for order in orders {
        obey(rig, order);
    }
    wait_for_the_end(rig, 30);
    rig.wait(150);
}

/// The map, for a player who has passed the first `count` missions.
fn after(count: usize, options: &Options) -> Rig {
    let mut rig = lobby(options);
    for (index, (level, _)) in solutions("1").take(count).enumerate() {
        rig.player(Seat::ONE).progress.add(&Feat::Level(level.into(), 3 - index as u8 % 3));
    }
    rig.wait(1);
    rig
}

#[test]
fn one_pad_wins_all_twelve_missions_with_three_stars_alone_and_as_two() {
    for crew in [1, 2] {
        let mut rig = lobby(&campaign());
        if crew == 2 {
            rig.tap(Seat::ONE, X);
        }
        for (level, orders) in solutions(&crew.to_string()) {
            assert_eq!(rig.status()["level"], level);
            carry_out(&mut rig, &orders);
            for seat in Seat::first(crew) {
                assert_eq!(rig.player(seat).progress.stars(level), 3, "{level} for {crew}");
                assert_eq!(rig.player(seat).progress.has_medal("liberator"), level == "iron_giant");
            }
            assert_eq!(rig.cartridge().is_finished(), level == "iron_giant");
            rig.tap(Seat::ONE, A);
        }
        assert_eq!(rig.outcomes().len(), 12);
    }
}

#[test]
fn the_map_opens_at_the_next_mission_and_only_those_after_it_are_locked() {
    let mut rig = after(2, &campaign());
    for (button, mission) in [(Right, 3), (Left, 2), (Left, 1), (Right, 2), (Right, 3), (Right, 3)]
    {
        rig.tap(Seat::ONE, button);
        assert_eq!(rig.status()["mission"], mission);
    }
}

#[test]
fn a_lost_mission_gives_no_star_and_is_one_press_from_another_try() {
    let mut rig = after(7, &campaign());
    carry_out(&mut rig, &["end"; 3]);
    assert_eq!((&rig.status()["ended_by"], rig.awards()), (&json!("failure"), &[][..]));
    assert_eq!(rig.outcomes()[0].winners, []);
    rig.tap(Seat::ONE, A);
    assert_eq!((&rig.status()["mission"], &rig.status()["round"]), (&json!(8), &json!(1)));
}

#[test]
fn a_second_pad_joins_by_a_press_and_each_tank_has_its_handicap() {
    let mut rig = lobby(&campaign());
    rig.player(Seat::TWO).handicap = 2;
    rig.tap(Seat::TWO, B);
    taps(&mut rig, Seat::ONE, &[A, A, Y]);
    assert_eq!(rig.cartridge().turn(), Some(Seat::TWO));
    assert_eq!([Seat::ONE, Seat::TWO].map(|seat| tank(&rig, seat)["health"].clone()), [6, 10]);
}

#[test]
fn a_computer_left_over_from_a_match_keeps_no_second_person_out() {
    let lineup = label().lineup_for(&campaign().with("bots", 1));
    assert_eq!(lineup.places(), [Place::Human, Place::Open]);
}

#[test]
fn reading_the_orders_again_loses_nothing() {
    let mut rig = lobby(&campaign());
    taps(&mut rig, Seat::ONE, &[A, A, Right]);
    let before = rig.status();
    rig.tap(Seat::ONE, L);
    assert_eq!(rig.status()["state"], "briefing");
    rig.tap(Seat::ONE, B);
    assert_eq!(rig.status(), before);
    taps(&mut rig, Seat::ONE, &[L, X]);
    assert_eq!(rig.status()["state"], "map");
}

#[test]
fn computers_win_the_sample_mission_by_themselves_and_pass_no_level() {
    let mut rig = lobby(&sample().with("bots", 2).with("skill", "hard"));
    wait_for_the_end(&mut rig, 200);
    assert_eq!(rig.status()["ended_by"], "success");
    assert!(!rig.awards().iter().any(|award| matches!(award.feat, Feat::Level(..))));
}

#[test]
fn a_bad_mission_file_is_refused_with_its_name_and_line() {
    let fault = label().boot(0, &own("par: 3\ngoal: win\n1...T\n2....\n.....\n.....\n....."));
    assert!(fault.is_err_and(|it| it.to_string().starts_with("own.mission, line 2: there is no")));
}

#[test]
fn the_campaign_and_a_mission_from_a_file_conform() {
    assert_conforms(campaign());
    assert_conforms(sample());
}

#[test]
fn the_campaign_has_its_own_tune() {
    assert_eq!(lobby(&campaign()).cartridge().tune(), Some(couchcade::ui::tunes::TANKS_CAMPAIGN));
}

#[test]
fn the_screens_look_as_they_should() {
    let mut rig = after(8, &campaign());
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "tanks-map");
    taps(&mut rig, Seat::ONE, &[X, A]);
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "tanks-briefing");
    rig.tap(Seat::ONE, A);
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "tanks-mission");

    let mut rig = lobby(&campaign());
    carry_out(&mut rig, &solutions("1").next().unwrap().1);
    golden::assert_looks_like(&rig.frame(), "tanks-stars");
}
