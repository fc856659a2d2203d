//! What tells a device from others, as far as the system says.

use super::family::UsbId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// The system's name for it, which a database may replace with another.
    pub name: String,
    pub usb: Option<UsbId>,
    pub unit: Option<Unit>,
}

/// What tells a pad from others of its model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A serial number or a Bluetooth address.
    Serial(String),
    /// Where it is plugged in, which holds only until it is plugged in elsewhere.
    Port(String),
}

impl Unit {
    pub fn as_str(&self) -> &str {
        let (Self::Serial(text) | Self::Port(text)) = self;
        text
    }
}

impl Identity {
    /// The name for this one pad of `model`, if it can be told from the others.
    pub fn own_name(&self, model: &str) -> Option<String> {
        self.unit.as_ref().map(|unit| format!("{model} @ {}", unit.as_str()))
    }

    /// Its vendor and product, as `lsusb` prints them.
    pub fn usb_name(&self) -> Option<String> {
        self.usb.map(|(vendor, product)| format!("{vendor:04x}:{product:04x}"))
    }

    /// All that the config may call a pad of `model` by.
    pub fn names(&self, model: &str) -> Vec<String> {
        let as_in_sdl = self.usb.map(|(vendor, product)| format!("{vendor:#06x}/{product:#06x}"));
        let ids = [self.own_name(model), self.usb_name(), as_in_sdl].into_iter().flatten();
        [model.to_owned(), self.name.clone()].into_iter().chain(ids).collect()
    }
}
