//! The two weapons: what each can reach, and what a shot will do.

use serde::{Deserialize, Serialize};

use super::Battle;
use super::field::{Tile, bearing, neighbours, steps};
use crate::cartridge::{Direction, Point};

/// The cannon's chance to hit in percent, at 1 tile and on to the end of its range.
const CANNON_CHANCES: [u8; 6] = [100, 100, 100, 85, 70, 55];
const MORTAR_CHANCE: u8 = 75;
/// The mortar's range in steps.
const MORTAR_NEAREST: i32 = 3;
const MORTAR_FARTHEST: i32 = 5;
pub const DAMAGE: u8 = 2;
pub const DAMAGE_FROM_BEHIND: u8 = 3;
/// What the rocks from a mountain that is hit do to a tank beside it, and to a building.
const ROCKFALL: u8 = 2;
const ROCKFALL_ON_BUILDINGS: u8 = 1;
/// What they do to a tank when the whole mountain comes down.
const LANDSLIDE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Cannon,
    Mortar,
}

impl Weapon {
    pub const ALL: [Self; 2] = [Self::Cannon, Self::Mortar];

    /// The shells that one shot takes.
    pub const fn shells(self) -> u8 {
        match self {
            Self::Cannon => 1,
            Self::Mortar => 2,
        }
    }

    /// The chance to hit, in percent, at that many steps.
    pub fn chance(self, steps: i32) -> u8 {
        match self {
            Self::Cannon => *CANNON_CHANCES.get((steps - 1) as usize).unwrap_or(&0),
            Self::Mortar => MORTAR_CHANCE,
        }
    }
}

/// A weapon and its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub weapon: Weapon,
    pub at: Point,
}

/// What a shot will do. Players are shown the very forecast that the shot then follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The chance to hit, in percent.
    pub chance: u8,
    /// The damage of a hit, tile by tile: first the target, unless it is empty.
    pub harms: Vec<(Point, u8)>,
}

impl Battle {
    /// The tiles that a cannon at `from` covers in one direction, up to the first thing in line.
    pub fn line_of_fire(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let first = Some(from + direction.offset());
        let next = move |&at: &Point| self.is_vacant(at).then(|| at + direction.offset());
        std::iter::successors(first, next)
            .take(CANNON_CHANCES.len())
            .filter(|&at| self.field.get(at).is_some())
    }

    /// Every tile that `weapon` can be aimed at from `from`.
    pub fn reach(&self, from: Point, weapon: Weapon) -> Vec<Point> {
        match weapon {
            Weapon::Cannon => {
                Direction::ALL.into_iter().flat_map(|way| self.line_of_fire(from, way)).collect()
            }
            Weapon::Mortar => {
                let span = || -MORTAR_FARTHEST..=MORTAR_FARTHEST;
                span()
                    .flat_map(|y| span().map(move |x| from + (x, y)))
                    .filter(|&at| (MORTAR_NEAREST..=MORTAR_FARTHEST).contains(&steps(from, at)))
                    .filter(|&at| self.field.get(at).is_some())
                    .collect()
            }
        }
    }

    /// What a shot from `from` will do.
    pub fn forecast(&self, from: Point, aim: Aim) -> Forecast {
        let harms = match (self.tank_at(aim.at), self.field.get(aim.at)) {
            (Some(tank), _) => {
                let behind = aim.weapon == Weapon::Cannon && tank.facing == bearing(from, aim.at);
                vec![(aim.at, if behind { DAMAGE_FROM_BEHIND } else { DAMAGE })]
            }
            (None, Some(Tile::Building(_))) => vec![(aim.at, DAMAGE)],
            (None, Some(Tile::Mountain(health))) => self.rockfall(from, aim.at, health),
            (None, _) => Vec::new(),
        };
        Forecast { chance: aim.weapon.chance(steps(from, aim.at)), harms }
    }

    /// The blast throws the rocks away from the gun, so the gunner is never under them.
    fn rockfall(&self, gun: Point, mountain: Point, health: u8) -> Vec<(Point, u8)> {
        let on_tanks = if health > DAMAGE { ROCKFALL } else { LANDSLIDE };
        let harm = |at: Point| match self.field.get(at)? {
            Tile::Building(_) => Some((at, ROCKFALL_ON_BUILDINGS)),
            _ => self.tank_at(at).filter(|_| at != gun).map(|_| (at, on_tanks)),
        };
        let beside = neighbours(mountain).into_iter().filter_map(harm);
        std::iter::once((mountain, DAMAGE)).chain(beside).collect()
    }
}
