//! The calls that a core makes to us.

use std::ffi::{c_char, c_uint, c_void};
use std::slice;

use super::abi::device::{JOYPAD, MASK};
use super::abi::{Api, text};
use super::frontend::{MOST_SOUND, frontend};
use super::polls;

const BYTES_A_SAMPLE: usize = size_of::<[i16; 2]>();

unsafe extern "C" {
    fn couchcade_report_errors_to(callback: unsafe extern "C" fn(*const c_char));
}

/// Initialises a core, with every callback set.
///
/// # Safety
/// The core's library is loaded, and has not been initialised.
pub unsafe fn connect(api: &Api) {
    // SAFETY: the caller's promise, and these calls come in the order that `libretro.h` asks for.
    unsafe {
        couchcade_report_errors_to(logged_error);
        (api.set_environment)(environment);
        (api.init)();
        (api.set_video_refresh)(video_refresh);
        (api.set_audio_sample)(audio_sample);
        (api.set_audio_sample_batch)(audio_sample_batch);
        (api.set_input_poll)(input_poll);
        (api.set_input_state)(input_state);
    }
}

/// # Safety
/// `line` is a C string.
unsafe extern "C" fn logged_error(line: *const c_char) {
    // SAFETY: the caller's promise.
    frontend().note_error(&unsafe { text(line) });
}

/// # Safety
/// `data` is null, or points to the type that `libretro.h` gives for `command`.
unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    // SAFETY: the caller's promise.
    unsafe { frontend().answer(command, data) }
}

/// # Safety
/// `data` is null, to repeat the last frame, or has `height` rows that are `pitch` bytes apart.
unsafe extern "C" fn video_refresh(data: *const u8, width: c_uint, height: c_uint, pitch: usize) {
    if !data.is_null() {
        // SAFETY: the caller's promise.
        unsafe { frontend().see(data, width as usize, height as usize, pitch) };
    }
}

extern "C" fn audio_sample(left: i16, right: i16) {
    frontend().hear([left.to_ne_bytes(), right.to_ne_bytes()].as_flattened());
}

/// # Safety
/// `data` is null or holds `count` pairs of samples.
unsafe extern "C" fn audio_sample_batch(data: *const i16, count: usize) -> usize {
    if !data.is_null() && count <= MOST_SOUND / BYTES_A_SAMPLE {
        // SAFETY: the caller's promise.
        frontend().hear(unsafe { slice::from_raw_parts(data.cast(), count * BYTES_A_SAMPLE) });
    }
    count
}

/// The pads came with the request to run this frame.
extern "C" fn input_poll() {}

extern "C" fn input_state(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    let poll = || frontend().ports().poll(port, device, index, id);
    if device & MASK == JOYPAD { polls::button(port, id, poll) } else { poll() }
}
