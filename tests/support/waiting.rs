//! Waiting on conditions, and processes that end with their test.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How long anything may take. It is generous, because only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// Asks until there is an answer. `Err` says how things stand, for when none comes.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(state) if Instant::now() > deadline => panic!("waited in vain: {state}"),
            Err(_) => sleep(Duration::from_millis(10)),
        }
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(|| holds().then_some(()).ok_or_else(|| what.into()));
}

/// A process that is asked to end when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let started = command.spawn();
        Self(started.unwrap_or_else(|cause| panic!("{command:?}: {cause}; run scripts/test")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
            self.0.wait().ok();
        }
    }
}
