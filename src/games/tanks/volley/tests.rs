//! Volleys among bots: how long they take, and whom they favour.

use std::ops::Range;

use super::bot;
use super::round::{Round, Wave};
use super::rules::{Contest, TURNS};
use crate::cartridge::{Dice, Input, Output, Player, Seat, Skill};
use crate::games::tanks::maps::Landscape;
use crate::games::tanks::rules::Map;
use crate::games::tanks::show::TickIo;

fn map(players: usize, dice: &mut Dice) -> Map {
    Landscape::Mixed.generate_in_range(players, dice)
}

/// A whole round at the bots' own pace.
fn together(skills: &[Skill], seed: u64) -> Round {
    let mut dice = Dice::new(seed);
    let mut round = Round::new(map(skills.len(), &mut dice), dice);
    let mut input = Input::default();
    for (seat, &skill) in Seat::ALL.into_iter().zip(skills) {
        input.players[seat.index()] = Player::computer(seat, skill);
    }
    while round.wave != Wave::Over {
        round.tick(&mut TickIo { input: &input, output: &mut Output::default() });
    }
    round
}

/// A whole round in seat order, as when a single pad is passed.
fn one_by_one(players: usize, seed: u64) -> Contest {
    let mut dice = Dice::new(seed);
    let mut contest = Contest::deal(map(players, &mut dice), Dice::new(dice.word()));
    for _ in 0..TURNS {
        for seat in contest.seats() {
            while let Some(direction) = bot::step(&contest, seat, Skill::Normal, &mut dice) {
                contest.drive(seat, direction);
            }
            contest.fire(seat);
        }
        contest.begin_next_turn();
    }
    contest
}

/// Each seat's share of the first places in percent. Equals split one.
fn shares(seeds: Range<u64>, mut play: impl FnMut(u64) -> Contest) -> [f64; Seat::COUNT] {
    let mut shares = [0.0; Seat::COUNT];
    for seed in seeds.clone() {
        let standings = play(seed).scores();
        let is_best = |index: &usize| standings.get(*index) == standings.iter().max();
        let best: Vec<usize> = (0..standings.len()).filter(is_best).collect();
        for &index in &best {
            shares[index] += 100.0 / best.len() as f64 / (seeds.end - seeds.start) as f64;
        }
    }
    shares
}

#[test]
fn the_hard_bot_beats_the_easy_one() {
    let [_, hard, ..] = shares(0..20, |seed| together(&[Skill::Easy, Skill::Hard], seed).contest);
    assert!(hard >= 75.0, "{hard}");
}

#[test]
#[ignore = "plays 6,000 rounds"]
fn no_seat_or_order_is_favoured_over_a_thousand_seeds() {
    const SEEDS: Range<u64> = 910_000..911_000;
    let mut worst: f64 = 0.0;
    for players in 2..=Seat::COUNT {
        let mut seconds = 0;
        let at_once = shares(SEEDS, |seed| {
            let round = together(&[Skill::Normal; 4][..players], seed);
            seconds += round.show.age.seconds();
            round.contest
        });
        let in_order = shares(SEEDS, |seed| one_by_one(players, seed));
        println!("{players}: {at_once:.1?} at once, {in_order:.1?} in order, {} s", seconds / 1000);
        let all = at_once[..players].iter().chain(&in_order[..players]);
        worst = all.map(|share| (share - 100.0 / players as f64).abs()).fold(worst, f64::max);
    }
    assert!(worst <= 5.0, "{worst:.1} points from a fair share");
}
