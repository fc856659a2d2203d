//! A match as it is played: whoever is on turn gives the orders, and the show follows.

use serde::{Deserialize, Serialize};

use super::guide::{self, Lesson};
use super::rules::{Action, Battle};
use super::show::{Show, TickIo};
use super::{bot, layout, orders};
use crate::cartridge::{Dice, Fault, Pilot, Point, Seat, Skill, Ticks};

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
    #[serde(rename = "whims")]
    bot_dice: Dice,
}

impl Play {
    pub fn new(battle: Battle, lesson: Option<Lesson>, bot_dice: Dice) -> Self {
        let show = Show::default();
        let commander = Commander::THINKING;
        Self { battle, show, commander, lesson, hover: None, bot_dice }
    }

    pub fn tick(&mut self, io: &mut TickIo) {
        self.show.tick(&self.battle, io);
        if self.battle.ending.is_some() {
            return;
        }
        let turn = (self.battle.round, self.battle.turn);
        match io.input.player(self.battle.turn).pilot {
            _ if self.lesson.is_some() => self.teach(io),
            Pilot::Human => self.obey(io),
            Pilot::Computer(skill) => self.compute(skill, io),
            Pilot::Nobody => self.compute(Skill::default(), io),
        }
        if self.lesson.is_none() {
            self.run_clocks(io);
        }
        if turn != (self.battle.round, self.battle.turn) {
            self.commander = Commander::THINKING;
        }
        if self.lesson.is_some() || io.input.is_person(self.battle.turn) {
            self.commander = Commander::Person;
        }
    }

    /// The seat that the match waits for. Any pad plays the guided match.
    pub fn turn(&self) -> Option<Seat> {
        (self.battle.ending.is_none() && self.lesson.is_none()).then_some(self.battle.turn)
    }

    pub fn validate(&self) -> Result<(), Fault> {
        self.battle.validate()?;
        self.show.validate()
    }

    fn run_clocks(&mut self, io: &mut TickIo) {
        let events = self.battle.tick();
        if !events.is_empty() {
            self.show.follow(self.battle.clone(), &events, &self.battle, io);
        }
        if self.battle.turn_time_left.is_some_and(is_last_seconds_beat) {
            io.output.play(crate::ui::sounds::MOVE);
        }
    }

    fn teach(&mut self, io: &mut TickIo) {
        if self.battle.turn == guide::PUPIL {
            self.obey(io);
        } else if self.show.flight.is_none() {
            self.order(Action::EndTurn, io);
        }
    }

    fn obey(&mut self, io: &mut TickIo) {
        let input = io.input;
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
            self.order(action, io);
        }
    }

    fn compute(&mut self, skill: Skill, io: &mut TickIo) {
        let Commander::Computer { plan, pause } = &mut self.commander else {
            self.commander = Commander::THINKING;
            return;
        };
        if self.show.flight.is_some() || !pause.count_down() {
            return;
        }
        if plan.is_empty() {
            *plan = bot::plan(&self.battle, skill, &mut self.bot_dice);
            plan.reverse();
        }
        let action = plan.pop().unwrap_or(Action::EndTurn);
        *pause = match action {
            Action::Aim(_) => AIMING,
            Action::Fire | Action::Reload => WATCHING,
            _ => DRIVING,
        };
        self.order(action, io);
    }

    fn order(&mut self, action: Action, io: &mut TickIo) {
        let before = self.battle.clone();
        self.hover = None;
        match self.battle.act(before.turn, action) {
            Ok(events) => {
                self.show.follow(before, &events, &self.battle, io);
                self.lesson = self.lesson.map(|now| events.into_iter().fold(now, Lesson::after));
            }
            Err(refusal) => self.show.refuse(refusal, io.output),
        }
    }
}

/// Whether one of the last three seconds of a turn begins.
fn is_last_seconds_beat(left: Ticks) -> bool {
    (1..=3).any(|seconds| left == Ticks::from_seconds(seconds))
}
