//! A core's controller ports: what is plugged in, what it holds, and what the core asks of it.

use std::ffi::c_uint;
use std::slice;

use super::super::frame_input::{FrameInput, RETROPAD};
use super::super::plugs::Plugs;
use super::abi::device::{ALL_BUTTONS, ANALOG, ANALOG_BUTTON, JOYPAD, MASK, POINTER};
use super::abi::{InputDescriptor, Port, text};
use super::polls;
use crate::cartridge::{Extra, Extras, Seat, Usage, Vibration};

#[derive(Default)]
pub struct Ports {
    /// For each port that the core listed, the names and numbers of what can be plugged in.
    devices: Vec<Vec<(String, c_uint)>>,
    input: FrameInput,
    vibrations: [Vibration; Seat::COUNT],
    /// The extras that the core has given a name, if it has named any controls.
    described: Option<Extras>,
    /// Those that it has asked for one by one.
    polled: Extras,
    /// Whether it has asked for all buttons at once, which does not tell which it uses.
    polled_mask: bool,
    polled_stylus: bool,
}

impl Ports {
    /// For each port, the device to plug in.
    pub fn devices(&self, plugs: Plugs) -> Vec<c_uint> {
        let special = |port: usize| {
            let found = self.devices.get(port)?.iter().find(|(name, _)| plugs.wants(port, name));
            found.map(|&(_, id)| id)
        };
        let count = if self.devices.is_empty() { Seat::COUNT } else { self.devices.len() };
        (0..count).map(|port| special(port).unwrap_or(JOYPAD)).collect()
    }

    pub fn set_input(&mut self, input: FrameInput) {
        self.input = input;
        polls::forget();
    }

    /// Answers `retro_input_state_t`.
    pub fn poll(&mut self, port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
        let Some(&pad) = self.input.pads.get(port as usize) else { return 0 };
        let device = device & MASK;
        self.polled = self.polled | extras_at(device, index, id);
        let button = || (pad.buttons >> id & 1).cast_signed();
        match (device, index, id) {
            (JOYPAD, _, ALL_BUTTONS) => {
                self.polled_mask = true;
                pad.buttons.cast_signed()
            }
            (JOYPAD, _, 0..16) => button(),
            (ANALOG, ANALOG_BUTTON, 0..16) => button() * i16::MAX,
            (ANALOG, 0..2, 0) => i16::from(pad.sticks[index as usize].x) << 8,
            (ANALOG, 0..2, 1) => i16::from(pad.sticks[index as usize].y) << 8,
            (POINTER, 0, _) if port == 0 => self.poll_stylus(id),
            _ => 0,
        }
    }

    /// What the core has shown so far.
    pub fn usage(&self) -> Usage {
        let unnamed = if self.polled_mask { Extras::BUTTONS } else { Extras::NONE };
        let used = self.polled | self.described.unwrap_or(unnamed);
        let needed = match self.described {
            None => self.polled,
            Some(described) => {
                // A core that names none of the four buttons asks for them only out of habit.
                let names_a_button = !(described & Extras::BUTTONS).is_empty();
                let buttons = if names_a_button { used & Extras::BUTTONS } else { Extras::NONE };
                buttons | (described & self.polled)
            }
        };
        Usage { used, needed, stylus: self.polled_stylus }
    }

    pub fn vibrations(&self) -> [Vibration; Seat::COUNT] {
        self.vibrations
    }

    /// Answers `retro_set_rumble_state_t`.
    pub fn vibrate(&mut self, port: c_uint, motor: c_uint, strength: u16) -> bool {
        match (self.vibrations.get_mut(port as usize), motor) {
            (Some(vibration), 0) => vibration.strong = strength,
            (Some(vibration), 1) => vibration.weak = strength,
            _ => return false,
        }
        true
    }

    /// For a game that jumps to another moment, and so will never stop what it has started.
    pub fn stop_motors(&mut self) {
        self.vibrations = Default::default();
    }

    /// # Safety
    /// `list` ends with a port whose devices are null.
    pub unsafe fn declare_devices(&mut self, mut list: *const Port) {
        self.devices.clear();
        // SAFETY: the caller's promise; each port has as many devices as it says.
        unsafe {
            while self.devices.len() < Seat::COUNT && !(*list).devices.is_null() {
                let devices = slice::from_raw_parts((*list).devices, (*list).count as usize);
                let named = devices.iter().map(|it| (text(it.name).to_lowercase(), it.id));
                self.devices.push(named.collect());
                list = list.add(1);
            }
        }
    }

    /// # Safety
    /// `list` ends with a null description.
    pub unsafe fn describe(&mut self, mut list: *const InputDescriptor) {
        self.described = None;
        // SAFETY: the caller's promise.
        unsafe {
            while !(*list).description.is_null() {
                let extras = extras_at((*list).device & MASK, (*list).index, (*list).id);
                self.described = Some(self.described.unwrap_or_default() | extras);
                list = list.add(1);
            }
        }
    }

    fn poll_stylus(&mut self, id: c_uint) -> i16 {
        const X: c_uint = 0;
        const Y: c_uint = 1;
        const PRESSED: c_uint = 2;
        const COUNT: c_uint = 3;
        const IS_OFFSCREEN: c_uint = 15;
        self.polled_stylus = true;
        match (self.input.stylus, id) {
            (Some(stylus), X) => stylus.at.x,
            (Some(stylus), Y) => stylus.at.y,
            (Some(stylus), PRESSED | COUNT) => stylus.touches.into(),
            (None, IS_OFFSCREEN) => 1,
            _ => 0,
        }
    }
}

/// The extras that libretro means by these numbers.
fn extras_at(device: c_uint, index: c_uint, id: c_uint) -> Extras {
    match (device, index) {
        (JOYPAD, _) | (ANALOG, ANALOG_BUTTON) => {
            let place = (id as usize).checked_sub(RETROPAD.len());
            let extra = place.and_then(|place| Extra::BUTTONS.get(place));
            extra.map_or(Extras::NONE, |&extra| extra.into())
        }
        (ANALOG, 0) => Extras::LEFT_STICK,
        (ANALOG, 1) => Extras::RIGHT_STICK,
        _ => Extras::NONE,
    }
}
