//! The ladder of rivals, the arenas and the medals.

use super::*;

/// Plays on as a person who is where the ball is, until the match is over.
fn follow_the_ball(rig: &mut Rig) {
    let before = rig.outcomes().len();
    for _ in 0..20_000 {
        let status = rig.status();
        let gap =
            status["ball"]["y"].as_f64().unwrap() - status["paddles"][0]["y"].as_f64().unwrap();
        rig.lean(Seat::ONE, Stick::leaning(0.0, (gap as f32 / 14.0).clamp(-1.0, 1.0)));
        rig.wait(3);
        if rig.outcomes().len() > before {
            return rig.lean(Seat::ONE, Stick::default());
        }
    }
    panic!("the match never ends");
}

fn feats(rig: &Rig, seat: Seat) -> Vec<Feat> {
    rig.awards().iter().filter(|it| it.seat == seat).map(|it| it.feat.clone()).collect()
}

#[test]
fn beating_a_rival_gives_stars_and_leads_to_the_next_and_losing_does_neither() {
    let mut rig = arcade(2, "auto", 0, 1);
    rig.tap(Seat::ONE, Button::A);
    follow_the_ball(&mut rig);
    assert!(rig.player(Seat::ONE).progress.stars("snail") > 0);
    rig.wait(40);
    golden::assert_looks_like(&rig.frame(), "pong-rival-beaten");
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["arcade"]["arena"], "funfair");
    golden::assert_looks_like(&rig.frame(), "pong-ladder");
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(finish(&mut rig).0.winners, [Seat::TWO]);
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["arcade"]["arena"], "funfair");
    assert_eq!(rig.player(Seat::ONE).progress.stars("rabbit"), 0);
}

#[test]
fn the_ladder_opens_on_the_next_rival_and_the_last_of_six_earns_a_medal() {
    let mut rig = arcade(2, "easy", 0, 1);
    for rival in ["snail", "rabbit", "penguin", "bull", "robot"] {
        rig.player(Seat::ONE).progress.add(&Feat::Level(rival.into(), 1));
    }
    rig.wait(1);
    assert_eq!(rig.status()["arcade"]["arena"], "lagoon");
    rig.tap(Seat::ONE, Button::A);
    rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Hard);
    finish(&mut rig);
    assert!(feats(&rig, Seat::ONE).contains(&Feat::Medal("champion".into())));
}

#[test]
fn neither_a_friend_nor_their_stand_in_is_a_rival() {
    for stand_in in [false, true] {
        let mut rig = arcade(2, "human", 0, 1);
        rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Hard);
        if stand_in {
            rig.player(Seat::TWO).pilot = Pilot::Computer(Skill::Easy);
            rig.player(Seat::TWO).stand_in = true;
        }
        rig.tap(Seat::ONE, Button::Start);
        assert_eq!(finish(&mut rig).0.winners, [Seat::ONE]);
        assert!(!feats(&rig, Seat::ONE).iter().any(|feat| matches!(feat, Feat::Level(..))));
    }
}

#[test]
fn three_misses_in_a_row_bring_a_slow_serve_that_finds_the_paddle() {
    let mut rig = arcade(2, "hard", 5, 2);
    rig.tap(Seat::ONE, Button::A);
    rig.press(Seat::ONE, Button::Up);
    until(&mut rig, |status| status["arcade"]["charm"] == "bubble");
    let status = rig.status();
    let part = |name: &str| status["ball"][name].as_f64().unwrap();
    assert!(status["score"][1].as_u64() >= Some(3));
    assert!(part("vx") < 0.0 && part("vx").hypot(part("vy")) < 1.5);
    until(&mut rig, |now| now["rally"] == 1 || now["score"] != status["score"]);
    assert_eq!(rig.status()["score"], status["score"]);
}

#[test]
fn every_arena_comes_to_an_end_on_either_court_with_words_that_fit() {
    for (rung, players) in (0..6).flat_map(|rung| [(rung, 2), (rung, 4)]) {
        let mut rig = arcade(players, "easy", rung, 3);
        rig.player(Seat::ONE).name = "WWWWWWWWWWWW".into();
        let check = |rig: &Rig| {
            assert_eq!(rig.transcript().flaws(), [""; 0]);
            assert_eq!(Language::german().during(|| rig.transcript().flaws()), [""; 0]);
        };
        check(&rig);
        rig.tap(Seat::ONE, Button::A);
        rig.wait(700);
        check(&rig);
        let mut resumed = arcade(players, "easy", 0, 4);
        resumed.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
        resumed.wait(300);
        rig.wait(300);
        assert_eq!(resumed.cartridge().save(), rig.cartridge().save());
        if (rung, players) == (4, 2) {
            golden::assert_looks_like(&rig.frame(), "pong-arcade");
        }
        for button in [Button::Start, Button::Start, Button::Start, Button::B, Button::A] {
            rig.tap(Seat::ONE, button);
            check(&rig);
        }
        assert!(finish(&mut rig).1 < 420);
        rig.wait(40);
        check(&rig);
    }
}

#[test]
fn medals_go_to_those_who_earn_them() {
    let medal = |id: &str| Feat::Medal(id.into());
    let mut rig = people(2, 5);
    rig.player(Seat::TWO).pilot = Pilot::Computer(Skill::Hard);
    rig.tap(Seat::ONE, Button::A);
    rig.press(Seat::ONE, Button::Up);
    finish(&mut rig);
    assert_eq!(
        (feats(&rig, Seat::ONE), feats(&rig, Seat::TWO)),
        (vec![], vec![medal("clean_sheet")])
    );

    let mut rig = people(2, 5);
    for seat in Seat::first(2) {
        rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
    }
    rig.tap(Seat::ONE, Button::A);
    let winner = finish(&mut rig).0.winners[0];
    assert!(
        [medal("giant_killer"), medal("rally")].iter().all(|it| feats(&rig, winner).contains(it))
    );
    assert!(!feats(&rig, winner.next(2)).contains(&medal("giant_killer")));

    let mut rig = people(4, 1);
    rig.tap(Seat::ONE, Button::A);
    let winner = finish(&mut rig).0.winners[0];
    assert_eq!(feats(&rig, winner), [medal("survivor")]);
}

#[test]
#[ignore = "plays 240 matches, which takes about fifteen seconds"]
fn each_rival_is_harder_than_the_one_below() {
    let share = |rung: usize| {
        let mut points = [0; 2];
        for seed in 1000..1040 {
            let mut rig = arcade(2, "normal", rung, seed);
            rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Normal);
            rig.tap(Seat::ONE, Button::A);
            finish(&mut rig);
            points =
                [0, 1].map(|seat| points[seat] + rig.status()["score"][seat].as_u64().unwrap());
        }
        100 * points[1] / (points[0] + points[1])
    };
    let shares = Vec::from_iter((0..6).map(share));
    println!("percent of the points against the normal computer: {shares:?}");
    assert!(shares.is_sorted());
}

#[test]
fn the_arcade_conforms() {
    let options = Options::default().with("mode", "arcade");
    assert_eq!(one_way::conform_with(label(), &options), Ok(()));
}
