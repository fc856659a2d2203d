//! Gives those who played a saved game their own places back, wherever they sit today.

use super::sign_ins::SignIns;
use crate::cartridge::CouchSeat;
use crate::store::{About, Players, Profile};

pub struct Reseating {
    /// For each seat of that day, today's.
    seats: [CouchSeat; CouchSeat::COUNT],
    /// Those who have not signed in, each with the seat that steers their place.
    missing: Vec<(CouchSeat, Profile)>,
    is_nobody_back: bool,
}

impl Reseating {
    pub fn of(about: &About, players: &Players, sign_ins: &SignIns) -> Self {
        let played = |seat: CouchSeat| players.known_as(about.names[seat.index()].as_deref()?);
        let mut seats = [None; CouchSeat::COUNT];
        for then in CouchSeat::ALL {
            let now = played(then).and_then(|profile| sign_ins.seat_of(profile));
            seats[then.index()] = now.filter(|_| !seats.contains(&now));
        }
        let is_missing = |then: &CouchSeat| seats[then.index()].is_none();
        let missing = Vec::from_iter(CouchSeat::ALL.into_iter().filter(is_missing));
        // The others stay where they were if they can, and those with a place choose first.
        let mut others = missing.clone();
        others.sort_by_key(|then| (seats.contains(&Some(*then)), !about.seats.contains(then)));
        for then in others {
            let mut free = [then].into_iter().chain(CouchSeat::ALL);
            seats[then.index()] = free.find(|now| !seats.contains(&Some(*now)));
        }
        let seats = seats.map(Option::unwrap_or_default);
        let missing = missing.into_iter().filter(|then| about.seats.contains(then));
        let missing = missing.filter_map(|then| Some((seats[then.index()], played(then)?.clone())));
        let missing = Vec::from_iter(missing);
        let named = about.seats.iter().filter(|&&then| played(then).is_some()).count();
        Self { seats, is_nobody_back: named > 0 && named == missing.len(), missing }
    }

    /// Whether it is the game of named players, of whom none is here.
    pub fn is_nobody_back(&self) -> bool {
        self.is_nobody_back
    }

    pub fn missing(&self) -> &[(CouchSeat, Profile)] {
        &self.missing
    }

    /// `about` in today's seats.
    pub fn reseat(&self, about: &About) -> About {
        let today =
            |seats: &Vec<CouchSeat>| seats.iter().map(|it| self.seats[it.index()]).collect();
        let mut moved = About {
            seats: today(&about.seats),
            steering: today(&about.steering),
            present: about.present.as_ref().map(today),
            ..about.clone()
        };
        for (then, now) in self.seats.into_iter().enumerate() {
            moved.buttons.pads[now.index()] = about.buttons.pads[then];
            moved.names[now.index()].clone_from(&about.names[then]);
        }
        moved
    }
}
