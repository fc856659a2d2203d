//! Makes the store's writes in order, on a thread of its own. One that fails is told once, and
//! tried again with each later write, so that it lands when the disk has room again.

use std::sync::mpsc::{self, Sender, SyncSender};

use super::folder::Folder;

/// Writes that may wait for a slow disk before the console has to.
const BACKLOG: usize = 64;

type Attempt = dyn Fn(&Folder) -> Result<(), String> + Send;

struct Write {
    /// What it replaces whole, if anything. A later write to the same place outdates it.
    place: Option<String>,
    attempt: Box<Attempt>,
}

enum Job {
    Write(Write),
    Retry,
    /// Does nothing but end, which the other side of the channel notices.
    Settle(#[expect(dead_code, reason = "it is there to be dropped")] Sender<()>),
}

pub struct Writer {
    pub folder: Folder,
    jobs: SyncSender<Job>,
}

impl Writer {
    pub fn start(folder: Folder) -> Self {
        let (jobs, queue) = mpsc::sync_channel(BACKLOG);
        let own = folder.clone();
        std::thread::spawn(move || {
            let mut failed = Vec::new();
            queue.into_iter().for_each(|job| carry_out(job, &own, &mut failed));
        });
        Self { folder, jobs }
    }

    pub fn write(
        &self,
        place: Option<String>,
        attempt: impl Fn(&Folder) -> Result<(), String> + Send + 'static,
    ) {
        self.jobs.send(Job::Write(Write { place, attempt: Box::new(attempt) })).ok();
    }

    /// Tries the writes that have failed once more.
    pub fn retry(&self) {
        self.jobs.send(Job::Retry).ok();
    }

    /// The folder, once every write so far has been tried.
    pub fn settled(&self) -> &Folder {
        let (done, finished) = mpsc::channel();
        self.jobs.send(Job::Settle(done)).ok();
        finished.recv().ok();
        &self.folder
    }
}

fn carry_out(job: Job, folder: &Folder, failed: &mut Vec<Write>) {
    let fresh = match job {
        Job::Write(write) => Some(write),
        Job::Retry if !failed.is_empty() => None,
        Job::Retry | Job::Settle(_) => return,
    };
    let replaced = fresh.as_ref().and_then(|write| write.place.as_ref());
    let _lock = folder.lock();
    failed.retain(|old| replaced.is_none() || old.place.as_ref() != replaced);
    failed.retain(|old| (old.attempt)(folder).is_err());
    if let Some(write) = fresh
        && let Err(failure) = (write.attempt)(folder)
    {
        folder.tell(failure);
        failed.push(write);
    }
}
