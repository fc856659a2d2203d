//! A match as it is played: whoever is on turn gives the orders, and the show follows.

use serde::{Deserialize, Serialize};

use super::guide::{self, Lesson};
use super::mission::{self, Mission};
use super::orders::Command;
use super::rules::weapon::Weapon;
use super::rules::{Action, Battle, Event};
use super::show::{Show, TickIo};
use super::{bot, layout, medals, orders};
use crate::cartridge::{Button, Control, Dice, Fault, Hint, Pilot, Point, Seat, Skill, Ticks};
use crate::language::msg;

/// The computer's pauses, which let people follow its turn.
const THINKING: Ticks = Ticks(30);
const DRIVING: Ticks = Ticks(9);
const AIMING: Ticks = Ticks(32);
const WATCHING: Ticks = Ticks(36);
/// The same after a unit has fired.
const AFTER_A_SHOT: Ticks = Ticks(16);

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

    /// Plays a tick of a match, or of `mission`.
    pub fn tick(&mut self, mission: Option<&Mission>, io: &mut TickIo) {
        self.show.tick(&self.battle, io);
        if self.battle.ending.is_some() {
            return;
        }
        let turn = (self.battle.round, self.battle.turn);
        match (mission, io.input.player(self.battle.turn).pilot) {
            (Some(mission), _) if self.battle.units_turn.is_some() => self.watch_units(mission, io),
            _ if self.lesson.is_some() => self.teach(io),
            (_, Pilot::Human) => self.obey(mission, io),
            (_, Pilot::Computer(skill)) => self.compute(skill, mission, io),
            (_, Pilot::Nobody) => self.compute(Skill::default(), mission, io),
        }
        if self.lesson.is_none() && mission.is_none() {
            self.run_clocks(io);
        }
        if turn != (self.battle.round, self.battle.turn) {
            self.commander = Commander::THINKING;
        }
        let is_person = self.lesson.is_some() || io.input.is_person(self.battle.turn);
        if is_person && self.battle.units_turn.is_none() {
            self.commander = Commander::Person;
        }
    }

    /// The seat that the match waits for. Any pad plays the guided match.
    pub fn turn(&self) -> Option<Seat> {
        (self.battle.awaits_orders() && self.lesson.is_none()).then_some(self.battle.turn)
    }

    /// The panel beside the field names the buttons for the mortar and for reloading.
    /// The buttons of the panel beside the field.
    pub fn more_hints(&self) -> Vec<Hint> {
        let hint = |command: Command| {
            Hint::new(command.button(&self.battle), command.name()).for_seat(self.battle.turn)
        };
        Command::ALL.into_iter().filter(|_| self.battle.ending.is_none()).map(hint).collect()
    }

    pub fn hints(&self) -> Vec<Hint> {
        let battle = &self.battle;
        let hints = match battle.aim {
            _ if self.commander != Commander::Person => Vec::new(),
            Some(_) => vec![
                Hint::new(Button::A, msg!("tanks-fire")),
                Hint::new(Button::B, msg!("games-cancel")),
                Hint::new(Control::Dpad, msg!("tanks-aim")),
                Hint::new(Button::L, msg!("tanks-next-target")),
            ],
            None => [
                Some(Hint::new(Control::Dpad, msg!("games-move"))),
                battle
                    .on_turn()
                    .can_shoot(Weapon::Cannon)
                    .ok()
                    .map(|()| Hint::new(Button::A, msg!("tanks-aim"))),
                Some(Hint::new(Button::Y, msg!("tanks-end-turn"))),
                battle.can_undo().then(|| Hint::new(Button::B, msg!("tanks-undo"))),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        hints.into_iter().map(|hint| hint.for_seat(battle.turn)).collect()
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
            self.obey(None, io);
        } else if self.show.flight.is_none() {
            self.order(Action::EndTurn, None, io);
        }
    }

    fn obey(&mut self, mission: Option<&Mission>, io: &mut TickIo) {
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
            self.order(action, mission, io);
        }
    }

    fn compute(&mut self, skill: Skill, mission: Option<&Mission>, io: &mut TickIo) {
        let Commander::Computer { plan, pause } = &mut self.commander else {
            self.commander = Commander::THINKING;
            return;
        };
        if self.show.flight.is_some() || !pause.count_down() {
            return;
        }
        if plan.is_empty() {
            *plan = match mission {
                Some(mission) => {
                    mission::bot::plan(mission, &self.battle, skill, &mut self.bot_dice)
                }
                None => bot::plan(&self.battle, skill, &mut self.bot_dice),
            };
            plan.reverse();
        }
        let action = plan.pop().unwrap_or(Action::EndTurn);
        *pause = match action {
            Action::Aim(_) => AIMING,
            Action::Fire | Action::Reload => WATCHING,
            _ => DRIVING,
        };
        self.order(action, mission, io);
    }

    /// Lets the units make their next move once the last has been seen.
    fn watch_units(&mut self, mission: &Mission, io: &mut TickIo) {
        if self.show.flight.is_some() || self.show.unit_lag.is_some() {
            return;
        }
        if let Commander::Computer { pause, .. } = &mut self.commander
            && !pause.count_down()
        {
            return;
        }
        let before = self.battle.clone();
        let events = mission.advance(&mut self.battle);
        let has_fired = matches!(events[..], [Event::UnitFired { .. }, ..]);
        let pause = if has_fired { AFTER_A_SHOT } else { Ticks::ZERO };
        self.commander = Commander::Computer { plan: Vec::new(), pause };
        self.show.follow(before, &events, &self.battle, io);
    }

    fn order(&mut self, action: Action, mission: Option<&Mission>, io: &mut TickIo) {
        let before = self.battle.clone();
        self.hover = None;
        let result = match mission {
            Some(mission) => mission.act(&mut self.battle, action),
            None => self.battle.act(before.turn, action),
        };
        match result {
            Ok(events) => {
                if self.lesson.is_none() {
                    medals::for_a_shot(&before, &events, io.output);
                }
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
