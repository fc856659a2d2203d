//! Gives freed memory back to the system.

/// A look at a large collection and the decoding of a picture each need megabytes for a moment, which
/// glibc would keep for good.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "no safe call does this")]
    // SAFETY: this may be called at any time, and touches only what is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
