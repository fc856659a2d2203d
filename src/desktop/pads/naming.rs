//! Turns the codes that a pad sends into the controls that the config names.

use std::collections::{BTreeMap, BTreeSet};

use super::description::{Description, Part};
use super::line::{Input, Line, Role};
use crate::cartridge::Direction::{self, Down, Left, Right, Up};
use crate::cartridge::text;
use crate::config::PadControl;

/// The buttons that some pads press along with their analogue triggers: `BTN_TL2` and `BTN_TR2`.
const TRIGGER_TWINS: [(u32, PadControl); 2] = [(0x138, PadControl::L2), (0x139, PadControl::R2)];

/// The axis of the d-pad that `direction` lies on.
pub const fn dpad_axis(direction: Direction) -> Role {
    match direction {
        Left | Right => Role::Halves(PadControl::DPad(Left), PadControl::DPad(Right)),
        Up | Down => Role::Halves(PadControl::DPad(Up), PadControl::DPad(Down)),
    }
}

/// A control is pressed as its part goes from one value to another. A button goes from 0 to 1, and
/// an axis from -1, which is left or up, to 1.
#[derive(Clone, Copy, Debug)]
struct Binding {
    part: Part,
    from: f32,
    to: f32,
    control: PadControl,
}

impl Binding {
    fn of(part: Part, from: f32, to: f32, role: Role) -> Vec<Self> {
        let middle = from.midpoint(to);
        match (role, part) {
            (Role::Whole(control), _) | (Role::Halves(_, control), Part::Button(_)) => {
                vec![Self { part, from, to, control }]
            }
            (Role::Halves(low, high), Part::Axis(_)) => vec![
                Self { part, from: middle, to: from, control: low },
                Self { part, from: middle, to, control: high },
            ],
        }
    }

    /// All of the part's travel counts.
    fn of_whole(part: Part, role: Role) -> Vec<Self> {
        Self::of(part, if matches!(part, Part::Axis(_)) { -1.0 } else { 0.0 }, 1.0, role)
    }

    /// Those for the parts that the pad has.
    fn of_line(line: &Line, pad: &Description) -> Vec<Self> {
        let bind = |&(input, role): &(Input, Role)| {
            Some(match input {
                Input::Button(index) => Self::of_whole(*pad.buttons.get(index)?, role),
                Input::Axis { index, from, to } => Self::of(*pad.axes.get(index)?, from, to, role),
                Input::Hat { index, direction } => {
                    let axis = 2 * index + usize::from(matches!(direction, Up | Down));
                    let end = if matches!(direction, Up | Left) { -1.0 } else { 1.0 };
                    Self::of(*pad.hat_axes.get(axis)?, 0.0, end, role)
                }
            })
        };
        line.roles.iter().filter_map(bind).flatten().collect()
    }

    fn amount(&self, value: f32) -> f32 {
        ((value - self.from) / (self.to - self.from)).clamp(0.0, 1.0).abs()
    }
}

/// The names of one pad and its parts, and how far each is pressed.
#[derive(Clone)]
pub struct Naming {
    model: String,
    /// Whether the names can be relied on.
    known: bool,
    bindings: Vec<Binding>,
    /// Of the parts that have moved.
    values: BTreeMap<Part, f32>,
}

impl Naming {
    /// The names that a line of a database gives.
    pub fn of_line(line: &Line, pad: &Description) -> Self {
        let model = if ["", "*"].contains(&line.name.as_str()) { &pad.name } else { &line.name };
        Self::new(model, true, Binding::of_line(line, pad))
    }

    /// The names as gilrs gives them: one to each part, and for all of its travel.
    pub fn of_parts(model: &str, known: bool, roles: BTreeMap<Part, Role>) -> Self {
        let has = |control| roles.values().any(|role| *role == Role::Whole(control));
        let is_only_steering = |role: &Role| match role {
            Role::Whole(control) => !matches!(control, PadControl::DPad(_)),
            Role::Halves(control, _) => matches!(control, PadControl::LeftStick(_)),
        };
        let stick_is_dpad = !known && roles.values().all(is_only_steering);
        let bindings = roles.iter().flat_map(|(&part, &role)| match (part, role) {
            // Of two directions that are halves of one axis, gilrs keeps one, for all of it.
            (Part::Axis(_), Role::Whole(PadControl::DPad(direction)))
                if !has(PadControl::DPad(direction.opposite())) =>
            {
                Binding::of_whole(part, dpad_axis(direction))
            }
            // Of two buttons that make an axis, it does not say which is which.
            (Part::Button(_), Role::Halves(..)) => Vec::new(),
            (_, Role::Halves(PadControl::LeftStick(direction), _)) if stick_is_dpad => {
                Binding::of_whole(part, dpad_axis(direction))
            }
            _ => Binding::of_whole(part, role),
        });
        Self::new(model, known, bindings.collect())
    }

    /// Lets `line` say what the parts do that it speaks of.
    pub fn correct(&mut self, line: &Line, pad: &Description) {
        let better = Binding::of_line(line, pad);
        self.bindings.retain(|old| better.iter().all(|new| new.part != old.part));
        self.bindings.extend(better);
    }

    pub fn model(&self) -> &str {
        &self.model
    }

    pub fn is_known(&self) -> bool {
        self.known
    }

    /// The controls that have a name.
    pub fn named(&self) -> BTreeSet<PadControl> {
        self.bindings.iter().map(|binding| binding.control).collect()
    }

    /// The value at which `axis` presses nothing.
    pub fn neutral(&self, axis: Part) -> f32 {
        self.bindings_of(axis).first().map_or(0.0, |binding| binding.from)
    }

    /// How far each control is pressed that `part` works, now that it is at `value`. What is let go
    /// comes first, so that both halves of an axis are never held.
    pub fn follow(&mut self, part: Part, value: f32) -> Vec<(PadControl, f32)> {
        self.values.insert(part, value);
        let with_others = |own: Binding| {
            let others = self.bindings.iter().filter(|other| other.control == own.control);
            let amounts = others.filter_map(|it| Some(it.amount(*self.values.get(&it.part)?)));
            (own.control, amounts.fold(own.amount(value), f32::max))
        };
        let mut controls = Vec::from_iter(self.bindings_of(part).into_iter().map(with_others));
        controls.sort_by(|a, b| a.1.total_cmp(&b.1));
        controls
    }

    fn new(model: &str, known: bool, bindings: Vec<Binding>) -> Self {
        Self { model: text::printable(model.trim()), known, bindings, values: BTreeMap::new() }
    }

    fn bindings_of(&self, part: Part) -> Vec<Binding> {
        let named = Vec::from_iter(self.bindings.iter().filter(|it| it.part == part).copied());
        match self.unnamed(part).filter(|_| named.is_empty()) {
            Some(role) => Binding::of_whole(part, role),
            None => named,
        }
    }

    fn unnamed(&self, part: Part) -> Option<Role> {
        let is_named = |control| self.bindings.iter().any(|binding| binding.control == control);
        let code = part.number();
        match part {
            Part::Button(_) => {
                let is_twin = TRIGGER_TWINS.iter().any(|&(twin, of)| twin == code && is_named(of));
                (!is_twin).then_some(Role::Whole(PadControl::Button(code)))
            }
            // An axis that a database leaves out is wired to nothing, or is a sensor.
            Part::Axis(_) => (!self.known).then_some(Role::Halves(
                PadControl::Axis { code, positive: false },
                PadControl::Axis { code, positive: true },
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PadControl::{DPad, L2, LeftStick, R2, South};
    use super::*;

    const STICK: Role = Role::Halves(LeftStick(Left), LeftStick(Right));

    fn naming<const N: usize>(known: bool, roles: [(Part, Role); N]) -> Naming {
        Naming::of_parts("", known, roles.into())
    }

    /// Of a pad with two buttons, two axes and a hat.
    fn of_line(fields: &str) -> Naming {
        let pad = Description {
            buttons: vec![Part::Button(288), Part::Button(289)],
            axes: vec![Part::Axis(0), Part::Axis(1)],
            hat_axes: vec![Part::Axis(16), Part::Axis(17)],
            ..Description::default()
        };
        let line = Line::parse(&format!("03000000091200000100000010010000,Pad,{fields}"));
        Naming::of_line(&line.unwrap(), &pad)
    }

    #[test]
    fn a_dpad_mapped_as_half_axes_presses_both_ways_and_rests_in_the_middle() {
        let built_in = naming(true, [(Part::Axis(1), Role::Whole(DPad(Up)))]);
        for mut pad in [built_in, of_line("dpup:-a1,dpdown:+a1")] {
            assert_eq!(pad.follow(Part::Axis(1), -1.0), [(DPad(Down), 0.0), (DPad(Up), 1.0)]);
            assert_eq!(pad.follow(Part::Axis(1), 1.0), [(DPad(Up), 0.0), (DPad(Down), 1.0)]);
            assert_eq!(pad.follow(Part::Axis(1), 0.0), [(DPad(Up), 0.0), (DPad(Down), 0.0)]);
        }
    }

    #[test]
    fn a_line_can_invert_a_stick_or_a_trigger_and_turn_a_hat() {
        let mut pad = of_line("leftx:a0~,lefttrigger:a1~,dpup:h0.2,start:b9");
        assert_eq!(pad.follow(Part::Axis(0), 0.5)[1], (LeftStick(Left), 0.5));
        assert_eq!(pad.neutral(Part::Axis(1)), 1.0);
        assert_eq!(pad.follow(Part::Axis(1), -1.0), [(L2, 1.0)]);
        assert_eq!(pad.follow(Part::Axis(16), 1.0), [(DPad(Up), 1.0)]);
        assert!(!pad.named().contains(&PadControl::Start), "the pad has no tenth button");
    }

    #[test]
    fn two_triggers_can_share_an_axis_and_two_buttons_a_control() {
        let mut pad = of_line("lefttrigger:+a0,righttrigger:-a0,a:b0,a:b1");
        assert_eq!(pad.follow(Part::Axis(0), -1.0), [(L2, 0.0), (R2, 1.0)]);
        pad.follow(Part::Button(288), 1.0);
        assert_eq!(pad.follow(Part::Button(289), 0.0), [(South, 1.0)]);
    }

    #[test]
    fn on_windows_a_button_is_not_the_axis_of_the_same_number() {
        let xbox = Description {
            buttons: vec![Part::Button(0), Part::Button(u32::MAX)],
            axes: vec![Part::Axis(1 << 16)],
            ..Description::default()
        };
        let [button, left, stick] = [0, u32::MAX, 1 << 16].map(|code| xbox.part(code).unwrap());
        let roles = [(button, Role::Whole(South)), (left, Role::Whole(DPad(Left))), (stick, STICK)];
        let mut pad = naming(true, roles);
        assert_eq!(pad.follow(button, 1.0), [(South, 1.0)]);
        assert_eq!(pad.follow(left, 0.0), [(DPad(Left), 0.0)]);
        assert_eq!(pad.follow(stick, 1.0)[1], (LeftStick(Right), 1.0));
    }

    #[test]
    fn the_stick_of_an_unknown_pad_is_its_dpad_unless_it_has_another() {
        let stick = (Part::Axis(0), STICK);
        let hat = (Part::Axis(16), dpad_axis(Left));
        assert_eq!(naming(false, [stick]).follow(stick.0, 1.0)[1], (DPad(Right), 1.0));
        assert_eq!(naming(false, [stick, hat]).follow(stick.0, 1.0)[1], (LeftStick(Right), 1.0));
    }

    #[test]
    fn a_trigger_that_is_also_a_button_counts_once() {
        let mut pad = naming(true, [(Part::Axis(2), Role::Whole(L2))]);
        assert_eq!(pad.follow(Part::Axis(2), 0.0), [(L2, 0.5)]);
        assert_eq!(pad.follow(Part::Button(0x138), 1.0), []);
    }

    #[test]
    fn parts_without_a_name_go_by_their_code() {
        let mut pad = naming(false, []);
        assert_eq!(pad.follow(Part::Button(290), 1.0), [(PadControl::Button(290), 1.0)]);
        assert_eq!(pad.follow(Part::Axis(3), 1.0)[1].0.to_string(), "Axis 3+");
    }
}
