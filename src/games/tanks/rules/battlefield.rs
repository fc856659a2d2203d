//! The field with the tanks on it: where one can drive and shoot, and what a shot will do.

use super::field::{Field, Tile, bearing, neighbours, steps};
use super::tank::{MOVE_COST, Tank};
use super::weapon::{
    Aim, CANNON_RANGE, DAMAGE, DAMAGE_FROM_BEHIND, MORTAR_FARTHEST, MORTAR_NEAREST, Weapon,
};
use crate::cartridge::{Direction, Point};

/// What the rocks from a mountain that is hit do to a tank beside it, and to a building.
const ROCKFALL: u8 = 2;
const ROCKFALL_ON_BUILDINGS: u8 = 1;
/// What they do to a tank when the whole mountain comes down.
const LANDSLIDE: u8 = 3;

/// What a shot will do. Players are shown the very forecast that the shot then follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The chance to hit, in percent.
    pub chance: u8,
    /// The damage of a hit, tile by tile: first the target, unless it is empty.
    pub harms: Vec<(Point, u8)>,
}

#[derive(Clone, Copy)]
pub struct Battlefield<'a> {
    field: &'a Field,
    tanks: &'a [Tank],
}

impl<'a> Battlefield<'a> {
    pub const fn new(field: &'a Field, tanks: &'a [Tank]) -> Self {
        Self { field, tanks }
    }

    pub fn tank_at(self, at: Point) -> Option<&'a Tank> {
        self.tanks.iter().find(|tank| tank.is_alive() && tank.at == at)
    }

    /// Whether a tank could move there.
    pub fn is_vacant(self, at: Point) -> bool {
        self.field.is_free(at) && self.tank_at(at).is_none()
    }

    /// A shortest way from `from` to each vacant tile within `points`, nearest first. The first is
    /// the way that stays put.
    pub fn routes(self, from: Point, points: u8) -> Vec<(Point, Vec<Direction>)> {
        let mut routes = vec![(from, Vec::new())];
        let mut next = 0;
        while let Some((at, way)) = routes.get(next).cloned() {
            if way.len() >= usize::from(points / MOVE_COST) {
                break;
            }
            for direction in Direction::ALL {
                let to = at + direction.offset();
                if self.is_vacant(to) && routes.iter().all(|(known, _)| *known != to) {
                    routes.push((to, [&way[..], &[direction]].concat()));
                }
            }
            next += 1;
        }
        routes
    }

    /// The tiles that a cannon at `from` covers in one direction, up to the first thing in line.
    pub fn line_of_fire(self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let first = Some(from + direction.offset());
        let next = move |&at: &Point| self.is_vacant(at).then(|| at + direction.offset());
        std::iter::successors(first, next)
            .take(CANNON_RANGE)
            .filter(move |&at| self.field.get(at).is_some())
    }

    /// Every tile that `weapon` can be aimed at from `from`.
    pub fn reach(self, from: Point, weapon: Weapon) -> Vec<Point> {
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
    pub fn forecast(self, from: Point, aim: Aim) -> Forecast {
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
    fn rockfall(self, gun: Point, mountain: Point, health: u8) -> Vec<(Point, u8)> {
        let on_tanks = if health > DAMAGE { ROCKFALL } else { LANDSLIDE };
        let harm = |at: Point| match self.field.get(at)? {
            Tile::Building(_) => Some((at, ROCKFALL_ON_BUILDINGS)),
            _ => self.tank_at(at).filter(|_| at != gun).map(|_| (at, on_tanks)),
        };
        let beside = neighbours(mountain).into_iter().filter_map(harm);
        std::iter::once((mountain, DAMAGE)).chain(beside).collect()
    }
}
