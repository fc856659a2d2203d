//! The twin's thread, and the queues to it and back.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{fs, thread};

use super::super::super::binding;
use super::super::super::message::Launch;
use super::super::game::{Checkpoint, Game};
use super::super::report::Report;
use super::forecast::{Answer, Forecast, TrueFrame};
use crate::cartridge::Battery;

/// A core expects as much as a main thread has, in bytes.
const STACK: usize = 8 << 20;

/// What has happened to the true core.
pub enum Event {
    /// It has played a frame. Only this gets an answer.
    Frame(TrueFrame),
    /// It has given or taken a state.
    State(Checkpoint),
    /// It has gone on in a way that the twin is not told of.
    Gap,
    /// It was changed between two frames.
    Change(Box<dyn FnOnce(&mut Game) + Send>),
}

pub struct Twin {
    events: Sender<Event>,
    answers: Receiver<Answer>,
    /// The thread's ends of the queues, until it is started. Events wait for it.
    unstarted: Option<(Receiver<Event>, Sender<Answer>)>,
    unanswered: usize,
    is_gone: bool,
}

impl Twin {
    pub fn new() -> Self {
        let (events, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        Self { events, answers, unstarted: Some((inbox, outbox)), unanswered: 0, is_gone: false }
    }

    /// Loads the twin, unless that was done before. It gets a copy of the battery, and a save
    /// folder of its own that nobody reads.
    pub fn start(&mut self, launch: &Launch, report: &Report) {
        let Some((inbox, outbox)) = self.unstarted.take() else { return };
        let folder = Path::new(&launch.scratch).join("ahead");
        let launch = Launch { save_folder: launch.save_folder.moved_to(folder), ..launch.clone() };
        let report = Report::new(report.read(Battery::clone));
        // Without a thread the queues close, as they do when it gives up.
        let builder = thread::Builder::new().name("twin".into()).stack_size(STACK);
        builder.spawn(move || serve(&launch, &report, &inbox, &outbox)).ok();
    }

    pub fn tell(&mut self, event: Event) {
        self.unanswered += usize::from(matches!(event, Event::Frame(_)));
        self.is_gone |= self.events.send(event).is_err();
    }

    /// The next answer, if one is owed and comes by the `deadline`.
    pub fn answer(&mut self, deadline: Instant) -> Option<Answer> {
        if self.unanswered == 0 {
            return None;
        }
        let answer = self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        self.is_gone |= matches!(answer, Err(RecvTimeoutError::Disconnected));
        self.unanswered -= usize::from(answer.is_ok());
        answer.ok()
    }

    /// How many frames it is behind.
    pub fn unanswered(&self) -> usize {
        self.unanswered
    }

    /// Whether it could not be loaded, or was given up.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    pub fn give_up(&mut self) {
        self.is_gone = true;
    }
}

/// Ends if the twin cannot be loaded, or once its states prove inexact. It is never unloaded, so
/// that it writes nothing on the way out.
fn serve(launch: &Launch, report: &Report, events: &Receiver<Event>, answers: &Sender<Answer>) {
    binding::twin::claim_this_thread();
    if fs::create_dir(launch.save_folder.path()).is_err() {
        return;
    }
    let Ok(twin) = Game::load(launch, report) else { return };
    let mut forecast = Forecast::new(twin);
    for event in events {
        match event {
            Event::Frame(frame) => {
                answers.send(forecast.follow(&frame)).ok();
            }
            Event::State(present) => forecast.adopt(present),
            Event::Gap => forecast.lose_track(),
            Event::Change(change) => forecast.change(change),
        }
        if forecast.has_inexact_states() {
            return;
        }
    }
}
