//! The child process on Windows.

use std::ffi::{c_int, c_void};
use std::fs::{File, Metadata};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;
use std::{io, ptr, thread};

use libloading::os::windows::Library;
use windows_sys::Win32::Foundation::{DUPLICATE_SAME_ACCESS, DuplicateHandle, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_TYPE_PIPE, GetFileType,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    EXCEPTION_POINTERS, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, INFINITE, OpenProcess, PROCESS_SYNCHRONIZE, SetProcessShutdownParameters,
    Sleep, TerminateProcess, WaitForSingleObject,
};

/// A core brings whichever C library it was built with, and each has its own files and signals.
const C_LIBRARIES: [&str; 2] = ["msvcrt.dll", "ucrtbase.dll"];
/// The lowest rank that a program may have. At a logout, the higher ones are ended first.
const LAST_TO_END: u32 = 0x100;

/// Readies the process for a core.
pub fn prepare() {
    // SAFETY: both calls only change settings.
    unsafe {
        // The console tells of a crash or a missing library. No dialogue may wait for a mouse.
        SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS);
        // The console still needs the core to save.
        SetProcessShutdownParameters(LAST_TO_END, 0);
    }
    on_crash(exit_at_once);
}

/// Ends the process without running a core's exit handlers, which could hang.
pub fn exit_at_once() -> ! {
    // SAFETY: this may be called at any time.
    unsafe { TerminateProcess(GetCurrentProcess(), 0) };
    hang()
}

/// Writes out what a core has left in the buffers of files that it never closes.
pub fn flush_files() {
    for library in c_libraries() {
        // SAFETY: that is its type, and null stands for every open stream.
        unsafe {
            if let Ok(flush) = library.get::<unsafe extern "C" fn(*mut c_void) -> c_int>("fflush") {
                flush(ptr::null_mut());
            }
        }
    }
}

/// Windows gives an orphan no new parent, so this holds for as long as that process runs.
pub fn is_child_of(process: u32) -> bool {
    // SAFETY: a handle that is not null is open, and nothing else owns it.
    unsafe {
        let parent = OpenProcess(PROCESS_SYNCHRONIZE, 0, process);
        let parent = (!parent.is_null()).then(|| OwnedHandle::from_raw_handle(parent));
        parent.is_some_and(|parent| WaitForSingleObject(parent.as_raw_handle(), 0) == WAIT_TIMEOUT)
    }
}

/// From now on a thread that crashes or calls `abort` only stops, so that another can tidy up.
pub fn hang_instead_of_crashing() {
    on_crash(hang);
}

/// From now on a thread that crashes or calls `abort` does that.
pub fn on_crash(reaction: fn() -> !) {
    type Signal = unsafe extern "C" fn(c_int, extern "C" fn(c_int)) -> usize;
    static REACTION: RwLock<fn() -> !> = RwLock::new(exit_at_once);
    fn react() -> ! {
        let reaction = *REACTION.read().unwrap_or_else(PoisonError::into_inner);
        reaction()
    }
    extern "system" fn on_exception(_: *const EXCEPTION_POINTERS) -> i32 {
        react()
    }
    extern "C" fn on_abort(_: c_int) {
        react()
    }
    *REACTION.write().unwrap_or_else(PoisonError::into_inner) = reaction;
    // SAFETY: the handlers have the right types, and so has `signal`.
    unsafe {
        SetUnhandledExceptionFilter(Some(on_exception));
        for library in c_libraries() {
            if let Ok(signal) = library.get::<Signal>("signal") {
                signal(libc::SIGABRT, on_abort);
            }
        }
    }
}

/// Stops this thread for good.
pub fn hang() -> ! {
    loop {
        // SAFETY: this may be called at any time, in a handler too.
        unsafe { Sleep(INFINITE) };
    }
}

/// Ends the process then, even if every other thread is stuck.
pub fn die_after(time: Duration) {
    thread::spawn(move || {
        thread::sleep(time);
        exit_at_once()
    });
}

/// Gives `child` a handle of its own to `pipe`. The number is for [`take_pipe`].
pub fn give_pipe(pipe: &impl AsRawHandle, child: &Child) -> io::Result<usize> {
    let mut its = ptr::null_mut();
    let (pipe, child) = (pipe.as_raw_handle(), child.as_raw_handle());
    // SAFETY: both handles are borrowed, and so are open.
    let is_given = unsafe {
        DuplicateHandle(GetCurrentProcess(), pipe, child, &mut its, 0, 0, DUPLICATE_SAME_ACCESS)
    };
    if is_given == 0 { Err(io::Error::last_os_error()) } else { Ok(its.addr()) }
}

/// The pipe that the console has given this process under that number.
pub fn take_pipe(number: usize) -> io::Result<OwnedHandle> {
    let handle = ptr::without_provenance_mut(number);
    // SAFETY: any number may be asked about. This is called once, before a core is loaded, when
    // the process has opened no pipe of its own.
    unsafe {
        if GetFileType(handle) != FILE_TYPE_PIPE {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        Ok(OwnedHandle::from_raw_handle(handle))
    }
}

/// The files that a core has open for writing.
pub struct OpenFiles;

impl OpenFiles {
    pub fn now() -> Self {
        Self
    }

    /// Windows refuses a reader who shares with no writer, for as long as there is one.
    pub fn has(&self, path: &Path, _: &Metadata) -> bool {
        let sharing = FILE_SHARE_READ | FILE_SHARE_DELETE;
        File::options().read(true).share_mode(sharing).open(path).is_err()
    }
}

fn c_libraries() -> impl Iterator<Item = Library> {
    C_LIBRARIES.into_iter().filter_map(|name| Library::open_already_loaded(name).ok())
}
