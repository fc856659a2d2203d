//! The hunt and the rush, in which people play against each other.

use super::*;

#[test]
fn in_a_hunt_a_find_plays_again_a_miss_passes_the_turn_and_most_mines_wins() {
    let mut rig = started(&level("easy").with("mode", "hunt").with("players", 2));
    let (mines, safe) = peek(&mut rig);
    tap_at(&mut rig, Seat::TWO, mines[0], A);
    rig.tap(ONE, Left);
    assert_eq!(point(&rig.status()["cursor"]), mines[0], "it is not the first player's turn");
    tap_at(&mut rig, Seat::TWO, safe[0], A);
    assert_eq!((&rig.status()["turn"], &rig.status()["scores"]), (&json!(1), &json!([0, 1])));
    for &mine in mines[1..].iter() {
        tap_at(&mut rig, ONE, mine, A);
    }
    assert_eq!(rig.outcomes()[0].places, [1, 2]);
}

#[test]
fn a_lone_hunter_meets_the_computer_and_solo_is_for_one() {
    let places = |options: Options| label().lineup_for(&options).places().to_vec();
    let rival = Place::Computer(Skill::Normal);
    assert_eq!(places(level("easy").with("mode", "hunt")), [Place::Human, rival]);
    assert_eq!(places(level("easy").with("mode", "together")), [Place::Human; 2]);
    assert_eq!(places(level("easy").with("players", 3).with("bots", 1)), [Place::Human]);
}

#[test]
fn a_party_hunt_ends_by_itself_when_everyone_idles() {
    let mut rig = Rig::party_round(&label(), 0, &[Place::Human; 3]).unwrap();
    assert_eq!(play_out(&mut rig), 150);
    assert_eq!(rig.outcomes()[0].places, [1, 1, 1]);
}

#[test]
fn a_party_hunt_shows_every_player() {
    let mut rig = Rig::party_round(&label(), 2, &[Place::Computer(Skill::Normal); 4]).unwrap();
    rig.player(Seat::TWO).name = "WWWWWWWWWWWW".into();
    rig.wait(2500);
    golden::assert_looks_like(&rig.frame(), "minesweeper-party");
}

type BootRound = fn(&Label, u64, &[Place]) -> Result<Rig, Fault>;

/// Each seat's share of the wins in `hunts` party hunts or rushes, in percent.
fn shares_of_wins(round: BootRound, skills: &[Skill], hunts: u64) -> Vec<usize> {
    let places: Vec<_> = skills.iter().copied().map(Place::Computer).collect();
    let mut wins = vec![0; skills.len()];
    let mut seconds = Vec::new();
    for seed in 0..hunts {
        let mut rig = round(&label(), seed, &places).unwrap();
        seconds.push(play_out(&mut rig));
        for seat in rig.outcomes()[0].winners.iter() {
            wins[seat.index()] += 1;
        }
    }
    seconds.sort();
    println!("{skills:?}: wins {wins:?}, {} to {} s", seconds[0], seconds[seconds.len() - 1]);
    wins.iter().map(|won| 100 * won / wins.iter().sum::<usize>()).collect()
}

#[test]
fn the_hard_hunter_beats_the_easy_one() {
    for round in [Rig::party_round, Rig::short_round] {
        assert!(shares_of_wins(round, &[Skill::Easy, Skill::Hard], 60)[1] > 65);
    }
}

#[test]
fn no_seat_is_much_favoured_in_a_party_hunt() {
    let shares = shares_of_wins(Rig::party_round, &[Skill::Normal; 4], 200);
    assert!(shares.iter().all(|share| share.abs_diff(25) <= 10), "{shares:?}");
}

#[test]
#[ignore = "plays 6000 hunts"]
fn no_seat_is_favoured_in_a_party_hunt() {
    for players in 2..=4 {
        let shares = shares_of_wins(Rig::party_round, &vec![Skill::Normal; players], 2000);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 4), "{shares:?}");
    }
}

#[test]
#[ignore = "plays 3000 rushes"]
fn no_seat_is_favoured_in_a_rush() {
    for players in 2..=4 {
        let shares = shares_of_wins(Rig::short_round, &vec![Skill::Normal; players], 1000);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 4), "{shares:?}");
    }
}

#[test]
fn in_a_rush_all_dig_at_once_and_a_miss_costs_a_rest_that_a_handicap_shortens() {
    let mut rig = Rig::short_round(&label(), 2, &[Place::Human; 4]).unwrap();
    rig.player(Seat::FOUR).handicap = 3;
    let (mines, _) = peek(&mut rig);
    tap_at(&mut rig, Seat::TWO, mines[0], A);
    tap_at(&mut rig, ONE, mines[20], A);
    for (seat, mine) in [(Seat::THREE, mines[10]), (Seat::FOUR, mines[30])] {
        let safe = peek(&mut rig).1[40];
        tap_at(&mut rig, seat, safe, A);
        rig.wait(40);
        tap_at(&mut rig, seat, mine, A);
        if seat == Seat::THREE {
            golden::assert_looks_like(&rig.frame(), "minesweeper-rush");
        }
    }
    assert_eq!((&rig.status()["scores"], rig.cartridge().turn()), (&json!([1, 1, 0, 1]), None));
    assert!(play_out(&mut rig) <= 55);
    assert_eq!(rig.outcomes()[0].places, [1, 1, 4, 1]);
}

#[test]
fn a_hunt_names_whoever_it_waits_for_and_a_passed_pad_digs_for_them() {
    let mut rig = started(&level("medium").with("mode", "hunt").with("players", 4));
    for seat in [Seat::TWO, Seat::THREE, Seat::FOUR, ONE] {
        assert_eq!(rig.cartridge().turn(), Some(seat));
        let pad = Seat::ALL[seat.index() % 2];
        while !peek(&mut rig).1.contains(&point(&rig.status()["cursor"])) {
            rig.tap(pad, R);
        }
        rig.tap(pad, A);
    }
}
