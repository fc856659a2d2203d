//! The four times of day.

use serde::Serialize;

use crate::cartridge::TimeOfDay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dawn,
    Day,
    Dusk,
    Night,
}

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "dawn" => Some(Self::Dawn),
            "day" => Some(Self::Day),
            "dusk" => Some(Self::Dusk),
            "night" => Some(Self::Night),
            _ => None,
        }
    }

    pub const fn at(time: TimeOfDay) -> Self {
        match time.hour() {
            5..8 => Self::Dawn,
            8..18 => Self::Day,
            18..21 => Self::Dusk,
            _ => Self::Night,
        }
    }
}
