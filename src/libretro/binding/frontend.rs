//! Our side of the machine: what a core is told, and what it has said and shown.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{mem, ptr, slice};

use super::super::bytes::Bytes;
use super::super::core_options::Offered;
use super::super::frame_input::FrameInput;
use super::super::message::{Launch, Ran, Refusal, Timing};
use super::super::picture::{Format, LONGEST_SIDE, Picture, Video};
use super::abi::command::*;
use super::abi::{
    AvInfo, DiskControl, FrameTime, MessageExt, Variable, c_string, device, quirk, text,
};
use super::option_tables;
use super::ports::Ports;
use super::twin;
use crate::cartridge::CoreOption;

/// The most sound that is kept of one frame, in bytes.
pub const MOST_SOUND: usize = 2 << 20;
/// The most messages that are kept of one frame, and the most characters of each.
const MOST_MESSAGES: usize = 8;
const LONGEST_MESSAGE: usize = 200;

type Logger = unsafe extern "C" fn(c_int, *const c_char, ...);
type RumbleSetter = extern "C" fn(c_uint, c_uint, u16) -> bool;

unsafe extern "C" {
    fn couchcade_log(level: c_int, format: *const c_char, ...);
}

/// The core keeps pointers to the strings, so none is ever replaced.
#[derive(Default)]
pub struct Frontend {
    core_path: CString,
    system_folder: CString,
    save_folder: CString,
    chosen_options: BTreeMap<String, String>,
    offered_options: Offered,
    /// Whether the chosen options have changed since the core last asked.
    has_new_options: bool,
    language: c_uint,
    /// Whether the core is about to declare its options. Only then is it told the language, so that
    /// no game depends on that.
    is_declaring: bool,
    /// Every option value that the core was given.
    given_values: BTreeMap<String, CString>,
    ports: Ports,
    format: Format,
    av: AvInfo,
    quirks: u64,
    frame_time: Option<FrameTime>,
    disk_control: Option<DiskControl>,
    video: Video,
    drew: bool,
    samples: Vec<u8>,
    messages: Vec<String>,
    last_error: Option<String>,
    wants_gpu: bool,
    quit: bool,
}

/// A core's calls carry no context, so this is a static, and the twin has another. Never hold it
/// across a call into the core, which calls back.
pub fn frontend() -> MutexGuard<'static, Frontend> {
    static FRONTENDS: LazyLock<[Mutex<Frontend>; 2]> = LazyLock::new(Default::default);
    FRONTENDS[usize::from(twin::is_this_thread())].lock().unwrap_or_else(PoisonError::into_inner)
}

impl Frontend {
    pub fn prepare(&mut self, launch: &Launch) {
        self.core_path = c_string(&launch.core);
        self.system_folder = c_string(&launch.system_folder);
        self.save_folder = c_string(launch.save_folder.path());
        self.chosen_options = launch.options.clone();
        self.language = option_tables::language_number(&launch.language);
    }

    pub fn choose_options(&mut self, options: BTreeMap<String, String>) {
        self.has_new_options |= options != self.chosen_options;
        self.chosen_options = options;
    }

    /// Why the core did not load its game.
    pub fn refusal(&mut self) -> Refusal {
        if self.wants_gpu {
            return Refusal::NeedsGpu;
        }
        Refusal::Rom { last_error: self.last_error.take().or(self.messages.pop()) }
    }

    pub fn set_av(&mut self, av: AvInfo) {
        self.av = av;
    }

    pub fn timing(&self) -> Timing {
        self.av.timing.sensible()
    }

    pub fn has_quirk(&self, quirk: u64) -> bool {
        self.quirks & quirk != 0
    }

    pub fn options(&self) -> &Offered {
        &self.offered_options
    }

    pub fn disk_control(&self) -> Option<DiskControl> {
        self.disk_control
    }

    pub fn ports(&mut self) -> &mut Ports {
        &mut self.ports
    }

    pub fn picture(&self) -> Picture {
        Picture::of(&self.video, self.av.geometry.aspect)
    }

    pub fn picture_checksum(&self) -> u32 {
        crc32fast::hash(&self.video.pixels)
    }

    pub fn take_messages(&mut self) -> Vec<String> {
        mem::take(&mut self.messages)
    }

    pub fn set_messages(&mut self, messages: Vec<String>) {
        self.messages = messages;
    }

    /// Gives the callback by which the core wants to hear of the frame's length, if it has one.
    pub fn begin_frame(&mut self, input: FrameInput) -> Option<FrameTime> {
        self.ports.set_input(input);
        self.frame_time
    }

    pub fn end_frame(&mut self) -> Ran {
        Ran {
            timing: self.av.timing,
            drew: mem::take(&mut self.drew),
            samples: Bytes(mem::take(&mut self.samples)),
            is_ahead: false,
            lag: None,
            notice: None,
            usage: self.ports.usage(),
            vibrations: self.ports.vibrations(),
            tray: None,
            quit: mem::take(&mut self.quit),
        }
    }

    pub fn hear(&mut self, samples: &[u8]) {
        if self.samples.len() + samples.len() <= MOST_SOUND {
            self.samples.extend_from_slice(samples);
        }
    }

    /// # Safety
    /// `data` has `height` rows that are `pitch` bytes apart.
    pub unsafe fn see(&mut self, data: *const u8, width: usize, height: usize, pitch: usize) {
        let sensible = [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        if !sensible || pitch < width * self.format.bytes() {
            return;
        }
        self.video.format = self.format;
        self.video.width = width;
        self.video.pixels.clear();
        for row in 0..height {
            // SAFETY: the caller's promise, and a row is no longer than the pitch.
            let row = unsafe {
                slice::from_raw_parts(data.add(row * pitch), width * self.format.bytes())
            };
            self.video.pixels.extend_from_slice(row);
        }
        self.drew = true;
    }

    pub fn note_error(&mut self, error: &str) {
        self.last_error = tidy(error).or(self.last_error.take());
    }

    /// Answers an environment call, and says whether it is one that we support.
    ///
    /// # Safety
    /// `data` is null, or points to the type that `libretro.h` gives for `command`.
    pub unsafe fn answer(&mut self, command: c_uint, data: *mut c_void) -> bool {
        if command == SHUTDOWN {
            self.quit = true;
            return true;
        }
        if data.is_null() {
            return command == GET_INPUT_BITMASKS;
        }
        // SAFETY: the caller's promise.
        unsafe { self.tell(command, data) || self.listen(command, data) }
    }

    /// The calls by which a core asks. Its safety is that of [`answer`](Self::answer), without null.
    unsafe fn tell(&mut self, command: c_uint, data: *mut c_void) -> bool {
        const VIDEO_AND_AUDIO: c_int = 0b11;
        // SAFETY: the caller's promise.
        unsafe {
            match command {
                GET_CAN_DUPE | GET_INPUT_BITMASKS => *data.cast() = true,
                GET_FASTFORWARDING => *data.cast() = false,
                GET_SYSTEM_DIRECTORY | GET_CORE_ASSETS_DIRECTORY => {
                    *data.cast() = self.system_folder.as_ptr();
                }
                GET_SAVE_DIRECTORY => *data.cast() = self.save_folder.as_ptr(),
                GET_LIBRETRO_PATH => *data.cast() = self.core_path.as_ptr(),
                GET_RUMBLE_INTERFACE => *data.cast::<RumbleSetter>() = set_rumble_state,
                GET_LOG_INTERFACE => *data.cast::<Logger>() = couchcade_log,
                GET_MESSAGE_INTERFACE_VERSION | GET_DISK_CONTROL_INTERFACE_VERSION => {
                    *data.cast::<c_uint>() = 1
                }
                GET_AUDIO_VIDEO_ENABLE => *data.cast() = VIDEO_AND_AUDIO,
                GET_INPUT_DEVICE_CAPABILITIES => {
                    *data.cast::<u64>() =
                        1 << device::JOYPAD | 1 << device::ANALOG | 1 << device::POINTER;
                }
                GET_VARIABLE_UPDATE => *data.cast() = mem::take(&mut self.has_new_options),
                GET_CORE_OPTIONS_VERSION => {
                    self.is_declaring = true;
                    *data.cast::<c_uint>() = 2;
                }
                GET_LANGUAGE if self.is_declaring => *data.cast() = self.language,
                GET_VARIABLE => {
                    let variable = &mut *data.cast::<Variable>();
                    variable.value = self.option(&text(variable.key));
                    return !variable.value.is_null();
                }
                _ => return false,
            }
        }
        true
    }

    /// The calls by which a core declares. Its safety is that of [`tell`](Self::tell).
    unsafe fn listen(&mut self, command: c_uint, data: *mut c_void) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            match command {
                SET_PERFORMANCE_LEVEL => {}
                SET_INPUT_DESCRIPTORS => self.ports.describe(data.cast()),
                SET_MESSAGE => self.note_message(&text(*data.cast())),
                SET_MESSAGE_EXT => {
                    let message = &*data.cast::<MessageExt>();
                    if message.is_error() {
                        self.note_error(&text(message.text));
                    }
                    if message.is_notification() {
                        self.note_message(&text(message.text));
                    }
                }
                SET_SYSTEM_AV_INFO => self.av = *data.cast(),
                SET_ROTATION => self.video.rotation = *data.cast(),
                SET_GEOMETRY => self.av.geometry = *data.cast(),
                SET_CONTROLLER_INFO => self.ports.declare_devices(data.cast()),
                SET_FRAME_TIME_CALLBACK => self.frame_time = Some(*data.cast()),
                SET_DISK_CONTROL_INTERFACE | SET_DISK_CONTROL_EXT_INTERFACE => {
                    self.disk_control = Some(*data.cast());
                }
                SET_SERIALIZATION_QUIRKS => {
                    self.quirks = *data.cast::<u64>() & quirk::KNOWN;
                    *data.cast() = self.quirks | quirk::FRONT_VARIABLE_SIZE;
                }
                SET_PIXEL_FORMAT => match Format::ALL.get(*data.cast::<c_uint>() as usize) {
                    Some(&format) => self.format = format,
                    None => return false,
                },
                SET_HW_RENDER => {
                    self.wants_gpu = true;
                    return false;
                }
                _ => match option_tables::read(command, data) {
                    Some(options) => self.declare_options(options),
                    None => return false,
                },
            }
        }
        true
    }

    fn note_message(&mut self, message: &str) {
        self.messages.extend(tidy(message));
        if self.messages.len() > MOST_MESSAGES {
            self.messages.remove(0);
        }
    }

    fn option(&mut self, key: &str) -> *const c_char {
        match self.offered_options.value(key, &self.chosen_options) {
            Some(value) => {
                self.given_values.entry(value.into()).or_insert_with(|| c_string(value)).as_ptr()
            }
            None => ptr::null(),
        }
    }

    fn declare_options(&mut self, options: Vec<CoreOption>) {
        self.is_declaring = false;
        for option in options {
            self.offered_options.declare(option);
        }
    }
}

extern "C" fn set_rumble_state(port: c_uint, motor: c_uint, strength: u16) -> bool {
    frontend().ports.vibrate(port, motor, strength)
}

/// A core's words as one short line, unless there are none.
fn tidy(words: &str) -> Option<String> {
    let line = words.split_whitespace().collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then(|| line.chars().take(LONGEST_MESSAGE).collect())
}
