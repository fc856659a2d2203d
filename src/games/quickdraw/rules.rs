//! The rule book: aim at a window, and soak the bandit before the others do.

use serde::{Deserialize, Serialize};

use super::script::{Figure, Visit, Window};
use crate::Seat;

/// Ticks for which the shutters stay open on a bandit, and on townsfolk alone.
const BANDIT_STAYS: u16 = 90;
const TOWNSFOLK_STAY: u16 = 55;
/// Ticks from the end of a visit until its shutters have closed, with a bandit and without.
const BANDIT_LEAVES: u16 = 35;
const TOWNSFOLK_LEAVE: u16 = 24;
/// Ticks that a pistol takes from one window to the next.
pub const SWING: u8 = 6;
/// Ticks that the water flies, by handicap.
const FLIGHT: [u8; 4] = [16, 12, 7, 2];
/// Ticks without a shot after one that went wrong.
pub const DRIPPING: u8 = 66;
/// Coins for the first to hit a bandit, and for each later one. The chief pays twice.
const FIRST_PRIZE: u8 = 3;
const LATE_PRIZE: u8 = 1;
/// Coins lost for soaking townsfolk.
pub const FINE: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Quiet,
    Rattling,
    Open,
    Closing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    /// Fired before the shutters opened. The water comes down on one's own hat.
    TooSoon,
    /// Hit closed shutters.
    Missed,
    /// Soaked one of the townsfolk.
    Fined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    Ready,
    /// The water lands after `flight` ticks.
    Squirting {
        flight: u8,
    },
    /// Has hit this bandit.
    Paid {
        coins: u8,
        first: bool,
    },
    Dripping(Mishap),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gunner {
    pub aim: Window,
    /// Ticks until the pistol is there; negative while it swings to the left.
    pub swing: i8,
    /// Where their water last landed.
    pub target: Window,
    pub stance: Stance,
    /// Ticks in that stance.
    pub age: u8,
    /// Ticks from the opening of the shutters to the last shot.
    pub reaction: u16,
    pub coins: u8,
    pub firsts: u8,
    /// How many of the latest bandits in a row they were first to hit.
    pub streak: u8,
    pub hits: u8,
    pub mishaps: u8,
}

impl Gunner {
    const NEW: Self = Self {
        aim: Window::Middle,
        swing: 0,
        target: Window::Middle,
        stance: Stance::Ready,
        age: 0,
        reaction: 0,
        coins: 0,
        firsts: 0,
        streak: 0,
        hits: 0,
        mishaps: 0,
    };

    fn take(&mut self, stance: Stance) {
        self.stance = stance;
        self.age = 0;
    }

    fn suffer(&mut self, mishap: Mishap) {
        self.take(Stance::Dripping(mishap));
        self.mishaps = self.mishaps.saturating_add(1);
        if mishap == Mishap::Fined {
            self.coins = self.coins.saturating_sub(FINE);
        }
    }

    fn collect(&mut self, figure: Figure, first: bool) -> u8 {
        let prize = if first { FIRST_PRIZE } else { LATE_PRIZE };
        let coins = if figure == Figure::Chief { 2 * prize } else { prize };
        self.take(Stance::Paid { coins, first });
        self.coins = self.coins.saturating_add(coins);
        self.hits = self.hits.saturating_add(1);
        self.firsts = self.firsts.saturating_add(first.into());
        self.streak = self.streak.saturating_add(first.into());
        coins
    }
}

/// What one player does on a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Order {
    /// -1 or 1 to aim one window further.
    pub step: i32,
    pub fire: bool,
    pub handicap: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rattled,
    Opened,
    Aimed(Seat),
    Fired(Seat),
    /// The trigger was pulled on a pistol that is not ready.
    Clicked,
    Hit {
        seat: Seat,
        coins: u8,
        first: bool,
    },
    Failed(Seat, Mishap),
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    /// The present visit is the first.
    visits: Vec<Visit>,
    phase: Phase,
    /// Ticks in that phase.
    age: u16,
    /// For each window, the ticks since it was first soaked in this visit.
    soaked: [Option<u8>; 3],
    gunners: Vec<Gunner>,
}

impl Showdown {
    pub fn new(players: usize, visits: Vec<Visit>) -> Self {
        let gunners = vec![Gunner::NEW; players];
        Self { visits, phase: Phase::Quiet, age: 0, soaked: [None; 3], gunners }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn age(&self) -> u16 {
        self.age
    }

    pub fn gunners(&self) -> &[Gunner] {
        &self.gunners
    }

    /// The visit, while it can be seen.
    pub fn showing(&self) -> Option<Visit> {
        matches!(self.phase, Phase::Open | Phase::Closing).then(|| self.visit())
    }

    pub fn soaked(&self, window: Window) -> Option<u8> {
        self.soaked[window as usize]
    }

    /// The bandits who have not come and gone.
    pub fn bandits_left(&self) -> usize {
        self.visits.iter().filter(|visit| visit.hideout().is_some()).count()
    }

    /// Ticks until the shutters have closed.
    pub fn closing_in(&self) -> Option<u16> {
        let stay = if self.visit().hideout().is_some() { BANDIT_LEAVES } else { TOWNSFOLK_LEAVE };
        (self.phase == Phase::Closing).then_some(stay.saturating_sub(self.age))
    }

    /// Lets a tick pass, with an order for each player.
    pub fn step(&mut self, orders: &[Order]) -> Vec<Event> {
        let mut events = Vec::new();
        self.age = self.age.saturating_add(1);
        for age in self.soaked.iter_mut().flatten() {
            *age = age.saturating_add(1);
        }
        for (seat, order) in Seat::first(self.gunners.len()).zip(orders) {
            events.extend(self.land(seat));
            events.extend(self.aim(seat, order.step));
            if order.fire {
                events.push(self.fire(seat, order.handicap));
            }
        }
        events.extend(self.go_on());
        events
    }

    fn visit(&self) -> Visit {
        self.visits.first().copied().unwrap_or_default()
    }

    fn aim(&mut self, seat: Seat, step: i32) -> Option<Event> {
        let gunner = &mut self.gunners[seat.index()];
        gunner.swing -= gunner.swing.signum();
        let aim = gunner.aim.beside(step);
        if aim == gunner.aim || matches!(gunner.stance, Stance::Squirting { .. }) {
            return None;
        }
        gunner.aim = aim;
        gunner.swing = gunner.swing.saturating_add(step.signum() as i8 * SWING as i8);
        Some(Event::Aimed(seat))
    }

    fn fire(&mut self, seat: Seat, handicap: u8) -> Event {
        let gunner = &mut self.gunners[seat.index()];
        match (gunner.stance, self.phase) {
            (Stance::Ready, Phase::Quiet | Phase::Rattling) => {
                gunner.suffer(Mishap::TooSoon);
                Event::Failed(seat, Mishap::TooSoon)
            }
            (Stance::Ready, Phase::Open) => {
                let flight = FLIGHT[usize::from(handicap).min(3)] + gunner.swing.unsigned_abs();
                gunner.take(Stance::Squirting { flight });
                gunner.reaction = self.age;
                Event::Fired(seat)
            }
            _ => Event::Clicked,
        }
    }

    /// Water that lands on the same tick is equally first.
    fn land(&mut self, seat: Seat) -> Option<Event> {
        let visit = self.visit();
        let gunner = &mut self.gunners[seat.index()];
        gunner.age = gunner.age.saturating_add(1);
        match gunner.stance {
            Stance::Squirting { flight } if gunner.age >= flight => {}
            Stance::Dripping(_) if gunner.age >= DRIPPING => {
                gunner.take(Stance::Ready);
                return None;
            }
            _ => return None,
        }
        let first = *self.soaked[gunner.aim as usize].get_or_insert(0) == 0;
        gunner.target = gunner.aim;
        let mishap = match visit.figure(gunner.aim) {
            Some(figure) if figure.is_wanted() => {
                let coins = gunner.collect(figure, first);
                return Some(Event::Hit { seat, coins, first });
            }
            Some(_) => Mishap::Fined,
            None => Mishap::Missed,
        };
        gunner.suffer(mishap);
        Some(Event::Failed(seat, mishap))
    }

    fn go_on(&mut self) -> Option<Event> {
        let visit = self.visit();
        let stay = if visit.hideout().is_some() { BANDIT_STAYS } else { TOWNSFOLK_STAY };
        let is_squirting = |gunner: &Gunner| matches!(gunner.stance, Stance::Squirting { .. });
        let (phase, event) = match self.phase {
            Phase::Quiet if self.age >= visit.quiet.into() => {
                (Phase::Rattling, Some(Event::Rattled))
            }
            Phase::Rattling if self.age >= visit.rattle.into() => {
                (Phase::Open, Some(Event::Opened))
            }
            Phase::Open if self.age >= stay && !self.gunners.iter().any(is_squirting) => {
                let escapes = visit.hideout().is_some_and(|it| self.soaked(it).is_none());
                (Phase::Closing, escapes.then_some(Event::Escaped))
            }
            Phase::Closing if self.closing_in() == Some(0) => (self.end_visit(), None),
            _ => return None,
        };
        self.phase = phase;
        self.age = 0;
        event
    }

    fn end_visit(&mut self) -> Phase {
        let had_bandit = self.visit().hideout().is_some();
        for gunner in self.gunners.iter_mut().filter(|_| had_bandit) {
            if !matches!(gunner.stance, Stance::Paid { first: true, .. }) {
                gunner.streak = 0;
            }
            if matches!(gunner.stance, Stance::Paid { .. }) {
                gunner.take(Stance::Ready);
            }
        }
        self.soaked = [None; 3];
        self.visits = self.visits.iter().skip(1).copied().collect();
        if self.visits.is_empty() { Phase::Over } else { Phase::Quiet }
    }
}
