//! Who has signed in at each seat.

use crate::cartridge::{CouchSeat, Player, Seat};
use crate::store::Profile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SignIns([Option<Profile>; CouchSeat::COUNT]);

impl SignIns {
    pub fn at(&self, seat: CouchSeat) -> Option<&Profile> {
        self.0[seat.index()].as_ref()
    }

    pub fn seat_of(&self, profile: &Profile) -> Option<CouchSeat> {
        let is_there = |seat: &CouchSeat| self.at(*seat).is_some_and(|it| it.name == profile.name);
        CouchSeat::ALL.into_iter().find(is_there)
    }

    /// The person in `seat`, by name if they have signed in.
    pub fn person(&self, seat: CouchSeat) -> Player {
        self.at(seat).map_or_else(|| Player::guest(seat.usual_place()), player_of)
    }

    pub fn names(&self) -> [Option<String>; CouchSeat::COUNT] {
        CouchSeat::ALL.map(|seat| self.at(seat).map(|profile| profile.name.clone()))
    }

    /// Puts a player, or a guest, into `seat`, and the player out of any other.
    pub fn sign_in(&mut self, seat: CouchSeat, profile: Option<Profile>) {
        if let Some(other) = profile.as_ref().and_then(|profile| self.seat_of(profile)) {
            self.0[other.index()] = None;
        }
        self.0[seat.index()] = profile;
    }

    /// Signs those who played a suspended game in again, where their seats have only guests.
    pub fn welcome_back(&mut self, names: &[Option<String>], profiles: &[Profile]) {
        for (seat, name) in CouchSeat::ALL.into_iter().zip(names) {
            if let Some(known) = profiles.iter().find(|known| Some(&known.name) == name.as_ref())
                && self.at(seat).is_none()
                && self.seat_of(known).is_none()
            {
                self.sign_in(seat, Some(known.clone()));
            }
        }
    }

    pub fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.0.swap(a.index(), b.index());
    }
}

/// A named player as games see them.
pub fn player_of(Profile { name, hue, emblem }: &Profile) -> Player {
    let name: String = name.chars().take(Player::NAME_LIMIT).collect();
    Player { name: name.into(), hue: *hue, emblem: *emblem, ..Player::guest(Seat::ONE) }
}
