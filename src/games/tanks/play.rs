//! A match as it is played: whoever is on turn gives the orders, and the show follows.

use serde::{Deserialize, Serialize};

use super::guide::{self, Lesson};
use super::rules::{Action, Battle};
use super::show::{Show, Stage};
use super::{bot, layout, orders};
use crate::cartridge::{Dice, Fault, Pilot, Point, Skill, Ticks};

/// The computer's pauses, which let people follow its turn.
const THINKING: Ticks = Ticks(30);
const DRIVING: Ticks = Ticks(9);
const AIMING: Ticks = Ticks(32);
const WATCHING: Ticks = Ticks(36);

/// Who gives the orders in the present turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Commander {
    Person,
    Computer { plan: Vec<Action>, pause: Ticks },
}

impl Commander {
    const THINKING: Self = Self::Computer { plan: Vec::new(), pause: THINKING };
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub battle: Battle,
    pub show: Show,
    pub commander: Commander,
    /// What the guided match is teaching; nothing in a real one.
    pub lesson: Option<Lesson>,
    /// The tile under the mouse, until the next action.
    pub hover: Option<Point>,
    /// The bots' own chance, so that their thinking never changes whether a shot hits.
    whims: Dice,
}

impl Play {
    pub fn new(battle: Battle, lesson: Option<Lesson>, whims: Dice) -> Self {
        let (show, commander) = (Show::default(), Commander::THINKING);
        Self { battle, show, commander, lesson, hover: None, whims }
    }

    pub fn tick(&mut self, stage: &mut Stage) {
        self.show.tick(&self.battle, stage);
        if self.battle.ending.is_some() {
            return;
        }
        let turn = (self.battle.round, self.battle.turn);
        match stage.input.player(self.battle.turn).pilot {
            _ if self.lesson.is_some() => self.teach(stage),
            Pilot::Human => self.obey(stage),
            Pilot::Computer(skill) => self.compute(skill, stage),
            Pilot::Nobody => self.compute(Skill::default(), stage),
        }
        if self.lesson.is_none() {
            self.run_clocks(stage);
        }
        if turn != (self.battle.round, self.battle.turn) {
            self.commander = Commander::THINKING;
        }
        if self.lesson.is_some() || stage.input.is_person(self.battle.turn) {
            self.commander = Commander::Person;
        }
    }

    pub fn validate(&self) -> Result<(), Fault> {
        self.battle.validate()?;
        self.show.validate()
    }

    fn run_clocks(&mut self, stage: &mut Stage) {
        let events = self.battle.tick();
        if !events.is_empty() {
            self.show.follow(self.battle.clone(), &events, &self.battle, stage);
        }
        if self.battle.turn_time_left.is_some_and(is_last_seconds_beat) {
            stage.output.play(crate::ui::sounds::MOVE);
        }
    }

    fn teach(&mut self, stage: &mut Stage) {
        if self.battle.turn == guide::PUPIL {
            self.obey(stage);
        } else if self.show.flight.is_none() {
            self.order(Action::EndTurn, stage);
        }
    }

    fn obey(&mut self, stage: &mut Stage) {
        let input = stage.input;
        let pad =
            if self.lesson.is_some() { &input.anyone } else { input.turn_pad(self.battle.turn) };
        if let Some(pixel) = input.pointer.pointing() {
            self.hover = layout::tile_under(&self.battle.field, pixel);
        }
        let actions = match orders::from_pad(&self.battle, pad) {
            Some(action) => vec![action],
            None => orders::from_mouse(&self.battle, &input.pointer),
        };
        for action in actions {
            self.order(action, stage);
        }
    }

    fn compute(&mut self, skill: Skill, stage: &mut Stage) {
        let Commander::Computer { plan, pause } = &mut self.commander else {
            self.commander = Commander::THINKING;
            return;
        };
        if self.show.flight.is_some() || !pause.count_down() {
            return;
        }
        if plan.is_empty() {
            *plan = bot::plan(&self.battle, skill, &mut self.whims);
            plan.reverse();
        }
        let action = plan.pop().unwrap_or(Action::EndTurn);
        *pause = match action {
            Action::Aim(_) => AIMING,
            Action::Fire | Action::Reload => WATCHING,
            _ => DRIVING,
        };
        self.order(action, stage);
    }

    fn order(&mut self, action: Action, stage: &mut Stage) {
        let before = self.battle.clone();
        self.hover = None;
        match self.battle.act(before.turn, action) {
            Ok(events) => {
                self.show.follow(before, &events, &self.battle, stage);
                self.lesson = self.lesson.map(|now| events.into_iter().fold(now, Lesson::after));
            }
            Err(refusal) => self.show.refuse(refusal, stage.output),
        }
    }
}

/// Whether one of the last three seconds of a turn begins.
fn is_last_seconds_beat(left: Ticks) -> bool {
    (1..=3).any(|seconds| left == Ticks::from_seconds(seconds))
}
