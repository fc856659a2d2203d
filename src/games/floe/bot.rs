//! The computer. It looks up now and then, and holds its course in between.

use serde::{Deserialize, Serialize};

use super::ice::CRACKING;
use super::rules::Bout;
use super::vector::{PIXEL, heading, length, sized};
use crate::cartridge::{Dice, Point, Seat, Skill};
use crate::flow::quick::Command;

/// A charge from this far reaches its mark, and one that misses ends about there.
const STRIKE: i32 = 44 * PIXEL;
/// How far behind a rival it would like to stand, seen from the rim.
const RUN_UP: i32 = 20 * PIXEL;

struct Habits {
    /// The most ticks between two looks. The least is half of it.
    glance: i32,
    /// For how many ticks it foresees its own slide.
    foresight: i32,
    /// In percent of its looks: it strolls anywhere, takes a chance to strike, and first makes
    /// sure that a miss would end on the ice.
    dreams: u8,
    strikes: u8,
    takes_care: u8,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => {
                Self { glance: 60, foresight: 0, dreams: 50, strikes: 30, takes_care: 20 }
            }
            Skill::Normal => {
                Self { glance: 34, foresight: 12, dreams: 22, strikes: 45, takes_care: 60 }
            }
            Skill::Hard => {
                Self { glance: 15, foresight: 20, dreams: 0, strikes: 80, takes_care: 100 }
            }
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Bot {
    course: Point,
    until_next_look: u8,
}

impl Bot {
    pub fn command(&mut self, bout: &Bout, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        if let Some(left) = self.until_next_look.checked_sub(1) {
            self.until_next_look = left;
            return Command::steering(self.course);
        }
        let habits = Habits::of(skill);
        let (way, presses) = decide(bout, seat, &habits, dice);
        self.course = heading(way);
        self.until_next_look = dice.between(habits.glance / 2, habits.glance) as u8;
        Command::steering(self.course).pressing(presses)
    }
}

/// Where to go, and whether to press.
fn decide(bout: &Bout, seat: Seat, habits: &Habits, dice: &mut Dice) -> (Point, bool) {
    let own = bout.skater(seat);
    let ice = bout.ice();
    let inwards = own.at * -1;
    let Some(to_rival) = bout.ways_to_rivals(seat).min_by_key(|&way| length(way)) else {
        return (Point::default(), false);
    };
    if !own.is_on_ice() {
        return (to_rival, dice.chance(habits.strikes));
    }
    let is_safe = |at: Point| ice.will_bear(at, CRACKING);
    if own.teetering > 0 || !is_safe(own.at) || !is_safe(own.at + own.speed * habits.foresight) {
        return (inwards, false);
    }
    if dice.chance(habits.dreams) {
        return (Point::new(dice.between(-9, 9), dice.between(-9, 9)), false);
    }
    if length(to_rival) <= STRIKE && dice.chance(habits.strikes) {
        let is_sure =
            length(to_rival) < STRIKE * 2 / 3 || ice.bears(own.at + sized(to_rival, STRIKE));
        if is_sure || !dice.chance(habits.takes_care) {
            return (to_rival, true);
        }
    }
    (to_rival - sized(own.at + to_rival, RUN_UP), false)
}
