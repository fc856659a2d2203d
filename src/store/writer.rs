//! Makes the store's writes in order, on a thread of its own, so that nobody else waits for the
//! disk or for another console. One that fails is told, and tried again until it lands.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::files;
use super::folder::Folder;
use super::notice::{StoreNotice, WriteFailure};

/// How long it waits before it tries failed writes again.
const RETRY_PERIOD: Duration = Duration::from_secs(1);
/// How long another console may hold the lock before it counts as stuck. Files are replaced whole,
/// so going on without the lock risks far less than not saving does.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(5);

type Attempt = dyn Fn(&Folder) -> Result<(), WriteFailure> + Send;

struct Write {
    /// What it replaces whole, if anything. A later write to the same place outdates it.
    place: Option<String>,
    attempt: Box<Attempt>,
}

enum Job {
    Write(Write),
    /// Tries all that is left once more, and then drops the sender.
    Flush(Sender<()>),
}

#[derive(Clone)]
pub struct Writer {
    folder: Folder,
    jobs: Sender<Job>,
    is_failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(folder: Folder) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let backlog = Backlog {
            folder: folder.clone(),
            waiting: VecDeque::new(),
            failed: Vec::new(),
            flushes: Vec::new(),
            is_failing: Arc::clone(&is_failing),
            lock_is_stuck: false,
            has_told_of_lock: false,
        };
        thread::spawn(move || backlog.work(&inbox));
        Self { folder, jobs, is_failing }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn write(
        &self,
        place: Option<String>,
        attempt: impl Fn(&Folder) -> Result<(), WriteFailure> + Send + 'static,
    ) {
        self.jobs.send(Job::Write(Write { place, attempt: Box::new(attempt) })).ok();
    }

    /// Whether a write has failed and not landed since.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// Waits until every write so far has landed, or has failed once more.
    pub fn flush(&self) {
        let (done, finished) = mpsc::channel();
        self.jobs.send(Job::Flush(done)).ok();
        finished.recv().ok();
    }
}

/// The thread's side.
struct Backlog {
    folder: Folder,
    waiting: VecDeque<Write>,
    failed: Vec<Write>,
    flushes: Vec<Sender<()>>,
    is_failing: Arc<AtomicBool>,
    lock_is_stuck: bool,
    has_told_of_lock: bool,
}

impl Backlog {
    fn work(mut self, inbox: &Receiver<Job>) {
        loop {
            for job in inbox.try_iter() {
                self.accept(job);
            }
            if let Some(write) = self.waiting.pop_front() {
                if write.place.is_none() {
                    // A change to a document must not overtake those that failed before it.
                    self.retry();
                }
                if let Err(failure) = self.attempt(&write) {
                    self.is_failing.store(true, Ordering::Relaxed);
                    self.folder.tell(StoreNotice::NotSaved(failure));
                    self.failed.push(write);
                }
                continue;
            }
            self.retry();
            if self.failed.is_empty() && self.is_failing.swap(false, Ordering::Relaxed) {
                self.folder.tell(StoreNotice::SavedAfterAll);
            }
            self.flushes.clear();
            let patience = if self.failed.is_empty() { Duration::MAX } else { RETRY_PERIOD };
            match inbox.recv_timeout(patience) {
                Ok(job) => self.accept(job),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn accept(&mut self, job: Job) {
        let write = match job {
            Job::Write(write) => write,
            Job::Flush(done) => return self.flushes.push(done),
        };
        let is_outdated = |old: &Write| write.place.is_some() && old.place == write.place;
        self.failed.retain(|old| !is_outdated(old));
        match self.waiting.iter().position(is_outdated) {
            Some(index) => self.waiting[index] = write,
            None => self.waiting.push_back(write),
        }
    }

    fn retry(&mut self) {
        for write in std::mem::take(&mut self.failed) {
            if self.attempt(&write).is_err() {
                self.failed.push(write);
            }
        }
    }

    fn attempt(&mut self, write: &Write) -> Result<(), WriteFailure> {
        if self.folder.presence().is_gone() {
            return Err(WriteFailure::HomeGone);
        }
        let lock = self.lock();
        (write.attempt)(&self.folder)?;
        // Where nothing can be written, that is what is told. A deleted `saves/` is made anew.
        if let Err(error) = lock
            && error.kind() != ErrorKind::NotFound
            && !std::mem::replace(&mut self.has_told_of_lock, true)
        {
            self.folder.tell(StoreNotice::Unlocked { cause: files::cause(&error) });
        }
        Ok(())
    }

    /// Keeps other consoles from writing until the file is dropped. There is none if one is stuck.
    fn lock(&mut self) -> io::Result<Option<File>> {
        let file = self.folder.lock_file()?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break,
                Err(TryLockError::Error(error)) => return Err(error),
                Err(_) if self.lock_is_stuck || began.elapsed() > LOCK_PATIENCE => {
                    self.lock_is_stuck = true;
                    return Ok(None);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL),
            }
        }
        self.lock_is_stuck = false;
        Ok(Some(file))
    }
}
