//! The console's status, as scripts and `--trace` print it.

use serde::Serialize;

use crate::cartridge::{Button, CouchSeat, Status};
use crate::controls::Controls;
use crate::screens::{Cursor, ScreenId};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub tick: u64,
    pub screen: ScreenId,
    pub cartridge: Option<String>,
    pub message: Option<String>,
    pub seats: [SeatReport; CouchSeat::COUNT],
    pub game: Option<Status>,
    /// What the cursor is on, outside a game.
    pub cursor: Option<Cursor>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatReport {
    pad: Option<String>,
    connected: bool,
    held: Vec<Button>,
}

impl SeatReport {
    pub fn of(seat: CouchSeat, controls: &Controls) -> Self {
        let seated = controls.seats().get(seat);
        Self {
            pad: seated.map(|seated| seated.model.clone()),
            connected: seated.is_some_and(|seated| seated.connected),
            held: controls.held(seat).iter().collect(),
        }
    }
}
