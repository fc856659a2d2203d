//! What the devices did during one tick.

use super::event::PadId;
use crate::cartridge::{Buttons, Click, CouchSeat, Pad, Pointer, Spot, Stylus};
use crate::config::{Hotkey, Source};

/// A keyboard set or a pad, in somebody's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    Keys(CouchSeat),
    Pad(CouchSeat),
}

impl InputDevice {
    pub fn seat(self) -> CouchSeat {
        let (Self::Keys(seat) | Self::Pad(seat)) = self;
        seat
    }
}

/// Something that the console may want to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Hotkey(Hotkey),
    /// The menu button, which is still down, has turned out to be the start of another hotkey.
    MenuOverridden,
    /// Select was pressed and released with nothing else in between.
    SelectAlone,
    /// The menu button has been held for seconds: someone cannot get out.
    Stuck,
    /// A key or control went down, whatever it is bound to. Keys belong to no pad.
    Pressed(Source, Option<PadId>),
    Joined(CouchSeat),
    /// Between games, a pad has taken the seat of another that is certainly not the same.
    Replaced(CouchSeat),
    /// A pad was pressed while all four seats have one.
    NoSeat,
    /// A pad was pressed that neither a database nor the config knows.
    Unknown(CouchSeat),
    Lost(CouchSeat),
    LowBattery(CouchSeat),
    FocusLost,
    /// The menu button was pressed while another window has the focus.
    Summoned,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub pads: [Pad; CouchSeat::COUNT],
    pub anyone: Pad,
    /// During text entry, all sets of keys as one.
    pub typist: Pad,
    pub pointer: Pointer,
    /// Where the pointer is in the game's picture.
    pub spot: Option<Spot>,
    pub wheel: i32,
    pub typed: Option<char>,
    pub rewinding: bool,
    pub fast_forwarding: bool,
    pub happenings: Vec<Happening>,
}

impl Reading {
    pub fn has(&self, happening: Happening) -> bool {
        self.happenings.contains(&happening)
    }

    pub fn stylus(&self) -> Option<Stylus> {
        let touches = matches!(self.pointer.held, Some(Click::Left | Click::Shift));
        self.spot.map(|at| Stylus { at, touches })
    }

    /// Whether somebody pressed, typed or clicked.
    pub fn has_a_press(&self) -> bool {
        let raw =
            self.happenings.iter().any(|happening| matches!(happening, Happening::Pressed(..)));
        raw || self.typed.is_some()
            || self.pointer.clicked.is_some()
            || self.pads.iter().any(|pad| !pad.pressed.is_empty())
    }

    /// Whether anybody is touching anything.
    pub fn is_active(&self) -> bool {
        !self.happenings.is_empty()
            || !self.anyone.held.is_empty()
            || self.pointer.moved
            || self.wheel != 0
            || self.has_a_press()
    }

    /// The same as if `buttons` were not there.
    pub fn without(&self, buttons: Buttons) -> Self {
        Self {
            pads: self.pads.map(|pad| pad.without(buttons)),
            anyone: self.anyone.without(buttons),
            typist: self.typist.without(buttons),
            ..self.clone()
        }
    }
}
