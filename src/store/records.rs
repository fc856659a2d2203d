//! Who has played, won and been quickest at each cartridge.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::honours::Honours;
use crate::cartridge::{BestTime, DailyResult, Date, Feat, Outcome, Player, Seat, Ticks};

/// For how many games it is remembered which rounds have counted.
const GAMES_REMEMBERED: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By cartridge, then by player.
    cartridges: BTreeMap<String, BTreeMap<String, Record>>,
    /// Each game, and the last of its rounds that has counted.
    counted: VecDeque<(u64, u32)>,
    honours: Honours,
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
    /// Who was in each place.
    pub players: [Player; Seat::COUNT],
    /// The places for which it counts: those that a person has played from start to end.
    pub people: Vec<Seat>,
    pub date: Date,
}

/// A medal or a level, and whose it is.
#[derive(Clone, Debug)]
pub struct Achievement {
    /// The id of the built-in game that declares it.
    pub game: String,
    /// Nothing for a guest.
    pub player: Option<String>,
    pub feat: Feat,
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
    pub fn count(&mut self, Round { cartridge, game, outcome, players, people, date }: &Round) {
        if self.counted.iter().any(|(known, last)| known == game && *last >= outcome.round) {
            return;
        }
        self.counted.retain(|(known, _)| known != game);
        self.counted.push_front((*game, outcome.round));
        self.counted.truncate(GAMES_REMEMBERED);
        let place = |seat: &Seat| outcome.places.get(seat.index());
        for seat in people.iter().filter(|seat| place(seat).is_some()) {
            let player = &players[seat.index()];
            let won = outcome.winners.contains(seat);
            let records = self.cartridges.entry(cartridge.clone()).or_default();
            let record = records.entry(player.name.to_string()).or_default();
            record.add(outcome, won);
            for rival in people.iter().filter(|other| place(other) > place(seat)) {
                let count = record.ahead_of.entry(players[rival.index()].name.to_string());
                let count = count.or_default();
                *count = count.saturating_add(1);
            }
            if let Some(day) = outcome.day {
                let time = outcome.time.filter(|_| won && !outcome.assisted);
                self.honours.add_day(cartridge, DailyResult::new(day, player, won, time, 0));
            }
        }
        if !outcome.cup_points.is_empty() {
            self.honours.add_cup(*date, outcome, players);
        }
    }

    pub fn award(&mut self, Achievement { game, player, feat }: &Achievement) {
        self.honours.award(player.as_deref(), game, feat);
    }

    /// Gives all that is kept under one name to another.
    pub fn rename(&mut self, from: &str, to: &str) {
        fn rename_key<T>(map: &mut BTreeMap<String, T>, from: &str, to: &str) {
            if let Some(value) = map.remove(from) {
                map.insert(to.into(), value);
            }
        }
        for records in self.cartridges.values_mut() {
            rename_key(records, from, to);
            for record in records.values_mut() {
                rename_key(&mut record.ahead_of, from, to);
            }
        }
        self.honours.rename(from, to);
    }

    pub fn honours(&self) -> &Honours {
        &self.honours
    }

    /// Each cartridge that the player of that name has played, with their record in it.
    pub fn of_player<'a>(&'a self, name: &str) -> impl Iterator<Item = (&'a str, &'a Record)> {
        let cartridges = self.cartridges.iter();
        cartridges.filter_map(move |(key, records)| Some((key.as_str(), records.get(name)?)))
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
