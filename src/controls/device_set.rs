//! The keyboard, the pads and a script's stand-ins for them: what each holds, and who has which.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::event::PadId;
use super::gamepad::Gamepad;
use super::hardware::Hardware;
use super::layout::Layout;
use super::mapped::{MappedDevice, Press};
use super::mode::Mode;
use super::reading::{Happening, InputDevice};
use super::seats::Seats;
use crate::cartridge::{Button, Buttons, CouchSeat, ExtraPad, Pad, Stick, text};
use crate::config::{
    Bindable, Bindings, Chord, Config, Devices, Hotkey, Key, Model, PadControl, Scope, Source,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// Some desktops never give it, and pads must work there too.
    NeverHad,
    Has,
    Lost,
}

pub struct DeviceSet {
    bindings: Bindings,
    deadzone: f32,
    mode: Mode,
    focus: Focus,
    keyboard: MappedDevice,
    pads: BTreeMap<PadId, Gamepad>,
    /// A script's buttons, as a standard pad in each seat that no config applies to.
    scripted: [MappedDevice; CouchSeat::COUNT],
    seats: Seats,
    /// The devices in the order of their last use.
    recent: Vec<InputDevice>,
    /// What has happened during this tick.
    happenings: Vec<Happening>,
}

impl DeviceSet {
    pub fn new() -> Self {
        let standard = &Config::built_in().bindings;
        let scripted = |seat| {
            MappedDevice::new(Layout::of_pad(
                standard,
                &Mode::default(),
                "",
                &Hardware::default(),
                seat,
            ))
        };
        Self {
            bindings: Bindings::default(),
            deadzone: 0.0,
            mode: Mode::default(),
            focus: Focus::NeverHad,
            keyboard: MappedDevice::default(),
            pads: BTreeMap::new(),
            scripted: CouchSeat::ALL.map(scripted),
            seats: Seats::default(),
            recent: Vec::new(),
            happenings: Vec::new(),
        }
    }

    pub fn configure(&mut self, bindings: &Bindings, deadzone: f32) {
        self.bindings = bindings.clone();
        self.deadzone = deadzone;
        self.lay_out();
        let ignored = self.pads().filter(|(_, pad)| pad.is_ignored);
        for seat in Vec::from_iter(ignored.filter_map(|(id, _)| self.seats.of(id))) {
            self.vacate(seat);
        }
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if self.mode != mode {
            self.mode = mode;
            self.lay_out();
        }
    }

    pub fn is_entering_text(&self) -> bool {
        self.mode.text_entry
    }

    pub fn has_lost_focus(&self) -> bool {
        self.focus == Focus::Lost
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn pads(&self) -> impl Iterator<Item = (PadId, &Gamepad)> {
        self.pads.iter().map(|(id, pad)| (*id, pad))
    }

    pub fn keyboard(&self) -> &MappedDevice {
        &self.keyboard
    }

    /// The pad that is plugged in and sits in `seat`.
    pub fn pad_in(&self, seat: CouchSeat) -> Option<&MappedDevice> {
        let seated = self.seats.get(seat).filter(|seated| seated.connected)?;
        self.pads.get(&seated.pad).map(|pad| &pad.device)
    }

    /// The layout that `device` has while the game is played under the bindings of `cartridge`.
    pub fn layout_in_game(&self, device: InputDevice, cartridge: Option<&str>) -> Layout {
        let cartridge = cartridge.map(String::from);
        let mode = Mode { cartridge, game: self.mode.game.clone(), ..Mode::default() };
        let InputDevice::Pad(seat) = device else {
            return Layout::of_keyboard(&self.bindings, &mode);
        };
        let model = self.seats.get(seat).map_or("", |seated| &seated.model);
        let hardware = self.hardware(seat).cloned().unwrap_or_default();
        let pad = self.seats.get(seat).map(|seated| seated.pad);
        let bindings = pad.map_or(&self.bindings, |pad| bindings_of(pad, &self.bindings));
        Layout::of_pad(bindings, &mode, model, &hardware, seat)
    }

    /// The layout that says which hotkeys `device` has in the game, also from within a menu.
    pub fn layout_of_hotkeys(&self, device: InputDevice) -> Option<Cow<'_, Layout>> {
        let present = self.device(device)?.layout();
        Some(if self.mode.menu {
            Cow::Owned(self.layout_in_game(device, self.mode.game.id.as_deref()))
        } else {
            Cow::Borrowed(present)
        })
    }

    /// Whether `chord` works a button or an extra in this game, or a button in the config's plain table.
    pub fn works_the_game(&self, device: InputDevice, chord: &Chord) -> bool {
        let plain = match device {
            InputDevice::Keys(_) => self.bindings.keyboard(None),
            InputDevice::Pad(seat) => self.bindings.pad(None, "", seat),
        };
        let owner = self.layout_in_game(device, self.mode.game.id.as_deref()).owner(chord);
        let is_needed = owner.is_some_and(|(_, bindable)| match bindable {
            Bindable::Button(_) => true,
            Bindable::Extra(extra) => self.mode.game.usage.needed.contains(extra),
        });
        is_needed || plain.values().flatten().any(|bound| bound == chord)
    }

    pub fn device(&self, device: InputDevice) -> Option<&MappedDevice> {
        match device {
            InputDevice::Keys(_) => Some(&self.keyboard),
            InputDevice::Pad(seat) => self.pad_in(seat),
        }
    }

    /// What the pad in `seat` is like.
    pub fn hardware(&self, seat: CouchSeat) -> Option<&Hardware> {
        let seated = self.seats.get(seat).filter(|seated| seated.connected)?;
        self.pads.get(&seated.pad).map(|pad| &pad.hardware)
    }

    /// Whether the keyboard has a set for `seat`.
    pub fn has_keys(&self, seat: CouchSeat) -> bool {
        self.keyboard.layout().mapping().contains_key(&(seat, Button::A.into()))
    }

    /// Whether `seat` has a pad, or someone has used its keys.
    pub fn is_occupied(&self, seat: CouchSeat) -> bool {
        self.pad_in(seat).is_some() || self.recent.contains(&InputDevice::Keys(seat))
    }

    /// The device that `seat` used last; or, for no seat, the one that anybody did.
    pub fn last_used(&self, seat: Option<CouchSeat>) -> InputDevice {
        let used = self.recent.iter().rfind(|device| seat.is_none_or(|seat| device.seat() == seat));
        match (used, seat) {
            (Some(device), _) => *device,
            (None, Some(seat)) if self.seats.get(seat).is_none() && self.has_keys(seat) => {
                InputDevice::Keys(seat)
            }
            (None, Some(seat)) => InputDevice::Pad(seat),
            (None, None) if self.pads.values().any(|pad| !pad.is_ignored) => {
                InputDevice::Pad(CouchSeat::ONE)
            }
            (None, None) => InputDevice::Keys(self.usual_key_set()),
        }
    }

    /// The models that only work through their table in the config, plugged in or not.
    pub fn unknown_models(&self) -> Vec<Model> {
        let plugged_in = |known: bool| {
            let pads = self.pads.values().filter(move |pad| pad.known == known);
            pads.map(|pad| Model::from(pad.model.as_str()))
        };
        let taught = self.bindings.taught_models().cloned();
        let absent = taught.filter(|model| plugged_in(true).all(|known| known != *model));
        plugged_in(false).chain(absent).collect()
    }

    /// What the devices of `seat` hold between them.
    pub fn held(&self, seat: CouchSeat) -> (Buttons, Stick) {
        let mut buttons = Buttons::NONE;
        let mut stick = Stick::default();
        for device in self.devices_of(seat) {
            buttons = buttons | device.buttons()[seat.index()];
            stick = stick.or(device.stick(seat, self.deadzone));
        }
        (buttons, stick)
    }

    /// The same for the extras.
    pub fn extras(&self, seat: CouchSeat) -> ExtraPad {
        if self.mode.game.usage.used.is_empty() {
            return ExtraPad::default();
        }
        let pads = self.devices_of(seat).map(|device| device.extras(seat, self.deadzone));
        pads.fold(ExtraPad::default(), ExtraPad::merged)
    }

    pub fn holds(&self, hotkey: Hotkey) -> bool {
        let mut devices = CouchSeat::ALL.into_iter().flat_map(|seat| self.devices_of(seat));
        devices.any(|device| device.holds(hotkey))
    }

    pub fn begin_tick(&mut self) {
        self.keyboard.begin_tick();
        for device in self.pads.values_mut().map(|pad| &mut pad.device).chain(&mut self.scripted) {
            device.begin_tick();
        }
        for (id, pad) in &mut self.pads {
            if pad.device.watch_slow_menu() && self.seats.of(*id).is_some() {
                let has_focus = self.focus != Focus::Lost;
                self.happenings.push(if has_focus {
                    Happening::Hotkey(Hotkey::Menu)
                } else {
                    Happening::Summoned
                });
            }
        }
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    pub fn swallow_held(&mut self) {
        self.keyboard.swallow_buttons();
        for pad in self.pads.values_mut() {
            pad.device.swallow_buttons();
        }
    }

    pub fn count_rests(&mut self, pads: &[Pad; CouchSeat::COUNT]) {
        self.seats.count_rests(pads);
    }

    /// Gives up on a pad that has gone away.
    pub fn vacate(&mut self, seat: CouchSeat) {
        self.seats.vacate(seat);
        self.recent.retain(|device| *device != InputDevice::Pad(seat));
    }

    pub fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.seats.swap(a, b);
        self.recent.clear();
        self.lay_out();
    }

    pub fn pad_would_undo(&self, id: PadId, control: PadControl, amount: f32) -> bool {
        let pad = self.pads.get(&id);
        pad.is_some_and(|pad| pad.device.lean_would_undo(control, amount, self.deadzone))
    }

    pub fn script_would_undo(&self, seat: CouchSeat, control: PadControl, down: bool) -> bool {
        self.scripted[seat.index()].set_would_undo(Source::Pad(control), down)
    }

    pub fn set_focus(&mut self, focused: bool) {
        if focused {
            self.focus = Focus::Has;
        } else if self.focus == Focus::Has {
            self.focus = Focus::Lost;
            self.keyboard.release_all();
            self.happenings.push(Happening::FocusLost);
        }
    }

    pub fn set_key(&mut self, key: Key, down: bool) {
        let source = Source::Key(key);
        let Some(press) = self.keyboard.set(source, down) else { return };
        let bound = self.keyboard.layout().owner(&source.into()).map(|(seat, _)| seat);
        let last_set = self.recent.iter().rfind(|device| matches!(device, InputDevice::Keys(_)));
        let seat = bound.or(last_set.map(|device| device.seat())).unwrap_or(self.usual_key_set());
        self.note_press(InputDevice::Keys(seat), Happening::Pressed(source, None), press);
    }

    pub fn move_script(&mut self, seat: CouchSeat, control: PadControl, amount: f32) {
        if let Some(press) = self.scripted[seat.index()].lean(control, amount, self.deadzone) {
            let pressed = Happening::Pressed(Source::Pad(control), None);
            self.note_press(InputDevice::Pad(seat), pressed, press);
        }
    }

    pub fn connect(&mut self, id: PadId, model: &str, known: bool, hardware: Hardware) {
        self.pads.insert(id, Gamepad::new(text::printable(model.trim()), known, hardware));
        if id.is_phone() && self.seats.expects(id) {
            self.take_a_seat(id);
        }
        self.lay_out();
    }

    pub fn disconnect(&mut self, id: PadId) {
        self.pads.remove(&id);
        if let Some(seat) = self.seats.update(id, |seated| seated.connected = false) {
            self.happenings.push(Happening::Lost(seat));
        }
    }

    pub fn set_battery(&mut self, id: PadId, low: bool) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let has_run_low = low && !pad.low_battery;
        pad.low_battery = low;
        if let Some(seat) = self.seats.update(id, |seated| seated.low_battery = low)
            && has_run_low
        {
            self.happenings.push(Happening::LowBattery(seat));
        }
    }

    pub fn move_pad(&mut self, id: PadId, control: PadControl, amount: f32) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let Some(press) = pad.device.lean(control, amount, self.deadzone) else { return };
        if pad.is_ignored {
            return pad.device.swallow(control);
        }
        if self.focus == Focus::Lost {
            pad.device.swallow(control);
            // With no pad in a seat, nothing else could bring the console back from the couch.
            let is_deserted = CouchSeat::ALL.into_iter().all(|seat| self.pad_in(seat).is_none());
            if press.hotkey == Some(Hotkey::Menu) && (self.seats.of(id).is_some() || is_deserted) {
                self.happenings.push(Happening::Summoned);
            }
            return;
        }
        let Some(seat) = self.seats.of(id).or_else(|| self.join(id, control)) else { return };
        let pressed = Happening::Pressed(Source::Pad(control), Some(id));
        self.note_press(InputDevice::Pad(seat), pressed, press);
        if !control.is_axis() && self.pads.get(&id).is_some_and(|pad| self.needs_guide(pad)) {
            self.happenings.push(Happening::Unknown(seat));
        }
    }

    /// Seats the pad whose button was pressed. Returns the seat if the press is to count as well.
    fn join(&mut self, id: PadId, control: PadControl) -> Option<CouchSeat> {
        let pad = self.pads.get(&id).filter(|_| !control.is_axis())?;
        let is_first = self.seats.is_empty();
        let is_unknown = self.needs_guide(pad);
        let seat = self.take_a_seat(id);
        self.lay_out();
        if is_first && !is_unknown {
            return seat;
        }
        self.pads.get_mut(&id)?.device.swallow(control);
        let seat = seat?;
        self.note_use(InputDevice::Pad(seat));
        if is_unknown {
            self.happenings.push(Happening::Unknown(seat));
        }
        None
    }

    fn take_a_seat(&mut self, id: PadId) -> Option<CouchSeat> {
        let newcomer = self.pads.get(&id)?.seated(id);
        let present = Vec::from_iter(self.pads().map(|(id, pad)| pad.seated(id)));
        let seat = self.seats.choose(&newcomer, &present, self.mode.phone_seat);
        if let Some(seat) = seat {
            let is_another = self.seats.get(seat).is_some_and(|gone| gone.differs_from(&newcomer));
            if is_another && self.mode.game.id.is_none() {
                self.happenings.push(Happening::Replaced(seat));
            }
            self.seats.join(seat, newcomer);
        }
        self.happenings.push(seat.map_or(Happening::NoSeat, Happening::Joined));
        seat
    }

    fn note_press(&mut self, device: InputDevice, pressed: Happening, press: Press) {
        self.note_use(device);
        self.happenings.push(pressed);
        if press.overrides_menu {
            self.happenings.push(Happening::MenuOverridden);
        }
        if let Some(hotkey) = press.hotkey {
            self.happenings.push(Happening::Hotkey(hotkey));
        }
    }

    fn note_use(&mut self, device: InputDevice) {
        self.recent.retain(|other| *other != device);
        self.recent.push(device);
    }

    /// The set of keys to show before any was used: in menus, the one with the arrows.
    fn usual_key_set(&self) -> CouchSeat {
        if self.mode.menu { CouchSeat::TWO } else { CouchSeat::ONE }
    }

    fn needs_guide(&self, pad: &Gamepad) -> bool {
        let own_table = Scope::new(None, Devices::PadModel(pad.model.as_str().into()));
        !pad.known && !self.bindings.has(&own_table)
    }

    fn lay_out(&mut self) {
        self.keyboard.set_layout(Layout::of_keyboard(&self.bindings, &self.mode));
        for (id, pad) in &mut self.pads {
            let seat = self.seats.of(*id).unwrap_or_default();
            pad.is_ignored = bindings_of(*id, &self.bindings).ignored().has(&pad.names());
            pad.device.set_layout(Layout::of_pad(
                bindings_of(*id, &self.bindings),
                &self.mode,
                pad.model.trim(),
                &pad.hardware,
                seat,
            ));
        }
    }

    /// The devices that count for a seat just now.
    fn devices_of(&self, seat: CouchSeat) -> impl Iterator<Item = &MappedDevice> {
        let pad = self.pad_in(seat).filter(|_| self.focus != Focus::Lost);
        [&self.keyboard, &self.scripted[seat.index()]].into_iter().chain(pad)
    }
}

/// A phone's buttons do what is written on them, whatever the config says of pads.
fn bindings_of(pad: PadId, configured: &Bindings) -> &Bindings {
    if pad.is_phone() { &Config::built_in().bindings } else { configured }
}
