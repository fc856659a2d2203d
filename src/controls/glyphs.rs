//! How each control looks on the device in a player's device, as it is bound now.

use std::collections::BTreeMap;

use super::device_set::DeviceSet;
use super::reading::InputDevice;
use crate::cartridge::{Button, Control, CouchSeat, Direction, Glyph};
use crate::config::{Chord, Hotkey, Key, PadControl, Source};

#[derive(Clone, Copy)]
pub struct Glyphs<'a> {
    devices: &'a DeviceSet,
    /// What is printed on the keys, where that is not their name in the config.
    key_caps: &'a BTreeMap<Key, String>,
}

impl<'a> Glyphs<'a> {
    pub(super) fn new(devices: &'a DeviceSet, key_caps: &'a BTreeMap<Key, String>) -> Self {
        Self { devices, key_caps }
    }

    pub fn of(&self, device: InputDevice, control: Control) -> Glyph {
        let buttons = match control {
            Control::Button(button) => &[button][..],
            Control::Dpad => &[Button::Up, Button::Left, Button::Down, Button::Right],
            Control::UpDown => &[Button::Up, Button::Down],
            Control::LeftRight => &[Button::Left, Button::Right],
            Control::Menu if matches!(device, InputDevice::Keys(_)) => {
                return Glyph::Keys(vec!["Esc".into()]);
            }
            Control::Menu => &[Button::Select],
            Control::Typing if matches!(device, InputDevice::Keys(_)) => {
                return Glyph::Keys(vec!["A-Z".into()]);
            }
            Control::Digits(first, last) if matches!(device, InputDevice::Keys(_)) => {
                let keys =
                    if first == last { first.to_string() } else { format!("{first}-{last}") };
                return Glyph::Keys(vec![keys]);
            }
            Control::Typing | Control::Digits(..) => return Glyph::Unbound,
        };
        let chords: Vec<&Chord> =
            buttons.iter().filter_map(|&button| self.chord(device, button)).collect();
        let steers = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::DPad(_) | PadControl::LeftStick(_))])
        };
        let unnamed = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::Button(_) | PadControl::Axis { .. })])
        };
        match (device, &chords[..]) {
            (InputDevice::Pad(seat), _) if self.devices.pad_in(seat).is_none() => {
                Glyph::on_a_standard_pad(control)
            }
            (_, []) => Glyph::Unbound,
            (InputDevice::Pad(_), all)
                if all.iter().all(unnamed) || (all.len() > 1 && all.iter().all(steers)) =>
            {
                Glyph::on_a_standard_pad(control)
            }
            (_, [only]) => self.of_chord(only),
            (_, several) => Glyph::Keys(several.iter().map(|chord| self.printed(chord)).collect()),
        }
    }

    /// The first chord of a hotkey on that device.
    pub fn of_hotkey(&self, device: InputDevice, hotkey: Hotkey) -> Glyph {
        self.hotkey_chord(device, hotkey).map_or(Glyph::Unbound, |chord| self.of_chord(chord))
    }

    /// The same in words.
    pub fn hotkey_name(&self, device: InputDevice, hotkey: Hotkey) -> Option<String> {
        self.hotkey_chord(device, hotkey).map(|chord| self.printed(chord))
    }

    fn hotkey_chord(&self, device: InputDevice, hotkey: Hotkey) -> Option<&Chord> {
        let mapped = match device {
            InputDevice::Pad(seat) => self.devices.pad_in(seat)?,
            InputDevice::Keys(_) => self.devices.keyboard(),
        };
        mapped.layout().hotkeys.iter().find(|(known, _)| *known == hotkey).map(|(_, chord)| chord)
    }

    pub fn of_chord(&self, chord: &Chord) -> Glyph {
        match chord.0[..] {
            [Source::Pad(PadControl::South)] => Glyph::Face(Direction::Down),
            [Source::Pad(PadControl::East)] => Glyph::Face(Direction::Right),
            [Source::Pad(PadControl::West)] => Glyph::Face(Direction::Left),
            [Source::Pad(PadControl::North)] => Glyph::Face(Direction::Up),
            [Source::Key(_), ..] => Glyph::Keys(vec![self.printed(chord)]),
            _ => Glyph::Named(self.printed(chord)),
        }
    }

    /// What is printed on the keys or controls of a chord.
    pub fn printed(&self, chord: &Chord) -> String {
        let arrow = |direction| ["↑", "↓", "←", "→"][direction as usize];
        let name = |source: &Source| match *source {
            Source::Key(Key::UP) => arrow(Direction::Up).into(),
            Source::Key(Key::DOWN) => arrow(Direction::Down).into(),
            Source::Key(Key::LEFT) => arrow(Direction::Left).into(),
            Source::Key(Key::RIGHT) => arrow(Direction::Right).into(),
            Source::Key(Key::RETURN) => "Enter".into(),
            Source::Key(Key::BACKSPACE) => "Bksp".into(),
            Source::Key(key) => self.key_caps.get(&key).cloned().unwrap_or_else(|| key.to_string()),
            Source::Pad(PadControl::DPad(direction)) => arrow(direction).into(),
            Source::Pad(PadControl::LeftStick(direction)) => format!("Stick{}", arrow(direction)),
            Source::Pad(PadControl::RightStick(direction)) => {
                format!("R-stick{}", arrow(direction))
            }
            Source::Pad(named @ (PadControl::Start | PadControl::Select)) => {
                named.to_string().to_uppercase()
            }
            Source::Pad(control) => control.to_string(),
        };
        chord.0.iter().map(name).collect::<Vec<_>>().join("+")
    }

    fn chord(&self, device: InputDevice, button: Button) -> Option<&Chord> {
        match device {
            InputDevice::Pad(seat) => {
                self.devices.pad_in(seat)?.layout().mapping.get(&(seat, button))?.first()
            }
            InputDevice::Keys(seat) => {
                // While their own keys type text, a player reaches over to the arrows and Enter.
                let others = CouchSeat::ALL.into_iter().filter(|_| self.devices.is_entering_text());
                let mut sets = std::iter::once(seat).chain(others);
                sets.find_map(|seat| {
                    self.devices.keyboard().layout().mapping.get(&(seat, button))?.first()
                })
            }
        }
    }
}
