//! When to tick. The clock alone sets how many ticks pass; a display that really waits for its
//! refresh only moves each one to just before the nearest refresh.
//!
//! Times are seconds since launch, handed in, so that any display can be simulated.

#[cfg(test)]
mod tests;
mod throttle;

pub use throttle::Throttle;

/// More ticks than this owed at once are a stall, and are forgotten.
const MOST_TICKS_AT_ONCE: u32 = 6;
/// How many ticks a sleeping loop lets pass before it runs them all. What is counted in ticks, such
/// as a notice's time, is seen late by no more than this.
const TICKS_A_SLEEP: u32 = 15;
/// How far beyond the halfway point, in refreshes, a tick keeps to its rhythm before it moves to
/// the other refresh. Without this, jitter would toss it back and forth.
const LOYALTY: f64 = 0.25;
/// How early a tick of a moving picture may run to answer a press, in ticks. More would jerk it.
const HASTE: f64 = 0.25;
/// How long before a refresh the work for it starts at first, in seconds.
const FIRST_LEAD: f64 = 0.004;
/// How much earlier it starts after each refresh that was missed, in seconds.
const LEAD_STEP: f64 = 0.002;
/// The longest lead, in refreshes.
const LONGEST_LEAD: f64 = 0.9;
/// A present that takes this many seconds has waited for something.
const BLOCKED: f64 = 0.000_5;
/// How far from a whole number of refreshes two presents may end apart, in refreshes.
const ON_THE_BEAT: f64 = 0.2;
/// After this many seconds with no present, the display's phase is no longer known.
const BEAT_MEMORY: f64 = 0.06;

/// The rhythm of a display that was seen to wait for its refresh.
#[derive(Clone, Copy)]
struct Beat {
    /// When it last refreshed.
    refreshed: f64,
    /// Seconds between refreshes.
    period: f64,
    /// How long before a refresh input is read.
    lead: f64,
}

/// Decides when the loop wakes and how many ticks it then runs.
pub struct Pacer {
    /// Seconds between ticks.
    period: f64,
    /// When the next tick is due by the clock.
    due: f64,
    /// How long after it was due the last tick was planned.
    lateness: f64,
    /// When the last present that waited ended.
    unblocked: Option<f64>,
    beat: Option<Beat>,
}

impl Pacer {
    /// A pacer whose first tick is due at `now`.
    pub fn new(now: f64, rate: f64) -> Self {
        Self { period: 1.0 / rate, due: now, lateness: 0.0, unblocked: None, beat: None }
    }

    /// Sets the ticks a second.
    pub fn set_rate(&mut self, rate: f64) {
        self.period = 1.0 / rate;
    }

    /// When the next tick should run.
    pub fn next_tick(&self) -> f64 {
        let Some(beat) = self.beat else { return self.due };
        let reach = LOYALTY * beat.period;
        let aim = self.due + self.lateness.clamp(-reach, reach);
        let start = beat.refreshed - beat.lead;
        // A refresh that has passed cannot be aimed at.
        start + ((aim - start) / beat.period).round().max(1.0) * beat.period
    }

    /// The soonest that the next tick may run to answer a press: when the last one was due.
    pub fn soonest_tick(&self) -> f64 {
        self.due - self.period
    }

    /// The same while the picture moves. A display that waits for its refresh would show it no sooner.
    pub fn soonest_moving_tick(&self) -> f64 {
        if self.beat.is_some() { self.next_tick() } else { self.due - HASTE * self.period }
    }

    /// When a sleep that begins now should end.
    pub fn end_of_sleep(&self) -> f64 {
        self.due + f64::from(TICKS_A_SLEEP - 1) * self.period
    }

    /// Takes the ticks that were slept through, but for the last, which is left for what has ended
    /// the sleep. Says how many. What a stall has added is left to be forgotten.
    pub fn take_slept_ticks(&mut self, now: f64) -> u32 {
        self.beat = None;
        let ticks = (((now - self.due) / self.period) as u32).min(TICKS_A_SLEEP * 2);
        self.due += f64::from(ticks) * self.period;
        ticks
    }

    /// Takes the next tick, early or not, and all others whose time has come. Says how many.
    pub fn take_ticks(&mut self, now: f64) -> u32 {
        if self.beat.is_some_and(|beat| now - beat.refreshed > BEAT_MEMORY) {
            self.beat = None;
        }
        let mut ticks = 0;
        while ticks == 0 || self.next_tick() <= now {
            self.lateness = self.next_tick() - self.due;
            self.due += self.period;
            ticks += 1;
            if ticks > MOST_TICKS_AT_ONCE {
                self.due = now + self.period;
                return 1;
            }
        }
        ticks
    }

    /// Learns from a present that ran from `began` to `ended`, on a display that claims to wait
    /// for a refresh every `period` seconds. Only what is seen of that claim is believed.
    pub fn presented(&mut self, began: f64, ended: f64, period: f64) {
        let before = self.unblocked;
        self.unblocked = (ended - began >= BLOCKED).then_some(ended);
        let is_regular = before.zip(self.unblocked).is_some_and(|(before, now)| {
            let refreshes = (now - before) / period;
            (refreshes - refreshes.round().max(1.0)).abs() < ON_THE_BEAT
        });
        let lead = self.beat.map_or(FIRST_LEAD, |beat| {
            let aimed_at = self.due - self.period + self.lateness + beat.lead;
            let missed = ended - aimed_at > period / 2.0;
            if missed { beat.lead + LEAD_STEP } else { beat.lead }
        });
        let lead = lead.min(LONGEST_LEAD * period);
        self.beat = is_regular.then_some(Beat { refreshed: ended, period, lead });
    }
}
