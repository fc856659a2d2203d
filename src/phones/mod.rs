//! Phones as pads: the only code that knows sockets.
//!
//! The main loop has a [`Phones`], which never waits. Behind it a `Server` listens on a thread, and
//! gives each connection one of its own. `site` says what each path answers, and the page is in
//! `assets/phones/`.

mod addresses;
mod batch;
mod captures;
mod crowd;
mod font;
#[cfg(test)]
mod fuzzing;
mod guests;
mod http;
mod hub;
mod limits;
mod line;
mod listeners;
mod pictures;
mod refusal;
mod relay;
mod server;
mod site;
mod slot;
mod socket;
mod upload;
mod waker;
mod wire;
mod words;

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use addresses::LocalAddress;

use self::hub::{Folders, Settings};
use self::listeners::Listeners;
use self::relay::Relay;
use self::waker::Waker;
use crate::cartridge::Fault;
use crate::console::{Console, Home, Request};
use crate::language::Language;

/// How long quitting waits for half-sent files to be removed.
const CLEARING_UP: Duration = Duration::from_secs(2);

/// Where phones are to join, if they are let.
pub struct Place {
    named: Option<LocalAddress>,
    /// The sockets of a named address, which are opened before the window is.
    ready: Option<Listeners>,
    folders: Folders,
}

impl Place {
    /// Listens at once on an address that is `named`, or says why it cannot.
    pub fn new(home: &Home, named: Option<LocalAddress>) -> Result<Self, Fault> {
        let mut ready = named.map(|_| Listeners::new(named));
        if let Some(listeners) = &mut ready {
            listeners.refresh().map_err(Fault::new)?;
        }
        Ok(Self {
            named,
            ready,
            folders: Folders { roms: home.roms(), captures: home.screenshots() },
        })
    }
}

pub struct Phones {
    place: Place,
    waker: Arc<Waker>,
    /// While phones are switched on.
    relay: Option<Relay>,
    /// The threads of servers that were switched off.
    ending: Vec<JoinHandle<()>>,
}

impl Phones {
    /// `wake` is called when a button is pressed, and for all else that should end a sleep.
    pub fn new(place: Place, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { place, waker: Waker::new(wake).into(), relay: None, ending: Vec::new() }
    }

    /// Says whether the main loop is about to sleep.
    pub fn set_asleep(&self, is_asleep: bool) {
        self.waker.set_asleep(is_asleep);
    }

    /// Gives the console what the phones did. Call it before each tick.
    pub fn deliver(&mut self, console: &mut Console) {
        if let Some(relay) = &mut self.relay {
            relay.deliver(console);
        }
    }

    /// Does as the console says now. Call it after each tick, with that tick's requests.
    pub fn follow(&mut self, console: &mut Console, requests: &[Request]) {
        self.ending.retain(|thread| !thread.is_finished());
        let Some(wishes) = console.phone_wishes() else {
            if let Some(mut relay) = self.relay.take() {
                relay.unplug_all(console);
                self.ending.push(relay.stop());
            }
            return;
        };
        let cores = console.catalog().cores().clone();
        let settings = Settings { language: Language::present(), cores, wishes };
        if let Some(relay) = &mut self.relay {
            relay.follow(console, settings, requests);
        } else if self.ending.is_empty() {
            // Only now is the last server's port free again.
            let Place { named, ready, folders } = &mut self.place;
            let listeners = ready.take().unwrap_or_else(|| Listeners::new(*named));
            self.relay =
                Some(Relay::start(settings, listeners, folders.clone(), self.waker.clone()));
        }
    }
}

impl Drop for Phones {
    fn drop(&mut self) {
        self.ending.extend(self.relay.take().map(Relay::stop));
        let began = Instant::now();
        while !self.ending.iter().all(JoinHandle::is_finished) && began.elapsed() < CLEARING_UP {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
