//! How each round of a cup went, and for whom the computer played it.

use serde::{Deserialize, Serialize};

use super::rules::Cup;
use crate::cartridge::{Outcome, Seat, Ticks};

/// Whoever is away for more than one part in this many has not played the round.
const TOLERATED_ABSENCE: u32 = 4;

/// A round that has been decided. Its lists go by the cup's seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub is_quick: bool,
    pub is_in_pairs: bool,
    pub is_sudden_death: bool,
    pub places: Vec<u8>,
    /// The places on the scoreboard when it began.
    pub standings: Vec<u8>,
    /// Those for whom the computer stood in.
    pub absent: Vec<Seat>,
}

impl Played {
    /// The place of `seat`, if it was their own doing.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.places.get(seat.index()).copied().filter(|_| !self.absent.contains(&seat))
    }

    /// How many of the others `seat` left behind.
    pub fn beaten_by(&self, seat: Seat) -> usize {
        let own = self.place(seat).unwrap_or(u8::MAX);
        self.places.iter().filter(|&&other| other > own).count()
    }

    pub fn was_won_by(&self, seat: Seat) -> bool {
        self.place(seat) == Some(1) && self.beaten_by(seat) > 0
    }

    /// Whether `seat` began it alone at the foot of the scoreboard.
    pub fn found_last(&self, seat: Seat) -> bool {
        self.standings.get(seat.index()).is_some_and(|&it| usize::from(it) == self.standings.len())
    }

    /// As the result with that `number`, for the records.
    pub fn outcome(&self, number: u32) -> Outcome {
        let seats = Seat::first(self.places.len());
        Outcome {
            places: self.places.clone(),
            winners: seats.filter(|&seat| self.was_won_by(seat)).collect(),
            absent: self.absent.clone(),
            ..Outcome::shared(number, 0, false)
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    rounds: Vec<Played>,
    /// For how long the computer has stood in for each seat in this round.
    stood_in: [Ticks; Seat::COUNT],
}

impl Ledger {
    /// The rounds in which all took part.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Played> + Clone {
        self.rounds.iter().filter(|round| !round.is_sudden_death)
    }

    pub fn sudden_death(&self) -> Option<&Played> {
        self.latest().filter(|round| round.is_sudden_death)
    }

    pub fn latest(&self) -> Option<&Played> {
        self.rounds.last()
    }

    pub fn begin_round(&mut self) {
        self.stood_in = Default::default();
    }

    /// Notes a tick that the computer has played for `seat`.
    pub fn note_stand_in(&mut self, seat: Seat) {
        self.stood_in[seat.index()].count_up();
    }

    /// Whether the computer has played too much of a round of that `length` for `seat`.
    pub fn has_missed(&self, seat: Seat, length: Ticks) -> bool {
        self.stood_in[seat.index()].0 > length.0 / TOLERATED_ABSENCE
    }

    pub fn record(&mut self, round: Played) {
        self.rounds.push(round);
    }

    /// Whether the result of `cup` is the computer's doing rather than that of `seat`.
    pub fn voids(&self, seat: Seat, cup: &Cup) -> bool {
        let missed = self.rounds().filter(|round| round.absent.contains(&seat)).count();
        // In a mixed cup a stand-in wins no points, so a round or two of them spoil nothing.
        let tolerated =
            if cup.is_mixed() { self.rounds().count().saturating_sub(1) / 2 } else { 0 };
        let missed_the_decider = cup.leaders() == [seat]
            && self.sudden_death().is_some_and(|round| round.absent.contains(&seat));
        missed > tolerated || missed_the_decider
    }
}
