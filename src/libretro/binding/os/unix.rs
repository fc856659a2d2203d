//! The child process on Linux and macOS.

use std::ffi::c_int;
use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

/// Ends the process without running a core's exit handlers, which could hang.
pub fn exit_at_once() -> ! {
    // SAFETY: this may be called at any time.
    unsafe { libc::_exit(0) }
}

/// Writes out what a core has left in the buffers of files that it never closes.
pub fn flush_files() {
    // SAFETY: null stands for every open stream.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

pub fn is_child_of(process: u32) -> bool {
    std::os::unix::process::parent_id() == process
}

/// Readies the process for a core.
pub fn prepare() {
    // Cores print, so standard output must no longer lead to the console. It joins standard error.
    // SAFETY: both descriptors are open, and stay open.
    unsafe { libc::dup2(2, 1) };
    // A logout signals every process at once, and the console still needs the core to save.
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM, libc::SIGQUIT] {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// From now on a thread that crashes or calls `exit` only stops, so that another can tidy up.
pub fn hang_instead_of_crashing() {
    extern "C" fn hang() {
        loop {
            // SAFETY: this may be called at any time, in a signal handler too.
            unsafe { libc::pause() };
        }
    }
    extern "C" fn on_signal(_: c_int) {
        hang();
    }
    for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT, libc::SIGILL, libc::SIGFPE] {
        // SAFETY: the handler has the right type, and touches nothing.
        unsafe { libc::signal(signal, on_signal as *const () as libc::sighandler_t) };
    }
    // SAFETY: likewise.
    unsafe { libc::atexit(hang) };
}

/// Has the system end the process then, even if every thread is stuck.
pub fn die_after(time: Duration) {
    // SAFETY: neither call installs code.
    unsafe {
        libc::signal(libc::SIGALRM, libc::SIG_DFL);
        libc::alarm(time.as_secs() as u32);
    }
}

/// The inodes of the files that this process has open. An inode of another disk that has the
/// same number only makes a file wait a little longer.
pub struct OpenFiles(Vec<u64>);

impl OpenFiles {
    pub fn now() -> Self {
        let descriptors = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
        let files = descriptors.filter_map(|entry| entry.path().metadata().ok());
        Self(files.filter(Metadata::is_file).map(|file| file.ino()).collect())
    }

    pub fn has(&self, _: &Path, file: &Metadata) -> bool {
        self.0.contains(&file.ino())
    }
}
