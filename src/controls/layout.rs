//! The bindings in force on one device just now: the config's, plus those that always work.

use super::hardware::Hardware;
use super::mode::Mode;
use crate::cartridge::{Button, CouchSeat, Direction, Extra, Extras};
use crate::config::{Bindable, Bindings, Chord, Config, Hotkey, Key, Mapping, PadControl, Source};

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
/// What the keys of a TV's remote do in menus, unless the config has another use for them.
const REMOTE_KEYS: [(&str, Button); 9] = [
    ("Remote OK", Button::A),
    ("Remote Back", Button::B),
    ("Remote Cancel", Button::B),
    ("Remote Rewind", Button::X),
    ("Remote Forward", Button::Y),
    ("Remote Previous", Button::L),
    ("Remote Next", Button::R),
    ("PageUp", Button::L),
    ("PageDown", Button::R),
];
/// Those that open the menu, where they do nothing else.
const REMOTE_MENU_KEYS: [&str; 7] = [
    "Menu",
    "Remote Menu",
    "Remote Home",
    "Remote Play",
    "Remote Stop",
    "Remote Back",
    "Remote Cancel",
];
const SELECT: Source = Source::Pad(PadControl::Select);
const START: Source = Source::Pad(PadControl::Start);

#[derive(Clone, Default)]
pub struct Layout {
    mapping: Mapping,
    hotkeys: Vec<(Hotkey, Chord)>,
    /// The chords that go to the game, and open the menu only when they are held for long.
    slow_menu: Vec<Chord>,
}

impl Layout {
    pub fn of_keyboard(bindings: &Bindings, mode: &Mode) -> Self {
        let mut layout = Self::of(bindings.keyboard(mode.cartridge.as_deref()), mode);
        for (key, button) in MENU_KEYS.into_iter().filter(|_| mode.menu || mode.text_entry) {
            let chord = Chord::from(Source::Key(key));
            let owner = layout.owner(&chord);
            if owner.is_none_or(|(_, bound)| bound != button.into()) {
                for chords in layout.mapping.values_mut() {
                    chords.retain(|other| *other != chord);
                }
                let seat = owner.map_or(CouchSeat::TWO, |(seat, _)| seat);
                layout.mapping.entry((seat, button.into())).or_default().push(chord);
            }
        }
        layout.add_hotkeys(bindings, mode, |source| {
            matches!(source, Source::Key(_)).then_some(source)
        });
        layout.hotkeys.push((Hotkey::Menu, Source::Key(Key::ESCAPE).into()));
        layout.offer_remote(mode);
        for extra in mode.game.usage.used.iter() {
            if let Some(key) = Key::standard(extra) {
                layout.offer_extra(Source::Key(key), CouchSeat::ONE, extra);
            }
        }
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

    /// A control that no table binds goes to the first of these that has a use for it: a menu, a
    /// game that needs it, the d-pad, a hotkey, and a game that can do without it.
    pub fn of_pad(
        bindings: &Bindings,
        mode: &Mode,
        model: &str,
        hardware: &Hardware,
        seat: CouchSeat,
    ) -> Self {
        let mut layout = Self::of(bindings.pad(mode.cartridge.as_deref(), model, seat), mode);
        if mode.menu {
            layout.offer_left_stick_as_dpad(seat);
            for (_, button) in MENU_KEYS {
                layout.offer(Source::Pad(PadControl::standard(button)), seat, button.into());
            }
        }
        layout.offer_extras(mode.game.usage.needed, seat);
        layout.offer_left_stick_as_dpad(seat);
        let taught = layout.clone();
        let stand_in = |source| taught.stand_in(source, seat);
        layout.add_hotkeys(bindings, mode, |source| {
            matches!(source, Source::Pad(_)).then(|| stand_in(source))
        });
        let both = [[SELECT, START], [SELECT, START].map(stand_in)].map(|it| Chord(it.into()));
        let own = layout.own_menu_button(&both, hardware, seat).filter(|_| mode.game.owns_select);
        layout.hotkeys.push((Hotkey::Menu, Source::Pad(PadControl::Mode).into()));
        match own {
            Some(button) => {
                layout.move_standard_chords(stand_in, button);
                layout.slow_menu = both.into();
            }
            None => {
                layout.hotkeys.extend(both.map(|chord| (Hotkey::Menu, chord)));
            }
        }
        layout.offer_extras(mode.game.usage.used, seat);
        layout
    }

    pub fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    pub fn hotkeys(&self) -> &[(Hotkey, Chord)] {
        &self.hotkeys
    }

    pub fn slow_menu(&self) -> &[Chord] {
        &self.slow_menu
    }

    pub fn chords(&self, seat: CouchSeat, bindable: impl Into<Bindable>) -> &[Chord] {
        self.mapping.get(&(seat, bindable.into())).map_or(&[], Vec::as_slice)
    }

    /// The seat, and what `chord` works for it.
    pub fn owner(&self, chord: &Chord) -> Option<(CouchSeat, Bindable)> {
        self.mapping.iter().find(|(_, chords)| chords.contains(chord)).map(|(owner, _)| *owner)
    }

    /// Whether `chord`, in any order, works a button or a hotkey.
    pub fn binds(&self, chord: &Chord) -> bool {
        let mut all = self.mapping.values().flatten().chain(self.hotkeys.iter().map(|(_, it)| it));
        all.any(|bound| bound.includes(chord) && chord.includes(bound))
    }

    /// The config's bindings, less those of the extras that the game has no use for.
    fn of(mut mapping: Mapping, mode: &Mode) -> Self {
        mapping.retain(|(_, bindable), _| match *bindable {
            Bindable::Button(_) => true,
            Bindable::Extra(extra) => mode.game.usage.used.contains(extra),
        });
        Self { mapping, ..Self::default() }
    }

    /// Binds a key or control that has no other use.
    fn offer(&mut self, source: Source, seat: CouchSeat, bindable: Bindable) {
        let chord = source.into();
        if !self.binds(&chord) {
            self.mapping.entry((seat, bindable)).or_default().push(chord);
        }
    }

    /// The same, for an extra that no table binds.
    fn offer_extra(&mut self, source: Source, seat: CouchSeat, extra: Extra) {
        if !self.mapping.contains_key(&(seat, extra.into())) {
            self.offer(source, seat, extra.into());
        }
    }

    /// A remote steers with the arrows, so its other keys are for their seat. OK also works in a game.
    fn offer_remote(&mut self, mode: &Mode) {
        let seat =
            self.owner(&Source::Key(Key::UP).into()).map_or(CouchSeat::TWO, |(seat, _)| seat);
        for (name, button) in REMOTE_KEYS {
            let applies = mode.menu || button == Button::A && !self.chords(seat, button).is_empty();
            if let Some(key) = Key::named(name).filter(|_| applies) {
                self.offer(Source::Key(key), seat, button.into());
            }
        }
        for key in REMOTE_MENU_KEYS.into_iter().filter_map(Key::named) {
            let chord = Source::Key(key).into();
            if !self.binds(&chord) {
                self.hotkeys.push((Hotkey::Menu, chord));
            }
        }
    }

    fn offer_extras(&mut self, extras: Extras, seat: CouchSeat) {
        for extra in extras.iter() {
            self.offer_extra(Source::Pad(PadControl::of_extra(extra)), seat, extra);
        }
    }

    fn offer_left_stick_as_dpad(&mut self, seat: CouchSeat) {
        for direction in Direction::ALL {
            let button = Button::from(direction);
            self.offer(Source::Pad(PadControl::LeftStick(direction)), seat, button.into());
        }
    }

    /// On a pad that no database names, "Select" is whatever the guide was shown for Select.
    fn stand_in(&self, source: Source, seat: CouchSeat) -> Source {
        let is_there = |&button: &Button| Source::Pad(PadControl::standard(button)) == source;
        let button = Button::ALL.into_iter().find(is_there);
        let mut bound = button.into_iter().flat_map(|button| self.chords(seat, button));
        bound.find(|chord| chord.is_unnamed_button()).map_or(source, |chord| chord.0[0])
    }

    /// Adds the hotkeys that `own` finds on this device, unless the game has taken their chord.
    fn add_hotkeys(
        &mut self,
        bindings: &Bindings,
        mode: &Mode,
        own: impl Fn(Source) -> Option<Source>,
    ) {
        for (hotkey, chord) in bindings.hotkeys() {
            let hastens = matches!(hotkey, Hotkey::FastForward | Hotkey::ToggleFastForward);
            let gives_way = hotkey.is_guarded()
                && Config::built_in().bindings.chords_of(hotkey).contains(chord)
                && chord.0.last().is_some_and(|&last| self.is_part_of_a_button(last));
            let applies = !gives_way && (mode.game.fast_forwards || !hastens);
            let chord = chord.0.iter().map(|&source| own(source)).collect::<Option<_>>().map(Chord);
            if let Some(chord) = chord.filter(|chord| applies && self.owner(chord).is_none()) {
                self.hotkeys.push((hotkey, chord));
            }
        }
    }

    fn is_part_of_a_button(&self, source: Source) -> bool {
        let buttons = self.mapping.iter().filter(|((_, it), _)| matches!(it, Bindable::Button(_)));
        buttons.flat_map(|(_, chords)| chords).any(|chord| chord.0.contains(&source))
    }

    /// The one control of this pad that the config gives to the menu in place of Select with Start.
    fn own_menu_button(
        &self,
        select_and_start: &[Chord],
        hardware: &Hardware,
        seat: CouchSeat,
    ) -> Option<Source> {
        let menu = self.hotkeys.iter().filter(|(hotkey, _)| *hotkey == Hotkey::Menu);
        let mut chords = menu.map(|(_, chord)| chord);
        if chords.clone().any(|chord| select_and_start.iter().any(|both| chord.includes(both))) {
            return None;
        }
        // A button that goes by its number is that of a pad whose A does too.
        let is_taught = self.chords(seat, Button::A).iter().any(Chord::is_unnamed_button);
        let is_own = |chord: &&Chord| {
            chord.0.len() == 1 && hardware.has(chord) && (is_taught || !chord.is_unnamed_button())
        };
        chords.find(is_own).map(|chord| chord.0[0])
    }

    /// Has the default chords begin with `button` in place of Select, which is the game's.
    fn move_standard_chords(&mut self, stand_in: impl Fn(Source) -> Source, button: Source) {
        let standard = Config::built_in().bindings.hotkeys().map(|(_, chord)| chord);
        for chord in standard.filter(|chord| chord.0[0] == SELECT) {
            let chord = Chord(chord.0.iter().map(|&source| stand_in(source)).collect());
            for (_, bound) in self.hotkeys.iter_mut().filter(|(_, bound)| *bound == chord) {
                bound.0[0] = button;
            }
        }
        self.hotkeys.retain(|(_, chord)| chord.0[..] != [button, button]);
    }
}
