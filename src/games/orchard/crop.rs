//! The apples that nobody holds: on the trees, in the air and in the grass.

use serde::{Deserialize, Serialize};

use super::ground::{LAWN, MIDDLE, Side, TREES, distance, kept_in};
use crate::{Dice, Frame, Point, Ticks};

/// Ticks from one bud to the next, times the number of players.
const BUDDING: u8 = 150;
/// Ticks on the tree, and how many of them an apple is ripe.
pub const HANGING: u8 = 170;
pub const RIPE: u8 = 125;
/// Ticks in the air.
pub const FLIGHT: u8 = 28;
/// The trees rest while so many apples are about.
const PLENTY: usize = 14;
/// The seconds of a match at which a golden apple buds.
const GOLDEN_AT: [u32; 3] = [8, 20, 32];
/// How many pixels to either side of its tree an apple may land, and of a spill.
const TREE_REACH: i32 = 42;
const SPILL_REACH: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Red,
    Golden,
}

impl Kind {
    /// How many apples it counts as.
    pub fn worth(self) -> u8 {
        if self == Self::Golden { 5 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// With the ticks that are left of it.
    Hanging(u8),
    Flying(u8),
    Lying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Apple {
    pub kind: Kind,
    pub stage: Stage,
    /// Where it hangs or was dropped, and where it lands.
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    apples: Vec<Apple>,
    next_bud: u8,
    goldens: u8,
}

impl Crop {
    /// Each side finds the same windfall.
    pub fn new(dice: &mut Dice) -> Self {
        let mut crop = Self { apples: Vec::new(), next_bud: 0, goldens: 0 };
        for row in -1..=1 {
            let out = dice.between(12, 56);
            let down = 32 * row + dice.between(-10, 10);
            for to in Side::BOTH.map(|side| side.spot(out, down)) {
                crop.apples.push(Apple { kind: Kind::Red, stage: Stage::Lying, from: to, to });
            }
        }
        for tree in TREES {
            crop.bud(Kind::Red, tree, RIPE / 2, dice);
        }
        crop
    }

    pub fn clear_the_lawn(&mut self) {
        self.apples.retain(|apple| apple.stage != Stage::Lying);
    }

    pub fn apples(&self) -> &[Apple] {
        &self.apples
    }

    pub fn is_possible(&self) -> bool {
        let fits = |apple: &Apple| Frame::STAGE.contains(apple.from) && LAWN.contains(apple.to);
        self.apples.iter().all(fits)
    }

    /// Lets a tick pass, and gives the apples that landed on it.
    pub fn grow(&mut self, players: usize, clock: Ticks, dice: &mut Dice) -> Vec<Apple> {
        self.next_bud = self.next_bud.saturating_sub(1);
        if self.next_bud == 0 && self.apples.len() < PLENTY {
            self.next_bud = BUDDING / players as u8;
            self.bud(Kind::Red, TREES[dice.below(TREES.len())], HANGING, dice);
        }
        if GOLDEN_AT.get(usize::from(self.goldens)).is_some_and(|&at| clock.seconds() >= at) {
            self.goldens += 1;
            self.bud(Kind::Golden, TREES[1], HANGING, dice);
        }
        let mut landed = Vec::new();
        for apple in &mut self.apples {
            apple.stage = match apple.stage {
                Stage::Hanging(0) => Stage::Flying(FLIGHT),
                Stage::Hanging(left) => Stage::Hanging(left - 1),
                Stage::Flying(0) => {
                    landed.push(*apple);
                    Stage::Lying
                }
                Stage::Flying(left) => Stage::Flying(left - 1),
                Stage::Lying => Stage::Lying,
            };
        }
        landed
    }

    /// Takes an apple that lies within `reach` of `feet`.
    pub fn take(&mut self, feet: Point, reach: i32) -> Option<Kind> {
        let is_near = |it: &Apple| it.stage == Stage::Lying && distance(it.to, feet) <= reach;
        let index = self.apples.iter().position(is_near)?;
        Some(self.apples.remove(index).kind)
    }

    /// Throws an apple from the head of whoever stands at `feet`.
    pub fn spill(&mut self, kind: Kind, feet: Point, dice: &mut Dice) {
        let mut roll = || dice.between(-SPILL_REACH, SPILL_REACH);
        let to = kept_in(LAWN, feet + (roll(), roll()));
        self.apples.push(Apple { kind, stage: Stage::Flying(FLIGHT), from: feet - (0, 26), to });
    }

    /// Brings the ripe apples of `tree` down at its foot, and says how many they are.
    pub fn shake(&mut self, tree: Point) -> u8 {
        let mut count = 0_u8;
        for apple in self.apples.iter_mut().filter(|it| (it.from.x - tree.x).abs() < 24) {
            if matches!(apple.stage, Stage::Hanging(..=RIPE)) {
                apple.stage = Stage::Flying(FLIGHT);
                apple.to = kept_in(LAWN, apple.from + (0, 50));
                count = count.saturating_add(1);
            }
        }
        count
    }

    fn bud(&mut self, kind: Kind, tree: Point, hanging: u8, dice: &mut Dice) {
        let from = tree + (dice.between(-16, 16), dice.between(-42, -26));
        let x = match kind {
            Kind::Red => tree.x + dice.between(-TREE_REACH, TREE_REACH),
            Kind::Golden => MIDDLE.x,
        };
        let to = kept_in(LAWN, Point::new(x, dice.between(LAWN.y, LAWN.bottom())));
        self.apples.push(Apple { kind, stage: Stage::Hanging(hanging), from, to });
    }
}
