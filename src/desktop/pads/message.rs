//! What the thread that reads the pads reports.

use super::motors::Motors;
use crate::cartridge::Fault;
use crate::controls::{Event, PadId};

pub enum Message {
    Event(Event),
    Motors(PadId, Motors),
    Trouble(Fault),
}
