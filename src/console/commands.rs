//! What the command line and scripts can ask of the console, with no tick passing.

use std::path::{Path, PathBuf};

use super::playback::Playback;
use super::recorder::Recorder;
use super::screens::Step;
use super::{Console, game};
use crate::cartridge::{Fault, Options};
use crate::catalog::{Catalog, Entry};
use crate::store::Slot;

impl Console {
    pub fn catalog(&self) -> &Catalog {
        &self.machine.catalog
    }

    /// Records everything from here on into that file.
    pub fn record(&mut self, path: PathBuf) -> Result<(), Fault> {
        self.machine.recorder = Some(Recorder::new(path).map_err(Fault::new)?);
        Ok(())
    }

    /// Suspends the game and writes the recording, if there is one.
    pub fn finish_recording(&mut self) -> Result<(), String> {
        self.machine.eject();
        self.machine.recorder.take().map_or(Ok(()), Recorder::finish)
    }

    /// Makes a game that wishes to leave end the program.
    pub fn quit_on_leaving(&mut self) {
        self.machine.leaving_quits = true;
    }

    /// Goes straight into a new game.
    pub fn start(&mut self, entry: &Entry, options: &Options) -> Result<(), Fault> {
        self.machine.start(entry, options, &[])?;
        self.follow(Step::Close);
        Ok(())
    }

    /// Continues the suspended game; without one, starts a new one with `options` over the
    /// remembered ones.
    pub fn resume(&mut self, entry: &Entry, options: &Options) -> Result<(), Fault> {
        if self.machine.resume(entry)? {
            if game::changes(&self.machine.inserted()?.options, options) != Options::default() {
                self.machine.notices.warn(
                    "A continued game keeps its own options; leave out --resume to change them",
                );
            }
            self.follow(Step::Close);
        } else {
            let remembered = game::known(&entry.label, &self.machine.store.options(&entry.key));
            self.start(entry, &remembered.with_all(options))?;
        }
        self.collect_notices(false);
        Ok(())
    }

    /// The cartridge that was played last in this home.
    pub fn last_played(&self) -> Option<Entry> {
        self.catalog()
            .entries()
            .iter()
            .find(|entry| entry.key == self.machine.store.last_played())
            .cloned()
    }

    /// Shows a recording in place of the shelf.
    pub fn watch(&mut self, path: &Path) -> Result<(), Fault> {
        self.playback = Some(Playback::open(path, self.catalog().clone())?);
        Ok(())
    }

    /// Plays the recording to its end.
    pub fn finish_watching(&mut self) -> Result<(), Fault> {
        while self.playback.as_ref().is_some_and(|playback| !playback.is_over()) {
            self.ticks += 1;
            self.advance_playback()?;
        }
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Fault> {
        self.machine.restart()?;
        self.follow(Step::Close);
        Ok(())
    }

    pub fn save(&mut self, slot: u8) -> Result<(), Fault> {
        self.machine.save_slot(Slot::Numbered(slot))
    }

    pub fn load(&mut self, slot: u8) -> Result<(), Fault> {
        self.machine.load_slot(Slot::Numbered(slot))
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        self.machine.rewind(ticks)
    }
}
