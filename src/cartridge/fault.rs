//! Why a cartridge could not do what it was asked.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A failure, in words that a player can act on: the cause, and the fix if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    message: String,
    of_options: bool,
}

impl Fault {
    /// A bad file, a bad state, or a failure while running.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), of_options: false }
    }

    /// Option values that do not work, alone or together. On the command line that is bad usage.
    pub fn of_options(message: impl Into<String>) -> Self {
        Self { message: message.into(), of_options: true }
    }

    /// Whether other option values would mend it.
    pub fn is_of_options(&self) -> bool {
        self.of_options
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

/// The result of `run`, or its panic as a fault.
pub fn caught<T>(run: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|panic| {
        let text = panic
            .downcast_ref::<&str>()
            .copied()
            .or(panic.downcast_ref::<String>().map(String::as_str));
        Fault::new(format!("it crashed ({})", text.unwrap_or("no reason given")))
    })
}
