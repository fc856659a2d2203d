//! The bindings in force on one device just now: the config's, plus those that always work.

use crate::cartridge::{Button, CouchSeat, Direction};
use crate::config::{Bindings, Chord, Hotkey, Key, Mapping, PadControl, Source};

/// The keys that work every menu, whatever the config says.
const MENU_KEYS: [(Key, Button); 7] = [
    (Key::UP, Button::Up),
    (Key::DOWN, Button::Down),
    (Key::LEFT, Button::Left),
    (Key::RIGHT, Button::Right),
    (Key::RETURN, Button::A),
    (Key::KEYPAD_ENTER, Button::A),
    (Key::BACKSPACE, Button::B),
];

/// What the devices are steering.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// The cartridge whose own bindings apply.
    pub cartridge: Option<String>,
    pub menu: bool,
    pub text_entry: bool,
}

#[derive(Default)]
pub struct Layout {
    pub mapping: Mapping,
    pub hotkeys: Vec<(Hotkey, Chord)>,
}

impl Layout {
    pub fn of_keyboard(bindings: &Bindings, mode: &Mode) -> Self {
        let mut layout =
            Self { mapping: bindings.keyboard(mode.cartridge.as_deref()), hotkeys: Vec::new() };
        for (key, button) in MENU_KEYS.into_iter().filter(|_| mode.menu || mode.text_entry) {
            let chord = Chord::from(Source::Key(key));
            let (seat, bound) = layout.owner(&chord).unwrap_or((CouchSeat::TWO, Button::Select));
            if bound != button {
                for chords in layout.mapping.values_mut() {
                    chords.retain(|other| *other != chord);
                }
                layout.mapping.entry((seat, button)).or_default().push(chord);
            }
        }
        layout.add_hotkeys(bindings, |source| matches!(source, Source::Key(_)).then_some(source));
        layout.hotkeys.push((Hotkey::Menu, Source::Key(Key::ESCAPE).into()));
        if mode.text_entry {
            let is_silent =
                |chord: &Chord| !matches!(chord.0[..], [Source::Key(key)] if key.makes_text());
            for chords in layout.mapping.values_mut() {
                chords.retain(is_silent);
            }
            layout.hotkeys.retain(|(_, chord)| is_silent(chord));
        }
        layout
    }

    pub fn of_pad(bindings: &Bindings, mode: &Mode, model: &str, seat: CouchSeat) -> Self {
        let mut layout = Self {
            mapping: bindings.pad(mode.cartridge.as_deref(), model, seat),
            hotkeys: Vec::new(),
        };
        for direction in Direction::ALL {
            layout.offer(PadControl::LeftStick(direction), seat, direction.into());
        }
        for (_, button) in MENU_KEYS.into_iter().filter(|_| mode.menu) {
            layout.offer(PadControl::standard(button), seat, button);
        }
        // On a pad that no database names, "Select" is whatever the guide was shown for Select.
        let mapping = layout.mapping.clone();
        let stand_in = |source: Source| {
            let Source::Pad(control) = source else { return None };
            let button =
                Button::ALL.into_iter().find(|&button| PadControl::standard(button) == control);
            let mut bound =
                button.and_then(|button| mapping.get(&(seat, button))).into_iter().flatten();
            let unnamed =
                bound.find(|chord| matches!(chord.0[..], [Source::Pad(PadControl::Button(_))]));
            Some(unnamed.map_or(source, |chord| chord.0[0]))
        };
        layout.add_hotkeys(bindings, stand_in);
        let both = [PadControl::Select, PadControl::Start].map(Source::Pad);
        let always = [
            vec![Source::Pad(PadControl::Mode)],
            both.into(),
            both.into_iter().filter_map(stand_in).collect(),
        ];
        layout.hotkeys.extend(always.map(|sources| (Hotkey::Menu, Chord(sources))));
        layout
    }

    /// The seat and button that `chord` works.
    pub fn owner(&self, chord: &Chord) -> Option<(CouchSeat, Button)> {
        self.mapping.iter().find(|(_, chords)| chords.contains(chord)).map(|(owner, _)| *owner)
    }

    /// Binds a control that has no other use.
    fn offer(&mut self, control: PadControl, seat: CouchSeat, button: Button) {
        let chord = Source::Pad(control).into();
        if self.owner(&chord).is_none() {
            self.mapping.entry((seat, button)).or_default().push(chord);
        }
    }

    /// Adds the hotkeys that `own` finds on this device, unless a button has taken their chord.
    fn add_hotkeys(&mut self, bindings: &Bindings, own: impl Fn(Source) -> Option<Source>) {
        for (hotkey, chord) in bindings.hotkeys() {
            let chord = chord.0.iter().map(|&source| own(source)).collect::<Option<_>>().map(Chord);
            if let Some(chord) = chord.filter(|chord| self.owner(chord).is_none()) {
                self.hotkeys.push((hotkey, chord));
            }
        }
    }
}
