//! One input through one reader, and what is wrong with how that went.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::Once;

use super::instruments::with_peak;

/// The most bytes that reading a small input may hold at once.
const MEMORY_LIMIT: usize = 256 << 20;

thread_local! {
    /// During a trial, its panics so far.
    static PANICS: RefCell<Option<Vec<Panic>>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// With its place in the source.
    Panic(String),
    Memory,
    Hang,
}

struct Panic {
    place: String,
    message: String,
    /// Some libraries panic over bad input, and the readers catch that.
    is_in_a_library: bool,
}

impl Panic {
    fn of(info: &PanicHookInfo) -> Self {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        let is_in_a_library = Path::new(&place).is_absolute() && !place.starts_with("/rustc/");
        Self { place, message: info.payload_as_str().unwrap_or_default().into(), is_in_a_library }
    }
}

/// Whether `read` took its input, or a flaw and what there is to say about it. A panic of our own
/// counts even if something caught it.
pub fn try_out(read: impl FnOnce() -> bool) -> Result<bool, (Flaw, String)> {
    listen_for_panics();
    PANICS.set(Some(Vec::new()));
    let (outcome, peak) = with_peak(|| panic::catch_unwind(AssertUnwindSafe(read)));
    let panics = PANICS.take().unwrap_or_default();
    match panics.into_iter().rfind(|panic| outcome.is_err() || !panic.is_in_a_library) {
        Some(panic) => Err((Flaw::Panic(panic.place), panic.message)),
        None if peak > MEMORY_LIMIT => Err((Flaw::Memory, format!("{} MiB", peak >> 20))),
        None => Ok(outcome.unwrap_or(false)),
    }
}

fn listen_for_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANICS.with_borrow_mut(|panics| match panics {
                Some(panics) => panics.push(Panic::of(info)),
                None => usual(info),
            });
        }));
    });
}
