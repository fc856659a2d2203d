//! The rounds of the cup: by turns, and as a race.

use super::*;

#[test]
fn a_party_round_ends_within_three_minutes_even_if_nobody_plays() {
    for players in 2..=4 {
        let mut rig = Rig::party_round(&label(), 1, &vec![Place::Human; players]).unwrap();
        rig.type_text("eat");
        rig.wait(200);
        if players == 4 {
            golden::assert_looks_like(&rig.frame(), "hangman-party");
        }
        rig.wait(175 * 60);
        assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| end.places.len())), [players]);
    }
}

#[test]
fn a_party_round_favours_no_seat() {
    let label = label();
    for players in 2..=4 {
        let mut wins = vec![0; players];
        for seed in 0..30 * players as u64 {
            let places = vec![Place::Computer(Skill::Normal); players];
            let mut rig = Rig::party_round(&label, seed, &places).unwrap();
            while rig.wait(1).outcome.is_none() {}
            for seat in rig.outcomes()[0].winners.iter() {
                wins[seat.index()] += 1;
            }
        }
        assert!(wins.iter().all(|won| (18..=45).contains(won)), "{wins:?}");
    }
}

/// Walks the cursor of `seat` to `key` in a race.
fn race_to(rig: &mut Rig, seat: Seat, key: char) {
    for step in 0..28 {
        if rig.status()["cursors"][seat.index()] == json!(key) {
            return;
        }
        rig.tap(seat, if step == 13 { Button::Down } else { Button::Right });
    }
    panic!("{key} was not reached");
}

#[test]
fn in_a_race_a_find_on_one_tick_scores_for_both_and_a_miss_costs_a_rest() {
    let mut rig = Rig::short_round(&label(), 1, &[Place::Human; 4]).unwrap();
    let saved: Value = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    let word = saved["puzzle"]["word"].as_str().unwrap().to_uppercase();
    let letter = word.chars().next().unwrap();
    let mut absent = ('A'..='Z').filter(|&key| !word.contains(key));
    rig.player(Seat::FOUR).handicap = 2;
    let keys = [letter, letter, absent.next().unwrap(), absent.next().unwrap()];
    for (seat, key) in Seat::ALL.into_iter().zip(keys) {
        race_to(&mut rig, seat, key);
    }
    for seat in Seat::ALL {
        rig.press(seat, Button::A);
    }
    rig.wait(20);
    let found = word.matches(letter).count();
    let resting = [false, false, true, true];
    assert_status(&rig, &json!({"scores": [found, found, 0, 0], "resting": resting}));
    golden::assert_looks_like(&rig.frame(), "hangman-race");
    rig.release(Seat::THREE, Button::A);
    race_to(&mut rig, Seat::THREE, absent.next().unwrap());
    rig.tap(Seat::THREE, Button::A);
    rig.wait(55);
    assert_status(&rig, &json!({"misses": 2, "resting": [false, false, true, false]}));
    rig.wait(58 * 60);
    assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| &end.places)), [&[1, 1, 3, 3]]);
}

/// Each seat's share of the wins in races between normal computers, in percent.
fn shares_of_races(players: usize, seeds: std::ops::Range<u64>) -> Vec<usize> {
    let label = label();
    let mut wins = vec![0; players];
    for seed in seeds {
        let places = vec![Place::Computer(Skill::Normal); players];
        let mut rig = Rig::short_round(&label, seed, &places).unwrap();
        while rig.wait(1).outcome.is_none() {}
        for seat in rig.outcomes()[0].winners.iter() {
            wins[seat.index()] += 1;
        }
    }
    println!("{players} players: wins {wins:?}");
    wins.iter().map(|won| 100 * won / wins.iter().sum::<usize>()).collect()
}

#[test]
fn every_seat_wins_some_races() {
    let shares = shares_of_races(4, 0..40);
    assert!(shares.iter().all(|&share| share >= 10), "{shares:?}");
}

#[test]
#[ignore = "plays 1800 races"]
fn no_seat_is_favoured_in_a_race() {
    for players in 2..=4 {
        let shares = shares_of_races(players, 1000..1600);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 5), "{shares:?}");
    }
}
