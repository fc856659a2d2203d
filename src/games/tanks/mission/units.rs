//! The units' turn. First they fire where they have shown that they would, then they drive, and
//! then they take aim for the next round. Nothing in it is left to chance.

use crate::cartridge::{Direction, Point};
use crate::games::tanks::rules::field::{Field, Grid, Tile, bearing, neighbours, steps};
use crate::games::tanks::rules::unit::{Kind, Unit};
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Battle, Event};

/// How near to its prey a hunter drives, in tiles.
const HUNTING_RANGE: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    Fire(Weapon),
    Drive,
}

pub fn enemies(battle: &Battle) -> impl Iterator<Item = &Unit> {
    battle.units.iter().filter(|unit| unit.is_alive() && unit.kind.is_enemy())
}

/// The truck, also after it is destroyed.
pub fn truck(battle: &Battle) -> Option<&Unit> {
    battle.units.iter().find(|unit| unit.kind == Kind::Truck)
}

/// Makes the next move that comes to anything. No events mean that there are no more.
pub fn next_move(battle: &mut Battle, flag: Option<Point>) -> Vec<Event> {
    for (index, what) in moves(&battle.units).into_iter().skip(battle.units_turn.unwrap_or(0)) {
        battle.units_turn = battle.units_turn.map(|done| done + 1);
        let events = match what {
            _ if !battle.units[index].is_alive() => continue,
            Move::Fire(weapon) => fire(battle, index, weapon),
            Move::Drive => drive(battle, index, flag).into_iter().collect(),
        };
        if !events.is_empty() {
            return events;
        }
    }
    Vec::new()
}

/// Turns the hunters to their prey, and has each mortar mark the nearest tank.
pub fn take_aim(battle: &mut Battle) {
    for index in 0..battle.units.len() {
        let unit = battle.units[index];
        if unit.kind.has_cannon() && unit.kind.speed() > 0 {
            let sees = |&at: &Point| {
                battle.battlefield().line_of_fire(unit.at, bearing(unit.at, at)).last() == Some(at)
            };
            let truck = truck(battle).map(|truck| truck.at);
            let seen = truck.into_iter().chain(battle.survivors().map(|tank| tank.at)).find(sees);
            battle.units[index].facing = seen.map_or(unit.facing, |at| bearing(unit.at, at));
        }
        if unit.kind.has_mortar() {
            let tanks = battle.survivors().map(|tank| tank.at);
            battle.units[index].mark = tanks.min_by_key(|&at| steps(unit.at, at));
        }
    }
}

/// The tiles on which the tank on turn would be hit if it stopped there.
pub fn danger(battle: &Battle) -> Vec<Point> {
    let mut battle = battle.clone();
    battle.tanks[battle.turn.index()].health = 0;
    let mut tiles = Vec::new();
    for unit in enemies(&battle) {
        if unit.kind.has_cannon() {
            tiles.extend(battle.battlefield().line_of_fire(unit.at, unit.facing));
        }
        tiles.extend(unit.mark.into_iter().flat_map(|at| neighbours(at).into_iter().chain([at])));
    }
    tiles.retain(|&at| battle.field.is_free(at));
    tiles
}

/// What the enemies' shots would do as things stand.
pub fn threatened_harms(battle: &Battle) -> impl Iterator<Item = (Point, u8)> {
    let shots = enemies(battle)
        .flat_map(move |unit| Weapon::ALL.into_iter().filter_map(move |it| shot(battle, unit, it)));
    shots.flat_map(|(_, harms)| harms)
}

/// The tiles that the truck has yet to drive over. It does not go round a house, but waits.
pub fn road(battle: &Battle, flag: Option<Point>) -> Vec<Point> {
    let Some(truck) = truck(battle) else { return Vec::new() };
    let mut field = drivable(battle);
    for (at, _) in battle.field.iter().filter(|(_, tile)| matches!(tile, Tile::Building(_))) {
        field.set(at, Tile::Ground);
    }
    let distances = field.distances(flag);
    let onward = |&at: &Point| ways_down(&distances, at).next().map(|way| at + way.offset());
    std::iter::successors(Some(truck.at), onward).skip(1).collect()
}

fn moves(units: &[Unit]) -> Vec<(usize, Move)> {
    let shots = (0..units.len()).flat_map(|index| Weapon::ALL.map(|it| (index, Move::Fire(it))));
    let mut drivers: Vec<usize> = (0..units.len()).collect();
    drivers.sort_by_key(|&index| units[index].kind != Kind::Truck);
    let drives = |index: usize| vec![(index, Move::Drive); units[index].kind.speed()];
    shots.chain(drivers.into_iter().flat_map(drives)).collect()
}

/// A cannon fires at anyone in its line, friend or foe, and a mortar at its mark in any case.
fn shot(battle: &Battle, unit: &Unit, weapon: Weapon) -> Option<(Aim, Vec<(Point, u8)>)> {
    let battlefield = battle.battlefield();
    match weapon {
        Weapon::Cannon => {
            let at = battlefield.line_of_fire(unit.at, unit.facing).last()?;
            let aim = Aim { weapon, at };
            let fires = unit.kind.has_cannon() && battlefield.is_occupied(at);
            fires.then(|| (aim, battlefield.forecast(unit.at, aim).harms))
        }
        Weapon::Mortar => unit.mark.map(|at| (Aim { weapon, at }, battlefield.barrage(at))),
    }
}

fn fire(battle: &mut Battle, index: usize, weapon: Weapon) -> Vec<Event> {
    let unit = battle.units[index];
    let Some((aim, harms)) = shot(battle, &unit, weapon) else { return Vec::new() };
    let mut events = vec![Event::UnitFired { from: unit.at, aim }, Event::Struck(aim.at)];
    if weapon == Weapon::Mortar {
        battle.units[index].mark = None;
        let beside = neighbours(aim.at).into_iter().filter(|&at| battle.field.is_free(at));
        events.extend(beside.map(Event::Struck));
    }
    for (at, damage) in harms {
        battle.harm(at, damage, &mut events);
    }
    events
}

fn drive(battle: &mut Battle, index: usize, flag: Option<Point>) -> Option<Event> {
    let unit = battle.units[index];
    let direction = match unit.kind {
        Kind::Truck => bearing(unit.at, *road(battle, flag).first()?),
        _ => hunt(battle, index)?,
    };
    let to = unit.at + direction.offset();
    battle.is_vacant(to).then(|| {
        battle.units[index] = Unit { at: to, facing: direction, ..unit };
        Event::UnitMoved { to, by: direction.offset() }
    })
}

/// A step towards the nearest place with a close shot at the truck, or else at a tank.
fn hunt(battle: &Battle, index: usize) -> Option<Direction> {
    let mut others = battle.clone();
    others.units[index].health = 0;
    let prey: Vec<Point> = match truck(battle) {
        Some(truck) => vec![truck.at],
        None => battle.survivors().map(|tank| tank.at).collect(),
    };
    let battlefield = others.battlefield();
    let lines = prey.into_iter().flat_map(|at| Direction::ALL.map(|way| (at, way)));
    let places = lines.flat_map(|(at, way)| battlefield.line_of_fire(at, way).take(HUNTING_RANGE));
    let distances = drivable(battle).distances(places.filter(|&at| battlefield.is_vacant(at)));
    let at = battle.units[index].at;
    ways_down(&distances, at).find(|way| battle.is_vacant(at + way.offset()))
}

/// The field with the tiles of units that never move blocked.
fn drivable(battle: &Battle) -> Field {
    let mut field = battle.field.clone();
    for unit in battle.units.iter().filter(|unit| unit.is_alive() && unit.kind.speed() == 0) {
        field.set(unit.at, Tile::MOUNTAIN);
    }
    field
}

/// The directions from `at` in which `distances` fall.
fn ways_down(distances: &Grid<Option<u8>>, at: Point) -> impl Iterator<Item = Direction> {
    let distance = |at: Point| distances.get(at).flatten();
    let is_nearer = move |way: &Direction| {
        distance(at + way.offset()).is_some_and(|there| Some(there) < distance(at))
    };
    Direction::ALL.into_iter().filter(is_nearer)
}
