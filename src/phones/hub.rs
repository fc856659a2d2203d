//! What the server's threads share. The main loop takes none of its locks: it only sends
//! [`Order`]s and hears [`News`].

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::batch::Listed;
use super::crowd::Crowd;
use super::guests::Guests;
use super::line::Line;
use super::slot::Slot;
use super::waker::Waker;
use super::words;
use crate::console::PhoneWishes;
use crate::language::{Language, Message};
use crate::libretro::Cores;

#[derive(Clone)]
pub struct Folders {
    pub roms: PathBuf,
    pub captures: PathBuf,
}

/// What the server needs to know of the console.
#[derive(Clone)]
pub struct Settings {
    pub language: Language,
    pub cores: Arc<Cores>,
    pub wishes: PhoneWishes,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
            && Arc::ptr_eq(&self.cores, &other.cores)
            && self.wishes == other.wishes
    }
}

pub enum Order {
    Follow(Settings),
    SendAway(usize),
}

/// Where the console listens, and what lets a phone in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    pub addresses: Vec<SocketAddr>,
    pub secret: String,
    pub code: String,
}

pub enum News {
    Open(Door),
    /// Why it listens nowhere.
    Shut(Message),
    Arrived(Line),
    /// A phone would like to send these files. `answer` takes whether it may.
    Asks {
        phone: usize,
        files: Vec<Listed>,
        answer: SyncSender<bool>,
    },
    /// It waits for the answer no longer.
    Withdrawn,
    /// So many files are now in the library.
    Received(usize),
}

pub struct Hub {
    pub folders: Folders,
    pub waker: Arc<Waker>,
    news: Sender<News>,
    guests: Mutex<Guests>,
    crowd: Mutex<Crowd>,
    slot: Mutex<Slot>,
    settings: Mutex<Settings>,
    /// The message that gives the page its words.
    words: Mutex<Arc<str>>,
}

impl Hub {
    pub fn new(
        folders: Folders,
        settings: Settings,
        guests: Guests,
        news: Sender<News>,
        waker: Arc<Waker>,
    ) -> Self {
        let hub = Self {
            folders,
            waker,
            news,
            guests: guests.into(),
            crowd: Mutex::default(),
            slot: Mutex::default(),
            settings: settings.clone().into(),
            words: Mutex::default(),
        };
        hub.carry_out(Order::Follow(settings));
        hub
    }

    pub fn carry_out(&self, order: Order) {
        match order {
            Order::SendAway(number) => self.guests().send_away(number),
            Order::Follow(settings) => {
                let words = settings.language.during(words::of_page);
                *lock(&self.words) = words.to_string().into();
                self.guests().show_code(settings.wishes.shows_code);
                *lock(&self.settings) = settings;
            }
        }
    }

    pub fn tell(&self, news: News) {
        self.news.send(news).ok();
        self.waker.wake();
    }

    pub fn guests(&self) -> MutexGuard<'_, Guests> {
        lock(&self.guests)
    }

    pub fn crowd(&self) -> MutexGuard<'_, Crowd> {
        lock(&self.crowd)
    }

    pub fn slot(&self) -> MutexGuard<'_, Slot> {
        lock(&self.slot)
    }

    pub fn settings(&self) -> Settings {
        lock(&self.settings).clone()
    }

    pub fn words(&self) -> Arc<str> {
        lock(&self.words).clone()
    }
}

/// One connection's panic is no reason to turn the other phones away.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
