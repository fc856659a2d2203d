//! A model of a six-year-old, and the figures that are measured with it.

use std::ops::Range;

use couchcade::testing::Rig;
use couchcade::{Dice, Label, Place, Point, Seat, Skill};
use serde_json::Value as Json;

use crate::play::{hold, play_out, started, win_shares};

/// In ticks: from seeing to doing, and from then until the next look.
const REACTION: u32 = 21;
const DAWDLE: (i32, i32) = (3, 21);
/// In percent of its looks: it steers any way at all, and presses for no reason.
const SLIPS: u8 = 20;
const PRESSES: u8 = 25;

pub trait Child: Copy {
    /// Plays the first seat for a moment.
    fn act(self, rig: &mut Rig, dice: &mut Dice);
}

/// In a game of steering, it is enough to say where it would like to go, by what the status shows.
impl<Aim: Fn(&Json, &mut Dice) -> Point + Copy> Child for Aim {
    fn act(self, rig: &mut Rig, dice: &mut Dice) {
        let mut heading = self(&rig.status(), dice);
        if dice.chance(SLIPS) {
            heading = Point::new(dice.between(-1, 1), dice.between(-1, 1));
        }
        rig.wait(REACTION);
        hold(rig, Seat::ONE, heading, dice.chance(PRESSES));
        rig.wait(dice.between(DAWDLE.0, DAWDLE.1) as u32);
        hold(rig, Seat::ONE, heading, false);
    }
}

/// How it plays any other game.
#[derive(Clone, Copy)]
pub struct Habit(pub fn(&mut Rig, &mut Dice));

impl Child for Habit {
    fn act(self, rig: &mut Rig, dice: &mut Dice) {
        self.0(rig, dice);
    }
}

/// The percentage of matches that the child wins against `rivals` computers.
pub fn wins(
    label: &Label,
    child: impl Child,
    (rivals, skill): (usize, Skill),
    handicap: u8,
    seeds: Range<u64>,
) -> usize {
    let places = [vec![Place::Human], vec![Place::Computer(skill); rivals]].concat();
    let is_won = |&seed: &u64| {
        let mut rig = started(label, seed, &places);
        rig.player(Seat::ONE).handicap = handicap;
        let mut dice = Dice::new(!seed);
        while rig.outcomes().is_empty() {
            child.act(&mut rig, &mut dice);
        }
        rig.outcomes()[0].winners.contains(&Seat::ONE)
    };
    100 * seeds.clone().filter(is_won).count() / seeds.count()
}

/// Prints the figures of a game's page, and fails if a seat is favoured or a level is out of order.
pub fn measure(label: &Label, child: impl Child, first_seed: u64) {
    use Skill::{Easy, Hard, Normal};
    let seeds = |count: u64| first_seed..first_seed + count;
    for handicap in [0, 3] {
        let shares =
            [Easy, Normal, Hard].map(|it| wins(label, child, (3, it), handicap, seeds(50)));
        println!("a child with {handicap} stars against three of each level: {shares:?}");
        assert!(shares[0] >= 5 && shares[0] > shares[2]);
    }
    for pair in [[Normal, Easy], [Hard, Normal]] {
        let shares = win_shares(label, &pair, seeds(50));
        println!("{pair:?}: {shares:.0?}");
        assert!(shares[0] > 60.0);
    }
    for players in 2..=4 {
        let shares = win_shares(label, &vec![Normal; players], seeds(300));
        println!("the seats of {players}: {shares:.1?}");
        let even = shares.iter().sum::<f64>() / players as f64;
        // Three standard deviations.
        assert!(
            shares
                .iter()
                .all(|share| (share - even).abs() < 3.0 * (even * (100.0 - even) / 300.0).sqrt())
        );
    }
    let length = |seed| play_out(&mut started(label, seed, &[Place::Computer(Normal); 4])).1;
    let lengths: Vec<u32> = seeds(20).map(|seed| length(seed).seconds()).collect();
    println!("seconds: {:?} to {:?}", lengths.iter().min(), lengths.iter().max());
}
