//! A keyboard or a pad together with the bindings that it has now.

use super::device::Device;
use super::layout::Layout;
use crate::cartridge::{Button, Buttons, CouchSeat, Direction, Extra, ExtraPad, Stick, Ticks};
use crate::config::{Chord, Hotkey, PadControl, Source};

/// How long a chord that the game has is held to open the menu all the same.
const SLOW_MENU_AFTER: Ticks = Ticks::from_seconds(3);

/// A key or control that has just gone down.
#[derive(Default)]
pub struct Press {
    /// The hotkey that it completes.
    pub hotkey: Option<Hotkey>,
    /// Whether that hotkey began with the menu button.
    pub overrides_menu: bool,
}

#[derive(Default)]
pub struct MappedDevice {
    device: Device,
    layout: Layout,
    /// The hotkeys that were pressed and are still down.
    held_hotkeys: Vec<(Hotkey, Chord)>,
    slow_menu_held: Ticks,
}

impl MappedDevice {
    pub fn new(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub fn begin_tick(&mut self) {
        self.device.begin_tick();
    }

    /// Lets a tick pass, and says whether the slow way to the menu has now been held long enough.
    pub fn watch_slow_menu(&mut self) -> bool {
        let held = self.layout.slow_menu().iter().find(|chord| self.device.holds_all(chord));
        let Some(chord) = held.cloned() else {
            self.slow_menu_held = Ticks::ZERO;
            return false;
        };
        self.slow_menu_held.count_up();
        let is_time = self.slow_menu_held == SLOW_MENU_AFTER;
        if is_time {
            self.press_hotkey(Hotkey::Menu, chord);
        }
        is_time
    }

    pub fn release_all(&mut self) {
        self.device = Device::default();
        self.held_hotkeys.clear();
    }

    /// Notes that `source` is down or up.
    pub fn set(&mut self, source: Source, down: bool) -> Option<Press> {
        if !down {
            self.held_hotkeys.retain(|(_, chord)| !chord.0.contains(&source));
        }
        if !self.device.set(source, down) {
            return None;
        }
        self.device.note_chords(source, self.layout.mapping());
        let completed = self.layout.hotkeys().iter().filter(|(hotkey, chord)| {
            let ends_here = chord.0.last() == Some(&source);
            (ends_here || !hotkey.is_guarded() && chord.0.contains(&source))
                && self.device.holds_all(chord)
        });
        Some(match completed.max_by_key(|(_, chord)| chord.0.len()).cloned() {
            Some((hotkey, chord)) => self.press_hotkey(hotkey, chord),
            None => Press::default(),
        })
    }

    /// Notes how far a pad's control is pressed.
    pub fn lean(&mut self, control: PadControl, amount: f32, deadzone: f32) -> Option<Press> {
        let down = self.device.counts_as_down(control, amount, deadzone);
        self.device.lean(control, amount);
        self.set(Source::Pad(control), down)
    }

    /// Whether [`set`](Self::set) would undo a change that no tick has seen yet.
    pub fn set_would_undo(&self, source: Source, down: bool) -> bool {
        self.device.would_undo(source, down)
    }

    /// The same for [`lean`](Self::lean).
    pub fn lean_would_undo(&self, control: PadControl, amount: f32, deadzone: f32) -> bool {
        let down = self.device.counts_as_down(control, amount, deadzone);
        self.device.would_undo(Source::Pad(control), down)
    }

    pub fn swallow(&mut self, control: PadControl) {
        self.device.swallow(Source::Pad(control));
    }

    pub fn swallow_buttons(&mut self) {
        self.device.swallow_buttons(self.layout.mapping());
    }

    pub fn is_down(&self, source: Source) -> bool {
        self.device.holds(source)
    }

    /// The buttons that it holds for each seat.
    pub fn buttons(&self) -> [Buttons; CouchSeat::COUNT] {
        self.device.buttons(self.layout.mapping())
    }

    /// How far the axes that are bound to the directions lean.
    pub fn stick(&self, seat: CouchSeat, deadzone: f32) -> Stick {
        if self.device.is_at_rest() {
            return Stick::default();
        }
        stick_of(|direction| {
            let chords = self.layout.chords(seat, Button::from(direction)).iter();
            chords.filter_map(|chord| self.device.travel(chord, deadzone)).fold(0.0, f32::max)
        })
    }

    /// A key or button that is bound to a stick leans it all the way.
    pub fn extras(&self, seat: CouchSeat, deadzone: f32) -> ExtraPad {
        if self.device.is_at_rest() {
            return ExtraPad::default();
        }
        let chords = |extra: Extra| self.layout.chords(seat, extra).iter();
        let is_held = |&extra: &Extra| chords(extra).any(|chord| self.device.works(chord));
        let lean = |extra: Extra| {
            let pressed = |chord| f32::from(self.device.works(chord));
            let travel = |chord| self.device.travel(chord, deadzone).unwrap_or(pressed(chord));
            chords(extra).map(travel).fold(0.0, f32::max)
        };
        ExtraPad {
            held: Extra::BUTTONS.into_iter().filter(is_held).collect(),
            left: stick_of(|direction| lean(Extra::LeftStick(direction))),
            right: stick_of(|direction| lean(Extra::RightStick(direction))),
        }
    }

    pub fn holds(&self, hotkey: Hotkey) -> bool {
        self.held_hotkeys.iter().any(|(held, _)| *held == hotkey)
    }

    /// Uses up the parts of `chord`, and ends any hotkey that was made of some of them.
    fn press_hotkey(&mut self, hotkey: Hotkey, chord: Chord) -> Press {
        for &source in &chord.0 {
            self.device.swallow(source);
        }
        let held_menu = self.holds(Hotkey::Menu);
        self.held_hotkeys.retain(|(_, shorter)| !chord.includes(shorter));
        self.held_hotkeys.push((hotkey, chord));
        Press { hotkey: Some(hotkey), overrides_menu: held_menu && !self.holds(Hotkey::Menu) }
    }
}

/// `lean` says how far it leans in each direction, from 0 to 1.
fn stick_of(lean: impl Fn(Direction) -> f32) -> Stick {
    Stick::leaning(
        lean(Direction::Right) - lean(Direction::Left),
        lean(Direction::Down) - lean(Direction::Up),
    )
}
