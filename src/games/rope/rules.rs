//! The rule book: each jump stacks a plate, a trip breaks the stack, and the bell banks it.

use serde::{Deserialize, Serialize};

use super::program::{self, ACTS, Pace, Turn};
use crate::{Dice, Seat};

/// Ticks in the air, and how many more each balloon gives.
const AIR: u8 = 22;
const LIFT: u8 = 2;
/// Ticks at each end of a jump in which the feet are too low for the rope.
const LOW: u8 = 2;
/// A jump is spot on if the rope passes within so many ticks of its top.
const SPOT_ON: u8 = 2;
/// Ticks from one jump to the next at the least, so that hopping all the time does not pay.
const CYCLE: u8 = 32;
/// A press counts for so many ticks, in case it came just before the feet were ready.
const PRESS_LASTS: u8 = 4;
const TRIPPED: u8 = 26;
/// Ticks between the last turn of an act and the first of the next.
const BOW: u16 = 100;
/// Ticks from one plate leaving a stack for the bank to the next.
pub const BANKING: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Skipping,
    /// The act is over, and its plates are counted.
    Bowing,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    #[default]
    Standing,
    /// In the air for that many ticks in all.
    Jumping(u8),
    /// Gathering themselves for that many ticks.
    Landing(u8),
    Tripped,
}

/// How a player met the rope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Cleared,
    SpotOn,
    /// They were caught, but a balloon saved their stack.
    Popped,
    /// With the number of plates that broke.
    Tripped(u8),
}

impl Pass {
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Cleared | Self::SpotOn)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jumper {
    pub stance: Stance,
    /// Ticks in that stance.
    pub age: u8,
    /// Ticks for which their last press still counts.
    press: u8,
    /// Plates on their head.
    pub stack: u8,
    /// Plates that are safe.
    pub banked: u8,
    /// The balloons that they have lost in this act, and those that are left.
    popped: u8,
    pub balloons: u8,
    /// How often the rope has caught them.
    pub trips: u8,
    /// The most plates that one trip has cost them.
    pub worst_loss: u8,
    pub last_pass: Option<Pass>,
    /// Their jumps that were spot on: in all, and of the latest in a row.
    pub spot_on: u8,
    pub streak: u8,
}

impl Jumper {
    pub fn plates(&self) -> u8 {
        self.banked.saturating_add(self.stack)
    }

    /// The ticks that their next jump would last.
    pub fn air(&self) -> u8 {
        AIR + LIFT * self.balloons.min(3)
    }

    fn take(&mut self, stance: Stance) {
        self.stance = stance;
        self.age = 0;
    }

    fn step(&mut self, seat: Seat, order: Order) -> Option<Event> {
        self.age = self.age.saturating_add(1);
        self.press = if order.jump { PRESS_LASTS } else { self.press.saturating_sub(1) };
        self.balloons = order.handicap.saturating_sub(self.popped);
        match self.stance {
            Stance::Standing if self.press > 0 => {
                self.take(Stance::Jumping(self.air()));
                return Some(Event::Jumped(seat));
            }
            Stance::Jumping(air) if self.age >= air => {
                self.take(Stance::Landing(CYCLE.saturating_sub(air)));
            }
            Stance::Landing(ticks) if self.age >= ticks => self.take(Stance::Standing),
            Stance::Tripped if self.age >= TRIPPED => self.take(Stance::Standing),
            _ => {}
        }
        None
    }

    fn meet_rope(&mut self) -> Pass {
        let pass = match self.stance {
            Stance::Jumping(air) if self.age.abs_diff(air / 2) <= SPOT_ON => Pass::SpotOn,
            Stance::Jumping(air) if self.age >= LOW && self.age.abs_diff(air) >= LOW => {
                Pass::Cleared
            }
            _ if self.balloons > 0 => Pass::Popped,
            _ => Pass::Tripped(self.stack),
        };
        match pass {
            Pass::Cleared | Pass::SpotOn => self.stack = self.stack.saturating_add(1),
            Pass::Popped => {
                self.balloons -= 1;
                self.popped = self.popped.saturating_add(1);
            }
            Pass::Tripped(plates) => {
                self.worst_loss = self.worst_loss.max(plates);
                self.stack = 0;
                self.take(Stance::Tripped);
            }
        }
        self.trips = self.trips.saturating_add((!pass.is_clean()).into());
        self.spot_on = self.spot_on.saturating_add((pass == Pass::SpotOn).into());
        self.streak = if pass == Pass::SpotOn { self.streak.saturating_add(1) } else { 0 };
        self.last_pass = Some(pass);
        pass
    }
}

/// What one player does on a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Order {
    pub jump: bool,
    /// As many balloons in each act.
    pub handicap: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The rope is overhead, and a turn at another pace begins.
    Changed(Pace),
    /// The rope is under the feet.
    Slapped,
    Jumped(Seat),
    Met(Seat, Pass),
    Bell,
    Banked(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Performance {
    /// Counting from 0.
    act: u8,
    /// What is left of the act. The present turn is the first.
    turns: Vec<Turn>,
    phase: Phase,
    /// Ticks in the turn, or in the bow.
    age: u16,
    /// Ticks since the rope was under the feet.
    since_pass: u8,
    jumpers: Vec<Jumper>,
}

impl Performance {
    pub fn new(players: usize, dice: &mut Dice) -> Self {
        let jumpers = vec![Jumper::default(); players];
        let turns = program::write(0, dice);
        Self { act: 0, turns, phase: Phase::Skipping, age: 0, since_pass: u8::MAX, jumpers }
    }

    pub fn act(&self) -> usize {
        self.act.into()
    }

    pub fn is_last_act(&self) -> bool {
        self.act() + 1 >= ACTS.len()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn age(&self) -> u16 {
        self.age
    }

    pub fn since_pass(&self) -> u8 {
        self.since_pass
    }

    pub fn jumpers(&self) -> &[Jumper] {
        &self.jumpers
    }

    /// The turn under way, unless the rope rests.
    pub fn turn(&self) -> Option<Turn> {
        self.turns.first().copied()
    }

    /// How often the rope still comes before the bell.
    pub fn passes_left(&self) -> usize {
        let is_past = self.turn().is_some_and(|turn| self.age >= turn.pass());
        self.turns.len() - usize::from(is_past)
    }

    /// Lets a tick pass, with an order for each player.
    pub fn step(&mut self, orders: &[Order], dice: &mut Dice) -> Vec<Event> {
        self.age = self.age.saturating_add(1);
        self.since_pass = self.since_pass.saturating_add(1);
        let seated = Seat::ALL.into_iter().zip(&mut self.jumpers).zip(orders);
        let mut events: Vec<_> =
            seated.filter_map(|((seat, jumper), &order)| jumper.step(seat, order)).collect();
        match self.phase {
            Phase::Skipping => self.swing(&mut events),
            Phase::Bowing => self.bow(&mut events, dice),
            Phase::Over => {}
        }
        events
    }

    fn swing(&mut self, events: &mut Vec<Event>) {
        let Some(turn) = self.turn() else {
            self.phase = Phase::Bowing;
            self.age = 0;
            return events.push(Event::Bell);
        };
        if self.age == turn.pass() {
            self.since_pass = 0;
            events.push(Event::Slapped);
            let seated = Seat::ALL.into_iter().zip(&mut self.jumpers);
            events.extend(seated.map(|(seat, jumper)| Event::Met(seat, jumper.meet_rope())));
        }
        if self.age < turn.length() {
            return;
        }
        self.age = 0;
        self.turns = self.turns.iter().skip(1).copied().collect();
        if let Some(next) = self.turn().filter(|next| next.pace != turn.pace) {
            events.push(Event::Changed(next.pace));
        }
    }

    fn bow(&mut self, events: &mut Vec<Event>, dice: &mut Dice) {
        for (seat, jumper) in Seat::ALL.into_iter().zip(&mut self.jumpers) {
            jumper.popped = 0;
            if jumper.stack > 0 && self.age.is_multiple_of(BANKING) {
                jumper.stack -= 1;
                jumper.banked = jumper.banked.saturating_add(1);
                events.push(Event::Banked(seat));
            }
        }
        if self.age < BOW {
            return;
        }
        self.age = 0;
        if self.is_last_act() {
            self.phase = Phase::Over;
        } else {
            self.act += 1;
            self.turns = program::write(self.act(), dice);
            self.phase = Phase::Skipping;
        }
    }
}
