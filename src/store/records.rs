//! Who has played, won and been quickest at each cartridge.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use crate::cartridge::{BestTime, Outcome, Seat, Ticks};

/// For how many games it is remembered which rounds have counted.
const GAMES_REMEMBERED: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By cartridge, then by player.
    cartridges: BTreeMap<String, BTreeMap<String, Record>>,
    /// Each game, and the last of its rounds that has counted.
    counted: VecDeque<(u64, u32)>,
}

impl Contents for Records {
    const KIND: &[u8; 4] = b"RECS";
}

/// One player at one cartridge.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_times: BTreeMap<String, Ticks>,
    /// How often they have finished ahead of each other player.
    pub ahead_of: BTreeMap<String, u32>,
}

/// A finished round, and the people who played it.
#[derive(Clone, Debug)]
pub struct Round {
    pub cartridge: String,
    /// With the outcome's number, it tells this round from every other.
    pub game: u64,
    pub outcome: Outcome,
    pub people: Vec<(Seat, String)>,
}

/// Two players, and how often each has finished ahead of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivalry<'a> {
    pub leader: &'a str,
    pub lead: u32,
    pub other: &'a str,
    pub trail: u32,
}

impl Records {
    /// Counts a round, unless it has had a result before.
    pub fn count(&mut self, Round { cartridge, game, outcome, people }: &Round) {
        if self.counted.iter().any(|(known, last)| known == game && *last >= outcome.round) {
            return;
        }
        self.counted.retain(|(known, _)| known != game);
        self.counted.push_front((*game, outcome.round));
        self.counted.truncate(GAMES_REMEMBERED);
        let place = |seat: &Seat| outcome.places.get(seat.index());
        for (seat, name) in people.iter().filter(|(seat, _)| place(seat).is_some()) {
            let record = self
                .cartridges
                .entry(cartridge.clone())
                .or_default()
                .entry(name.clone())
                .or_default();
            record.add(outcome, outcome.winners.contains(seat));
            for (_, rival) in people.iter().filter(|(other, _)| place(other) > place(seat)) {
                let count = record.ahead_of.entry(rival.clone()).or_default();
                *count = count.saturating_add(1);
            }
        }
    }

    /// The players of a cartridge, from most wins to fewest.
    pub fn standings(&self, cartridge: &str) -> Vec<(&str, &Record)> {
        let players = self.cartridges.get(cartridge).into_iter().flatten();
        let mut standings: Vec<_> = players.map(|(name, record)| (name.as_str(), record)).collect();
        standings.sort_by_key(|(_, record)| (std::cmp::Reverse(record.won), record.played));
        standings
    }

    /// The best time in each category of a cartridge.
    pub fn best_times(&self, cartridge: &str) -> Vec<BestTime> {
        let mut times: Vec<BestTime> = Vec::new();
        for (name, record) in self.standings(cartridge) {
            let own = |(category, &time): (&String, &Ticks)| BestTime {
                category: category.clone(),
                name: name.into(),
                time,
            };
            times.extend(record.best_times.iter().map(own));
        }
        times.sort_by(|a, b| (&a.category, a.time).cmp(&(&b.category, b.time)));
        times.dedup_by(|later, best| later.category == best.category);
        times
    }

    /// Each pair that has met, the most-played first.
    pub fn rivalries(&self, cartridge: &str) -> Vec<Rivalry<'_>> {
        let standings = self.standings(cartridge);
        let ahead = |record: &Record, of: &str| record.ahead_of.get(of).copied().unwrap_or(0);
        let mut pairs = Vec::new();
        for (index, &(a, first)) in standings.iter().enumerate() {
            for &(b, second) in &standings[index + 1..] {
                let for_a = ahead(first, b);
                let for_b = ahead(second, a);
                pairs.push(if for_a >= for_b {
                    Rivalry { leader: a, lead: for_a, other: b, trail: for_b }
                } else {
                    Rivalry { leader: b, lead: for_b, other: a, trail: for_a }
                });
            }
        }
        pairs.retain(|pair| pair.lead > 0);
        pairs.sort_by_key(|pair| std::cmp::Reverse(pair.lead.saturating_add(pair.trail)));
        pairs
    }
}

impl Record {
    fn add(&mut self, outcome: &Outcome, won: bool) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(time) = outcome.time.filter(|_| won && !outcome.assisted) {
            let best = self.best_times.entry(outcome.category.clone()).or_insert(time);
            *best = time.min(*best);
        }
    }
}
