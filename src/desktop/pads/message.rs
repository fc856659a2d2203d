//! What the thread that reads the pads reports.

use gilrs_core::FfDevice;

use crate::cartridge::Fault;
use crate::controls::{Event, Identity, PadId};

pub enum Message {
    Event(Event),
    Motors(PadId, FfDevice),
    /// A device that is no pad to play with, and why.
    Unusable(Identity, Fault),
    /// The name of a pad on SDL's ignore list.
    Hidden(String),
    Trouble(Fault),
}
