//! A pad that is plugged in, whether it has a seat or not.

use super::event::PadId;
use super::hardware::Hardware;
use super::mapped::MappedDevice;
use super::seats::Seated;

pub struct Gamepad {
    pub device: MappedDevice,
    pub model: String,
    pub known: bool,
    pub hardware: Hardware,
    pub low_battery: bool,
    /// Whether the config has it take no part.
    pub is_ignored: bool,
}

impl Gamepad {
    pub fn new(model: String, known: bool, hardware: Hardware) -> Self {
        let device = MappedDevice::default();
        Self { device, model, known, hardware, low_battery: false, is_ignored: false }
    }

    /// All that the config may call it by.
    pub fn names(&self) -> Vec<String> {
        self.hardware.identity().names(&self.model)
    }

    /// The widest name for it that none of `others` has.
    pub fn name_apart_from(&self, others: &[&Self]) -> Option<String> {
        let identity = self.hardware.identity();
        let names = [Some(self.model.clone()), identity.usb_name(), identity.own_name(&self.model)];
        names.into_iter().flatten().find(|name| others.iter().all(|it| !it.names().contains(name)))
    }

    /// As a seat remembers it.
    pub fn seated(&self, pad: PadId) -> Seated {
        Seated {
            pad,
            model: self.model.clone(),
            unit: self.hardware.identity().unit.clone(),
            connected: true,
            low_battery: self.low_battery,
        }
    }
}
