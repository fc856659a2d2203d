//! Keeps the pads' motors running for as long as the game says so on every tick, and no longer.

use std::collections::BTreeMap;

use super::plan::Request;
use crate::cartridge::Vibration;
use crate::controls::PadId;

#[derive(Default)]
pub struct Motors {
    running: BTreeMap<PadId, Vibration>,
    wanted: BTreeMap<PadId, Vibration>,
}

impl Motors {
    pub fn run(&mut self, pad: PadId, vibration: Vibration) {
        self.wanted.insert(pad, vibration);
    }

    /// Asks for what has changed since the tick before.
    pub fn end_tick(&mut self, requests: &mut Vec<Request>) {
        let before = std::mem::replace(&mut self.running, std::mem::take(&mut self.wanted));
        for &pad in before.keys().filter(|pad| !self.running.contains_key(pad)) {
            requests.push(Request::Vibrate(pad, Vibration::default()));
        }
        for (&pad, &vibration) in &self.running {
            if before.get(&pad) != Some(&vibration) {
                requests.push(Request::Vibrate(pad, vibration));
            }
        }
    }
}
