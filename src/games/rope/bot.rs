//! The computer, whose timing wavers, and which a change of pace can catch out.

use serde::{Deserialize, Serialize};

use super::program::Turn;
use super::rules::{Jumper, Performance};
use crate::{Dice, Skill};

struct Timing {
    /// Its jump is off by the sum of three rolls of up to so many ticks, early or late.
    waver: i32,
    /// How much of a change of pace it may fail to allow for.
    habit_percent: i32,
}

impl Timing {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { waver: 7, habit_percent: 70 },
            Skill::Normal => Self { waver: 5, habit_percent: 55 },
            _ => Self { waver: 4, habit_percent: 30 },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    /// How long the rope last took to come down.
    habit: Option<u8>,
    /// The tick of this turn on which it will jump.
    plan: Option<u16>,
}

impl Bot {
    pub fn jumps(
        &mut self,
        game: &Performance,
        me: &Jumper,
        skill: Skill,
        dice: &mut Dice,
    ) -> bool {
        let Some(turn) = game.turn() else {
            *self = Self::default();
            return false;
        };
        if game.age() == 0 || self.plan.is_none() {
            self.plan = Some(self.judge(turn, me, &Timing::of(skill), dice));
            self.habit = Some(turn.descent());
        }
        self.plan == Some(game.age())
    }

    fn judge(&self, turn: Turn, me: &Jumper, timing: &Timing, dice: &mut Dice) -> u16 {
        let change = self.habit.map_or(0, |habit| i32::from(habit) - i32::from(turn.descent()));
        let misled = change * dice.between(0, timing.habit_percent) / 100;
        let waver: i32 = (0..3).map(|_| dice.between(-timing.waver, timing.waver)).sum();
        let best = i32::from(turn.pass()) - i32::from(me.air() / 2) - 1;
        (best + misled + waver).max(0) as u16
    }
}
