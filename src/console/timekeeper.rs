//! Counts the time that is played, and says when to warn and when to stop.

use crate::cartridge::{Date, Ticks};
use crate::screens::Couch;
use crate::session::{Session, TimeLeft};
use crate::store::{Owner, Profile, Store, TimeChange};

/// A longer time between two touches was idle, and none of it counts.
const LONGEST_THOUGHT_SECONDS: f64 = 60.0;
/// How much play a power cut can leave uncounted.
const WRITE_PERIOD_SECONDS: f64 = 10.0;
const WARNINGS_SECONDS: [u32; 3] = [0, 60, 300];
/// How long a round may go on once the time is up, and how long its result is then shown.
const OVERTIME: Ticks = Ticks::from_seconds(120);
const LAST_LOOK: Ticks = Ticks::from_seconds(3);

#[derive(Default)]
pub struct Timekeeper {
    /// Seconds since the last touch, which count once the next one comes.
    since_touch: f64,
    /// Seconds that count and are not in the store yet, and whose they are.
    unpaid: f64,
    payers: Vec<Owner>,
    /// How long the game may go on if no time is left. One that was put in too late has none.
    overtime: Ticks,
    /// The last warning's threshold.
    warned: Option<u32>,
}

impl Timekeeper {
    pub fn is_up(&self, couch: Couch, store: &Store, game: &Session) -> bool {
        self.overtime == Ticks::ZERO
            && couch
                .time_left(store, game, self.unpaid as u32)
                .is_some_and(|left| left.seconds == 0)
    }

    /// Counts a tick of play that has taken `seconds`. Gives what is left if a warning is due.
    pub fn count(
        &mut self,
        couch: Couch,
        store: &mut Store,
        game: &Session,
        seconds: f64,
    ) -> Option<TimeLeft> {
        if !couch.config.family.limits_anyone() {
            self.overtime = OVERTIME;
            return None;
        }
        let payers = couch.allowance(store).payers(couch.people_in(game));
        let owner = |payer: Option<&Profile>| payer.map_or(Owner::Household, Profile::owner);
        let payers = Vec::from_iter(payers.into_iter().map(owner));
        if payers != self.payers || self.unpaid >= WRITE_PERIOD_SECONDS {
            self.pay(couch.today, store);
            self.payers = payers;
        }
        self.since_touch += seconds;
        let reading = couch.controls.last_reading();
        if reading.is_active() || !reading.anyone.extra.is_at_rest() {
            let thought = std::mem::take(&mut self.since_touch);
            self.unpaid += if thought > LONGEST_THOUGHT_SECONDS { 0.0 } else { thought };
        }
        let left = couch.time_left(store, game, self.unpaid as u32);
        if left.is_none_or(|left| left.seconds > 0) {
            self.overtime = OVERTIME;
        } else if !self.overtime.count_down() && game.cartridge().is_between_rounds() {
            self.end_round();
        }
        let left = left?;
        let threshold = WARNINGS_SECONDS.into_iter().find(|&seconds| left.seconds <= seconds);
        let is_new = std::mem::replace(&mut self.warned, threshold) != threshold;
        (is_new && threshold.is_some()).then_some(left)
    }

    /// If the time is up, the round that has just ended was the last.
    pub fn end_round(&mut self) {
        self.overtime = self.overtime.min(LAST_LOOK);
    }

    pub fn change_game(&mut self) {
        self.overtime = Ticks::ZERO;
        self.since_touch = 0.0;
        self.warned = None;
    }

    /// Puts what has been counted into the store.
    pub fn pay(&mut self, today: Date, store: &mut Store) {
        if self.unpaid >= 1.0 {
            store.change_play_time(
                today,
                TimeChange::Played(self.payers.clone(), self.unpaid as u32),
            );
            self.unpaid = self.unpaid.fract();
        }
    }
}
