//! The console's slot: putting a game in and taking it out, with its recording and its own save.

use std::hash::{BuildHasher, RandomState};

use super::inserted::Inserted;
use super::launch::Launch;
use super::recorder::Recorder;
use crate::cartridge::{Battery, CouchSeat, Fault, Options};
use crate::catalog::Entry;
use crate::config::Rewind;
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::{Couch, Notice};
use crate::session::{Arrival, Effects, NewGame, Session, StepContext, options};
use crate::store::battery::{KeptBattery, Reason};
use crate::store::{GameChange, Owner, Slot, Store};

pub struct CartridgeSlot {
    store: Store,
    game: Option<Inserted>,
    recorder: Option<Recorder>,
    notices: Vec<Notice>,
}

/// A number that no other game has had.
pub fn fresh_id() -> u64 {
    RandomState::new().hash_one(0)
}

impl CartridgeSlot {
    pub fn new(store: Store) -> Self {
        Self { store, game: None, recorder: None, notices: Vec::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.store
    }

    pub fn game(&self) -> Option<&Inserted> {
        self.game.as_ref()
    }

    /// The game, with the store that keeps it.
    pub fn inserted(&mut self) -> Result<(&mut Inserted, &mut Store), Fault> {
        let game = self.game.as_mut().ok_or_else(|| Fault::new(msg!("game-none")))?;
        Ok((game, &mut self.store))
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.notices);
        notices.extend(std::iter::from_fn(|| self.store.notice()).map(Notice::Store));
        notices
    }

    pub fn start_recording(&mut self, recorder: Recorder) {
        self.recorder = Some(recorder);
    }

    pub fn finish_recording(&mut self) -> Result<(), Fault> {
        self.recorder.take().map_or(Ok(()), Recorder::finish)
    }

    /// Boots a game, for [`insert`](Self::insert). One that saves by itself starts from its own save,
    /// or from `replacement`. It is switched off first if it is in, as only then is all of that known.
    pub fn boot(
        &mut self,
        couch: Couch,
        launch: &Launch,
        replacement: Option<Battery>,
    ) -> Result<Inserted, Fault> {
        let Launch { entry, seed, options, seats } = launch;
        let mut entry = entry.clone();
        entry.tune(self.store.library());
        let new_game = NewGame { entry: &entry, seed: *seed, options, seats, id: fresh_id() };
        if self.game.as_ref().is_some_and(|game| game.session().entry().saves() != entry.saves()) {
            self.eject(couch);
        }
        let mut game = if entry.label.keeps_battery() {
            let own = match self.eject(couch) {
                Some(own) => own,
                None => self.store.batteries().read(&entry.saves())?,
            };
            self.boot_with_battery(new_game, own, replacement)?
        } else {
            Inserted::boot(new_game, None, &self.store)?
        };
        game.session_mut().stand_by(couch.controls.last_reading());
        Ok(game)
    }

    /// Puts `game` into the slot, in place of any other.
    pub fn insert(&mut self, couch: Couch, game: Inserted, arrival: Arrival) -> Result<(), Fault> {
        self.end_recording(couch);
        let entry = game.session().entry();
        if self.game.is_none()
            && let Some(file) = entry.known_file()
        {
            self.store.know_file(&entry.key, file);
        }
        self.game = Some(game);
        self.note_played(couch);
        self.announce(arrival)
    }

    /// Puts the game among the recent ones of its owner, and of each who plays the household's.
    pub fn note_played(&mut self, couch: Couch) {
        let Some(session) = self.game.as_ref().map(Inserted::session) else { return };
        let Entry { key, owner, .. } = session.entry();
        self.store.note_played(key, owner.clone());
        if *owner == Owner::Household {
            for seat in couch.company(session.seating()) {
                if let Some(profile) = couch.sign_ins.at(seat) {
                    self.store.note_played(key, profile.owner());
                }
            }
        }
    }

    /// Tells the store and the recording what is being played now.
    pub fn announce(&mut self, arrival: Arrival) -> Result<(), Fault> {
        let Some(session) = self.game.as_mut().map(Inserted::session_mut) else { return Ok(()) };
        remember(&mut self.store, session, session.options());
        match &mut self.recorder {
            Some(recorder) => recorder.recording().cut(session, arrival),
            None => Ok(()),
        }
    }

    /// Changes what is remembered of the games with those keys. The one that is in follows at once.
    pub fn change_games(&mut self, keys: Vec<String>, change: GameChange) {
        self.store.change_games(keys, change);
        if let Some(game) = &mut self.game {
            game.session_mut().retune(self.store.library());
        }
    }

    pub fn swap_seats(&mut self, a: CouchSeat, b: CouchSeat) {
        if let Some(game) = &mut self.game {
            game.session_mut().swap_seats(a, b);
        }
    }

    /// Remembers the options that the player has just chosen in place of those `offered`.
    pub fn remember_choices(&mut self, couch: Couch, offered: &Options) {
        if let Some(game) = self.game.as_ref().filter(|_| !couch.is_child_mode()) {
            remember(&mut self.store, game.session(), offered);
        }
    }

    pub fn step(&mut self, couch: Couch, reading: &Reading) -> Result<Effects, Fault> {
        let Some(game) = &mut self.game else { return Ok(Effects::default()) };
        let context = StepContext {
            time: couch.time,
            date: couch.today,
            child_mode: couch.is_child_mode(),
            sign_ins: couch.sign_ins,
            records: self.store.records(),
            rewindable: couch.config.rewind != Rewind::Off,
        };
        let effects = game.session_mut().step(reading, context)?;
        game.note_step();
        if let Some(recorder) = &mut self.recorder {
            let context = couch.context(game.session(), &self.store);
            recorder.recording().note(game.session_mut(), effects.input.clone(), context)?;
            recorder.tend();
        }
        Ok(effects)
    }

    /// Lets a tick of the console pass.
    pub fn tend(&mut self, couch: Couch, is_playing: bool) {
        if self.game.as_mut().is_some_and(|game| game.tend(&self.store, is_playing)) {
            self.suspend(couch);
        }
    }

    /// Saves the game so that the shelf can continue it, and says whether that worked.
    pub fn suspend(&mut self, couch: Couch) -> bool {
        let Some(game) = &mut self.game else { return false };
        let Err(fault) = game.suspend(couch, &mut self.store) else { return true };
        if !game.session().label().traits.may_refuse_states {
            self.notices.push(Notice::NotSuspended(fault));
        }
        false
    }

    /// Suspends the game and takes it out. Gives what it has saved by itself, if it does that.
    pub fn eject(&mut self, couch: Couch) -> Option<KeptBattery> {
        let is_suspended = self.suspend(couch);
        self.end_recording(couch);
        let game = self.game.take()?;
        let entry = game.session().entry();
        let is_current = is_suspended && game.has_progress() && entry.label.keeps_battery();
        let last = is_current
            .then(|| self.store.load(&entry.saves(), Slot::Resume, entry.label.state_version));
        game.switch_off(last.flatten(), &mut self.store)
    }

    /// Takes out a cartridge that has failed. Its suspended game stays as it is.
    pub fn crash(&mut self, fault: Fault) {
        let Some(game) = self.game.take() else { return self.notices.push(Notice::Failed(fault)) };
        let title = game.session().label().title.clone();
        game.switch_off(None, &mut self.store);
        self.notices.push(Notice::GameStopped { title, fault });
    }

    /// Notes in the recording how the game ends, before it is replaced or taken out.
    pub fn end_recording(&mut self, couch: Couch) {
        let (Some(recorder), Some(game)) = (&mut self.recorder, &mut self.game) else { return };
        let mut hint_bar = Vec::new();
        if !game.session().label().traits.fills_screen {
            hint_bar = game.hints(couch);
            hint_bar.push(couch.menu_hint(Some(game.session())));
        }
        let context = couch.context(game.session(), &self.store).with_hint_bar(hint_bar);
        recorder.recording().end(game.session_mut(), context);
    }

    /// A replacement is kept only once the game has booted with it.
    fn boot_with_battery(
        &self,
        game: NewGame,
        own: KeptBattery,
        replacement: Option<Battery>,
    ) -> Result<Inserted, Fault> {
        let Some(replacement) = replacement else {
            return Inserted::boot(game, Some(own), &self.store);
        };
        let mut kept = own.clone();
        kept.advance(replacement);
        let booted = Inserted::boot(game, Some(kept.clone()), &self.store)?;
        self.store.batteries().replace(&game.entry.saves(), &own, Reason::Replaced, kept);
        Ok(booted)
    }
}

fn remember(store: &mut Store, session: &Session, offered: &Options) {
    let key = &session.entry().key;
    let earlier = store.options(key);
    store
        .remember(key, options::to_remember(session.label(), session.options(), offered, &earlier));
}
