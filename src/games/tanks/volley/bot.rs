//! The computer in a volley. It thinks as long as a person, and looks again after every step.

use super::rules::Contest;
use crate::cartridge::{Dice, Direction, Seat, Skill, Ticks};
use crate::games::tanks::rules::field::steps;

/// The least and the most time before its first step, in ticks.
const THINKING: (i32, i32) = (70, 220);
/// The same between two steps.
const STEPPING: (i32, i32) = (16, 30);
/// What a point is worth, and the cost of each tile to the nearest tank.
const POINT_WORTH: i32 = 100;
const ENEMY_PULL: i32 = 4;

pub fn thinking_time(dice: &mut Dice) -> Ticks {
    Ticks(dice.between(THINKING.0, THINKING.1).unsigned_abs())
}

pub fn stepping_time(dice: &mut Dice) -> Ticks {
    Ticks(dice.between(STEPPING.0, STEPPING.1).unsigned_abs())
}

/// The next step towards the best shot, or nothing if it is time to fire.
pub fn step(contest: &Contest, seat: Seat, skill: Skill, dice: &mut Dice) -> Option<Direction> {
    let blur = match skill {
        Skill::Easy => 500,
        Skill::Normal => 170,
        Skill::Hard => 20,
    };
    let tank = contest.tank(seat);
    let routes = contest.battle().battlefield().routes(tank.at, tank.points);
    let worth = |way: &[Direction]| {
        let mut trial = contest.clone();
        for &direction in way {
            trial.drive(seat, direction);
        }
        let others = trial.seats().filter(|&other| other != seat);
        let nearest = others.map(|other| steps(trial.tank(seat).at, trial.tank(other).at)).min();
        POINT_WORTH * i32::from(trial.best_shot(seat).points()) - ENEMY_PULL * nearest.unwrap_or(0)
    };
    let best = routes.into_iter().max_by_key(|(_, way)| worth(way) + dice.between(0, blur));
    best.and_then(|(_, way)| way.first().copied())
}
