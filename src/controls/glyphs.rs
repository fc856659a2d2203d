//! How each control looks on the device in a player's hands, as it is bound now. A control that
//! the pad lacks is never shown.

use std::collections::BTreeMap;

use super::device_set::DeviceSet;
use super::family::Family;
use super::reading::InputDevice;
use crate::cartridge::{Button, Control, CouchSeat, Direction, Glyph};
use crate::config::{Bindable, Chord, Hotkey, Key, PadControl, Source};
use crate::language::key_name;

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
        let buttons = match (control, device) {
            (_, InputDevice::Pad(seat)) if self.devices.pad_in(seat).is_none() => {
                return Glyph::on_a_standard_pad(control);
            }
            (Control::Button(button), _) => &[button][..],
            (Control::Dpad, _) => &[Button::Up, Button::Left, Button::Down, Button::Right],
            (Control::UpDown, _) => &[Button::Up, Button::Down],
            (Control::LeftRight, _) => &[Button::Left, Button::Right],
            (Control::Menu, InputDevice::Pad(_)) if self.has(device, Button::Select) => {
                &[Button::Select]
            }
            (Control::Menu, _) => return self.of_menu_hotkey(device),
            (Control::Typing | Control::Digits(..), InputDevice::Pad(_)) => return Glyph::Unbound,
            (Control::Typing, _) => return Glyph::Keys(vec!["A-Z".into()]),
            (Control::Digits(first, last), _) if first == last => {
                return Glyph::Keys(vec![first.to_string()]);
            }
            (Control::Digits(first, last), _) => {
                return Glyph::Keys(vec![format!("{first}-{last}")]);
            }
        };
        let chords: Vec<&Chord> =
            buttons.iter().filter_map(|&button| self.chord(device, button)).collect();
        let steers = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::DPad(_) | PadControl::LeftStick(_))])
        };
        let is_unnamed = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::Button(_) | PadControl::Axis { .. })])
        };
        match &chords[..] {
            [] => Glyph::Unbound,
            all if all.iter().all(is_unnamed) || (all.len() > 1 && all.iter().all(steers)) => {
                Glyph::on_a_standard_pad(control)
            }
            [only] => self.of_chord(device, only),
            several => {
                Glyph::Keys(several.iter().map(|chord| self.stored(device, chord)).collect())
            }
        }
    }

    /// What opens the menu even in a game that owns Select. A pad with no such button leaves it to
    /// the keyboard.
    pub fn of_menu_hotkey(&self, device: InputDevice) -> Glyph {
        match self.menu_chord(device) {
            Some(chord) => self.of_chord(device, &chord),
            None => Glyph::Keys(vec![self.name(device, Source::Key(Key::ESCAPE))]),
        }
    }

    /// The same in words.
    pub fn menu_hotkey_name(&self, device: InputDevice) -> String {
        let chord = self.menu_chord(device).unwrap_or(Source::Key(Key::ESCAPE).into());
        self.printed(device, &chord)
    }

    /// The first chord of a hotkey that can be pressed on that device.
    pub fn of_hotkey(&self, device: InputDevice, hotkey: Hotkey) -> Glyph {
        let chord = self.hotkey_chords(device, hotkey).into_iter().next();
        chord.map_or(Glyph::Unbound, |chord| self.of_chord(device, &chord))
    }

    /// The same in words.
    pub fn hotkey_name(&self, device: InputDevice, hotkey: Hotkey) -> Option<String> {
        self.hotkey_chords(device, hotkey).first().map(|chord| self.printed(device, chord))
    }

    pub fn of_chord(&self, device: InputDevice, chord: &Chord) -> Glyph {
        let face = |side| match self.family(device).brand() {
            Some(brand) => Glyph::Branded(brand, side),
            None => Glyph::Face(side),
        };
        match chord.0[..] {
            [Source::Pad(PadControl::South)] => face(Direction::Down),
            [Source::Pad(PadControl::East)] => face(Direction::Right),
            [Source::Pad(PadControl::West)] => face(Direction::Left),
            [Source::Pad(PadControl::North)] => face(Direction::Up),
            [Source::Key(_), ..] => Glyph::Keys(vec![self.stored(device, chord)]),
            [only] => Glyph::Named(self.name(device, only)),
            _ => Glyph::Chord(chord.0.iter().map(|&source| self.name(device, source)).collect()),
        }
    }

    /// What is printed on the keys or controls of a chord.
    pub fn printed(&self, device: InputDevice, chord: &Chord) -> String {
        let name = |&source: &Source| key_name(&self.name(device, source)).words();
        chord.0.iter().map(name).collect::<Vec<_>>().join("+")
    }

    /// The same in English. A glyph holds that, and is translated when it is drawn.
    fn stored(&self, device: InputDevice, chord: &Chord) -> String {
        chord.0.iter().map(|&source| self.name(device, source)).collect::<Vec<_>>().join("+")
    }

    /// The first chord of a button that can be pressed on that device.
    pub fn chord(&self, device: InputDevice, button: Button) -> Option<&'a Chord> {
        // While their own keys type text, a player reaches over to the arrows and Enter.
        let reaches_over =
            matches!(device, InputDevice::Keys(_)) && self.devices.is_entering_text();
        let others = CouchSeat::ALL.into_iter().filter(|_| reaches_over);
        let layout = self.devices.device(device)?.layout();
        let seats = std::iter::once(device.seat()).chain(others);
        let mut chords = seats.flat_map(|seat| layout.chords(seat, button));
        chords.find(|chord| self.can_press(device, chord))
    }

    fn has(&self, device: InputDevice, button: Button) -> bool {
        self.chord(device, button).is_some()
    }

    fn name(&self, device: InputDevice, source: Source) -> String {
        let arrow = |direction| ["↑", "↓", "←", "→"][direction as usize];
        match source {
            Source::Key(Key::UP) => arrow(Direction::Up).into(),
            Source::Key(Key::DOWN) => arrow(Direction::Down).into(),
            Source::Key(Key::LEFT) => arrow(Direction::Left).into(),
            Source::Key(Key::RIGHT) => arrow(Direction::Right).into(),
            Source::Key(Key::RETURN) => "Enter".into(),
            Source::Key(Key::BACKSPACE) => "Bksp".into(),
            Source::Key(Key::ESCAPE) => "Esc".into(),
            Source::Key(key) => self.key_caps.get(&key).cloned().unwrap_or_else(|| key.to_string()),
            Source::Pad(PadControl::DPad(direction)) => arrow(direction).into(),
            Source::Pad(PadControl::LeftStick(direction)) => format!("Stick{}", arrow(direction)),
            Source::Pad(PadControl::RightStick(direction)) => {
                format!("R-stick{}", arrow(direction))
            }
            Source::Pad(control) => {
                self.family(device).print(control).map_or_else(|| control.to_string(), String::from)
            }
        }
    }

    /// Select and Start come before Home, which the system or Steam may keep for itself.
    fn menu_chord(&self, device: InputDevice) -> Option<Chord> {
        match device {
            InputDevice::Keys(_) => None,
            InputDevice::Pad(seat) if self.devices.pad_in(seat).is_none() => {
                Some(Chord([PadControl::Select, PadControl::Start].map(Source::Pad).into()))
            }
            InputDevice::Pad(_) => self
                .hotkey_chords(device, Hotkey::Menu)
                .into_iter()
                .min_by_key(|chord| chord.0.len() == 1),
        }
    }

    /// Those that can be pressed, with each button that the guide was shown under its usual name.
    fn hotkey_chords(&self, device: InputDevice, hotkey: Hotkey) -> Vec<Chord> {
        let Some(layout) = self.devices.layout_of_hotkeys(device) else { return Vec::new() };
        let as_taught = |&source: &Source| {
            let chord = Chord::from(source);
            match layout.owner(&chord) {
                Some((_, Bindable::Button(button))) if chord.is_unnamed_button() => {
                    Source::Pad(PadControl::standard(button))
                }
                _ => source,
            }
        };
        let all = layout.hotkeys().iter();
        all.filter(|(known, chord)| *known == hotkey && self.can_press(device, chord))
            .map(|(_, chord)| Chord(chord.0.iter().map(as_taught).collect()))
            .collect()
    }

    /// Whether the device has all of `chord`.
    pub fn can_press(&self, device: InputDevice, chord: &Chord) -> bool {
        match device {
            InputDevice::Pad(seat) => self.devices.hardware(seat).is_none_or(|pad| pad.has(chord)),
            InputDevice::Keys(_) => true,
        }
    }

    fn family(&self, device: InputDevice) -> Family {
        self.devices.hardware(device.seat()).map_or(Family::Other, |pad| pad.family())
    }
}
