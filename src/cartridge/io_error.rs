//! The errors of the operating system, in words for a player.

use std::io::{self, ErrorKind};

use super::Fault;
use crate::language::{Message, msg};

/// The cause of an error, in words for a player.
pub fn cause(error: &io::Error) -> Message {
    if let Some(fault) = error.get_ref().and_then(|inner| inner.downcast_ref::<Fault>()) {
        return fault.message().clone();
    }
    match error.kind() {
        ErrorKind::NotFound => msg!("disk-not-found"),
        ErrorKind::PermissionDenied => msg!("disk-denied"),
        ErrorKind::AlreadyExists => msg!("disk-exists"),
        ErrorKind::NotADirectory => msg!("disk-not-a-directory"),
        ErrorKind::IsADirectory => msg!("disk-is-a-directory"),
        ErrorKind::ReadOnlyFilesystem => msg!("disk-read-only"),
        ErrorKind::StorageFull => msg!("disk-full"),
        ErrorKind::QuotaExceeded => msg!("disk-quota"),
        ErrorKind::FileTooLarge => msg!("disk-too-large"),
        ErrorKind::InvalidFilename => msg!("disk-bad-name"),
        ErrorKind::ResourceBusy => msg!("disk-busy"),
        ErrorKind::OutOfMemory => msg!("disk-no-memory"),
        _ => msg!("disk-other", detail = in_the_systems_words(error)),
    }
}

/// The same, but in English exactly as the system puts it.
pub fn exact_cause(error: &io::Error) -> Message {
    cause(error).translated("en", &error.to_string())
}

/// Without the "(os error 5)" that means nothing to a player.
fn in_the_systems_words(error: &io::Error) -> String {
    let text = error.to_string();
    let mut letters = text.split(" (os error").next().unwrap_or(&text).chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
