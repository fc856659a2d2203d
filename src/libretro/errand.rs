//! Work that the console gets done while it would otherwise only wait for a core to load.

use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    static ERRAND: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// Does `work`. If that loads a core, this thread runs `errand` in the meantime. Gives what came
/// of both.
pub fn while_a_core_loads<E: 'static, W>(
    errand: impl FnOnce() -> E + 'static,
    work: impl FnOnce() -> W,
) -> (Option<E>, W) {
    let outcome = Rc::new(Cell::new(None));
    let shared = Rc::clone(&outcome);
    ERRAND.set(Some(Box::new(move || shared.set(Some(errand())))));
    let done = work();
    ERRAND.set(None);
    (outcome.take(), done)
}

/// Runs the errand, if one is waiting.
pub fn run() {
    if let Some(errand) = ERRAND.take() {
        errand();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_errand_is_run_only_if_the_work_waits_and_never_afterwards() {
        assert_eq!(while_a_core_loads(|| 7, run).0, Some(7));
        assert_eq!(while_a_core_loads(|| -> u8 { panic!("it was run") }, || 8), (None, 8));
        run();
    }
}
