//! The inserted cartridge, with its players and its past.

use std::hash::{BuildHasher, RandomState};

use super::guard;
use super::history::{self, History};
use super::table::{SignedIn, Table};
use crate::cartridge::{
    Cartridge, Fault, Input, Label, OptionFile, Options, Output, Seat, Ticks, TimeOfDay, Wish,
};
use crate::catalog::Entry;
use crate::controls::Reading;
use crate::store::replay::STRETCH_TICKS;
use crate::store::{About, Save, Store};

/// The memory that rewinding may take, less a margin for bookkeeping.
const HISTORY_BUDGET: usize = 15 << 20;
const EMULATED_HISTORY_BUDGET: usize = 60 << 20;

pub struct Game {
    pub entry: Entry,
    pub options: Options,
    pub seed: u64,
    /// Tells it from every other game in the records.
    pub id: u64,
    pub cartridge: Box<dyn Cartridge>,
    pub table: Table,
    pub history: History,
    /// How long ago each change of the table's holders was, and the table before it.
    earlier_tables: Vec<(usize, Table)>,
    /// How long ago it was last rewound or loaded. A round that was going on then sets no best time.
    pub since_jump: Option<Ticks>,
    /// What the label said about its files, if something in them was passed over.
    pub note: Option<String>,
    /// A continued game stands still until somebody presses something.
    pub waiting: bool,
    pub text_entry: bool,
    /// Ticks played since it was inserted, and since it was last suspended.
    pub age: Ticks,
    pub unsaved: Ticks,
    /// The ROM's save memory as it was last written.
    pub battery: Option<Vec<u8>>,
}

impl Game {
    /// A new game for the people in `seats`.
    pub fn boot(
        entry: &Entry,
        seed: u64,
        options: &Options,
        seats: &[Seat],
        store: &Store,
    ) -> Result<Self, Fault> {
        let label = &entry.label;
        let options = label.defaults().with_all(options);
        let battery = label.keeps_battery().then(|| store.battery(&entry.key)).flatten();
        let with_battery =
            |battery| options.clone().with("battery", OptionFile::new("battery.srm", battery));
        let mut booted =
            guard::boot(label, seed, &battery.map_or_else(|| options.clone(), with_battery))?;
        Ok(Self {
            entry: entry.clone(),
            seed,
            id: RandomState::new().hash_one(seed),
            table: Table::new(&label.lineup_for(&options), seats),
            options,
            history: History::new(booted.cartridge.save()?, budget(label)),
            battery: booted.cartridge.battery(),
            cartridge: booted.cartridge,
            note: booted.note.filter(|_| !booted.details.is_empty()),
            earlier_tables: Vec::new(),
            since_jump: None,
            waiting: false,
            text_entry: false,
            age: Ticks::ZERO,
            unsaved: Ticks::ZERO,
        })
    }

    /// A second cartridge that goes on from `save`.
    pub fn from_save(entry: &Entry, save: &Save, store: &Store) -> Result<Self, Fault> {
        let About { seed, game, seats, steering, since_jump, .. } = &save.about;
        let mut loaded =
            Self::boot(entry, *seed, &known(&entry.label, &save.options), seats, store)?;
        loaded.cartridge.restore(&save.state)?;
        loaded.history = History::new(save.state.clone(), budget(&entry.label));
        (loaded.id, loaded.since_jump) = (*game, *since_jump);
        loaded.table.claim(steering);
        Ok(loaded)
    }

    pub fn label(&self) -> &Label {
        &self.entry.label
    }

    /// This tick's input, which may be what gives someone a place.
    pub fn input(&mut self, reading: &Reading, time: TimeOfDay, signed_in: &SignedIn) -> Input {
        let before = self.table.clone();
        let input = self.table.input(reading, time, signed_in);
        if before.steering() != self.table.steering() {
            self.earlier_tables.push((0, before));
        }
        self.earlier_tables.iter_mut().for_each(|(ago, _)| *ago += 1);
        input
    }

    /// Plays a tick. Unless it is `rewindable`, states are taken only seldom, for clips and replays.
    pub fn tick(&mut self, input: Input, rewindable: bool) -> Result<Output, Fault> {
        let mut output = Output::default();
        self.cartridge.tick(&input, &mut output)?;
        self.text_entry = output.wishes.contains(&Wish::TextEntry);
        self.age.count_up();
        self.since_jump.iter_mut().for_each(Ticks::count_up);
        self.unsaved.count_up();
        self.history.push(input);
        if self.history.latest().1.len()
            >= if rewindable { history::INTERVAL } else { STRETCH_TICKS as usize }
        {
            self.history.mark(self.cartridge.save()?);
        }
        Ok(output)
    }

    /// Goes back `ticks`, or as far as there is history.
    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        let undone = self.history.unwind(ticks).len();
        if undone == 0 {
            return Ok(());
        }
        while let Some((_, earlier)) = self.earlier_tables.pop_if(|(ago, _)| *ago <= undone) {
            self.table.return_to(&earlier);
        }
        self.earlier_tables.iter_mut().for_each(|(ago, _)| *ago -= undone);
        self.since_jump = Some(Ticks::ZERO);
        self.unsaved.count_up();
        let (state, inputs) = self.history.latest();
        self.cartridge.restore(state)?;
        inputs.iter().try_for_each(|input| self.cartridge.tick(input, &mut Output::default()))
    }

    /// The present state. It is free if one has just been taken, which spares a core a second look.
    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        match self.history.latest() {
            (state, []) => Ok(state.to_vec()),
            _ => self.cartridge.save(),
        }
    }
}

fn budget(label: &Label) -> usize {
    if label.keeps_battery() { EMULATED_HISTORY_BUDGET } else { HISTORY_BUDGET }
}

/// Those of `options` that the label still has: a cup loses one with each file that leaves `roms/`.
pub fn known(label: &Label, options: &Options) -> Options {
    let known = options.iter().filter(|(key, _)| label.find_setting(key).is_ok());
    known.map(|(key, value)| (key.to_owned(), value.clone())).collect()
}

/// Those of `options` that differ from `base`.
pub fn changes(base: &Options, options: &Options) -> Options {
    let changed = options.iter().filter(|(key, value)| base.get(key) != Some(value));
    changed.map(|(key, value)| (key.to_owned(), value.clone())).collect()
}
