//! The people in front of the console: their devices, their names, their settings and their time.

use super::config_file::{Change, ConfigFile};
use super::plan::Pace;
use crate::cartridge::{CouchSeat, Date, TimeOfDay};
use crate::config::{Config, Edit};
use crate::controls::{Controls, Event, Happening, PadId, Power, Reading};
use crate::language::Message;
use crate::language::{Language, Languages};
use crate::screens::{Couch, Notice};
use crate::session::SignIns;
use crate::store::{PlayersChange, Profile, Store};

pub struct Household {
    file: ConfigFile,
    /// The file's settings as they were last put in force.
    adopted: Config,
    /// The settings in force: those, unless new controls are on trial or F11 was pressed.
    config: Config,
    languages: Languages,
    controls: Controls,
    sign_ins: SignIns,
    time: TimeOfDay,
    date: String,
    today: Date,
    powers: Vec<Power>,
    displays: u8,
}

impl Household {
    pub fn new(file: ConfigFile, languages: Languages) -> Self {
        let config = file.config().clone();
        Self {
            file,
            languages,
            controls: Controls::new(&config),
            adopted: config.clone(),
            config,
            sign_ins: SignIns::default(),
            time: TimeOfDay::default(),
            date: String::new(),
            today: Date::default(),
            powers: Vec::new(),
            displays: 1,
        }
    }

    pub fn couch(&self) -> Couch<'_> {
        Couch {
            config: &self.config,
            languages: &self.languages,
            controls: &self.controls,
            sign_ins: &self.sign_ins,
            time: self.time,
            date: &self.date,
            today: self.today,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn displays(&self) -> u8 {
        self.displays
    }

    pub fn powers(&self) -> &[Power] {
        &self.powers
    }

    pub fn languages(&mut self) -> &mut Languages {
        &mut self.languages
    }

    /// The language to speak.
    pub fn language(&self) -> &Language {
        self.languages.spoken(self.config.language.as_deref())
    }

    pub fn controls(&mut self) -> &mut Controls {
        &mut self.controls
    }

    pub fn sign_ins(&mut self) -> &mut SignIns {
        &mut self.sign_ins
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Clock(time) => self.time = time,
            Event::Date(date) => {
                self.today = date.get(..10).and_then(|day| day.parse().ok()).unwrap_or(self.today);
                self.date = date;
            }
            Event::Day(day) => self.today = day,
            Event::Powers(powers) => self.powers = powers,
            Event::Displays(count) => self.displays = count,
            other => self.controls.handle(other),
        }
    }

    /// What the devices amount to for this tick.
    pub fn read(&mut self) -> Reading {
        let reading = self.controls.read();
        for happening in &reading.happenings {
            if let Happening::Replaced(seat) = *happening {
                self.sign_ins.ask_again(seat);
            }
        }
        reading
    }

    pub fn swap_seats(&mut self, a: CouchSeat, b: CouchSeat) {
        self.controls.swap(a, b);
        self.sign_ins.swap(a, b);
    }

    /// Signs a player or a guest in, and remembers whose the seat's pad is.
    pub fn sign_in(&mut self, seat: CouchSeat, name: Option<&str>, store: &mut Store) {
        let profile = name.and_then(|name| store.players().known_as(name)).cloned();
        if let Some(seated) = self.controls.seats().get(seat)
            && !store.players().all().is_empty()
        {
            store.change_players(PlayersChange::PadHeld(seated.known(), name.map(String::from)));
        }
        self.sign_ins.sign_in(seat, profile);
    }

    /// Where the pad in `seat` belongs when `holder` has it: in the seat that is kept for them, and
    /// out of one that is kept for someone else.
    pub fn seat_for(&self, seat: CouchSeat, holder: Option<&Profile>) -> CouchSeat {
        let is_free = |other: &CouchSeat| {
            self.sign_ins.at(*other).is_none()
                && !self.sign_ins.has_answered(*other)
                && (*other == seat || self.controls.seats().get(*other).is_none())
        };
        let own = holder.and_then(|profile| self.sign_ins.seat_of(profile));
        own.or_else(|| [seat].into_iter().chain(CouchSeat::ALL).find(is_free)).unwrap_or(seat)
    }

    /// Gives up on the seat's pad, which has gone away.
    pub fn vacate(&mut self, seat: CouchSeat) {
        self.controls.vacate(seat);
        self.sign_ins.ask_again(seat);
    }

    /// Frees the seats of the pads that are `chosen`.
    pub fn dismiss(&mut self, chosen: impl Fn(PadId) -> bool) {
        for seat in CouchSeat::ALL {
            if self.controls.seats().get(seat).is_some_and(|seated| chosen(seated.pad)) {
                self.vacate(seat);
            }
        }
    }

    /// What is wrong in the config, each with the file's name and the line.
    pub fn mistakes(&self) -> &[Message] {
        self.file.mistakes()
    }

    pub fn edit_config(&mut self, edits: &[Edit]) {
        self.file.edit(edits);
        self.adopt();
    }

    /// Puts the bindings that `edits` would make in force, without keeping them.
    pub fn try_bindings(&mut self, edits: &[Edit]) {
        self.config.bindings = self.file.preview(edits).bindings;
        self.controls.configure(&self.config.bindings, self.config.deadzone);
    }

    /// Switches for now, without touching the file.
    pub fn set_fullscreen(&mut self, on: bool) {
        self.config.video.fullscreen = on;
    }

    /// Takes over what has become of the config's file.
    pub fn tend_config(&mut self, tick: u64, pace: Pace) -> Option<Change> {
        let change = self.file.tend(tick, pace)?;
        if matches!(change, Change::Edited) || *self.file.config() != self.adopted {
            self.adopt();
        }
        Some(change)
    }

    pub fn is_config_changing(&self) -> bool {
        self.file.is_changing()
    }

    /// Waits until the config is written.
    pub fn flush(&mut self) -> Option<Notice> {
        let failure = self.file.flush();
        if *self.file.config() != self.adopted {
            self.adopt();
        }
        failure
    }

    fn adopt(&mut self) {
        let before = std::mem::replace(&mut self.adopted, self.file.config().clone());
        let fullscreen = self.config.video.fullscreen;
        self.config = self.adopted.clone();
        if self.adopted.video.fullscreen == before.video.fullscreen {
            self.config.video.fullscreen = fullscreen;
        }
        self.controls.configure(&self.config.bindings, self.config.deadzone);
    }
}
