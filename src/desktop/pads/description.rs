//! What a pad says of itself, with its parts in the order that mapping lines count them.

use std::ops::RangeInclusive;

use gilrs_core::{EvCode, Gamepad, native_ev_codes};

/// Linux's first joystick button. SDL counts from there, and then those below it.
const FIRST_BUTTON: u32 = 0x120;
/// Linux's four hats, of two axes each.
const HATS: RangeInclusive<u32> = 0x10..=0x17;

/// What SDL knows a model by: its bus, vendor, product and version.
pub type Guid = [u8; 16];

/// One thing on a pad, by the system's whole code. On Windows, a button and an axis differ only in
/// the upper half of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Button(u32),
    Axis(u32),
}

impl Part {
    /// What the config calls it by when no database names it.
    pub fn number(self) -> u32 {
        let (Self::Button(code) | Self::Axis(code)) = self;
        code & 0xFFFF
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Description {
    pub guid: Guid,
    /// As the system gives it.
    pub name: String,
    pub buttons: Vec<Part>,
    pub axes: Vec<Part>,
    /// Each hat's level axis, and then its upright one.
    pub hat_axes: Vec<Part>,
}

impl Description {
    pub fn of(pad: &Gamepad) -> Self {
        let is_linux = cfg!(target_os = "linux");
        let parts = |codes: &[EvCode], part: fn(u32) -> Part| {
            Vec::from_iter(codes.iter().map(|code| part(code.into_u32())))
        };
        let mut buttons = parts(pad.buttons(), Part::Button);
        if is_linux {
            buttons.sort_by_key(|button| (button.number() < FIRST_BUTTON, *button));
        }
        let dpad = parts(&[native_ev_codes::AXIS_DPADX, native_ev_codes::AXIS_DPADY], Part::Axis);
        let is_of_a_hat =
            |axis: &Part| dpad.contains(axis) || is_linux && HATS.contains(&axis.number());
        let (hat_axes, axes) = parts(pad.axes(), Part::Axis).into_iter().partition(is_of_a_hat);
        Self { guid: pad.uuid(), name: pad.name().into(), buttons, axes, hat_axes }
    }

    /// The part with that whole code, if the pad has one.
    pub fn part(&self, code: u32) -> Option<Part> {
        let mut all = self.buttons.iter().chain(&self.axes).chain(&self.hat_axes).copied();
        all.find(|part| [Part::Button(code), Part::Axis(code)].contains(part))
    }
}
