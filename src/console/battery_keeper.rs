//! Follows what a running game saves by itself, and has the store keep each version that matters.

use crate::cartridge::{Battery, Ticks};
use crate::store::battery::{Batteries, BatteryMark, KeptBattery, Reason};

/// How often the game is looked at, and how soon after a change, which is written each time.
const LOOK_PERIOD: Ticks = Ticks(30);
const WRITE_PERIOD: Ticks = Ticks::SECOND;
/// A version that stood for this long was a save, and not a moment in the middle of one.
const SETTLED_AFTER: Ticks = Ticks::from_seconds(2);
/// Some games use their save memory for everything, and it never stands still. One version is
/// kept of every so long.
const RESTLESS_PERIOD: Ticks = Ticks::from_seconds(300);

pub struct BatteryKeeper {
    key: String,
    /// What the store has.
    kept: KeptBattery,
    /// What the game last showed. Until it saves, that is no more than what it was given.
    seen: Battery,
    until_look: Ticks,
    since_change: Ticks,
    since_earlier: Ticks,
    /// Why the next change will not be the game's own doing.
    jump: Option<Reason>,
}

impl BatteryKeeper {
    /// For a game that was booted with `kept`, and then showed `seen`.
    pub fn new(key: &str, kept: KeptBattery, seen: Option<Battery>) -> Self {
        Self {
            key: key.into(),
            seen: seen.unwrap_or_else(|| kept.battery().clone()),
            kept,
            until_look: LOOK_PERIOD,
            since_change: SETTLED_AFTER,
            since_earlier: Ticks::ZERO,
            jump: None,
        }
    }

    pub fn kept(&self) -> &KeptBattery {
        &self.kept
    }

    pub fn mark(&self) -> BatteryMark {
        self.kept.mark()
    }

    /// Lets a tick pass, and says whether it is time to look.
    pub fn tick(&mut self) -> bool {
        self.since_change.count_up();
        self.since_earlier.count_up();
        let is_due = self.until_look.count_down();
        if is_due {
            self.until_look = LOOK_PERIOD;
        }
        is_due
    }

    /// Notes that a state is about to be restored, which may take the save back with it.
    pub fn expect_jump(&mut self, reason: Reason) {
        self.jump = Some(reason);
    }

    /// Whether the game now shows other progress than it last did.
    pub fn differs(&self, now: &Battery) -> bool {
        !now.holds_the_same(&self.seen)
    }

    /// Whether what the store has is only the start of `whole`.
    pub fn is_stump_of(&self, whole: &Battery) -> bool {
        let kept = &self.kept.battery().memory;
        kept.len() < whole.memory.len() && whole.memory.starts_with(kept)
    }

    /// Keeps `now` if the game's progress has changed, and says whether it has.
    pub fn look(&mut self, now: Battery, batteries: &Batteries) -> bool {
        let jump = self.jump.take();
        // A core that shows no memory at all has lost it, and not saved that.
        let has_lost_memory = now.memory.is_empty() && !self.seen.memory.is_empty();
        if !self.differs(&now) || has_lost_memory {
            self.seen.clock = now.clock;
            return false;
        }
        let is_due = self.since_change >= SETTLED_AFTER || self.since_earlier >= RESTLESS_PERIOD;
        self.since_change = Ticks::ZERO;
        self.until_look = WRITE_PERIOD;
        self.seen = now;
        self.write(batteries, jump.or(is_due.then_some(Reason::Saved)));
        true
    }

    /// Keeps the clock, which runs too often to be written at every look.
    pub fn keep_clock(&mut self, batteries: &Batteries) {
        if !self.seen.clock.is_empty() && self.seen.clock != self.kept.battery().clock {
            self.write(batteries, None);
        }
    }

    /// Notes saves from elsewhere that need not be offered again.
    pub fn settle(&mut self, digests: Vec<u32>, batteries: &Batteries) {
        self.kept.settle(digests);
        batteries.write(&self.key, self.kept.clone());
    }

    /// With a `reason`, the version before is kept too.
    fn write(&mut self, batteries: &Batteries, reason: Option<Reason>) {
        let mut battery = self.seen.clone();
        // What this core has no use for may be another core's.
        if battery.memory.is_empty() {
            battery.memory.clone_from(&self.kept.battery().memory);
        }
        if battery.clock.is_empty() {
            battery.clock.clone_from(&self.kept.battery().clock);
        }
        let old = self.kept.clone();
        self.kept.advance(battery);
        let Some(reason) = reason else { return batteries.write(&self.key, self.kept.clone()) };
        batteries.replace(&self.key, &old, reason, self.kept.clone());
        self.since_earlier = Ticks::ZERO;
    }
}
