//! How much longer people may play today.

use crate::cartridge::{Date, TimeOfDay};
use crate::config::{Bedtime, Family};
use crate::store::{Owner, Profile, Store};

/// When the night that began at bedtime ends, in minutes after midnight.
const MORNING: u32 = 5 * 60;
const DAY: u32 = 24 * 60;

/// What will end the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Bedtime,
    Minutes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeLeft {
    pub seconds: u32,
    pub limit: Limit,
}

pub struct Allowance<'a> {
    pub family: &'a Family,
    pub store: &'a Store,
    pub date: Date,
    pub time: TimeOfDay,
}

impl<'a> Allowance<'a> {
    /// Whose time it takes when `people` play, of whom nothing is a guest. In child mode a guest
    /// could be any child, and so takes everyone's.
    pub fn payers(&self, mut people: Vec<Option<&'a Profile>>) -> Vec<Option<&'a Profile>> {
        if self.family.child_mode && people.contains(&None) {
            let is_limited = |known: &&Profile| {
                self.family.own_limits(known.names()).or(self.family.for_all).is_any()
            };
            people.extend(self.store.players().all().iter().filter(is_limited).map(Some));
        }
        people.sort_by_key(|person| person.map(|profile| &profile.name));
        people.dedup();
        people
    }

    /// The least that any of `payers` has left, once they have played for `unpaid` seconds more.
    pub fn left(&self, payers: &[Option<&Profile>], unpaid: u32) -> Option<TimeLeft> {
        let least =
            payers.iter().flat_map(|payer| self.limits_of(*payer, unpaid)).flatten().min()?;
        let extra = self.store.play_time().extra(self.date).saturating_sub(unpaid);
        Some(TimeLeft { seconds: least.seconds.max(extra), ..least })
    }

    fn limits_of(&self, payer: Option<&Profile>, unpaid: u32) -> [Option<TimeLeft>; 2] {
        let own = payer.map(|profile| self.family.own_limits(profile.names()));
        let limits = own.unwrap_or_default().or(self.family.for_all);
        let owner = payer.map_or(Owner::Household, Profile::owner);
        let played = self.store.play_time().played(self.date, &owner).saturating_add(unpaid);
        let of_the_day = limits.minutes.filter(|&minutes| minutes > 0).map(|minutes| TimeLeft {
            seconds: (u32::from(minutes) * 60).saturating_sub(played),
            limit: Limit::Minutes,
        });
        let until_bedtime = match limits.bedtime {
            // A clock that shows a date long past was never set, so its time means nothing either.
            Some(Bedtime::At(bedtime)) if self.date >= Date::default() => Some(TimeLeft {
                seconds: since_morning(bedtime).saturating_sub(since_morning(self.time)) * 60,
                limit: Limit::Bedtime,
            }),
            _ => None,
        };
        [of_the_day, until_bedtime]
    }
}

/// In minutes.
fn since_morning(time: TimeOfDay) -> u32 {
    (u32::from(time.hour()) * 60 + u32::from(time.minute()) + DAY - MORNING) % DAY
}
