//! How long everyone has played today.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::owner::Owner;
use crate::cartridge::Date;

/// Only one day is kept, so that any other date starts afresh, whichever way the clock has jumped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayTime {
    date: Date,
    /// Seconds, by player's folder. Those of guests are under no name.
    played: BTreeMap<String, u32>,
    /// The seconds that are left of what a parent has given beyond all limits.
    extra: u32,
}

#[derive(Clone, Debug)]
pub enum TimeChange {
    /// They have played for so many seconds.
    Played(Vec<Owner>, u32),
    /// A parent has given so many.
    Given(u32),
}

impl PlayTime {
    pub fn played(&self, date: Date, who: &Owner) -> u32 {
        self.played.get(name_of(who)).copied().filter(|_| date == self.date).unwrap_or(0)
    }

    pub fn extra(&self, date: Date) -> u32 {
        if date == self.date { self.extra } else { 0 }
    }

    pub fn change(&mut self, date: Date, change: &TimeChange) {
        if date != self.date {
            *self = Self { date, ..Self::default() };
        }
        match change {
            TimeChange::Played(people, seconds) => {
                self.extra = self.extra.saturating_sub(*seconds);
                for who in people {
                    let played = self.played.entry(name_of(who).into()).or_default();
                    *played = played.saturating_add(*seconds);
                }
            }
            TimeChange::Given(seconds) => self.extra = self.extra.saturating_add(*seconds),
        }
    }

    /// A clock that was never set shows the same day at every start, which would never end.
    #[must_use]
    pub(super) fn if_dated(self) -> Self {
        if self.date < Date::default() { Self::default() } else { self }
    }
}

fn name_of(who: &Owner) -> &str {
    match who {
        Owner::Household => "",
        Owner::Player(folder) => folder,
    }
}

impl Contents for PlayTime {
    const KIND: &[u8; 4] = b"TIME";
}
