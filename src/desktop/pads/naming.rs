//! Turns the codes that a pad sends into the controls that the config names.

use std::collections::BTreeMap;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

use crate::cartridge::Direction::{self, Down, Left, Right, Up};
use crate::cartridge::text;
use crate::config::PadControl;
use crate::controls::{Event, Family, Hardware, PadId};

const BUTTONS: [(Button, PadControl); 17] = [
    (Button::South, PadControl::South),
    (Button::East, PadControl::East),
    (Button::West, PadControl::West),
    (Button::North, PadControl::North),
    (Button::LeftTrigger, PadControl::L1),
    (Button::RightTrigger, PadControl::R1),
    (Button::LeftTrigger2, PadControl::L2),
    (Button::RightTrigger2, PadControl::R2),
    (Button::LeftThumb, PadControl::L3),
    (Button::RightThumb, PadControl::R3),
    (Button::Select, PadControl::Select),
    (Button::Start, PadControl::Start),
    (Button::Mode, PadControl::Mode),
    (Button::DPadUp, PadControl::DPad(Up)),
    (Button::DPadDown, PadControl::DPad(Down)),
    (Button::DPadLeft, PadControl::DPad(Left)),
    (Button::DPadRight, PadControl::DPad(Right)),
];

const AXES: [(Axis, Role); 6] = [
    (Axis::LeftStickX, Role::Halves(PadControl::LeftStick(Left), PadControl::LeftStick(Right))),
    (Axis::LeftStickY, Role::Halves(PadControl::LeftStick(Up), PadControl::LeftStick(Down))),
    (Axis::RightStickX, Role::Halves(PadControl::RightStick(Left), PadControl::RightStick(Right))),
    (Axis::RightStickY, Role::Halves(PadControl::RightStick(Up), PadControl::RightStick(Down))),
    (Axis::DPadX, Role::dpad(Left)),
    (Axis::DPadY, Role::dpad(Up)),
];

/// The buttons that some pads press along with their analogue triggers: `BTN_TL2` and `BTN_TR2`.
const TRIGGER_TWINS: [(u32, PadControl); 2] = [(0x138, PadControl::L2), (0x139, PadControl::R2)];

/// One thing on a pad, as the system numbers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Button(u32),
    Axis(u32),
}

impl Part {
    fn of(pad: &Gamepad, code: Code) -> Self {
        // The upper half tells buttons from axes, in a way that differs between systems.
        let number = code.into_u32() & 0xFFFF;
        if pad.deadzone(code).is_some() { Self::Axis(number) } else { Self::Button(number) }
    }

    /// What moved in `event`, and to where: 0 or 1 for a button, and for an axis from -1, which is
    /// left or up, to 1. This undoes whichever mapping gilrs has applied.
    pub fn moved(pad: &Gamepad, event: EventType) -> Option<(Self, f32)> {
        match event {
            EventType::ButtonChanged(_, amount, code) => Some(match Self::of(pad, code) {
                axis @ Self::Axis(_) => (axis, amount * 2.0 - 1.0),
                button => (button, amount),
            }),
            EventType::AxisChanged(axis, value, code) => {
                let part = Self::of(pad, code);
                let is_upright = matches!(axis, Axis::LeftStickY | Axis::RightStickY | Axis::DPadY);
                Some((
                    part,
                    if is_upright && matches!(part, Self::Axis(_)) { -value } else { value },
                ))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// A button, or a trigger that rests at one end of its axis.
    Whole(PadControl),
    /// An axis that rests in the middle: its negative half and its positive half.
    Halves(PadControl, PadControl),
}

impl Role {
    /// The axis of the d-pad that `direction` lies on.
    const fn dpad(direction: Direction) -> Self {
        match direction {
            Left | Right => Self::Halves(PadControl::DPad(Left), PadControl::DPad(Right)),
            Up | Down => Self::Halves(PadControl::DPad(Up), PadControl::DPad(Down)),
        }
    }
}

/// The names of one pad and its parts.
pub struct Naming {
    model: String,
    family: Family,
    /// Whether the names can be relied on.
    known: bool,
    roles: BTreeMap<Part, Role>,
}

impl Naming {
    /// The names that the mapping of `pad` gives.
    pub fn of(pad: &Gamepad) -> Self {
        let buttons =
            BUTTONS.map(|(button, control)| (pad.button_code(button), Role::Whole(control)));
        let axes = AXES.map(|(axis, role)| (pad.axis_code(axis), role));
        let mapped = buttons.into_iter().chain(axes);
        let roles = mapped.filter_map(|(code, role)| Some((Part::of(pad, code?), role))).collect();
        // Linux numbers the buttons of a pad that it has no driver for as if it knew them.
        let is_named_by_system =
            !cfg!(target_os = "linux") && pad.button_code(Button::South).is_some();
        let known = pad.mapping_source() == MappingSource::SdlMappings || is_named_by_system;
        let model = text::printable(pad.name().trim());
        // Where the buttons of an unknown pad lie is not known, whatever it is called.
        let id = pad.vendor_id().zip(pad.product_id());
        let family = if known { Family::of(&model, id) } else { Family::Other };
        Self { family, ..Self::mended(model, known, roles) }
    }

    pub fn is_known(&self) -> bool {
        self.known
    }

    /// The event that tells the console of this pad.
    pub fn connection(&self, pad: PadId) -> Event {
        let controls = self.roles.values().flat_map(|role| match *role {
            Role::Whole(control) => [control; 2],
            Role::Halves(low, high) => [low, high],
        });
        let hardware = Hardware::new(self.family, controls.collect());
        Event::PadConnected { pad, model: self.model.clone(), known: self.known, hardware }
    }

    fn mended(model: String, known: bool, mut roles: BTreeMap<Part, Role>) -> Self {
        let mapped: Vec<Role> = roles.values().copied().collect();
        let is_only_steering = |role: &Role| match role {
            Role::Whole(control) => !matches!(control, PadControl::DPad(_)),
            Role::Halves(control, _) => matches!(control, PadControl::LeftStick(_)),
        };
        let stick_is_dpad = !known && mapped.iter().all(is_only_steering);
        for (part, role) in &mut roles {
            match (part, *role) {
                // Of two directions that are halves of one axis, gilrs keeps one, for all of it.
                (Part::Axis(_), Role::Whole(PadControl::DPad(direction)))
                    if !mapped.contains(&Role::Whole(PadControl::DPad(direction.opposite()))) =>
                {
                    *role = Role::dpad(direction);
                }
                (_, Role::Halves(PadControl::LeftStick(direction), _)) if stick_is_dpad => {
                    *role = Role::dpad(direction);
                }
                _ => {}
            }
        }
        Self { model, family: Family::Other, known, roles }
    }

    /// How far each control is pressed that `part` works, now that it is at `value`.
    pub fn controls(&self, part: Part, value: f32) -> Vec<(PadControl, f32)> {
        match (self.roles.get(&part).copied().or_else(|| self.unnamed(part)), part) {
            (None, _) => Vec::new(),
            (Some(Role::Whole(control)), Part::Button(_)) => vec![(control, value)],
            (Some(Role::Whole(control)), Part::Axis(_)) => vec![(control, (value + 1.0) / 2.0)],
            // The half that is let go comes first, so that both are never held.
            (Some(Role::Halves(low, high)), _) if value < 0.0 => vec![(high, 0.0), (low, -value)],
            (Some(Role::Halves(low, high)), _) => vec![(low, 0.0), (high, value.abs())],
        }
    }

    fn unnamed(&self, part: Part) -> Option<Role> {
        let is_named = |control| self.roles.values().any(|role| *role == Role::Whole(control));
        match part {
            Part::Button(code) => {
                let is_twin = TRIGGER_TWINS.iter().any(|&(twin, of)| twin == code && is_named(of));
                (!is_twin).then_some(Role::Whole(PadControl::Button(code)))
            }
            // An axis that a database leaves out is wired to nothing, or is a sensor.
            Part::Axis(code) => (!self.known).then_some(Role::Halves(
                PadControl::Axis { code, positive: false },
                PadControl::Axis { code, positive: true },
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PadControl::{DPad, L2, LeftStick};
    use super::*;

    fn naming<const N: usize>(known: bool, roles: [(Part, Role); N]) -> Naming {
        Naming::mended(String::new(), known, roles.into())
    }

    #[test]
    fn a_dpad_mapped_as_half_axes_presses_both_ways_and_rests_in_the_middle() {
        let pad = naming(true, [(Part::Axis(1), Role::Whole(DPad(Up)))]);
        assert_eq!(pad.controls(Part::Axis(1), -1.0), [(DPad(Down), 0.0), (DPad(Up), 1.0)]);
        assert_eq!(pad.controls(Part::Axis(1), 1.0), [(DPad(Up), 0.0), (DPad(Down), 1.0)]);
        assert_eq!(pad.controls(Part::Axis(1), 0.0), [(DPad(Up), 0.0), (DPad(Down), 0.0)]);
    }

    #[test]
    fn the_stick_of_an_unknown_pad_is_its_dpad_unless_it_has_another() {
        let stick = (Part::Axis(0), AXES[0].1);
        let hat = (Part::Axis(16), Role::dpad(Left));
        assert_eq!(naming(false, [stick]).controls(stick.0, 1.0)[1], (DPad(Right), 1.0));
        assert_eq!(naming(false, [stick, hat]).controls(stick.0, 1.0)[1], (LeftStick(Right), 1.0));
    }

    #[test]
    fn a_trigger_that_is_also_a_button_counts_once() {
        let pad = naming(true, [(Part::Axis(2), Role::Whole(L2))]);
        assert_eq!(pad.controls(Part::Axis(2), 0.0), [(L2, 0.5)]);
        assert_eq!(pad.controls(Part::Button(0x138), 1.0), []);
    }

    #[test]
    fn parts_without_a_name_go_by_their_code() {
        let pad = naming(false, []);
        assert_eq!(pad.controls(Part::Button(290), 1.0), [(PadControl::Button(290), 1.0)]);
        assert_eq!(pad.controls(Part::Axis(3), 1.0)[1].0.to_string(), "Axis 3+");
    }
}
