//! The calls that a core makes to us. They carry no context, so what they share is a static.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_uint, c_void};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

use super::super::picture::{Format, Video};
use super::super::wire::{Joypad, Launch, Timing};
use super::{c_string, text};
use crate::cartridge::Seat;

/// The longest side of a frame that is believed, in pixels.
const LONGEST_SIDE: usize = 4096;
/// The most sound that is kept of one frame, in samples of one side.
const MOST_SAMPLES: usize = 1 << 19;

// The `RETRO_DEVICE_` numbers of `libretro.h`.
pub const JOYPAD: c_uint = 1;
const ANALOG: c_uint = 5;
const DEVICE_MASK: c_uint = 0xFF;
const ALL_BUTTONS: c_uint = 256;

// Its `RETRO_ENVIRONMENT_` numbers.
const GET_CAN_DUPE: c_uint = 3;
const SET_MESSAGE: c_uint = 6;
const GET_SYSTEM_DIRECTORY: c_uint = 9;
const SET_PIXEL_FORMAT: c_uint = 10;
const SET_HW_RENDER: c_uint = 14;
const GET_VARIABLE: c_uint = 15;
const SET_VARIABLES: c_uint = 16;
const GET_VARIABLE_UPDATE: c_uint = 17;
const GET_SAVE_DIRECTORY: c_uint = 31;
const SET_SYSTEM_AV_INFO: c_uint = 32;
const SET_CONTROLLER_INFO: c_uint = 35;
const SET_GEOMETRY: c_uint = 37;
const GET_INPUT_BITMASKS: c_uint = 51 | 0x10000;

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
struct Variable {
    key: *const c_char,
    value: *const c_char,
}

#[repr(C)]
struct Port {
    devices: *const Device,
    count: c_uint,
}

#[repr(C)]
struct Device {
    name: *const c_char,
    id: c_uint,
}

/// Our side of the machine. The core keeps pointers to the strings, so none is ever replaced.
#[derive(Default)]
pub struct Frontend {
    system_folder: CString,
    save_folder: CString,
    options: BTreeMap<String, CString>,
    /// For each port that the core listed, the names and numbers of what can be plugged in.
    ports: Vec<Vec<(String, c_uint)>>,
    format: Format,
    pub av: AvInfo,
    pub pads: [Joypad; Seat::COUNT],
    pub video: Video,
    pub drew: bool,
    pub samples: Vec<i16>,
    pub message: Option<String>,
    pub wants_gpu: bool,
}

/// Never hold this across a call into the core, which calls back.
pub fn frontend() -> MutexGuard<'static, Frontend> {
    static FRONTEND: LazyLock<Mutex<Frontend>> = LazyLock::new(Mutex::default);
    FRONTEND.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Frontend {
    pub fn prepare(&mut self, launch: &Launch) {
        self.system_folder = c_string(&launch.system_folder);
        self.save_folder = c_string(&launch.scratch);
        self.options.extend(launch.options.iter().map(|(key, it)| (key.clone(), c_string(it))));
    }

    /// For each port, the device to plug in, if it is not the core's usual pad.
    /// A SNES takes a multitap in its second port, and a NES a named pad in every port.
    pub fn devices(&self, adapter: bool) -> Vec<Option<c_uint>> {
        let device = |port: usize| {
            let wanted = |name: &str| name == "gamepad" || port == 1 && name.contains("multitap");
            let found = self.ports.get(port)?.iter().find(|(name, _)| adapter && wanted(name));
            found.map(|&(_, id)| id)
        };
        let count = if self.ports.is_empty() { Seat::COUNT } else { self.ports.len() };
        (0..count).map(device).collect()
    }

    /// Takes the first value of each option, which is its default, unless the config chose one.
    ///
    /// # Safety
    /// `list` ends with a null key, and each value reads `Title; first|second`.
    unsafe fn declare_options(&mut self, mut list: *const Variable) {
        // SAFETY: the caller's promise.
        unsafe {
            while !(*list).key.is_null() {
                let declared = text((*list).value);
                let values = declared.split_once("; ").map_or("", |(_, values)| values);
                let first = values.split('|').next().unwrap_or_default();
                self.options.entry(text((*list).key)).or_insert_with(|| c_string(first));
                list = list.add(1);
            }
        }
    }

    /// # Safety
    /// `list` ends with a port whose devices are null.
    unsafe fn declare_ports(&mut self, mut list: *const Port) {
        self.ports.clear();
        // SAFETY: the caller's promise; each port has as many devices as it says.
        unsafe {
            while self.ports.len() < Seat::COUNT && !(*list).devices.is_null() {
                let devices = slice::from_raw_parts((*list).devices, (*list).count as usize);
                let named = devices.iter().map(|it| (text(it.name).to_lowercase(), it.id));
                self.ports.push(named.collect());
                list = list.add(1);
            }
        }
    }

    fn hear(&mut self, samples: &[i16]) {
        if self.samples.len() + samples.len() <= 2 * MOST_SAMPLES {
            self.samples.extend(samples);
        }
    }
}

/// # Safety
/// `data` is null, or points to the type that `libretro.h` gives for `command`.
pub unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    if data.is_null() {
        return command == GET_INPUT_BITMASKS;
    }
    let mut frontend = frontend();
    // SAFETY: the caller's promise.
    unsafe {
        match command {
            GET_CAN_DUPE | GET_INPUT_BITMASKS => *data.cast() = true,
            GET_VARIABLE_UPDATE => *data.cast() = false,
            GET_SYSTEM_DIRECTORY => *data.cast() = frontend.system_folder.as_ptr(),
            GET_SAVE_DIRECTORY => *data.cast() = frontend.save_folder.as_ptr(),
            SET_MESSAGE => frontend.message = Some(text(*data.cast())),
            SET_SYSTEM_AV_INFO => frontend.av = *data.cast(),
            SET_GEOMETRY => frontend.av.geometry = *data.cast(),
            SET_VARIABLES => frontend.declare_options(data.cast()),
            SET_CONTROLLER_INFO => frontend.declare_ports(data.cast()),
            SET_PIXEL_FORMAT => match Format::ALL.get(*data.cast::<c_uint>() as usize) {
                Some(&format) => frontend.format = format,
                None => return false,
            },
            GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                let value = frontend.options.get(&text(variable.key));
                variable.value = value.map_or(ptr::null(), |value| value.as_ptr());
                return value.is_some();
            }
            SET_HW_RENDER => {
                frontend.wants_gpu = true;
                return false;
            }
            _ => return false,
        }
    }
    true
}

/// # Safety
/// `data` is null, to repeat the last frame, or has `height` rows that are `pitch` bytes apart.
pub unsafe extern "C" fn video_refresh(
    data: *const u8,
    width: c_uint,
    height: c_uint,
    pitch: usize,
) {
    let frontend = &mut *frontend();
    let (width, height) = (width as usize, height as usize);
    let sensible = [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side));
    if data.is_null() || !sensible || pitch < width * frontend.format.bytes() {
        return;
    }
    let video = &mut frontend.video;
    (video.format, video.width) = (frontend.format, width);
    video.pixels.clear();
    for row in 0..height {
        // SAFETY: the caller's promise, and a row is no longer than the pitch.
        let row =
            unsafe { slice::from_raw_parts(data.add(row * pitch), width * video.format.bytes()) };
        video.pixels.extend_from_slice(row);
    }
    frontend.drew = true;
}

pub extern "C" fn audio_sample(left: i16, right: i16) {
    frontend().hear(&[left, right]);
}

/// # Safety
/// `data` is null or holds `count` pairs of samples.
pub unsafe extern "C" fn audio_sample_batch(data: *const i16, count: usize) -> usize {
    if !data.is_null() && count <= MOST_SAMPLES {
        // SAFETY: the caller's promise.
        frontend().hear(unsafe { slice::from_raw_parts(data, 2 * count) });
    }
    count
}

/// The pads came with the request to run this frame.
pub extern "C" fn input_poll() {}

pub extern "C" fn input_state(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    let Some(&pad) = frontend().pads.get(port as usize) else { return 0 };
    match (device & DEVICE_MASK, index, id) {
        (JOYPAD, _, ALL_BUTTONS) => pad.buttons.cast_signed(),
        (JOYPAD, _, 0..16) => (pad.buttons >> id & 1).cast_signed(),
        (ANALOG, 0, 0..2) => i16::from(pad.stick[id as usize]) << 8,
        _ => 0,
    }
}
