//! The types, numbers and functions that libretro defines.

use std::ffi::{CStr, CString, OsStr, c_char, c_uint, c_void};

use libloading::Library;

use super::super::message::Timing;

pub const API_VERSION: c_uint = 1;

/// The `RETRO_DEVICE_` numbers.
pub mod device {
    use std::ffi::c_uint;

    pub const JOYPAD: c_uint = 1;
    pub const ANALOG: c_uint = 5;
    pub const POINTER: c_uint = 6;
    pub const MASK: c_uint = 0xFF;
    pub const ALL_BUTTONS: c_uint = 256;
    /// The index under which `ANALOG` tells how far a button is pressed.
    pub const ANALOG_BUTTON: c_uint = 2;
}

/// The `RETRO_ENVIRONMENT_` numbers.
pub mod command {
    use std::ffi::c_uint;

    const EXPERIMENTAL: c_uint = 0x10000;
    pub const SET_ROTATION: c_uint = 1;
    pub const GET_CAN_DUPE: c_uint = 3;
    pub const SET_MESSAGE: c_uint = 6;
    pub const SHUTDOWN: c_uint = 7;
    pub const SET_PERFORMANCE_LEVEL: c_uint = 8;
    pub const GET_SYSTEM_DIRECTORY: c_uint = 9;
    pub const SET_PIXEL_FORMAT: c_uint = 10;
    pub const SET_INPUT_DESCRIPTORS: c_uint = 11;
    pub const SET_DISK_CONTROL_INTERFACE: c_uint = 13;
    pub const SET_HW_RENDER: c_uint = 14;
    pub const GET_VARIABLE: c_uint = 15;
    pub const SET_VARIABLES: c_uint = 16;
    pub const GET_VARIABLE_UPDATE: c_uint = 17;
    pub const GET_LIBRETRO_PATH: c_uint = 19;
    pub const SET_FRAME_TIME_CALLBACK: c_uint = 21;
    pub const GET_RUMBLE_INTERFACE: c_uint = 23;
    pub const GET_INPUT_DEVICE_CAPABILITIES: c_uint = 24;
    pub const GET_LOG_INTERFACE: c_uint = 27;
    pub const GET_CORE_ASSETS_DIRECTORY: c_uint = 30;
    pub const GET_SAVE_DIRECTORY: c_uint = 31;
    pub const SET_SYSTEM_AV_INFO: c_uint = 32;
    pub const SET_CONTROLLER_INFO: c_uint = 35;
    pub const SET_GEOMETRY: c_uint = 37;
    pub const GET_LANGUAGE: c_uint = 39;
    pub const SET_SERIALIZATION_QUIRKS: c_uint = 44;
    pub const GET_AUDIO_VIDEO_ENABLE: c_uint = 47 | EXPERIMENTAL;
    pub const GET_FASTFORWARDING: c_uint = 49 | EXPERIMENTAL;
    pub const GET_INPUT_BITMASKS: c_uint = 51 | EXPERIMENTAL;
    pub const GET_CORE_OPTIONS_VERSION: c_uint = 52;
    pub const SET_CORE_OPTIONS: c_uint = 53;
    pub const SET_CORE_OPTIONS_INTL: c_uint = 54;
    pub const GET_DISK_CONTROL_INTERFACE_VERSION: c_uint = 57;
    pub const SET_DISK_CONTROL_EXT_INTERFACE: c_uint = 58;
    pub const GET_MESSAGE_INTERFACE_VERSION: c_uint = 59;
    pub const SET_MESSAGE_EXT: c_uint = 60;
    pub const SET_CORE_OPTIONS_V2: c_uint = 67;
    pub const SET_CORE_OPTIONS_V2_INTL: c_uint = 68;
}

/// The `RETRO_SERIALIZATION_QUIRK_` bits.
pub mod quirk {
    pub const INCOMPLETE: u64 = 1 << 0;
    pub const MUST_INITIALIZE: u64 = 1 << 1;
    pub const FRONT_VARIABLE_SIZE: u64 = 1 << 3;
    pub const SINGLE_SESSION: u64 = 1 << 4;
    pub const ENDIAN_DEPENDENT: u64 = 1 << 5;
    pub const PLATFORM_DEPENDENT: u64 = 1 << 6;
    pub const KNOWN: u64 = (1 << 7) - 1;
}

#[repr(C)]
pub struct SystemInfo {
    pub name: *const c_char,
    pub version: *const c_char,
    endings: *const c_char,
    pub needs_path: bool,
    blocks_extraction: bool,
}

#[repr(C)]
pub struct GameInfo {
    pub path: *const c_char,
    pub data: *const u8,
    pub size: usize,
    pub meta: *const c_char,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Geometry {
    size: [c_uint; 2],
    largest_size: [c_uint; 2],
    /// The picture's width over its height, or 0 for square pixels.
    pub aspect: f32,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct AvInfo {
    pub geometry: Geometry,
    pub timing: Timing,
}

#[repr(C)]
pub struct Variable {
    pub key: *const c_char,
    pub value: *const c_char,
}

#[repr(C)]
pub struct InputDescriptor {
    port: c_uint,
    pub device: c_uint,
    pub index: c_uint,
    pub id: c_uint,
    pub description: *const c_char,
}

#[repr(C)]
pub struct Port {
    pub devices: *const Device,
    pub count: c_uint,
}

#[repr(C)]
pub struct Device {
    pub name: *const c_char,
    pub id: c_uint,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct FrameTime {
    pub callback: Option<unsafe extern "C" fn(i64)>,
    /// The length of a frame, in microseconds.
    pub reference: i64,
}

/// The first version of the interface, with which the second begins.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DiskControl {
    pub set_eject_state: Option<unsafe extern "C" fn(bool) -> bool>,
    pub get_eject_state: Option<unsafe extern "C" fn() -> bool>,
    pub get_image_index: Option<unsafe extern "C" fn() -> c_uint>,
    pub set_image_index: Option<unsafe extern "C" fn(c_uint) -> bool>,
    pub get_num_images: Option<unsafe extern "C" fn() -> c_uint>,
    pub replace_image_index: Option<unsafe extern "C" fn(c_uint, *const GameInfo) -> bool>,
    pub add_image_index: Option<unsafe extern "C" fn() -> bool>,
}

#[repr(C)]
pub struct MessageExt {
    pub text: *const c_char,
    duration: c_uint,
    priority: c_uint,
    level: c_uint,
    target: c_uint,
    kind: c_uint,
    progress: i8,
}

impl MessageExt {
    pub fn is_error(&self) -> bool {
        const ERROR: c_uint = 3;
        self.level == ERROR
    }

    /// Whether it is for the screen, and is no running display such as a progress bar.
    pub fn is_notification(&self) -> bool {
        const LOG_ONLY: c_uint = 2;
        const STATUS: c_uint = 2;
        self.target != LOG_ONLY && self.kind < STATUS
    }
}

macro_rules! api {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        /// A core's functions. They may be called as long as its library is loaded.
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Api {
            pub fn of(library: &Library) -> Result<Self, libloading::Error> {
                // SAFETY: each type is that of `libretro.h`.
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

pub fn c_string(text: impl AsRef<OsStr>) -> CString {
    CString::new(text.as_ref().as_encoded_bytes()).unwrap_or_default()
}

/// # Safety
/// `string` is null or a C string.
pub unsafe fn text(string: *const c_char) -> String {
    if string.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned()
}
