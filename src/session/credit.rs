//! Who gets the credit for what a game reports: people, and never the computer that stands in.

use super::seating::Seating;
use super::sign_ins::SignIns;
use crate::cartridge::{Award, Feat, Input, Outcome, Pilot, Player, Seat};
use crate::store::{Records, Round};

/// A medal or a level that a person has reported.
#[derive(Clone, Debug)]
pub struct Claim {
    pub player: Player,
    /// The name that it is kept under. Guests have none.
    pub name: Option<String>,
    /// The id of the label that declares it, if that is a round of a cup.
    pub cartridge: Option<String>,
    pub feat: Feat,
}

/// Who is in each place, with what they have earned in the built-in game of that id.
pub fn players(
    seating: &Seating,
    sign_ins: &SignIns,
    records: &Records,
    game: &str,
) -> [Player; Seat::COUNT] {
    let mut players = seating.players(sign_ins);
    for (place, player) in Seat::ALL.into_iter().zip(&mut players) {
        let Some(seat) = seating.seat_of(place).filter(|_| !seating.is_open(place)) else {
            continue;
        };
        let name = sign_ins.at(seat).map(|profile| profile.name.as_str());
        player.stand_in = player.pilot != Pilot::Human;
        player.progress = records.honours().progress(name, game);
    }
    players
}

/// One tick's players, and the places for which the computer has stood in during this round.
pub struct Credit<'a> {
    pub input: &'a Input,
    pub stood_in: [bool; Seat::COUNT],
}

impl Credit<'_> {
    /// Nothing, if no person has played it.
    pub fn round(&self, cartridge: String, game: u64, outcome: Outcome) -> Option<Round> {
        let has_played = |place: &Seat| self.has_played(*place) && !outcome.absent.contains(place);
        let people = Vec::from_iter(Seat::ALL.into_iter().filter(has_played));
        let Input { players, date, .. } = self.input;
        (!people.is_empty()).then(|| Round {
            cartridge,
            game,
            outcome,
            players: players.clone(),
            people,
            date: *date,
        })
    }

    pub fn claim(&self, award: Award, seating: &Seating, sign_ins: &SignIns) -> Option<Claim> {
        let seat = seating.seat_of(award.seat).filter(|_| self.has_played(award.seat))?;
        Some(Claim {
            player: self.input.player(award.seat).clone(),
            name: sign_ins.at(seat).map(|profile| profile.name.clone()),
            cartridge: award.cartridge,
            feat: award.feat,
        })
    }

    fn has_played(&self, place: Seat) -> bool {
        self.input.is_person(place) && !self.stood_in[place.index()]
    }
}
