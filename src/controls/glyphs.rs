//! How each control looks on the device in a player's hands, as it is bound now.

use super::{Controls, Hands};
use crate::cartridge::{Button, Control, Direction, Glyph, Seat};
use crate::config::{Chord, Hotkey, Key, PadControl, Source};

impl Controls {
    /// The device that `seat` used last; or, for no seat, the one that anybody did.
    pub fn hands(&self, seat: Option<Seat>) -> Hands {
        let unused = || match seat {
            Some(seat) if self.seats.get(seat).is_some() => Hands::Pad(seat),
            Some(seat) if self.has_keys(seat) => Hands::Keys(seat),
            Some(seat) => Hands::Pad(seat),
            None if !self.pads.is_empty() => Hands::Pad(Seat::ONE),
            None => Hands::Keys(if self.mode.menu { Seat::TWO } else { Seat::ONE }),
        };
        self.recent
            .iter()
            .rfind(|hands| seat.is_none_or(|seat| hands.seat() == seat))
            .copied()
            .unwrap_or_else(unused)
    }

    pub fn glyph(&self, hands: Hands, control: Control) -> Glyph {
        let buttons = match control {
            Control::Button(button) => &[button][..],
            Control::Dpad => &[Button::Up, Button::Left, Button::Down, Button::Right],
            Control::UpDown => &[Button::Up, Button::Down],
            Control::LeftRight => &[Button::Left, Button::Right],
            Control::Menu if matches!(hands, Hands::Keys(_)) => {
                return Glyph::Keys(vec!["Esc".into()]);
            }
            Control::Menu => &[Button::Select],
            Control::Typing if matches!(hands, Hands::Keys(_)) => {
                return Glyph::Keys(vec!["A-Z".into()]);
            }
            Control::Digits(first, last) if matches!(hands, Hands::Keys(_)) => {
                let keys =
                    if first == last { first.to_string() } else { format!("{first}-{last}") };
                return Glyph::Keys(vec![keys]);
            }
            Control::Typing | Control::Digits(..) => return Glyph::Unbound,
        };
        let chords: Vec<&Chord> =
            buttons.iter().filter_map(|&button| self.chord(hands, button)).collect();
        let steers = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::DPad(_) | PadControl::LeftStick(_))])
        };
        let unnamed = |chord: &&Chord| {
            matches!(chord.0[..], [Source::Pad(PadControl::Button(_) | PadControl::Axis { .. })])
        };
        match (hands, &chords[..]) {
            (Hands::Pad(seat), _) if self.pad_in(seat).is_none() => {
                Glyph::on_a_standard_pad(control)
            }
            (_, []) => Glyph::Unbound,
            (Hands::Pad(_), all)
                if all.iter().all(unnamed) || (all.len() > 1 && all.iter().all(steers)) =>
            {
                Glyph::on_a_standard_pad(control)
            }
            (_, [only]) => self.chord_glyph(only),
            (_, several) => Glyph::Keys(several.iter().map(|chord| self.printed(chord)).collect()),
        }
    }

    /// The first chord of a hotkey on that device.
    pub fn hotkey_glyph(&self, hands: Hands, hotkey: Hotkey) -> Glyph {
        self.hotkey_chord(hands, hotkey).map_or(Glyph::Unbound, |chord| self.chord_glyph(chord))
    }

    /// The same in words.
    pub fn hotkey_name(&self, hands: Hands, hotkey: Hotkey) -> Option<String> {
        self.hotkey_chord(hands, hotkey).map(|chord| self.printed(chord))
    }

    fn hotkey_chord(&self, hands: Hands, hotkey: Hotkey) -> Option<&Chord> {
        let unit =
            if let Hands::Pad(seat) = hands { &self.pad_in(seat)?.unit } else { &self.keyboard };
        unit.layout.hotkeys.iter().find(|(known, _)| *known == hotkey).map(|(_, chord)| chord)
    }

    pub fn chord_glyph(&self, chord: &Chord) -> Glyph {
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

    fn chord(&self, hands: Hands, button: Button) -> Option<&Chord> {
        match hands {
            Hands::Pad(seat) => {
                self.pad_in(seat)?.unit.layout.mapping.get(&(seat, button))?.first()
            }
            Hands::Keys(seat) => {
                // While their own keys type text, a player reaches over to the arrows and Enter.
                let others = Seat::ALL.into_iter().filter(|_| self.mode.text_entry);
                let mut sets = std::iter::once(seat).chain(others);
                sets.find_map(|seat| self.keyboard.layout.mapping.get(&(seat, button))?.first())
            }
        }
    }
}
