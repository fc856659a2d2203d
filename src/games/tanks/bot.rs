//! The computer's tank. It weighs every turn of the form "drive, shoot or reload, drive on".
//!
//! Worth is counted in hundredths of a point of health.

use super::rules::field::{Grid, Tile, bearing, steps};
use super::rules::unit::Kind;
use super::rules::weapon::{Aim, DAMAGE, DAMAGE_FROM_BEHIND, Weapon};
use super::rules::{
    Action, Battle, FIRE_DAMAGE, Gift, MOST_SHELLS, MOVE_COST, RELOAD_COST, RESUPPLY, SHOT_COST,
    TURN_POINTS, Tank,
};
use crate::cartridge::{Dice, Direction, Point, Skill};

/// The worth of holding no shell, one, and so on.
pub const SHELL_WORTH: [i32; MOST_SHELLS as usize + 1] = [0, 60, 110, 140, 155];
/// What destroying a tank is worth beyond the damage, in points of health.
const KILL_BONUS: i32 = 3;
/// The worth of the shells that a building leaves, to a tank that is short of them.
const SALVAGE_WORTH: i32 = 70;
/// The worth of opening a crate.
const CRATE_WORTH: i32 = 190;
/// The cost of each move between a tank and the middle, and between it and the nearest enemy.
const MIDDLE_PULL: i32 = 5;
const ENEMY_PULL: i32 = 6;
/// With only one side to fear, allies can afford to press the attack.
const ENEMY_PULL_IN_TEAMS: i32 = 16;
/// How much less a hit is worth for each point of health that its victim is behind the leader.
const MERCY: i32 = 10;
/// The turns over which caution fades to nothing, so that no stand-off lasts.
const PATIENCE: i32 = 60;
/// The cost of standing where the fire will be in one round, in two and in three.
const FIRE_DREAD: [i32; 3] = [FIRE_DAMAGE as i32 * 130, 30, 15];

struct Personality {
    /// How much of the damage that it risks it takes to heart, in percent.
    caution: i32,
    /// By how much it may misjudge a shot or a place.
    blur: i32,
}

impl Personality {
    const fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { caution: 10, blur: 170 },
            Skill::Normal => Self { caution: 35, blur: 70 },
            Skill::Hard => Self { caution: 60, blur: 25 },
        }
    }
}

/// The actions with which the tank on turn spends its turn.
pub fn plan(battle: &Battle, skill: Skill, dice: &mut Dice) -> Vec<Action> {
    let survey = Survey::new(battle, Personality::of(skill), dice);
    let start = Course { tank: *battle.on_turn(), actions: Vec::new(), gain: 0, has_crate: false };
    let mut courses = survey.drives(&start);
    let deeds: Vec<Course> = courses.iter().flat_map(|course| survey.deeds(course, dice)).collect();
    courses.extend(deeds.iter().flat_map(|course| survey.drives(course)));
    // Equal courses are chosen by lot, or the bot would favour one side of the map.
    let best = courses.into_iter().max_by_key(|course| (survey.worth(course), dice.word()));
    let Course { tank, mut actions, .. } = best.unwrap_or(start);
    actions.extend((tank.points > 0).then_some(Action::EndTurn));
    until_a_boost(battle, actions)
}

/// A boost brings new points, so what follows it is planned anew.
fn until_a_boost(battle: &Battle, mut actions: Vec<Action>) -> Vec<Action> {
    let mut at = battle.on_turn().at;
    let boost = actions.iter().position(|action| {
        let Action::Move(direction) = action else { return false };
        at = at + direction.offset();
        battle.field.get(at) == Some(Tile::Crate(Gift::Boost))
    });
    actions.truncate(boost.map_or(actions.len(), |index| index + 1));
    actions
}

/// The worth of a shot from `from` to the tank on turn.
pub fn shot_worth(battle: &Battle, from: Point, aim: Aim) -> i32 {
    let forecast = battle.battlefield().forecast(from, aim);
    let tile_worth = |&(at, damage): &(Point, u8)| {
        if let Some(unit) = battle.battlefield().unit_at(at) {
            let worth = harm_worth(damage, unit.health);
            return match unit.kind {
                Kind::Truck => -worth,
                Kind::Barrel => 1,
                _ => worth,
            };
        }
        let Some(tank) = battle.tank_at(at) else {
            let leaves = battle.field.get(at).map(|tile| tile.damaged(damage));
            let wanted = battle.on_turn().shells <= RESUPPLY && steps(from, at) <= 2;
            return if wanted && leaves == Some(Tile::Shells) { SALVAGE_WORTH } else { 0 };
        };
        let worth = harm_worth(damage, tank.health);
        if !battle.are_enemies(battle.turn, tank.seat) {
            return -worth;
        }
        let leader =
            enemies(battle).map(|enemy| enemy.health).max().filter(|_| !battle.terms.teams);
        worth - MERCY * leader.map_or(0, |health| i32::from(health - tank.health))
    };
    forecast.harms.iter().map(tile_worth).sum::<i32>() * i32::from(forecast.chance) / 100
}

fn harm_worth(damage: u8, health: u8) -> i32 {
    100 * (i32::from(damage) + if damage >= health { KILL_BONUS } else { 0 })
}

/// A way to spend part of a turn, and the tank as it would then be.
#[derive(Clone)]
struct Course {
    tank: Tank,
    actions: Vec<Action>,
    /// The worth of its shot.
    gain: i32,
    has_crate: bool,
}

/// What the bot works out once for a turn.
struct Survey {
    /// The match without the bot's own tank, which will not stay where it is.
    battle: Battle,
    personality: Personality,
    /// The worth of ending the turn on each tile, facing each of [`Direction::ALL`].
    places: Grid<[i32; 4]>,
}

impl Survey {
    fn new(battle: &Battle, personality: Personality, dice: &mut Dice) -> Self {
        let mut battle = battle.clone();
        battle.tanks[battle.turn.index()].health = 0;
        let threats: Vec<_> = enemies(&battle).map(|enemy| threat(&battle, enemy)).collect();
        let turns = battle.round.min(PATIENCE as u32) as i32 * battle.tanks.len() as i32;
        let caution = personality.caution * (PATIENCE - turns).max(0) / PATIENCE;
        let enemy_pull = if battle.terms.teams { ENEMY_PULL_IN_TEAMS } else { ENEMY_PULL };
        let field = &battle.field;
        let refuge = field.iter().map(|(at, _)| at).filter(|&at| field.ring(at).is_none());
        let to_middle = field.distances(refuge.filter(|&at| field.is_free(at)));
        let to_enemy = field.distances(enemies(&battle).map(|enemy| enemy.at));
        let mut places = Grid::filled(field.size(), [0; 4]);
        for (at, _) in field.iter() {
            let moves = |grid: &Grid<Option<u8>>| i32::from(grid.get(at).flatten().unwrap_or(0));
            let cost = moves(&to_middle) * MIDDLE_PULL
                + moves(&to_enemy) * enemy_pull
                + fire_dread(&battle, at)
                + dice.between(0, personality.blur);
            let risk = |facing: usize| -> i32 {
                threats.iter().filter_map(|threat| threat.get(at)).map(|risks| risks[facing]).sum()
            };
            let worth = |facing: usize| -cost - risk(facing) * caution / 100;
            places.set(at, std::array::from_fn(worth));
        }
        Self { battle, personality, places }
    }

    /// `course` followed by each drive that it leaves points for, and by none.
    fn drives(&self, course: &Course) -> Vec<Course> {
        let follow = |(_, way): (Point, Vec<Direction>)| {
            let mut course = course.clone();
            for direction in way {
                let tank = &mut course.tank;
                tank.at = tank.at + direction.offset();
                tank.facing = direction;
                tank.points -= MOVE_COST;
                if self.battle.field.get(tank.at) == Some(Tile::Shells) {
                    tank.shells = MOST_SHELLS.min(tank.shells + RESUPPLY);
                }
                course.has_crate |= matches!(self.battle.field.get(tank.at), Some(Tile::Crate(_)));
                course.actions.push(Action::Move(direction));
            }
            course
        };
        self.battle
            .battlefield()
            .routes(course.tank.at, course.tank.points)
            .into_iter()
            .map(follow)
            .collect()
    }

    /// `course` followed by the best shot of each weapon, and by reloading, where it can pay.
    fn deeds(&self, course: &Course, dice: &mut Dice) -> Vec<Course> {
        let tank = course.tank;
        let then = |actions: &[Action], cost: u8, shells: u8, gain: i32| Course {
            tank: Tank { points: tank.points - cost, shells, ..tank },
            actions: [&course.actions, actions].concat(),
            gain,
            has_crate: course.has_crate,
        };
        let mut deeds = Vec::new();
        for weapon in Weapon::ALL.into_iter().filter(|&weapon| tank.can_shoot(weapon).is_ok()) {
            let aims = self
                .battle
                .battlefield()
                .reach(tank.at, weapon)
                .into_iter()
                .map(|at| Aim { weapon, at });
            let best = aims
                .map(|aim| (shot_worth(&self.battle, tank.at, aim), aim))
                .filter(|&(worth, _)| worth > 0)
                .max_by_key(|&(worth, _)| (worth, dice.word()));
            deeds.extend(best.map(|(worth, aim)| {
                let shells = tank.shells - weapon.shells();
                let gain = worth - dice.between(0, self.personality.blur);
                then(&[Action::Aim(aim), Action::Fire], SHOT_COST, shells, gain)
            }));
        }
        if tank.can_reload().is_ok() {
            let shells = MOST_SHELLS.min(tank.shells + RESUPPLY);
            deeds.push(then(&[Action::Reload], RELOAD_COST, shells, 0));
        }
        deeds
    }

    fn worth(&self, Course { tank, gain, has_crate, .. }: &Course) -> i32 {
        let place = self.places.get(tank.at).map_or(0, |worths| worths[tank.facing as usize]);
        gain + place + SHELL_WORTH[usize::from(tank.shells)] + CRATE_WORTH * i32::from(*has_crate)
    }
}

fn enemies(battle: &Battle) -> impl Iterator<Item = &Tank> {
    battle.survivors().filter(|tank| battle.are_enemies(battle.turn, tank.seat))
}

fn fire_dread(battle: &Battle, at: Point) -> i32 {
    let rounds = battle.ignition(at).map(|round| round.saturating_sub(battle.round).max(1) - 1);
    rounds.and_then(|rounds| FIRE_DREAD.get(rounds as usize)).copied().unwrap_or(0)
}

/// The damage to expect from `enemy`'s next turn on each tile, facing each of [`Direction::ALL`].
fn threat(battle: &Battle, enemy: &Tank) -> Grid<[i32; 4]> {
    let mut threat = Grid::filled(battle.field.size(), [0; 4]);
    for (from, _) in battle.battlefield().routes(enemy.at, TURN_POINTS - SHOT_COST) {
        for weapon in Weapon::ALL.into_iter().filter(|weapon| enemy.shells >= weapon.shells()) {
            for at in battle.battlefield().reach(from, weapon) {
                let chance = i32::from(weapon.chance(steps(from, at)));
                let known = threat.get(at).unwrap_or_default();
                let risks = Direction::ALL.map(|facing| {
                    let behind = weapon == Weapon::Cannon && facing == bearing(from, at);
                    let damage = if behind { DAMAGE_FROM_BEHIND } else { DAMAGE };
                    known[facing as usize].max(chance * i32::from(damage))
                });
                threat.set(at, risks);
            }
        }
    }
    threat
}
