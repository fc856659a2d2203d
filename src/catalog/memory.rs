//! Gives freed memory back to the system. A scan of a large collection and the decoding of a picture
//! each need megabytes for a moment, which glibc would keep for good.

#![cfg_attr(
    all(target_os = "linux", target_env = "gnu"),
    expect(unsafe_code, reason = "no safe call does this")
)]

/// Has the threads that start from now on share one heap, as only that is given back whole.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this may be called at any time, and only sets a limit.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this may be called at any time, and touches only what is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
