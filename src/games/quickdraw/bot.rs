//! The computer, which sees what a person sees and takes a person's time.

use serde::{Deserialize, Serialize};

use super::rules::{Gunner, Phase, Showdown, Stance};
use super::script::{Visit, Window};
use crate::flow::quick::Command;
use crate::{Dice, Point, Skill};

/// On how many ticks in a hundred it tries another window while it waits.
const FIDGET_PERCENT: u8 = 2;

struct Nerves {
    /// The least and the most ticks until it acts on open shutters.
    reaction: (i32, i32),
    /// Ticks from one press to the next.
    thumb: u8,
    /// How often it shoots at townsfolk in its sights.
    fooled_percent: u8,
    /// It fires too soon on one in so many ticks of rattling.
    patience: usize,
}

impl Nerves {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => {
                Self { reaction: (28, 64), thumb: 15, fooled_percent: 40, patience: 400 }
            }
            Skill::Normal => {
                Self { reaction: (21, 46), thumb: 12, fooled_percent: 20, patience: 1200 }
            }
            _ => Self { reaction: (15, 25), thumb: 8, fooled_percent: 8, patience: 4000 },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Plan {
    #[default]
    Watching,
    /// It goes for `target` after `wait` ticks. Its thumb is still on the last `step`.
    Drawing { target: Window, wait: u8, step: i32 },
    /// It has seen through a feint.
    Holding,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    plan: Plan,
    is_rash: bool,
}

impl Bot {
    /// It falls for every feint, to show in the demonstration what comes of that.
    pub const RASH: Self = Self { plan: Plan::Watching, is_rash: true };

    pub fn command(
        &mut self,
        game: &Showdown,
        me: &Gunner,
        skill: Skill,
        dice: &mut Dice,
    ) -> Command {
        let nerves = Nerves::of(if self.is_rash { Skill::Normal } else { skill });
        let leaning = |step| Command::steering(Point::new(step, 0));
        let Some(visit) = game.showing() else {
            self.plan = Plan::Watching;
            let step = if dice.chance(FIDGET_PERCENT) { dice.between(0, 1) * 2 - 1 } else { 0 };
            let fire = game.phase() == Phase::Rattling && dice.below(nerves.patience) == 0;
            return leaning(step).pressing(fire);
        };
        match &mut self.plan {
            Plan::Watching => self.plan = self.decide(&visit, me.aim, &nerves, dice),
            Plan::Drawing { wait: wait @ 1.., step, .. } => {
                *wait -= 1;
                return leaning(if *wait > nerves.thumb / 2 { *step } else { 0 });
            }
            Plan::Drawing { target, wait, step } if me.stance == Stance::Ready => {
                *wait = nerves.thumb;
                *step = *target as i32 - me.aim as i32;
                return leaning(*step).pressing(*step == 0);
            }
            Plan::Drawing { .. } | Plan::Holding => {}
        }
        Command::default()
    }

    fn decide(&self, visit: &Visit, aim: Window, nerves: &Nerves, dice: &mut Dice) -> Plan {
        let is_open = |&window: &Window| visit.figure(window).is_some();
        let target = if self.is_rash {
            Window::ALL.into_iter().find(is_open)
        } else if is_open(&aim) && dice.chance(nerves.fooled_percent) {
            Some(aim)
        } else {
            visit.hideout()
        };
        let wait = dice.between(nerves.reaction.0, nerves.reaction.1) as u8;
        target.map_or(Plan::Holding, |target| Plan::Drawing { target, wait, step: 0 })
    }
}
