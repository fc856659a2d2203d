//! The calls into a core, and the only `unsafe` code. It runs in the child process alone.
//!
//! Soundness rests on the library keeping the libretro contract. One that does not can only harm
//! this process.

mod callbacks;

use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_uint, c_void};
use std::{fs, mem, ptr, slice};

use libloading::Library;

use super::picture::Picture;
use super::wire::{self, Identity, Joypad, Launch, Timing};
use crate::cartridge::Seat;
use callbacks::{AvInfo, JOYPAD, frontend};

const API_VERSION: c_uint = 1;
const SAVE_RAM: c_uint = 0;

#[repr(C)]
struct SystemInfo {
    name: *const c_char,
    version: *const c_char,
    endings: *const c_char,
    needs_path: bool,
    blocks_extraction: bool,
}

#[repr(C)]
struct GameInfo {
    path: *const c_char,
    data: *const u8,
    size: usize,
    meta: *const c_char,
}

macro_rules! api {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        struct Api {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Api {
            fn of(library: &'static Library) -> Result<Self, libloading::Error> {
                // SAFETY: each type is that of `libretro.h`, and the library is never unloaded.
                unsafe { Ok(Self { $($name: *library.get(concat!("retro_", stringify!($name)))?,)* }) }
            }
        }
    };
}

api! {
    api_version() -> c_uint;
    set_environment(unsafe extern "C" fn(c_uint, *mut c_void) -> bool);
    set_video_refresh(unsafe extern "C" fn(*const u8, c_uint, c_uint, usize));
    set_audio_sample(extern "C" fn(i16, i16));
    set_audio_sample_batch(unsafe extern "C" fn(*const i16, usize) -> usize);
    set_input_poll(extern "C" fn());
    set_input_state(extern "C" fn(c_uint, c_uint, c_uint, c_uint) -> i16);
    init();
    get_system_info(*mut SystemInfo);
    get_system_av_info(*mut AvInfo);
    load_game(*const GameInfo) -> bool;
    set_controller_port_device(c_uint, c_uint);
    run();
    serialize_size() -> usize;
    serialize(*mut u8, usize) -> bool;
    unserialize(*const u8, usize) -> bool;
    get_memory_data(c_uint) -> *mut u8;
    get_memory_size(c_uint) -> usize;
}

/// What one frame gave, apart from its picture.
pub struct Ran {
    pub timing: Timing,
    /// Whether there is a new picture.
    pub drew: bool,
    /// Left and right in turn.
    pub samples: Vec<i16>,
}

/// A core with its game loaded. A process has one, and never unloads it.
pub struct Core {
    api: Api,
    name: String,
    version: String,
    has_run: bool,
}

impl Core {
    /// An error goes after the words "the core".
    pub fn load(launch: &Launch) -> Result<Self, String> {
        frontend().prepare(launch);
        let api = open(&launch.core)?;
        // SAFETY: these calls come in the order that `libretro.h` asks for. All zeros is a valid
        // `SystemInfo`, and its strings are static.
        let (name, version, needs_path) = unsafe {
            (api.set_environment)(callbacks::environment);
            (api.init)();
            (api.set_video_refresh)(callbacks::video_refresh);
            (api.set_audio_sample)(callbacks::audio_sample);
            (api.set_audio_sample_batch)(callbacks::audio_sample_batch);
            (api.set_input_poll)(callbacks::input_poll);
            (api.set_input_state)(callbacks::input_state);
            let mut info: SystemInfo = mem::zeroed();
            (api.get_system_info)(&mut info);
            (text(info.name), text(info.version), info.needs_path)
        };
        let mut core = Self { api, name, version, has_run: false };
        core.load_game(&launch.rom, needs_path)?;
        core.plug_in_pads(launch.adapter);
        Ok(core)
    }

    fn load_game(&mut self, rom: &OsStr, needs_path: bool) -> Result<(), String> {
        // Some cores keep these pointers, so neither is ever freed.
        let path = c_string(rom).into_raw();
        let mut game = GameInfo { path, data: ptr::null(), size: 0, meta: ptr::null() };
        if !needs_path {
            let bytes = fs::read(rom).map_err(|cause| format!("cannot read it: {cause}"))?.leak();
            (game.data, game.size) = (bytes.as_mut_ptr(), bytes.len());
        }
        // SAFETY: the core is initialised, and `game` points to what it says.
        let loaded = unsafe { (self.api.load_game)(&game) };
        if frontend().wants_gpu && !loaded {
            return Err("needs OpenGL or Vulkan, which Couchcade does not offer".into());
        }
        if !loaded {
            let said = frontend().message.take().map(|message| format!(": {message}"));
            return Err(format!("refused this ROM{}", said.unwrap_or_default()));
        }
        let mut av = AvInfo::default();
        // SAFETY: a game is loaded, and `av` has the layout that the core fills in.
        unsafe { (self.api.get_system_av_info)(&mut av) };
        frontend().av = av;
        Ok(())
    }

    /// Some cores see no input until they are told what is plugged in.
    fn plug_in_pads(&mut self, adapter: bool) {
        let devices = frontend().devices(adapter);
        for (port, device) in (0..).zip(devices) {
            // SAFETY: a game is loaded, and the port is one that the core listed, if it listed any.
            unsafe { (self.api.set_controller_port_device)(port, device.unwrap_or(JOYPAD)) };
        }
    }

    pub fn identity(&self) -> Identity {
        let (name, version, state_size) =
            (self.name.clone(), self.version.clone(), self.state_size());
        Identity { name, version, state_size, timing: frontend().av.timing.sensible() }
    }

    pub fn run(&mut self, pads: [Joypad; Seat::COUNT]) -> Ran {
        frontend().pads = pads;
        self.has_run = true;
        // SAFETY: a game is loaded, and every callback is set.
        unsafe { (self.api.run)() };
        let mut frontend = frontend();
        let (drew, samples) = (mem::take(&mut frontend.drew), mem::take(&mut frontend.samples));
        Ran { timing: frontend.av.timing, drew, samples }
    }

    pub fn picture(&self) -> Picture {
        let frontend = frontend();
        Picture::of(&frontend.video, frontend.av.geometry.aspect)
    }

    /// It changes while a game runs.
    pub fn state_size(&self) -> usize {
        // SAFETY: a game is loaded.
        unsafe { (self.api.serialize_size)() }
    }

    pub fn serialize(&mut self) -> Option<Vec<u8>> {
        let size = Some(self.state_size()).filter(|size| (1..=wire::LIMIT).contains(size))?;
        let mut state = vec![0; size];
        // SAFETY: `state` has room for `size` bytes.
        unsafe { (self.api.serialize)(state.as_mut_ptr(), size) }.then_some(state)
    }

    pub fn unserialize(&mut self, state: &[u8]) -> bool {
        // Beetle PCE finishes setting up in its first frame, and crashes on some states before it.
        if !self.has_run {
            self.run(Default::default());
        }
        // SAFETY: the pointer and the length are those of one slice.
        unsafe { (self.api.unserialize)(state.as_ptr(), state.len()) }
    }

    /// The game's save memory, which is empty if it has none.
    pub fn battery(&mut self) -> &mut [u8] {
        // SAFETY: the core owns that many bytes there. It touches them only when it is called,
        // which the borrow of `self` rules out.
        unsafe {
            let size = (self.api.get_memory_size)(SAVE_RAM);
            let data = (self.api.get_memory_data)(SAVE_RAM);
            let exists = !data.is_null() && size <= wire::LIMIT;
            if exists { slice::from_raw_parts_mut(data, size) } else { &mut [] }
        }
    }
}

fn open(path: &OsStr) -> Result<Api, String> {
    // SAFETY: loading runs the library's own start-up code, which is what this process is for.
    let library = unsafe { Library::new(path) }.map_err(|error| {
        let cause = std::error::Error::source(&error).unwrap_or(&error);
        format!("cannot be loaded: {cause}")
    })?;
    let api = Api::of(Box::leak(Box::new(library))).map_err(|_| "is not a libretro core")?;
    // SAFETY: this may be called at any time.
    match unsafe { (api.api_version)() } {
        API_VERSION => Ok(api),
        other => Err(format!("is for version {other} of libretro, not version {API_VERSION}")),
    }
}

fn c_string(text: impl AsRef<OsStr>) -> CString {
    CString::new(text.as_ref().as_encoded_bytes()).unwrap_or_default()
}

/// # Safety
/// `string` is null or a C string.
unsafe fn text(string: *const c_char) -> String {
    if string.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned()
}

unsafe extern "C" {
    safe fn _exit(status: c_int) -> !;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn signal(number: c_int, handler: usize) -> usize;
}

/// Ends the process without running a core's exit handlers, which could hang.
pub fn exit_at_once() -> ! {
    _exit(0)
}

/// Cores print, so standard output must no longer lead to the console. It joins standard error.
pub fn divert_standard_output() {
    // SAFETY: both descriptors are open, and stay open.
    unsafe { dup2(2, 1) };
}

/// A shutdown signals every process at once, and the console still needs the core to save.
pub fn ignore_requests_to_quit() {
    const SIGINT: c_int = 2;
    const SIGTERM: c_int = 15;
    const SIG_IGN: usize = 1;
    for number in [SIGINT, SIGTERM] {
        // SAFETY: ignoring a signal installs no code.
        unsafe { signal(number, SIG_IGN) };
    }
}
