//! The controls of a gamepad and their names.

use std::fmt;

use super::names::{is_named, unalias};
use crate::cartridge::{Button, Direction, Extra};

/// Something on a pad that can be pressed. Each half of an axis is a control of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PadControl {
    South,
    East,
    West,
    North,
    L1,
    R1,
    L2,
    R2,
    L3,
    R3,
    Select,
    Start,
    Mode,
    DPad(Direction),
    LeftStick(Direction),
    RightStick(Direction),
    /// A button that no database names, by its code: `Button 290`.
    Button(u32),
    /// Half of an axis that no database names: `Axis 3+`.
    Axis {
        code: u32,
        positive: bool,
    },
}

/// Other names that people use, gilrs's among them, and the name that each stands for.
const ALIASES: &str = "L L1|R R1|LB L1|RB R1|LT L2|RT R2|LeftShoulder L1|RightShoulder R1|\
    LeftTrigger L1|RightTrigger R1|LeftTrigger2 L2|RightTrigger2 R2|LeftThumb L3|RightThumb R3|\
    Back Select|Guide Mode";

impl PadControl {
    /// Every control that has a name.
    pub fn all() -> impl Iterator<Item = Self> {
        use PadControl::{East, L1, L2, L3, Mode, North, R1, R2, R3, Select, South, Start, West};
        let steering = [Self::DPad, Self::LeftStick, Self::RightStick];
        [South, East, West, North, L1, R1, L2, R2, L3, R3, Select, Start, Mode]
            .into_iter()
            .chain(steering.into_iter().flat_map(|control| Direction::ALL.map(control)))
    }

    /// The control of that name, in any letter case and with or without spaces.
    pub fn named(written: &str) -> Option<Self> {
        let written = unalias(written, ALIASES);
        if let Some(code) = written.strip_prefix("button") {
            return code.parse().ok().map(Self::Button);
        }
        if let Some(axis) = written.strip_prefix("axis") {
            let code = axis.strip_suffix(['+', '-'])?.parse().ok()?;
            return Some(Self::Axis { code, positive: axis.ends_with('+') });
        }
        Self::all().find(|control| is_named(&written.replace('-', ""), &control.to_string()))
    }

    /// Where `button` is on a standard pad.
    pub fn standard(button: Button) -> Self {
        match button {
            Button::Up => Self::DPad(Direction::Up),
            Button::Down => Self::DPad(Direction::Down),
            Button::Left => Self::DPad(Direction::Left),
            Button::Right => Self::DPad(Direction::Right),
            Button::A => Self::South,
            Button::B => Self::East,
            Button::X => Self::West,
            Button::Y => Self::North,
            Button::L => Self::L1,
            Button::R => Self::R1,
            Button::Start => Self::Start,
            Button::Select => Self::Select,
        }
    }

    /// The same for an extra.
    pub fn of_extra(extra: Extra) -> Self {
        match extra {
            Extra::L2 => Self::L2,
            Extra::R2 => Self::R2,
            Extra::L3 => Self::L3,
            Extra::R3 => Self::R3,
            Extra::LeftStick(direction) => Self::LeftStick(direction),
            Extra::RightStick(direction) => Self::RightStick(direction),
        }
    }

    /// Whether it is half of an axis, which may drift, rather than a button.
    pub fn is_axis(self) -> bool {
        matches!(self, Self::LeftStick(_) | Self::RightStick(_) | Self::Axis { .. })
    }
}

/// The name that the config takes.
impl fmt::Display for PadControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DPad(direction) => write!(formatter, "DPad{direction:?}"),
            Self::LeftStick(direction) => write!(formatter, "LeftStick{direction:?}"),
            Self::RightStick(direction) => write!(formatter, "RightStick{direction:?}"),
            Self::Button(code) => write!(formatter, "Button {code}"),
            Self::Axis { code, positive } => {
                write!(formatter, "Axis {code}{}", if *positive { '+' } else { '-' })
            }
            plain => write!(formatter, "{plain:?}"),
        }
    }
}
