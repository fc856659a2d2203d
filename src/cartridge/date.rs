//! Days of the calendar.

use std::fmt;
use std::str::FromStr;

use jiff::{ToSpan, civil};
use serde::{Deserialize, Serialize};

const EPOCH: civil::Date = civil::date(2026, 1, 1);

/// The local date, written as `2026-03-14`. It is 2026-01-01 until the console says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(civil::Date);

impl Date {
    /// That day, if there is one.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        civil::Date::new(year, month, day).ok().map(Self)
    }

    /// How many days it lies after 2026-01-01, or before it if negative. It is the same on every
    /// console, so it can seed the game of the day.
    pub fn number(self) -> i32 {
        (self.0.duration_since(EPOCH).as_hours() / 24) as i32
    }

    /// The day that many days later, or earlier if negative.
    #[must_use]
    pub fn plus(self, days: i16) -> Self {
        Self(self.0.saturating_add(days.days()))
    }

    pub(crate) fn is_default(&self) -> bool {
        self.0 == EPOCH
    }
}

impl Default for Date {
    fn default() -> Self {
        Self(EPOCH)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        civil::Date::strptime("%Y-%m-%d", written).map(Self).map_err(|_| "no such date")
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        written.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%Y-%m-%d").fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_from_the_first_of_2026_and_only_real_ones_are_read() {
        let leap_day: Date = "2028-02-29".parse().unwrap();
        assert_eq!(leap_day.number(), 789);
        assert_eq!(leap_day.plus(1).to_string(), "2028-03-01");
        assert_eq!(Date::default().plus(-1).number(), -1);
        assert!("2026-02-29".parse::<Date>().is_err());
    }
}
