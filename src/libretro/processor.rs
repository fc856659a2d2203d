//! Keeps the console and a core's process on one processor while one waits for the other.
//!
//! Left to itself, Linux wakes each of them on an idle processor, and that can take as long as a
//! light core takes for its frame.

use std::time::{Duration, Instant};

use rustix::thread::{CpuSet, Pid, sched_getaffinity, sched_getcpu, sched_setaffinity};

/// A slower answer means a heavy core or a busy processor, and then the system places them better.
const QUICK: Duration = Duration::from_millis(4);
/// How many quick answers in a row it takes. Threads that a core starts early thus stay free.
const TRIAL: u32 = 60;

pub struct Sharing {
    child: Pid,
    /// The processor that the child is held to.
    held_to: Option<usize>,
    quick_answers: u32,
}

impl Sharing {
    pub fn with(child: &std::process::Child) -> Self {
        Self { child: Pid::from_child(child), held_to: None, quick_answers: 0 }
    }

    /// Carries out one request and its reply. The caller is as free afterwards as it was before.
    pub fn during<T>(&mut self, exchange: impl FnOnce() -> T) -> T {
        let Ok(free) = sched_getaffinity(None) else { return exchange() };
        let shared = (self.quick_answers >= TRIAL).then(sched_getcpu);
        let place = shared.and_then(only).unwrap_or(free);
        // A refusal costs nothing but speed.
        if std::mem::replace(&mut self.held_to, shared) != shared {
            sched_setaffinity(Some(self.child), &place).ok();
        }
        let confined = place != free && sched_setaffinity(None, &place).is_ok();
        let start = Instant::now();
        let reply = exchange();
        self.quick_answers =
            if start.elapsed() < QUICK { self.quick_answers.saturating_add(1) } else { 0 };
        if confined {
            sched_setaffinity(None, &free).ok();
        }
        reply
    }
}

fn only(processor: usize) -> Option<CpuSet> {
    let mut set = CpuSet::new();
    (processor < CpuSet::MAX_CPU).then(|| set.set(processor))?;
    Some(set)
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn both_share_a_processor_only_within_a_request_and_a_slow_child_is_set_free() {
        let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let mut sharing = Sharing::with(&child);
        let pid = Pid::from_child(&child);
        let places = || [None, Some(pid)].map(|who| sched_getaffinity(who).unwrap());
        let free = places();
        sharing.quick_answers = TRIAL;
        let [ours, its] = sharing.during(|| {
            std::thread::sleep(QUICK);
            places()
        });
        assert!(ours == its && ours.count() == 1);
        assert!(places()[0] == free[0] && sharing.during(places) == free);
        drop(child.stdin.take());
        child.wait().unwrap();
    }
}
