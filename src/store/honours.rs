//! What the household has won beside single rounds: medals and stars, cups, and games of the day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::{DailyResult, Date, Feat, Hue, Outcome, Player, Progress, Seat};

const CUPS_REMEMBERED: usize = 500;
/// For each player and cartridge. A streak needs only yesterday's.
const DAYS_REMEMBERED: usize = 4;

/// A finished cup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastCup {
    pub date: Date,
    /// From the first place down.
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub hue: Hue,
    pub emblem: u8,
    pub points: u32,
    pub has_won: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Honours {
    /// By player, then by game. Guests share what is under no name.
    progress: BTreeMap<String, BTreeMap<String, Progress>>,
    /// The latest first.
    cups: Vec<PastCup>,
    /// By cartridge, the latest first.
    days: BTreeMap<String, Vec<DailyResult>>,
}

impl Honours {
    /// That of the player with that name, or with none of guests.
    pub fn progress(&self, player: Option<&str>, game: &str) -> Progress {
        let games = self.progress.get(player.unwrap_or_default());
        games.and_then(|games| games.get(game)).cloned().unwrap_or_default()
    }

    pub fn cups(&self) -> &[PastCup] {
        &self.cups
    }

    /// The results of `today` and of the day before: the winners first, from the quickest.
    pub fn daily_results(&self, cartridge: &str, today: Date) -> Vec<DailyResult> {
        let all = self.days.get(cartridge).into_iter().flatten().rev();
        let is_recent = |result: &&DailyResult| (today.plus(-1)..=today).contains(&result.date);
        let mut results = Vec::from_iter(all.filter(is_recent).cloned());
        results.sort_by_key(|result| (!result.won, result.time.is_none(), result.time));
        results
    }

    pub(super) fn award(&mut self, player: Option<&str>, game: &str, feat: &Feat) {
        let games = self.progress.entry(player.unwrap_or_default().into()).or_default();
        games.entry(game.into()).or_default().add(feat);
    }

    pub(super) fn add_cup(&mut self, date: Date, outcome: &Outcome, players: &[Player]) {
        let mut seats = Vec::from_iter(Seat::ALL.into_iter().zip(players).zip(&outcome.cup_points));
        seats.sort_by_key(|((seat, _), _)| outcome.places.get(seat.index()));
        let entrants = seats.into_iter().map(|((seat, player), &points)| Entrant {
            name: player.name.to_string(),
            hue: player.hue,
            emblem: player.emblem,
            points,
            has_won: outcome.winners.contains(&seat),
        });
        self.cups.insert(0, PastCup { date, entrants: entrants.collect() });
        self.cups.truncate(CUPS_REMEMBERED);
    }

    /// Only a player's first try of a day counts. Its streak is worked out here.
    pub(super) fn add_day(&mut self, cartridge: &str, mut result: DailyResult) {
        let results = self.days.entry(cartridge.into()).or_default();
        let own = |date| results.iter().find(|it| it.name == result.name && it.date == date);
        if own(result.date).is_some() {
            return;
        }
        let streak = own(result.date.plus(-1)).map_or(0, |yesterday| yesterday.streak);
        result.streak = if result.won { streak.saturating_add(1) } else { 0 };
        let mut older = 0;
        results.retain(|it| {
            older += usize::from(it.name == result.name);
            it.name != result.name || older < DAYS_REMEMBERED
        });
        results.insert(0, result);
    }

    pub(super) fn rename(&mut self, from: &str, to: &str) {
        if let Some(games) = self.progress.remove(from) {
            self.progress.insert(to.into(), games);
        }
        let entrants =
            self.cups.iter_mut().flat_map(|cup| &mut cup.entrants).map(|it| &mut it.name);
        let days = self.days.values_mut().flatten().map(|it| &mut it.name);
        for name in entrants.chain(days).filter(|name| *name == from) {
            *name = to.into();
        }
    }
}
