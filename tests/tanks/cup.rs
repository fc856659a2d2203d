//! The two rounds for a cup: the brawl and the volley.

use super::*;

#[test]
fn a_brawl_of_idle_people_ends_within_three_minutes_with_a_place_for_each() {
    for players in 2..=4 {
        let mut rig = Rig::party_round(&label(), 3, &[Place::Human; 4][..players]).unwrap();
        assert!(wait_for_the_end(&mut rig, 180) >= Ticks::from_seconds(60));
        taps(&mut rig, Seat::ONE, &[A, B]);
        assert_eq!(rig.status()["state"], "over");
        assert_eq!(
            rig.outcomes().iter().map(|end| end.places.len()).collect::<Vec<_>>(),
            [players]
        );
    }
}

#[test]
fn a_brawl_is_played_in_seat_order_from_places_drawn_by_lot() {
    for players in 2..=4 {
        let brawl = |seed| Rig::party_round(&label(), seed, &[Place::Human; 4][..players]).unwrap();
        let brawls: Vec<Rig> = (0..12).map(brawl).collect();
        for rig in &brawls {
            assert_eq!(turn(rig), Seat::ONE);
            assert_eq!(rig.status()["order"], json!(Seat::ALL[..players]));
        }
        let starts_left_of_the_second =
            |rig: &Rig| tank(rig, Seat::ONE)["x"].as_i64() < tank(rig, Seat::TWO)["x"].as_i64();
        assert!(
            (1..12).contains(&brawls.iter().filter(|rig| starts_left_of_the_second(rig)).count())
        );
    }
}

#[test]
fn the_first_loser_of_a_brawl_waits_a_minute_at_most() {
    let mut rig = Rig::party_round(&label(), 3, &[Place::Computer(Skill::Normal); 4]).unwrap();
    let one_is_out = |status: &Json| status["tanks"].as_array().unwrap().len() == 3;
    wait_until(&mut rig, Ticks::from_seconds(120), one_is_out);
    for seat in Seat::ALL {
        rig.player(seat).pilot = Pilot::Human;
    }
    wait_for_the_end(&mut rig, 61);
}

/// A volley of four people, of whom the first `pads` have one.
fn volley(pads: usize) -> Rig {
    let mut rig = Rig::short_round(&label(), 3, &[Place::Human; 4]).unwrap();
    for seat in Seat::first(pads) {
        rig.press(seat, B);
    }
    rig.wait(1);
    rig
}

#[test]
fn in_a_volley_all_act_at_once_and_each_has_eight_turns() {
    let mut rig = volley(4);
    for round in 1..=8 {
        assert_eq!((&rig.status()["round"], rig.cartridge().turn()), (&json!(round), None));
        for seat in Seat::ALL.into_iter().rev() {
            let inwards = if tank(&rig, seat)["y"] == 2 { Down } else { Up };
            rig.tap(seat, inwards);
            let before = tank(&rig, seat);
            taps(&mut rig, seat, &[A, A]);
            let expected = before["score"].as_u64().unwrap() + before["shot"].as_u64().unwrap();
            assert_eq!(tank(&rig, seat)["score"], expected);
        }
        rig.wait(60);
    }
    assert!(tank(&rig, Seat::ONE)["score"].as_u64() > Some(0));
    assert_eq!(rig.outcomes().len(), 1);
}

#[test]
fn a_volley_names_those_without_a_pad_and_nobody_waits_twenty_seconds() {
    for pads in [1, 2] {
        let mut rig = volley(pads);
        let mut last_turns = [0; 4];
        for tick in 0.. {
            let named = rig.cartridge().turn();
            for seat in Seat::ALL {
                if named.map_or(seat.index() < pads, |named| named == seat) {
                    last_turns[seat.index()] = tick;
                }
                assert!(tick - last_turns[seat.index()] < 20 * 60);
            }
            if rig.wait(1).outcome.is_some() {
                break;
            }
        }
    }
    let mut rig = volley(2);
    for (pad, next) in [(0, None), (1, Some(Seat::THREE)), (0, Some(Seat::FOUR)), (1, None)] {
        rig.tap(Seat::ALL[pad], A);
        assert_eq!(rig.cartridge().turn(), next);
    }
    assert_eq!(tank(&rig, Seat::FOUR)["shells"], 0);
}

#[test]
fn a_handicap_is_a_head_start_in_a_volley() {
    let mut rig = Rig::short_round(&label(), 3, &[Place::Computer(Skill::Normal); 4]).unwrap();
    rig.player(Seat::TWO).handicap = 2;
    rig.wait(1);
    assert_eq!(tank(&rig, Seat::TWO)["score"], 4);
    rig.wait(760);
    golden::assert_looks_like(&rig.frame(), "tanks-volley");
}

#[test]
fn a_brawl_knows_its_tanks_by_emblem_and_name_and_not_by_number() {
    let mut rig = Rig::party_round(&label(), 3, &[Place::Computer(Skill::Normal); 4]).unwrap();
    let aims_at_a_tank = |status: &Json| {
        let is_target =
            |tank: &Json| ["x", "y"].iter().all(|axis| tank[axis] == status["target"][axis]);
        status["tanks"].as_array().unwrap().iter().any(is_target)
    };
    wait_until(&mut rig, Ticks::from_seconds(120), aims_at_a_tank);
    golden::assert_looks_like(&rig.frame(), "tanks-brawl");
}
