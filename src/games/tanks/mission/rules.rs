//! What a mission asks for, when it ends, and the stars that it gives.

use serde::Serialize;

use super::units;
use crate::cartridge::{Dice, Point, Seat};
use crate::games::tanks::rules::field::Field;
use crate::games::tanks::rules::unit::{Kind, Unit};
use crate::games::tanks::rules::{Action, Battle, Ending, Event, Map, Refusal, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Destroy every enemy.
    Clear,
    /// Drive a tank to the flag.
    Reach,
    /// See the truck to the flag.
    Escort,
    /// Last for all the rounds, or destroy every enemy.
    Hold,
}

#[derive(Clone, Debug)]
pub struct Mission {
    /// Its author's own words.
    pub title: String,
    pub tip: String,
    pub goal: Goal,
    /// The last round, if there is one.
    pub rounds: Option<u32>,
    /// The last round in which a win earns the second star.
    pub par: u32,
    pub shells: u8,
    pub field: Field,
    /// For the two tanks.
    pub places: Vec<Point>,
    pub flag: Option<Point>,
    /// Each unit, and how many tanks must take the field for it to come too.
    pub units: Vec<(Unit, usize)>,
}

impl Mission {
    /// Its start, for one tank or two.
    pub fn deploy(&self, players: usize) -> Battle {
        let map = Map { field: self.field.clone(), places: self.places.clone() };
        let order = Seat::first(players).collect();
        let mut battle = Battle::arranged(Terms::mission(players), map, order, Dice::new(0));
        for tank in &mut battle.tanks {
            tank.shells = self.shells;
        }
        let coming = self.units.iter().filter(|&&(_, least)| players >= least);
        battle.units = coming.map(|&(unit, _)| unit).collect();
        units::take_aim(&mut battle);
        battle
    }

    /// Carries out an action of the tank on turn, which may end the mission.
    pub fn act(&self, battle: &mut Battle, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = battle.act(battle.turn, action)?;
        self.judge(battle, false, &mut events);
        Ok(events)
    }

    /// Makes the units' next move, or ends their turn.
    pub fn advance(&self, battle: &mut Battle) -> Vec<Event> {
        let mut events = units::next_move(battle, self.flag);
        let is_through = events.is_empty();
        self.judge(
            battle,
            is_through && self.rounds.is_some_and(|it| battle.round >= it),
            &mut events,
        );
        if is_through && battle.ending.is_none() {
            units::take_aim(battle);
            battle.pass_turn(&mut events);
        }
        events
    }

    /// Whether each star is earned, or during play, still within reach: for the goal, for speed
    /// and for ending unharmed. Holding out takes its time, so there the second is for a clean sweep.
    pub fn stars(&self, battle: &Battle) -> [bool; 3] {
        let second = match self.goal {
            Goal::Hold => battle.ending.is_none() || units::enemies(battle).next().is_none(),
            _ => battle.round <= self.par,
        };
        let is_unharmed = battle.tanks.iter().all(|tank| tank.health == tank.full_health)
            && units::truck(battle).is_none_or(|truck| truck.health == Kind::Truck.health());
        [true, second, is_unharmed].map(|star| star && battle.ending != Some(Ending::Failure))
    }

    fn judge(&self, battle: &mut Battle, is_out_of_rounds: bool, events: &mut Vec<Event>) {
        let truck = units::truck(battle);
        let is_lost = battle.survivors().next().is_none() || truck.is_some_and(|it| !it.is_alive());
        let is_clear = units::enemies(battle).next().is_none();
        let is_done = match self.goal {
            Goal::Clear => is_clear,
            Goal::Reach => battle.survivors().any(|tank| Some(tank.at) == self.flag),
            Goal::Escort => truck.is_some_and(|truck| Some(truck.at) == self.flag),
            Goal::Hold => is_clear || is_out_of_rounds,
        };
        if is_done && !is_lost {
            battle.end(Ending::Success, events);
        } else if is_lost || is_out_of_rounds {
            battle.end(Ending::Failure, events);
        }
    }
}
