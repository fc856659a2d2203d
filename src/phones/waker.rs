//! What the server's threads and the main loop know of each other's sleep.

use std::sync::atomic::{AtomicBool, Ordering};

pub struct Waker {
    wake: Box<dyn Fn() + Send + Sync>,
    is_asleep: AtomicBool,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Box::new(wake), is_asleep: false.into() }
    }

    /// Brings the console's next tick forward.
    pub fn wake(&self) {
        self.set_asleep(false);
        (self.wake)();
    }

    /// While the console sleeps it has nothing to send, so nobody need look for that often.
    pub fn is_asleep(&self) -> bool {
        self.is_asleep.load(Ordering::Relaxed)
    }

    pub fn set_asleep(&self, is_asleep: bool) {
        self.is_asleep.store(is_asleep, Ordering::Relaxed);
    }
}
