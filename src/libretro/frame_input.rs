//! All that reaches a core from the players during one frame.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Button, Extra, Input, Pad, Seat, Stick, Stylus};

/// The console's buttons in the order of libretro's numbers. Both go by position, but a RetroPad
/// has Nintendo's names: its B is South and its A is East. [`Extra::BUTTONS`] follow them.
pub const RETROPAD: [Button; 12] = {
    use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
    [A, X, Select, Start, Up, Down, Left, Right, B, Y, L, R]
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameInput {
    pub pads: [Joypad; Seat::COUNT],
    pub stylus: Option<Stylus>,
    /// Whether the machine's reset button is pressed before the frame.
    pub reset: bool,
}

impl FrameInput {
    pub fn of(input: &Input) -> Self {
        Self { pads: input.pads.map(Joypad::of), stylus: input.stylus, reset: input.reset }
    }
}

/// One RetroPad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joypad {
    /// A bit for each button, by its libretro number.
    pub buttons: u16,
    /// The left and the right.
    pub sticks: [Stick; 2],
}

impl Joypad {
    /// A stick that steers the d-pad, as a script's does, is the left stick too.
    fn of(pad: Pad) -> Self {
        let buttons = RETROPAD.map(|button| pad.holds(button));
        let extras = Extra::BUTTONS.map(|extra| pad.extra.held.contains(extra));
        let bits = buttons.into_iter().chain(extras).zip(0..);
        Self {
            buttons: bits.map(|(down, id)| u16::from(down) << id).sum(),
            sticks: [pad.extra.left.or(pad.stick), pad.extra.right],
        }
    }
}
