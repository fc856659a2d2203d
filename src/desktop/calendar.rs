//! The local date and time.

use jiff::{Timestamp, tz::TimeZone};

use crate::cartridge::TimeOfDay;
use crate::controls::Event;

/// Tells the console the time whenever the minute changes.
#[derive(Default)]
pub struct Calendar {
    /// The minute since 1970 that was told last.
    told: Option<i64>,
}

impl Calendar {
    /// The events that are due now.
    pub fn poll(&mut self) -> Vec<Event> {
        self.at(Timestamp::now(), TimeZone::system)
    }

    fn at(&mut self, now: Timestamp, zone: impl FnOnce() -> TimeZone) -> Vec<Event> {
        let minute = now.as_second().div_euclid(60);
        if self.told.replace(minute) == Some(minute) {
            return Vec::new();
        }
        let local = zone().to_datetime(now);
        let time = TimeOfDay::new(local.hour() as u8, local.minute() as u8).unwrap_or_default();
        vec![Event::Clock(time), Event::Date(format!("{} {time}", local.date()))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_local_time_is_told_once_a_minute() {
        let mut calendar = Calendar::default();
        let mut at = |second| {
            calendar
                .at(Timestamp::from_second(second).unwrap(), || jiff::tz::offset(-2).to_time_zone())
        };
        let evening = Event::Clock(TimeOfDay::new(22, 5).unwrap());
        assert_eq!(at(300), [evening, Event::Date("1969-12-31 22:05".into())]);
        assert_eq!([at(359).len(), at(360).len()], [0, 2]);
    }
}
