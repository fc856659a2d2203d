//! One pad that is plugged in: from what the system reports to what the console hears.

use std::collections::BTreeMap;
use std::time::SystemTime;

use gilrs_core::{AxisInfo, EventType, Gamepad, PowerInfo};

use super::description::{Description, Part};
use super::naming::Naming;
use super::probe::Probe;
use super::rest::Rest;
use crate::controls::{Event, Family, Hardware, Identity, PadId};

/// A battery is low from this many percent down.
const LOW_BATTERY: u8 = 15;

pub struct Connected {
    /// It outlives a fresh start of gilrs.
    id: PadId,
    description: Description,
    identity: Identity,
    naming: Naming,
    /// With when each axis last moved.
    rests: BTreeMap<Part, (Rest, SystemTime)>,
    low_battery: bool,
}

impl Connected {
    pub fn new(
        id: PadId,
        gamepad: &Gamepad,
        identity: Identity,
        naming: Naming,
        probe: &Probe,
    ) -> Self {
        let rest = |&code: &gilrs_core::EvCode| {
            let axis = Part::Axis(code.into_u32());
            let found = leaning(*probe.axes.get(&axis.number())?, gamepad.axis_info(code)?);
            let rest = Rest::new(naming.neutral(axis), found, naming.is_known());
            Some((axis, (rest, SystemTime::now())))
        };
        let rests = gamepad.axes().iter().filter_map(rest).collect();
        let description = Description::of(gamepad);
        Self { id, description, identity, naming, rests, low_battery: false }
    }

    pub fn id(&self) -> PadId {
        self.id
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// The event that tells the console of it.
    pub fn connection(&self) -> Event {
        let model = self.naming.model().to_owned();
        let known = self.naming.is_known();
        // Where the buttons of an unknown pad lie is not known, whatever it is called.
        let family = if known { Family::of(&model, self.identity.usb) } else { Family::Other };
        let hardware = Hardware::new(family, self.naming.named()).with(self.identity.clone());
        Event::PadConnected { pad: self.id, model, known, hardware }
    }

    /// What the console should hear of `event`.
    pub fn follow(&mut self, gamepad: &Gamepad, event: gilrs_core::Event) -> Vec<Event> {
        let (part, value) = match event.event {
            EventType::ButtonPressed(code) => (Part::Button(code.into_u32()), 1.0),
            EventType::ButtonReleased(code) => (Part::Button(code.into_u32()), 0.0),
            EventType::AxisValueChanged(raw, code) => {
                let Some(info) = gamepad.axis_info(code) else { return Vec::new() };
                let axis = Part::Axis(code.into_u32());
                (axis, self.without_rest(axis, leaning(raw, info), event.time))
            }
            _ => return Vec::new(),
        };
        let controls = self.naming.follow(part, value).into_iter();
        controls
            .map(|(control, amount)| Event::PadMoved { pad: self.id, control, amount })
            .collect()
    }

    /// News of the battery, if there is any.
    pub fn watch_battery(&mut self, gamepad: &Gamepad) -> Option<Event> {
        let low = matches!(gamepad.power_info(), PowerInfo::Discharging(..=LOW_BATTERY));
        let has_changed = std::mem::replace(&mut self.low_battery, low) != low;
        has_changed.then_some(Event::PadBattery { pad: self.id, low })
    }

    fn without_rest(&mut self, axis: Part, value: f32, time: SystemTime) -> f32 {
        if self.description.hat_axes.contains(&axis) {
            return value;
        }
        let guess = || Rest::guessed(self.naming.neutral(axis), value, self.naming.is_known());
        let (rest, moved) = self.rests.entry(axis).or_insert_with(|| (guess(), time));
        let still = time.duration_since(std::mem::replace(moved, time)).unwrap_or_default();
        rest.follow(value, still)
    }
}

/// From -1 to 1. Where two values share the middle, as 127 and 128 do, both are 0.
fn leaning(raw: i32, &AxisInfo { min, max, .. }: &AxisInfo) -> f32 {
    let middle = f64::from(min).midpoint(max.into());
    let reach = (f64::from(max) - middle).trunc();
    let offset = f64::from(raw) - middle;
    let share = if reach >= 1.0 { offset.trunc() / reach } else { 2.0 * offset };
    share.clamp(-1.0, 1.0) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_of_any_range_reaches_both_ends_and_the_middle() {
        let lean = |min, max, raw| leaning(raw, &AxisInfo { min, max, deadzone: None });
        assert_eq!([0, 127, 128, 255].map(|raw| lean(0, 255, raw)), [-1.0, 0.0, 0.0, 1.0]);
        assert_eq!([-1, 0, 1].map(|raw| lean(-1, 1, raw)), [-1.0, 0.0, 1.0]);
        assert_eq!([0, 1].map(|raw| lean(0, 1, raw)), [-1.0, 1.0]);
        let widest = [i32::MIN, 0, i32::MAX].map(|raw| lean(i32::MIN, i32::MAX, raw));
        assert_eq!(widest, [-1.0, 0.0, 1.0]);
        assert_eq!(lean(0, 0, 0), 0.0);
    }
}
