//! A thread that does one job after another, so that no tick has to.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::cartridge::{Fault, caught};

type Job<T> = Box<dyn FnOnce() -> T + Send>;
type Results<T> = Receiver<Result<T, Fault>>;

pub struct Worker<T> {
    /// The thread starts with the first job.
    channels: Option<(Sender<Job<T>>, Results<T>)>,
    unfinished: usize,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self { channels: None, unfinished: 0 }
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        let (jobs, _) = self.channels.get_or_insert_with(|| {
            let (jobs, queue) = mpsc::channel::<Job<T>>();
            let (done, results) = mpsc::channel();
            thread::spawn(move || {
                for job in queue {
                    done.send(caught(job)).ok();
                }
            });
            (jobs, results)
        });
        if jobs.send(Box::new(job)).is_ok() {
            self.unfinished += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished > 0
    }

    /// The result of the oldest job, if it is done within `patience`. One that panicked has none.
    pub fn finished(&mut self, patience: Duration) -> Option<T> {
        let (_, results) = self.channels.as_ref().filter(|_| self.is_busy())?;
        let result = results.recv_timeout(patience).ok()?;
        self.unfinished -= 1;
        result.ok()
    }
}
