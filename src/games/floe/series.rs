//! A match: bout after bout for as long as there is time, and the points and medals from them.

use serde::{Deserialize, Serialize};

use super::ice::Ice;
use super::rules::{Bout, Event};
use crate::cartridge::{Dice, Seat, Ticks};
use crate::flow::quick::Moves;

pub const LIMIT: Ticks = Ticks::from_seconds(50);
/// In ticks: the most that a floe lasts, the least that is worth a new one, and the pauses.
const LONGEST_BOUT: u16 = 17 * 60;
const SHORTEST_BOUT: u16 = 7 * 60;
const CELEBRATION: u8 = 70;
pub const ARRIVAL: u8 = 36;
/// The age of the demonstration's floe, which is crumbling already.
const CRUMBLING: u16 = 330;

/// With the ticks that are left of it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Arriving(u8),
    Pushing,
    Decided(u8),
    Over,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    pub points: u8,
    pub pushes: u8,
    pub falls: u8,
    pub pushes_in_bout: u8,
    pub has_teetered_in_bout: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Series {
    stage: Stage,
    bout: Bout,
    records: [Record; Seat::COUNT],
}

impl Series {
    pub fn new(players: usize, dice: &mut Dice) -> Self {
        Self::on(Ice::new(dice.word() as u32, 0, LONGEST_BOUT), players, dice)
    }

    pub fn crumbling(players: usize, dice: &mut Dice) -> Self {
        Self::on(Ice::new(dice.word() as u32, CRUMBLING, LONGEST_BOUT), players, dice)
    }

    fn on(ice: Ice, players: usize, dice: &mut Dice) -> Self {
        Self {
            stage: Stage::Pushing,
            bout: Bout::new(players, ice, dice),
            records: Default::default(),
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn bout(&self) -> &Bout {
        &self.bout
    }

    pub fn record(&self, seat: Seat) -> Record {
        self.records[seat.index()]
    }

    pub fn play(&mut self, moves: &Moves, clock: Ticks, dice: &mut Dice) -> Vec<Event> {
        let mut events = Vec::new();
        self.stage = match self.stage {
            Stage::Arriving(0) => Stage::Pushing,
            Stage::Arriving(left) => Stage::Arriving(left - 1),
            Stage::Pushing => {
                events = self.bout.play(moves);
                for &event in &events {
                    self.note(event);
                }
                if self.bout.on_ice().count() > 1 {
                    Stage::Pushing
                } else {
                    Stage::Decided(CELEBRATION)
                }
            }
            Stage::Decided(0) => self.next_bout(clock, dice),
            Stage::Decided(left) => {
                self.bout.linger(moves);
                Stage::Decided(left - 1)
            }
            Stage::Over => Stage::Over,
        };
        events
    }

    /// A fall scores for everyone on the ice, and once more for whoever pushed.
    fn note(&mut self, event: Event) {
        let add = |count: &mut u8| *count = count.saturating_add(1);
        match event {
            Event::Teetered(seat) => self.records[seat.index()].has_teetered_in_bout = true,
            Event::Fell { victim, pusher } => {
                add(&mut self.records[victim.index()].falls);
                for seat in self.bout.on_ice().map(|(seat, _)| seat).chain(pusher) {
                    add(&mut self.records[seat.index()].points);
                }
                if let Some(pusher) = pusher {
                    add(&mut self.records[pusher.index()].pushes);
                    add(&mut self.records[pusher.index()].pushes_in_bout);
                }
            }
            _ => {}
        }
    }

    /// The last floe melts faster, to be gone before the time is up.
    fn next_bout(&mut self, clock: Ticks, dice: &mut Dice) -> Stage {
        let left = LIMIT.0.saturating_sub(clock.0 + u32::from(ARRIVAL + CELEBRATION)) as u16;
        if left < SHORTEST_BOUT {
            return Stage::Over;
        }
        let ice = Ice::new(dice.word() as u32, 0, left.min(LONGEST_BOUT));
        self.bout = Bout::new(self.bout.skaters().count(), ice, dice);
        for record in &mut self.records {
            record.pushes_in_bout = 0;
            record.has_teetered_in_bout = false;
        }
        Stage::Arriving(ARRIVAL)
    }
}
