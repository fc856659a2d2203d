//! What a round and a whole cup come to, less those for whom the computer has played.

use super::game_list::CupGame;
use super::ledger::{Ledger, Played};
use super::medals;
use super::rules::{Cup, RoundKind};
use crate::cartridge::{Input, Outcome, Output, Seat, Ticks};

pub struct Results<'a> {
    pub cup: &'a Cup,
    /// Without one, whoever has a stand-in on this tick counts as absent.
    pub ledger: Option<&'a Ledger>,
    pub input: &'a Input,
}

impl Results<'_> {
    /// A round that was decided at that `age`, with `places` in its own order of seats.
    pub fn of_round(&self, game: &CupGame, kind: &RoundKind, places: &[u8], age: Ticks) -> Played {
        let order = self.cup.seat_order(kind);
        let index_of = |seat| order.iter().position(|&it| it == seat);
        let last = self.cup.players() as u8;
        let place = |seat| index_of(seat).and_then(|index| places.get(index).copied());
        let has_missed = |seat| match self.ledger {
            Some(ledger) => ledger.has_missed(seat, age),
            None => self.input.player(seat).stand_in,
        };
        Played {
            is_quick: game.round.is_quick,
            is_in_pairs: game.form(self.cup.is_mixed()).is_in_pairs && order.len() == Seat::COUNT,
            is_sudden_death: *kind == RoundKind::SuddenDeath,
            places: self.cup.seats().map(|seat| place(seat).unwrap_or(last)).collect(),
            standings: self.cup.standings(0).places,
            absent: self
                .cup
                .seats()
                .filter(|&it| index_of(it).is_none() || has_missed(it))
                .collect(),
        }
    }

    /// Reports the medals and the outcome of the cup with that `number`.
    pub fn report_cup(&self, number: u32, output: &mut Output) {
        let is_absent = |&seat: &Seat| match self.ledger {
            Some(ledger) => ledger.voids(seat, self.cup),
            None => self.input.player(seat).stand_in,
        };
        let (absent, present): (Vec<Seat>, Vec<Seat>) = self.cup.seats().partition(is_absent);
        if let Some(ledger) = self.ledger {
            for seat in present {
                medals::award(seat, self.cup, ledger, output);
            }
        }
        let cup_points = self.cup.points().iter().map(|&points| points.into()).collect();
        output.finish(Outcome { absent, cup_points, ..self.cup.standings(number) });
    }
}
