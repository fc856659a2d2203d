//! Measures what one input does: the memory that it takes, and the code that it reaches.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

thread_local! {
    /// The bytes that this thread has taken since it began to measure, and the most at any time.
    static TAKEN: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

fn count(bytes: isize) {
    let (now, most) = TAKEN.get();
    let now = now.wrapping_add(bytes);
    TAKEN.set((now, most.max(now)));
}

// SAFETY: Each call goes to the system's allocator as it came, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: The caller's promises are the system's terms.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: As above.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: As above.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: As above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The result of `work`, and the most bytes that it held at once.
pub fn with_peak<T>(work: impl FnOnce() -> T) -> (T, usize) {
    TAKEN.set((0, 0));
    let result = work();
    (result, TAKEN.get().1 as usize)
}

/// One byte for each branch of this crate. There are none unless `scripts/fuzz` has built it.
static COUNTERS: AtomicPtr<u8> = AtomicPtr::new(ptr::dangling_mut());
static COUNTER_COUNT: AtomicUsize = AtomicUsize::new(0);

/// LLVM's SanitizerCoverage calls this before `main`.
#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_8bit_counters_init(start: *mut u8, end: *mut u8) {
    COUNTERS.store(start, Ordering::Relaxed);
    COUNTER_COUNT.store(end.addr() - start.addr(), Ordering::Relaxed);
}

pub struct Coverage {
    latest: Vec<u8>,
    /// For each branch, a bit for each power of two of times that one input has taken it.
    seen: Vec<u8>,
}

impl Coverage {
    pub fn new() -> Self {
        let counters = vec![0; COUNTER_COUNT.load(Ordering::Relaxed)];
        Self { latest: counters.clone(), seen: counters }
    }

    /// The result of `work`, and whether it took a branch as nothing before it had.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> (T, bool) {
        let counters = COUNTERS.load(Ordering::Relaxed);
        let count = self.latest.len();
        // SAFETY: So many counters last as long as the program, and no reference to them exists.
        unsafe { counters.write_bytes(0, count) };
        let result = work();
        // SAFETY: As above, and `latest` is as long.
        unsafe { counters.copy_to_nonoverlapping(self.latest.as_mut_ptr(), count) };
        (result, merge(&self.latest, &mut self.seen))
    }

    pub fn branches(&self) -> usize {
        self.seen.iter().filter(|&&bits| bits != 0).count()
    }
}

/// Says whether anything was new. Most counters are zero, and are passed over in large pieces.
fn merge(latest: &[u8], seen: &mut [u8]) -> bool {
    const ZEROS: &[u8] = &[0; 4096];
    if let ([times @ 1..=255], [bits]) = (latest, &mut *seen) {
        let before = *bits;
        *bits |= 1 << times.ilog2();
        return *bits != before;
    }
    let step = latest.len().div_ceil(16).clamp(1, ZEROS.len());
    let mut is_new = false;
    for (latest, seen) in latest.chunks(step).zip(seen.chunks_mut(step)) {
        is_new |= latest != &ZEROS[..latest.len()] && merge(latest, seen);
    }
    is_new
}
