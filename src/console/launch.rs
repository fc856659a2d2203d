//! A game that is about to be booted.

use crate::cartridge::{CouchSeat, Options};
use crate::catalog::Entry;
use crate::screens::Couch;
use crate::session::{Seating, Session, options};
use crate::store::Save;

#[derive(Clone)]
pub struct Launch {
    pub entry: Entry,
    pub seed: u64,
    pub options: Options,
    pub seats: Vec<CouchSeat>,
}

impl Launch {
    /// With no options and no seats, only to see whether it boots.
    pub fn bare(entry: &Entry) -> Self {
        Self { entry: entry.clone(), seed: 0, options: Options::default(), seats: Vec::new() }
    }

    pub fn of_session(session: &Session) -> Self {
        Self {
            entry: session.entry().clone(),
            seed: session.seed(),
            options: session.options().clone(),
            seats: session.seating().seats(),
        }
    }

    pub fn of_save(entry: &Entry, save: &Save) -> Self {
        Self {
            entry: entry.clone(),
            seed: save.about.seed,
            options: options::known(&entry.label, &save.options),
            seats: save.about.seats.clone(),
        }
    }

    /// The same with the saves of those who play it.
    pub fn with_its_owner(mut self, couch: Couch) -> Self {
        let seating = Seating::new(&self.entry.label.lineup_for(&self.options), &self.seats);
        self.entry.owner = couch.owner_of(&self.entry, &seating);
        self
    }
}
