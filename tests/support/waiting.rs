//! Waiting on conditions, and processes that end with their test.

use std::process::{Child, Command};
use std::thread::{panicking, sleep};
use std::time::{Duration, Instant};

/// How long anything may take. It is generous, because only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);
const POLL: Duration = Duration::from_millis(10);

/// Asks until there is an answer. `Err` says how things stand, for when none comes.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(state) if Instant::now() > deadline => panic!("waited in vain: {state}"),
            Err(_) => sleep(POLL),
        }
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(|| holds().then_some(()).ok_or_else(|| what.into()));
}

/// A process that is asked to end when this is dropped. If it will not, it is killed and the test fails.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let started = command.spawn();
        Self(started.unwrap_or_else(|cause| panic!("{command:?}: {cause}; run scripts/test")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let id = self.0.id();
        let mut is_running = || matches!(self.0.try_wait(), Ok(None));
        if is_running() {
            Command::new("sh").args(["-c", &format!("kill {id}")]).status().ok();
        }
        let deadline = Instant::now() + PATIENCE;
        while is_running() && Instant::now() < deadline {
            sleep(POLL);
        }
        if is_running() {
            self.0.kill().ok();
            assert!(panicking(), "process {id} did not end when it was asked to");
        }
    }
}
