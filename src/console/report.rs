//! The console's status, as scripts and `--trace` print it.

use serde::Serialize;

use crate::cartridge::{Button, CouchSeat, Status};
use crate::screens::{Couch, Cursor, ScreenId};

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
    pub phones: Option<PhonesReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PhonesReport {
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatReport {
    pad: Option<String>,
    connected: bool,
    held: Vec<Button>,
    player: Option<String>,
}

impl SeatReport {
    pub fn of(seat: CouchSeat, Couch { controls, sign_ins, .. }: Couch) -> Self {
        let seated = controls.seats().get(seat);
        Self {
            pad: seated.map(|seated| seated.model.clone()),
            connected: seated.is_some_and(|seated| seated.connected),
            held: controls.held(seat).iter().collect(),
            player: sign_ins.at(seat).map(|profile| profile.name.clone()),
        }
    }
}
