//! Why a cartridge could not do what it was asked.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::language::{Message, msg};

/// A failure, in words that a player can act on: the cause, and the fix if there is one.
///
/// It is displayed and compared in English. A screen draws its [`message`](Self::message).
#[derive(Clone, Debug, Eq)]
pub struct Fault {
    message: Message,
    of_options: bool,
}

/// A [`Message`], or anything that makes a `String`.
pub trait Cause {
    /// It as a message.
    fn into_message(self) -> Message;
}

impl<T: Into<String>> Cause for T {
    fn into_message(self) -> Message {
        Message::from(self.into())
    }
}

impl Cause for Message {
    fn into_message(self) -> Message {
        self
    }
}

impl Fault {
    /// A bad file, a bad state, or a failure while running.
    pub fn new(message: impl Cause) -> Self {
        Self { message: message.into_message(), of_options: false }
    }

    /// Option values that do not work, alone or together. On the command line that is bad usage.
    pub fn of_options(message: impl Cause) -> Self {
        Self { message: message.into_message(), of_options: true }
    }

    /// Whether other option values would mend it.
    pub fn is_of_options(&self) -> bool {
        self.of_options
    }

    /// What it says, for drawing in the present language.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.of_options == other.of_options && self.message.english() == other.message.english()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message.english())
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
        Fault::new(match text {
            Some(detail) => msg!("fault-crashed", detail),
            None => msg!("fault-crashed-silently"),
        })
    })
}
