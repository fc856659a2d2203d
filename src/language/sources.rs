//! The Fluent text that comes with the program: the console's own, and what cartridges bring.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use unic_langid::LanguageIdentifier;

pub const ENGLISH: &str = "en";

/// Each language's code and text.
pub const BUILT_IN: [(&str, &str); 2] = [
    (ENGLISH, include_str!("../../assets/languages/en.ftl")),
    ("de", include_str!("../../assets/languages/de.ftl")),
];

static ADDED: Mutex<Vec<(String, &str)>> = Mutex::new(Vec::new());
/// The length of `ADDED`, to be read without its lock.
static ADDED_COUNT: AtomicUsize = AtomicUsize::new(0);

/// Adds a cartridge's messages for every thread. Adding the same again changes nothing.
pub fn add_source(code: &str, source: &'static str) {
    let Some(code) = tidy_code(code) else { return };
    let mut added = ADDED.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = (code, source);
    if !added.contains(&entry) {
        added.push(entry);
        ADDED_COUNT.store(added.len(), Ordering::Release);
    }
}

/// A number that changes whenever a source is added.
pub fn revision() -> usize {
    ADDED_COUNT.load(Ordering::Acquire)
}

/// All that there is for a language. The console's own comes last, so no cartridge overrides it.
pub fn of(code: &str) -> Vec<&'static str> {
    let added = ADDED.lock().unwrap_or_else(PoisonError::into_inner);
    let all = added.iter().map(|(code, source)| (code.as_str(), *source)).chain(BUILT_IN);
    all.filter(|(written_for, _)| serves(written_for, code)).map(|(_, source)| source).collect()
}

/// Whether text in one language does for another, as `de` does for `de` and for `de-AT`.
pub fn serves(written_for: &str, code: &str) -> bool {
    code.strip_prefix(written_for).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}

/// `de-AT` for `de_at` or `de_AT.UTF-8`, and nothing for what is no language's code.
pub fn tidy_code(written: &str) -> Option<String> {
    let code: LanguageIdentifier = written.trim().split(['.', '@']).next()?.parse().ok()?;
    (!code.language.is_empty() && code.language.as_str().len() <= 3).then(|| code.to_string())
}
