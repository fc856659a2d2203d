//! Suspending and continuing, save slots, battery saves, and taking back a mistake.

use super::game::Game;
use super::machine::Machine;
use crate::cartridge::{Fault, Frame, Options, Ticks};
use crate::catalog::Entry;
use crate::store::{About, Save, Slot, Thumbnail};

/// What an [`Undo`] takes back when that is itself an undoing.
pub const UNDOING: &str = "undo";

/// What was lost by the last load, restart or overwriting.
pub struct Undo {
    /// What it takes back, in a word or two.
    pub what: &'static str,
    /// The slot that held the save; without one, it was the game being played.
    slot: Option<Slot>,
    save: Save,
}

impl Machine {
    /// Saves the game so that the shelf can continue it, if it has moved on since.
    pub fn suspend(&mut self) {
        self.write_battery();
        if self.game.as_mut().is_some_and(|game| std::mem::take(&mut game.unsaved) > Ticks::ZERO) {
            self.write(Slot::Resume)
                .unwrap_or_else(|fault| self.notices.warn(format!("Not saved: {fault}")));
        }
    }

    pub fn saved(&self, entry: &Entry, slot: Slot) -> Option<Save> {
        self.store.load(&entry.key, slot, entry.label.state_version)
    }

    /// Goes on with the suspended game, and says whether there was one that works.
    pub fn resume(&mut self, entry: &Entry) -> Result<bool, Fault> {
        if self.import_battery(entry) {
            // The suspended game would bring its own save memory back.
            return Ok(false);
        }
        while let Some(save) = self.saved(entry, Slot::Resume) {
            match Game::from_save(entry, &save, &self.store) {
                Ok(mut game) => {
                    game.waiting = true;
                    self.welcome_back(&save.about);
                    return self.take_up(game).map(|()| true);
                }
                Err(fault) => {
                    // A cartridge that cannot start at all, such as a ROM with no core, says nothing about its save.
                    Game::boot(entry, 0, &Options::default(), &[], &self.store)?;
                    let instead = if entry.label.keeps_battery() {
                        "the game starts from its battery save"
                    } else {
                        "it was set aside"
                    };
                    self.notices.warn(format!("The last save does not work ({fault}); {instead}"));
                    self.store.reject(&entry.key, Slot::Resume);
                    if self.saved(entry, Slot::Resume).is_some_and(|next| next == save) {
                        break;
                    }
                }
            }
        }
        Ok(false)
    }

    pub fn save_slot(&mut self, slot: Slot) -> Result<(), Fault> {
        let entry = self.inserted()?.entry.clone();
        let overwritten = self.saved(&entry, slot);
        self.write(slot)?;
        self.undo = overwritten
            .map(|save| Undo { what: "overwriting", slot: Some(slot), save })
            .or(self.undo.take());
        Ok(())
    }

    pub fn load_slot(&mut self, slot: Slot) -> Result<(), Fault> {
        let entry = self.inserted()?.entry.clone();
        let save = self.saved(&entry, slot).ok_or_else(|| Fault::new("that slot is empty"))?;
        self.undoably("load", |machine| machine.load(&save))
    }

    /// Does something that replaces the game, keeping what it was.
    pub fn undoably(
        &mut self,
        what: &'static str,
        act: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let save = self.snapshot()?;
        act(self)?;
        self.inserted()?.unsaved.count_up();
        self.undo = Some(Undo { what, slot: None, save });
        Ok(())
    }

    /// Lets the suspended game be had back after a new one has taken its place.
    pub fn spare_suspended(&mut self, entry: &Entry) {
        let suspended = self.saved(entry, Slot::Resume);
        self.undo = suspended.map(|save| Undo { what: "new game", slot: None, save });
    }

    pub fn take_back(&mut self) -> Result<(), Fault> {
        let key = self.inserted()?.entry.key.clone();
        match self.undo.take() {
            Some(Undo { slot: Some(slot), save, .. }) => self.store.save(&key, slot, save),
            Some(Undo { slot: None, save, .. }) => {
                self.undoably(UNDOING, |machine| machine.load(&save))?
            }
            None => {}
        }
        Ok(())
    }

    /// Takes over a battery save that was brought along for a ROM, and says whether there was one.
    pub fn import_battery(&mut self, entry: &Entry) -> bool {
        let rom = entry.path.as_ref().filter(|_| entry.label.keeps_battery());
        let imported = rom.is_some_and(|rom| self.store.import_battery(&entry.key, rom));
        if imported {
            self.notices.tell("The game starts from the battery save that you brought along");
        }
        imported
    }

    /// Writes a ROM's save memory if it has changed.
    pub fn write_battery(&mut self) {
        let Some(game) = &mut self.game else { return };
        if let Some(battery) =
            game.cartridge.battery().filter(|battery| game.battery.as_ref() != Some(battery))
        {
            self.store.write_battery(&game.entry.key, battery.clone());
            game.battery = Some(battery);
        }
    }

    /// Keeps a copy of the battery save if the state that was just restored has rolled it back.
    /// Says whether it did.
    pub fn protect_battery(&mut self) -> bool {
        let Some(game) = &mut self.game else { return false };
        let now = game.cartridge.battery();
        let newer = game.battery.take_if(|written| now.as_ref() != Some(written));
        newer.map(|newer| self.store.keep_battery(&game.entry.key, newer)).is_some()
    }

    fn load(&mut self, save: &Save) -> Result<(), Fault> {
        self.write_battery();
        let before = self.inserted()?;
        let (entry, mut table, age) = (before.entry.clone(), before.table.clone(), before.age);
        let same_options = before.options == save.options;
        let mut loaded = Game::from_save(&entry, save, &self.store)?;
        if loaded.table.seats() == table.seats() && same_options {
            table.return_to(&loaded.table);
        }
        // Where other seats play today than did then, they keep their places.
        loaded.table = if same_options { table } else { loaded.table };
        (loaded.age, loaded.unsaved, loaded.since_jump) = (age, Ticks(1), Some(Ticks::ZERO));
        self.take_up(loaded)
    }

    /// Signs those who played a suspended game in again, where their seats have only guests.
    fn welcome_back(&mut self, about: &About) {
        for (seat, name) in about.names.iter().enumerate() {
            let known = self
                .store
                .profiles()
                .iter()
                .find(|profile| Some(&profile.name) == name.as_ref())
                .cloned();
            if self.signed_in[seat].is_none() && !self.signed_in.contains(&known) {
                self.signed_in[seat] = known;
            }
        }
    }

    fn take_up(&mut self, game: Game) -> Result<(), Fault> {
        let key = game.entry.key.clone();
        self.insert(game)?;
        if self.protect_battery() {
            self.notices.tell(format!(
                "This goes back behind a battery save. A copy of that is in saves/{key}"
            ));
        }
        Ok(())
    }

    fn write(&mut self, slot: Slot) -> Result<(), Fault> {
        let (save, key) = (self.snapshot()?, self.inserted()?.entry.key.clone());
        self.store.save(&key, slot, save);
        Ok(())
    }

    fn snapshot(&mut self) -> Result<Save, Fault> {
        let mut frame = Frame::new();
        self.game.iter().for_each(|game| self.draw_game(game, &mut frame));
        let date = if self.date.is_empty() { self.time.to_string() } else { self.date.clone() };
        let names = self.signed_in.clone().map(|profile| Some(profile?.name));
        let game = self.inserted()?;
        Ok(Save {
            state: game.state()?,
            state_version: game.label().state_version,
            options: game.options.clone(),
            picture: Thumbnail::of(&frame),
            about: About {
                seed: game.seed,
                game: game.id,
                seats: game.table.seats(),
                steering: game.table.steering(),
                names,
                since_jump: game.since_jump,
                date,
            },
        })
    }
}
