//! Which thread is the twin's.

use std::cell::Cell;

thread_local! {
    static IS_TWIN: Cell<bool> = const { Cell::new(false) };
}

/// Whether the core on this thread is the twin.
pub fn is_this_thread() -> bool {
    IS_TWIN.get()
}

/// Makes the core that this thread loads the twin.
pub fn claim_this_thread() {
    IS_TWIN.set(true);
}
