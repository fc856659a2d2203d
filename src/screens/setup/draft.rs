//! A game as it is being set up: its options, and who plays.

use crate::cartridge::{CouchSeat, Fault, Label, Options, Setting, Value};
use crate::catalog::Entry;
use crate::language::Message;
use crate::session::{Guarded, Seating};
use crate::store::Owner;

pub struct Draft {
    entry: Entry,
    options: Options,
    /// The seats of the people who play, in the order of their places.
    seats: Vec<CouchSeat>,
    /// The seats and options before the last join, for which sitting out again is the way back.
    before_join: Option<(Vec<CouchSeat>, Options)>,
}

impl Draft {
    pub fn new(entry: Entry, options: Options, seats: &[CouchSeat]) -> Self {
        let seats = Seating::new(&entry.label.lineup_for(&options), seats).seats();
        Self { entry, options, seats, before_join: None }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn hand_to(&mut self, owner: Owner) {
        self.entry.owner = owner;
    }

    pub fn label(&self) -> &Label {
        &self.entry.label
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The options as their rows show them: a mode that needs more people than were asked for has more.
    pub fn as_played(&self) -> Options {
        let people = self.label().lineup_for(&self.options).people() as i32;
        match self.options.get("players") {
            Some(&Value::Number(asked)) if asked < people => {
                self.options.clone().with("players", people)
            }
            _ => self.options.clone(),
        }
    }

    pub fn setting(&self, index: usize) -> &Setting {
        &self.label().settings[index]
    }

    pub fn seats(&self) -> &[CouchSeat] {
        &self.seats
    }

    pub fn seating(&self) -> Seating {
        Seating::new(&self.label().lineup_for(&self.options), &self.seats)
    }

    /// Makes a change if the label allows it, and gives what the cartridge says about its files.
    pub fn change(&mut self, changes: &Options) -> Result<Option<Message>, Fault> {
        let options = self.options.clone().with_all(changes);
        self.label().check(&options)?;
        let mut note = None;
        if !self.label().traits.heavy {
            // Only a game can say what is in a file that was chosen for it.
            note = Guarded::boot(self.label(), 0, &options, None)?.note().cloned();
        }
        self.options = options;
        self.seats = self.seating().seats();
        self.before_join = None;
        Ok(note)
    }

    /// Gives `seat` the last place, unless it has one.
    pub fn include(&mut self, seat: CouchSeat) {
        if !self.seats.contains(&seat)
            && let Some(last) = self.seats.last_mut()
        {
            *last = seat;
        }
    }

    pub fn has_room(&self) -> bool {
        self.label().options_for_people(&self.options, self.seats.len() + 1).is_some()
    }

    /// Lets `seat` join, or sit out if it is in. Says whether the game allows that.
    pub fn toggle(&mut self, seat: CouchSeat) -> bool {
        let plays = |other: &CouchSeat| self.seats.contains(other) != (*other == seat);
        let mut seats: Vec<CouchSeat> = CouchSeat::ALL.into_iter().filter(plays).collect();
        let way_back = self.before_join.take().filter(|(before, _)| *before == seats);
        if seats.len() > self.seats.len() {
            self.before_join = Some((self.seats.clone(), self.options.clone()));
        }
        let nearest = || self.label().options_for_people(&self.options, seats.len());
        let options = way_back.map(|(_, options)| options).or_else(nearest);
        match options.filter(|_| !seats.is_empty()) {
            Some(options) => self.options = options,
            // The table is full, so the last one gives way.
            None if seats.contains(&seat) && !self.seats.is_empty() => {
                seats.retain(|other| Some(other) != self.seats.last());
            }
            None => return false,
        }
        self.seats = seats;
        true
    }

    /// The option by which the computer becomes the opponent, and whether it is now.
    pub fn opponent(&self) -> Option<(usize, bool)> {
        let mut settings = self.label().settings.iter();
        let index = settings.position(|it| it.key() == "opponent" && (it.shown)(&self.options))?;
        Some((index, self.label().lineup_for(&self.options).people() == 1))
    }
}
