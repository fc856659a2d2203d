//! What a front end tells the console about its devices.

use std::collections::BTreeMap;

use super::hardware::Hardware;
use crate::cartridge::{Button, Click, CouchSeat, Date, Point, Spot, TimeOfDay};
use crate::config::{Key, PadControl};

/// A connected pad. The front end chooses the number, and may reuse it once the pad is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PadId(pub usize);

impl PadId {
    const FIRST_PHONE: usize = 1 << 24;

    /// A phone keeps its number when it comes back, and no other gets it.
    pub fn of_phone(number: usize) -> Self {
        Self(Self::FIRST_PHONE + number)
    }

    pub fn phone_number(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_PHONE)
    }

    pub fn is_phone(self) -> bool {
        self.phone_number().is_some()
    }
}

/// A way to stop the whole machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Sleep,
    Off,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down or up. Repeats are not sent.
    Key {
        key: Key,
        down: bool,
    },
    /// A character was typed. Repeats are not sent.
    Text(char),
    /// What is printed on the keys, where that is not their name in the config.
    Layout(BTreeMap<Key, String>),
    /// The mouse is at this point of the frame, or outside it.
    PointerMoved(Option<Point>),
    /// Where that is in the game's picture, which may lie otherwise than the frame. Without this,
    /// the frame stands for the whole picture.
    PointerInPicture(Option<Spot>),
    PointerDown(Click),
    PointerUp,
    /// Notches of the wheel; positive is towards the user.
    Wheel(i32),
    /// A pad is there, at launch or later. It is `known` if a database names its buttons.
    PadConnected {
        pad: PadId,
        model: String,
        known: bool,
        hardware: Hardware,
    },
    /// The pad is gone. Its controls need not be released first.
    PadDisconnected(PadId),
    /// A control is now pressed this far, from 0 to 1, with no dead zone taken off. An axis that
    /// moves is sent as both of its halves. A pad whose only axes are its d-pad sends `DPad`.
    PadMoved {
        pad: PadId,
        control: PadControl,
        amount: f32,
    },
    PadBattery {
        pad: PadId,
        low: bool,
    },
    /// The window gained or lost the focus.
    Focus(bool),
    /// The local time, at launch and whenever the minute changes.
    Clock(TimeOfDay),
    /// The date and time for saves and file names, as `2026-12-25 20:15`. Sent with `Clock`.
    Date(String),
    /// The date alone, as a script sets it.
    Day(Date),
    /// What the machine lets the console do.
    Powers(Vec<Power>),
    /// How many displays there are.
    Displays(u8),
    /// A script holds or lets go of a button, which is already mapped.
    ScriptButton {
        seat: CouchSeat,
        button: Button,
        down: bool,
    },
    /// A script leans a stick; both go from -1 to 1.
    ScriptStick {
        seat: CouchSeat,
        x: f32,
        y: f32,
    },
}

impl Event {
    pub fn phone_connected(pad: PadId) -> Self {
        Self::PadConnected { pad, model: "Phone".into(), known: true, hardware: Hardware::phone() }
    }
}
