//! Who has signed in at each seat.

use crate::cartridge::{CouchSeat, Player, Seat};
use crate::store::{Players, Profile};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SignIns {
    profiles: [Option<Profile>; CouchSeat::COUNT],
    /// Whether the seat has said so itself. Otherwise it is kept for someone, or has not been asked.
    has_answered: [bool; CouchSeat::COUNT],
}

impl SignIns {
    pub fn at(&self, seat: CouchSeat) -> Option<&Profile> {
        self.profiles[seat.index()].as_ref()
    }

    pub fn has_answered(&self, seat: CouchSeat) -> bool {
        self.has_answered[seat.index()]
    }

    pub fn is_empty(&self) -> bool {
        self.profiles.iter().all(Option::is_none)
    }

    pub fn seat_of(&self, profile: &Profile) -> Option<CouchSeat> {
        let is_there = |seat: &CouchSeat| self.at(*seat).is_some_and(|it| it.name == profile.name);
        CouchSeat::ALL.into_iter().find(is_there)
    }

    /// The person in `seat`, by name if they have signed in.
    pub fn person(&self, seat: CouchSeat) -> Player {
        self.at(seat).map_or_else(|| Player::guest(seat.usual_place()), player_of)
    }

    /// Puts a player, or a guest, into `seat`, and the player out of any other.
    pub fn sign_in(&mut self, seat: CouchSeat, profile: Option<Profile>) {
        if let Some(other) = profile.as_ref().and_then(|profile| self.seat_of(profile)) {
            self.profiles[other.index()] = None;
        }
        self.profiles[seat.index()] = profile;
        self.has_answered[seat.index()] = true;
    }

    /// Keeps `seat` for a player who is not here yet, unless somebody has it.
    pub fn keep_for(&mut self, seat: CouchSeat, profile: &Profile) {
        if self.at(seat).is_none() && !self.has_answered(seat) && self.seat_of(profile).is_none() {
            self.profiles[seat.index()] = Some(profile.clone());
        }
    }

    /// Has the next pad in `seat` asked who holds it.
    pub fn ask_again(&mut self, seat: CouchSeat) {
        self.has_answered[seat.index()] = false;
    }

    /// Takes over new names, looks and handicaps. Whoever was removed becomes a guest.
    pub fn follow(&mut self, players: &Players) {
        for seated in &mut self.profiles {
            let owner = seated.as_ref().map(Profile::owner);
            *seated = players.all().iter().find(|known| Some(known.owner()) == owner).cloned();
        }
    }

    pub fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.profiles.swap(a.index(), b.index());
        self.has_answered.swap(a.index(), b.index());
    }
}

/// A named player as games see them.
pub fn player_of(profile: &Profile) -> Player {
    let name: String = profile.name.chars().take(Player::NAME_LIMIT).collect();
    Player {
        name: name.into(),
        hue: profile.hue,
        emblem: profile.emblem,
        handicap: profile.handicap.min(Player::HANDICAP_LIMIT),
        ..Player::guest(Seat::ONE)
    }
}
