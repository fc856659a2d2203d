//! The computer in a mission. It tries every turn of the form "drive, shoot or reload, drive on".
//!
//! Worth is counted in hundredths of a point of health.

use super::rules::{Goal, Mission};
use super::units;
use crate::cartridge::{Dice, Direction, Point, Skill};
use crate::games::tanks::bot::SHELL_WORTH;
use crate::games::tanks::rules::field::steps;
use crate::games::tanks::rules::unit::Kind;
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Action, Battle, Ending, Event, Gift};

const VICTORY: i32 = 100_000;
/// The worth of a point of health: the own side's, and an enemy's.
const OWN_HEALTH: i32 = 220;
const ENEMY_HEALTH: i32 = 100;
/// The cost of each enemy that is left, and of each house in the way of the truck.
const ENEMY: i32 = 120;
const ROADBLOCK: i32 = 250;
/// The worth of a turn that goes on after a boost.
const BOOST: i32 = 250;
/// The cost of each move to the flag, and to the nearest enemy.
const FLAG_PULL: i32 = 150;
const ENEMY_PULL: i32 = 12;

/// A way to spend a turn, and the battle as it would then be.
#[derive(Clone)]
pub struct Course {
    pub actions: Vec<Action>,
    pub battle: Battle,
    /// Whether the turn is over, or a boost has begun it anew.
    is_complete: bool,
    is_boosted: bool,
}

impl Course {
    fn then(&self, mission: &Mission, actions: impl IntoIterator<Item = Action>) -> Option<Self> {
        let mut course = self.clone();
        for action in actions {
            if course.is_complete {
                break;
            }
            let events = mission.act(&mut course.battle, action).ok()?;
            course.actions.push(action);
            course.is_boosted =
                events.iter().any(|it| matches!(it, Event::CrateOpened { gift: Gift::Boost, .. }));
            let has_passed =
                !course.battle.awaits_orders() || course.battle.turn != self.battle.turn;
            course.is_complete = course.is_boosted || has_passed;
        }
        Some(course)
    }

    /// It followed by each drive that it leaves points for, and by none.
    fn drives(&self, mission: &Mission) -> Vec<Self> {
        let tank = self.battle.on_turn();
        let points = if self.is_complete { 0 } else { tank.points };
        let follow = |(_, way): (Point, Vec<Direction>)| {
            self.then(mission, way.into_iter().map(Action::Move))
        };
        self.battle.battlefield().routes(tank.at, points).into_iter().filter_map(follow).collect()
    }

    /// It followed by each shot that could help, and by reloading.
    fn deeds(&self, mission: &Mission) -> Vec<Self> {
        let tank = self.battle.on_turn();
        if self.is_complete {
            return Vec::new();
        }
        let battlefield = self.battle.battlefield();
        let weapons = Weapon::ALL.into_iter().filter(|&weapon| tank.can_shoot(weapon).is_ok());
        let aims = weapons.flat_map(|weapon| {
            battlefield.reach(tank.at, weapon).into_iter().map(move |at| Aim { weapon, at })
        });
        let helps = |aim: &Aim| match aim.weapon {
            Weapon::Cannon => !battlefield.is_vacant(aim.at),
            Weapon::Mortar => {
                let harms = battlefield.forecast(tank.at, *aim).harms;
                harms.iter().any(|&(at, _)| battlefield.unit_at(at).is_some())
            }
        };
        let shots = aims.filter(helps).map(|aim| vec![Action::Aim(aim), Action::Fire]);
        shots.chain([vec![Action::Reload]]).filter_map(|deed| self.then(mission, deed)).collect()
    }

    pub fn worth(&self, mission: &Mission) -> i32 {
        let battle = &self.battle;
        match battle.ending {
            Some(Ending::Success) => VICTORY + own_health(battle),
            Some(_) => -VICTORY,
            None => {
                let enemy = |health: u8| ENEMY + ENEMY_HEALTH * i32::from(health);
                let enemies: i32 = units::enemies(battle).map(|unit| enemy(unit.health)).sum();
                let road = units::road(battle, mission.flag);
                let roadblocks =
                    road.iter().filter(|&&at| !battle.field.is_free(at)).count() as i32;
                let shells: i32 =
                    battle.survivors().map(|it| SHELL_WORTH[usize::from(it.shells)]).sum();
                own_health(battle) + shells + BOOST * i32::from(self.is_boosted)
                    - enemies
                    - ROADBLOCK * roadblocks
                    - pull(mission, battle)
            }
        }
    }
}

/// The actions with which the tank on turn spends its turn.
pub fn plan(mission: &Mission, battle: &Battle, skill: Skill, dice: &mut Dice) -> Vec<Action> {
    let blur = match skill {
        Skill::Easy => 260,
        Skill::Normal => 90,
        Skill::Hard => 25,
    };
    let courses = courses(mission, battle).into_iter();
    let best = courses.max_by_key(|course| course.worth(mission) + dice.between(0, blur));
    best.map(|course| course.actions).unwrap_or_default()
}

/// Every way to spend the present turn.
pub fn courses(mission: &Mission, battle: &Battle) -> Vec<Course> {
    let start = Course {
        actions: Vec::new(),
        battle: battle.clone(),
        is_complete: false,
        is_boosted: false,
    };
    let mut courses = start.drives(mission);
    let deeds: Vec<Course> = courses.iter().flat_map(|course| course.deeds(mission)).collect();
    courses.extend(deeds.iter().flat_map(|course| course.drives(mission)));
    courses.iter().filter_map(|course| course.then(mission, [Action::EndTurn])).collect()
}

/// The worth of the health that the tanks and the truck keep if the enemies fire as things stand.
fn own_health(battle: &Battle) -> i32 {
    let battlefield = battle.battlefield();
    let is_own = |&(at, _): &(Point, u8)| {
        battlefield.tank_at(at).is_some()
            || battlefield.unit_at(at).is_some_and(|unit| unit.kind == Kind::Truck)
    };
    let threats =
        units::threatened_harms(battle).filter(is_own).filter(|_| battle.ending.is_none());
    let lost: i32 = threats.map(|(_, damage)| i32::from(damage)).sum();
    let healths = battle.tanks.iter().map(|tank| tank.health);
    let kept: i32 = healths.chain(units::truck(battle).map(|it| it.health)).map(i32::from).sum();
    OWN_HEALTH * (kept - lost)
}

/// The cost of the way that the tanks still have to go.
fn pull(mission: &Mission, battle: &Battle) -> i32 {
    let (goals, cost): (Vec<Point>, i32) = match mission.goal {
        Goal::Reach => (mission.flag.into_iter().collect(), FLAG_PULL),
        _ => (units::enemies(battle).map(|unit| unit.at).collect(), ENEMY_PULL),
    };
    let distances = battle.field.distances(goals.iter().copied());
    let moves = |at: Point| {
        let as_the_crow_flies = goals.iter().map(|&goal| steps(at, goal)).min().unwrap_or(0);
        distances.get(at).flatten().map_or(2 * as_the_crow_flies, i32::from)
    };
    cost * battle.survivors().map(|tank| moves(tank.at)).sum::<i32>()
}
