//! The field with the tanks on it: where one can drive and shoot, and what a shot will do.

use super::field::{Field, Tile, bearing, neighbours, steps};
use super::tank::{MOVE_COST, Tank};
use super::unit::{Kind, Unit};
use super::weapon::{
    Aim, CANNON_RANGE, DAMAGE, DAMAGE_FROM_BEHIND, MORTAR_FARTHEST, MORTAR_NEAREST, Weapon,
};
use crate::cartridge::{Direction, Point};

/// What the rocks from a mountain that is hit do to a tank beside it, and to a building.
const ROCKFALL: u8 = 2;
const ROCKFALL_ON_BUILDINGS: u8 = 1;
/// What they do to a tank when the whole mountain comes down.
const LANDSLIDE: u8 = 3;
/// What a barrel does to the eight tiles around it.
const BARREL_BLAST: u8 = 3;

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
    /// Those of a mission, in which every shot hits.
    units: Option<&'a [Unit]>,
}

impl<'a> Battlefield<'a> {
    pub const fn new(field: &'a Field, tanks: &'a [Tank], units: Option<&'a [Unit]>) -> Self {
        Self { field, tanks, units }
    }

    pub fn unit_at(self, at: Point) -> Option<&'a Unit> {
        self.units?.iter().find(|unit| unit.is_alive() && unit.at == at)
    }

    /// Whether a tank or a unit stands there.
    pub fn is_occupied(self, at: Point) -> bool {
        self.tank_at(at).is_some() || self.unit_at(at).is_some()
    }

    pub fn tank_at(self, at: Point) -> Option<&'a Tank> {
        self.tanks.iter().find(|tank| tank.is_alive() && tank.at == at)
    }

    /// Whether a tank could move there.
    pub fn is_vacant(self, at: Point) -> bool {
        self.field.is_free(at) && !self.is_occupied(at)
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
        let harms = match self.field.get(aim.at) {
            _ if self.is_from_behind(from, aim) => vec![(aim.at, DAMAGE_FROM_BEHIND)],
            _ if self.is_occupied(aim.at) => vec![(aim.at, DAMAGE)],
            Some(Tile::Building(_)) => vec![(aim.at, DAMAGE)],
            Some(Tile::Mountain(health)) => self.rockfall(from, aim.at, health),
            _ => Vec::new(),
        };
        let chance = self.units.map_or(aim.weapon.chance(steps(from, aim.at)), |_| 100);
        Forecast { chance, harms: self.with_barrels(harms) }
    }

    /// Whether a shot from `from` strikes a weak back.
    pub fn is_from_behind(self, from: Point, aim: Aim) -> bool {
        let armed = self.unit_at(aim.at).filter(|unit| unit.kind.has_cannon());
        let facing = self.tank_at(aim.at).map(|tank| tank.facing).or(armed.map(|unit| unit.facing));
        aim.weapon == Weapon::Cannon && facing == Some(bearing(from, aim.at))
    }

    /// What the shell of an enemy's mortar does, to its mark and the four tiles beside it.
    pub fn barrage(self, mark: Point) -> Vec<(Point, u8)> {
        let tiles = std::iter::once(mark).chain(neighbours(mark));
        self.with_barrels(tiles.filter(|&at| self.is_occupied(at)).map(|at| (at, DAMAGE)).collect())
    }

    /// `harms` with those of every barrel that they set off. No tile suffers twice.
    fn with_barrels(self, mut harms: Vec<(Point, u8)>) -> Vec<(Point, u8)> {
        let mut next = 0;
        while let Some(&(barrel, _)) = harms.get(next) {
            next += 1;
            if self.unit_at(barrel).is_none_or(|unit| unit.kind != Kind::Barrel) {
                continue;
            }
            for at in (-1..=1).flat_map(|y| (-1..=1).map(move |x| barrel + (x, y))) {
                let suffers = self.field.get(at).is_some() && !self.is_vacant(at);
                if suffers && harms.iter().all(|&(known, _)| known != at) {
                    harms.push((at, BARREL_BLAST));
                }
            }
        }
        harms
    }

    /// The blast throws the rocks away from the gun, so the gunner is never under them.
    fn rockfall(self, gun: Point, mountain: Point, health: u8) -> Vec<(Point, u8)> {
        let on_tanks = if health > DAMAGE { ROCKFALL } else { LANDSLIDE };
        let harm = |at: Point| match self.field.get(at)? {
            Tile::Building(_) => Some((at, ROCKFALL_ON_BUILDINGS)),
            _ => (self.is_occupied(at) && at != gun).then_some((at, on_tanks)),
        };
        let beside = neighbours(mountain).into_iter().filter_map(harm);
        std::iter::once((mountain, DAMAGE)).chain(beside).collect()
    }
}
