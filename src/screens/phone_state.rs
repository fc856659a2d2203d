//! What the screens know of the phones' link, and can ask of it.

use crate::controls::PadId;
use crate::language::Message;

/// What a screen can ask about phones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhoneAction {
    /// Lets them join or sends them all away, without touching the config.
    Switch(bool),
    /// Puts the address with this index into the QR code.
    ShowAddress(usize),
    SendAway(PadId),
    /// Whether the files on offer may come.
    Answer(bool),
}

#[derive(Default)]
pub struct PhoneState {
    pub link: PhoneLink,
    /// Which of the addresses the QR code has, counting round.
    pub shown: usize,
    /// How often a phone has connected.
    pub arrivals: usize,
    /// The files that wait for an answer.
    pub delivery: Option<Delivery>,
}

#[derive(Clone, Default, PartialEq)]
pub enum PhoneLink {
    #[default]
    Off,
    /// It was asked for, and the front end has not answered yet.
    Starting,
    Open(Invitation),
    Failed(Message),
}

/// Where the console listens, and what lets a phone in.
#[derive(Clone, PartialEq)]
pub struct Invitation {
    /// Each with its port, the likeliest first.
    pub addresses: Vec<String>,
    pub secret: String,
    pub code: String,
    /// Whether only this computer can reach it.
    pub is_loopback: bool,
}

pub struct Delivery {
    pub sender: PadId,
    /// Each file's name, and its size in bytes.
    pub files: Vec<(String, u64)>,
}

impl PhoneState {
    pub fn is_on(&self) -> bool {
        self.link != PhoneLink::Off
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        match &self.link {
            PhoneLink::Open(invitation) => Some(invitation),
            _ => None,
        }
    }

    /// The address that is shown.
    pub fn address(&self) -> Option<&str> {
        let addresses = &self.invitation()?.addresses;
        Some(&addresses[self.shown.checked_rem(addresses.len())?])
    }

    /// What the QR code says. A browser sends no one what follows the `#`.
    pub fn url(&self) -> Option<String> {
        Some(format!("http://{}/#{}", self.address()?, self.invitation()?.secret))
    }
}
