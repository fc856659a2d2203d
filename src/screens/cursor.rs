//! What the status calls screens and cursors. Scripts rely on these names, so they never change.

use std::fmt;

use serde::Serialize;

use crate::cartridge::{Button, CouchSeat};
use crate::config::Bindable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenId {
    Shelf,
    Setup,
    Game,
    Pause,
    Menu,
    Quit,
    Help,
    Files,
    Discs,
    Slots,
    EarlierSaves,
    Offer,
    Seats,
    SignIn,
    Name,
    Controls,
    Guide,
    Confirm,
    Settings,
    Looks,
    Records,
    Find,
    Search,
    Wall,
    Letters,
    More,
    Versions,
    System,
    Core,
    Hidden,
    Cheats,
    CoreOptions,
    Phones,
    Delivery,
    Who,
    WhoseGame,
    Parents,
    Code,
    ChildrensGames,
    TimeUp,
    SwitchOff,
    Cups,
    Player,
}

/// What a cursor is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// A fixed row of a menu, by its permanent name.
    Row(&'static str),
    /// A cartridge's id, a file's or a player's name, or the title that an option was declared with.
    Named(String),
    /// Counting from 1.
    Disc(usize),
    Slot(u8),
    Seat(CouchSeat),
    /// A row of a list of saves, counting from 1.
    Save(usize),
    /// The button that the guide asks for.
    Asked(Button),
    /// The button that is being remapped.
    Binding(Bindable),
    KeysOf(CouchSeat),
    PadIn(CouchSeat),
    OnlyIn {
        title: String,
    },
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(name) => formatter.write_str(name),
            Self::Named(name) => formatter.write_str(name),
            Self::Disc(number) => write!(formatter, "Disc {number}"),
            Self::Slot(number) => write!(formatter, "Slot {number}"),
            Self::Seat(seat) => write!(formatter, "Seat {seat}"),
            Self::Save(number) => write!(formatter, "Save {number}"),
            Self::Asked(button) => formatter.write_str(button.name()),
            Self::Binding(Bindable::Button(button)) => write!(formatter, "{button:?}"),
            Self::Binding(extra) => formatter.write_str(extra.name()),
            Self::KeysOf(seat) => write!(formatter, "For: keys of player {seat}"),
            Self::PadIn(seat) => write!(formatter, "For: the pad in seat {seat}"),
            Self::OnlyIn { title } => write!(formatter, "In: {title} only"),
        }
    }
}

impl Serialize for Cursor {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
