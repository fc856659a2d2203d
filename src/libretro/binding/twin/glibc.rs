//! The twin on Linux.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use libloading::Library;
use libloading::os::unix;

use super::super::super::message::Launch;
use super::super::abi::c_string;
use super::thread::is_this_thread;

const CRASHES: [c_int; 5] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT, libc::SIGILL, libc::SIGFPE];

/// What each of [`CRASHES`] did before.
static EARLIER: OnceLock<[libc::sigaction; CRASHES.len()]> = OnceLock::new();

/// Loads the core once more, with its own copy of every library that it needs. The two then
/// share no global, not even the seed of `rand`.
pub fn open_apart(launch: &Launch) -> Option<Library> {
    contain_crashes();
    let path = c_string(&launch.core);
    // SAFETY: the path is a C string. Loading runs start-up code that has run here before.
    let handle = unsafe { libc::dlmopen(libc::LM_ID_NEWLM, path.as_ptr(), libc::RTLD_LAZY) };
    // SAFETY: the handle is that of a loaded library, and nothing else owns it.
    (!handle.is_null()).then(|| unsafe { unix::Library::from_raw(handle) }.into())
}

fn contain_crashes() {
    EARLIER.get_or_init(|| {
        // SAFETY: all zeros is a valid `sigaction`, and the handler has the type that its flag says.
        CRASHES.map(|signal| unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            let mut earlier = action;
            action.sa_sigaction = on_crash as *const () as libc::sighandler_t;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigaction(signal, &action, &mut earlier);
            earlier
        })
    });
}

/// Stops the twin's thread for good. On any other, the signal comes again and does what it
/// did before: a fault by itself, and one that was sent by being sent once more.
extern "C" fn on_crash(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    // SAFETY: all of these may be called in a signal handler, and the system gives a valid `info`.
    unsafe {
        while is_this_thread() {
            libc::pause();
        }
        let mut earlier = CRASHES.iter().zip(EARLIER.get().into_iter().flatten());
        if let Some((_, action)) = earlier.find(|(crash, _)| **crash == signal) {
            libc::sigaction(signal, action, ptr::null_mut());
        }
        if (*info).si_code <= 0 {
            libc::raise(signal);
        }
    }
}
