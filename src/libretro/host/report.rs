//! The battery as it was last read, and whether the console has it yet.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::super::message::{PackedBattery, Refusal};
use super::super::wire::Wire;
use crate::cartridge::Battery;

/// It is never locked during a call into the core, so it can be had while the core hangs.
pub struct Report(Mutex<Latest>);

struct Latest {
    battery: Battery,
    is_news: bool,
}

impl Report {
    pub fn new(battery: Battery) -> Self {
        Self(Mutex::new(Latest { battery, is_news: false }))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Battery) -> T) -> T {
        read(&self.latest().battery)
    }

    /// `update` says whether it changed anything.
    pub fn update(&self, update: impl FnOnce(&mut Battery) -> bool) {
        let mut latest = self.latest();
        let changed = update(&mut latest.battery);
        latest.is_news |= changed;
    }

    /// The battery, if it has changed since the last fetch.
    pub fn fetch<T>(&self, copy: impl FnOnce(&Battery) -> T) -> Option<T> {
        let mut latest = self.latest();
        std::mem::take(&mut latest.is_news).then(|| copy(&latest.battery))
    }

    /// Answers the console's fetch. News that does not reach it stays news.
    pub fn send(&self, wire: &mut Wire) -> io::Result<()> {
        let news = self.fetch(PackedBattery::of);
        let is_news = news.is_some();
        wire.send(&Ok::<_, Refusal>(news)).inspect_err(|_| self.update(|_| is_news))
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
