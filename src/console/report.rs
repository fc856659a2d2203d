//! The console's status, as scripts and `--trace` print it.

use serde::Serialize;

use crate::cartridge::{Button, Seat, Status};
use crate::controls::Controls;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub tick: u64,
    pub screen: &'static str,
    pub cartridge: Option<String>,
    pub message: Option<String>,
    pub seats: [SeatReport; Seat::COUNT],
    pub game: Option<Status>,
    /// What the cursor is on, outside a game.
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatReport {
    pad: Option<String>,
    connected: bool,
    held: Vec<Button>,
}

impl SeatReport {
    pub fn of(seat: Seat, controls: &Controls) -> Self {
        let seated = controls.seats().get(seat);
        Self {
            pad: seated.map(|seated| seated.model.clone()),
            connected: seated.is_some_and(|seated| seated.connected),
            held: controls.held(seat).iter().collect(),
        }
    }
}
