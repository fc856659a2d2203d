//! A keyboard or a pad together with the bindings that it has now.

use super::device::Device;
use super::layout::Layout;
use crate::cartridge::{Buttons, CouchSeat, Stick};
use crate::config::{Hotkey, PadControl, Source};

/// A key or control that has just gone down.
pub struct Press {
    /// The hotkey that it completes.
    pub hotkey: Option<Hotkey>,
}

#[derive(Default)]
pub struct MappedDevice {
    device: Device,
    layout: Layout,
}

impl MappedDevice {
    pub fn new(layout: Layout) -> Self {
        Self { device: Device::default(), layout }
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

    pub fn release_all(&mut self) {
        self.device = Device::default();
    }

    /// Notes that `source` is down or up.
    pub fn set(&mut self, source: Source, down: bool) -> Option<Press> {
        let Layout { mapping, hotkeys } = &self.layout;
        let is_press = self.device.set(source, down);
        is_press.then(|| Press { hotkey: self.device.complete(source, mapping, hotkeys) })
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
        self.device.swallow_buttons(&self.layout.mapping);
    }

    /// The buttons that it holds for each seat.
    pub fn buttons(&self) -> [Buttons; CouchSeat::COUNT] {
        self.device.buttons(&self.layout.mapping)
    }

    pub fn stick(&self, seat: CouchSeat, deadzone: f32) -> Stick {
        self.device.stick(&self.layout.mapping, seat, deadzone)
    }

    pub fn holds(&self, hotkey: Hotkey) -> bool {
        let mut chords = self.layout.hotkeys.iter();
        chords.any(|(known, chord)| *known == hotkey && self.device.holds_all(chord))
    }
}
