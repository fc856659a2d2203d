//! Whole cups of the built-in games, played by the computer.

use std::ops::Range;

use super::*;
use crate::party::label;

/// The chi-squared that a fair cup exceeds once in a thousand runs, for 2, 3 and 4 players.
const UNFAIR: [f64; 3] = [10.83, 13.82, 16.27];

/// Plays one cup, and gives its champion and its length in seconds.
fn play_cup(cup: &Label, players: i32, seed: u64) -> (Seat, u32) {
    let mut rig = Rig::new(cup, seed, &table(players, 5).with("bots", players)).unwrap();
    let games = rig.status()["games"].clone();
    let ends = |_: &u32| {
        rig.wait(60);
        !rig.outcomes().is_empty()
    };
    let seconds = (1..3600).find(ends).expect("the cup ends within an hour");
    let [champion] = rig.outcomes()[0].winners[..] else { panic!("{:?}", rig.outcomes()) };
    assert_eq!(rig.status()["winner"], json!(champion));
    assert_eq!(rig.status()["games"], games, "a game was skipped at seed {seed}");
    (champion, seconds)
}

#[test]
fn a_cup_of_computers_runs_by_itself_to_one_champion() {
    let cup = label(&crate::built_in());
    for players in 2..=4 {
        let (champion, seconds) = play_cup(&cup, players, 0);
        assert!(i32::from(champion.number()) <= players && seconds < 20 * 60);
    }
}

/// Plays `cups` at each size of table, and fails if the titles are spread too unevenly.
fn assert_fair(cup: &Label, seeds: Range<u32>) {
    let cups = seeds.len() as u32;
    for (players, unfair) in (2..=4).zip(UNFAIR) {
        let mut titles = vec![0_u32; players as usize];
        let mut seconds = 0;
        for seed in seeds.clone() {
            let (champion, length) = play_cup(cup, players, seed.into());
            titles[champion.index()] += 1;
            seconds += length;
        }
        let even = f64::from(cups) / f64::from(players);
        let chi_squared: f64 =
            titles.iter().map(|&won| (f64::from(won) - even).powi(2) / even).sum();
        println!(
            "{players} players: titles {titles:?}, chi-squared {chi_squared:.1}, {} s a cup",
            seconds / cups
        );
        assert!(chi_squared < unfair);
    }
}

#[test]
fn no_seat_is_favoured_even_by_a_game_that_its_first_player_always_wins() {
    let rigged = PartyRound::new("", Vec::new(), |_, players, _| {
        Ok(Booted::new(Dash { presses: (0..players as u8).rev().collect(), ..Dash::default() }))
    });
    let plain_game = plain("rigged").party_round(rigged.clone()).tie_break(rigged.clone());
    assert_fair(&label(std::slice::from_ref(&plain_game)), 0..60);
    let quick = ["q1", "q2"].map(|id| plain(id).party_round(rigged.clone().quick()));
    let pairs = plain("pairs").party_round(rigged.quick().in_pairs());
    assert_fair(&label(&[&quick[..], &[plain_game, pairs]].concat()), 0..60);
}

#[test]
#[ignore = "takes minutes"]
fn no_seat_is_favoured_in_200_cups_at_each_size_of_table() {
    assert_fair(&label(&crate::built_in()), 900_000..900_200);
}
