//! Device events to seats to buttons.

mod device;
mod device_set;
mod event;
mod family;
mod gamepad;
mod glyphs;
mod hardware;
mod identity;
mod layout;
mod mapped;
mod mode;
mod reading;
mod seats;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

pub use event::{Event, PadId, Power};
pub use family::{Family, UsbId};
pub use hardware::Hardware;
pub use identity::{Identity, Unit};
pub use mode::{Demands, Mode};
pub use reading::{Happening, InputDevice, Reading};

use self::device_set::DeviceSet;
use self::gamepad::Gamepad;
use self::glyphs::Glyphs;
use self::seats::Seats;
use crate::cartridge::{
    Button, Buttons, CouchSeat, Direction, Frame, Pad, Pointer, Spot, Stick, Ticks,
};
use crate::config::{Bindings, Chord, Config, Hotkey, Key, Mapping, Model, PadControl, Source};

/// How long the menu button is held to call for the default controls.
const STUCK_AFTER: Ticks = Ticks::from_seconds(3);

pub struct Controls {
    queue: VecDeque<Event>,
    devices: DeviceSet,
    key_caps: BTreeMap<Key, String>,
    /// The seats that have held Select with nothing else since.
    select_alone: [bool; CouchSeat::COUNT],
    menu_held: Ticks,
    reading: Reading,
}

impl Controls {
    pub fn new(config: &Config) -> Self {
        let mut devices = DeviceSet::new();
        devices.configure(&config.bindings, config.deadzone);
        Self {
            queue: VecDeque::new(),
            devices,
            key_caps: BTreeMap::new(),
            select_alone: [false; CouchSeat::COUNT],
            menu_held: Ticks::ZERO,
            reading: Reading::default(),
        }
    }

    pub fn configure(&mut self, bindings: &Bindings, deadzone: f32) {
        self.devices.configure(bindings, deadzone);
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.devices.set_mode(mode);
    }

    pub fn handle(&mut self, event: Event) {
        self.queue.push_back(event);
    }

    /// Takes in the events that have come, and says what they amount to for this tick.
    pub fn read(&mut self) -> Reading {
        let before = std::mem::take(&mut self.reading);
        self.reading.pointer = Pointer { moved: false, clicked: None, ..before.pointer };
        self.reading.spot = before.spot;
        self.take_in_events();
        for seat in CouchSeat::ALL {
            let (held, stick) = self.devices.held(seat);
            let pad = before.pads[seat.index()]
                .followed_by(held, stick)
                .with_extra(self.devices.extras(seat));
            self.watch_select(seat, &pad);
            self.reading.pads[seat.index()] = pad;
            self.reading.anyone = self.reading.anyone.merged(&pad);
        }
        self.devices.count_rests(&self.reading.pads);
        if self.devices.is_entering_text() {
            let sets = self.devices.keyboard().buttons();
            let held = sets.into_iter().fold(Buttons::NONE, |all, set| all | set);
            // A key that was down as the entry began is not pressed anew.
            let stale = held - before.typist.held - self.reading.anyone.pressed;
            self.reading.typist = before.typist.followed_by(held - stale, Stick::default());
        }
        self.reading.rewinding = self.devices.holds(Hotkey::Rewind);
        self.reading.fast_forwarding = self.devices.holds(Hotkey::FastForward);
        self.watch_menu_button();
        self.reading.clone()
    }

    /// What the last [`read`](Self::read) gave.
    pub fn last_reading(&self) -> &Reading {
        &self.reading
    }

    /// What the seat's own devices hold, after mapping, a script's latest changes included.
    pub fn held(&self, seat: CouchSeat) -> Buttons {
        let mut held = self.reading.pads[seat.index()].held;
        for event in &self.queue {
            if let Event::ScriptButton { seat: own, button, down } = *event
                && own == seat
            {
                held = if down { held | button.into() } else { held - button.into() };
            }
        }
        held
    }

    /// Uses up the buttons that are down, so that the press that closed a menu stays out of the game.
    pub fn swallow_held(&mut self) {
        self.devices.swallow_held();
        self.select_alone = [false; CouchSeat::COUNT];
    }

    pub fn seats(&self) -> &Seats {
        self.devices.seats()
    }

    pub fn has_lost_focus(&self) -> bool {
        self.devices.has_lost_focus()
    }

    pub fn is_entering_text(&self) -> bool {
        self.devices.is_entering_text()
    }

    /// Whether holding `keys` works a button or a hotkey just now.
    pub fn binds(&self, keys: &[Key]) -> bool {
        let chord = Chord(keys.iter().copied().map(Source::Key).collect());
        self.devices.keyboard().layout().binds(&chord)
    }

    /// Whether the config has that device take no part.
    pub fn ignores(&self, device: &Identity) -> bool {
        self.devices.bindings().ignored().has(&device.names(&device.name))
    }

    /// The name by which the config can ignore the pad in `seat`, and no other that is in use.
    /// There is none for the only device that somebody is steering with.
    pub fn name_to_ignore(&self, seat: CouchSeat) -> Option<String> {
        let own = self.seats().get(seat).map(|seated| seated.pad).filter(|pad| !pad.is_phone())?;
        let (own, others): (Vec<_>, Vec<_>) =
            self.devices.pads().filter(|(_, pad)| !pad.is_ignored).partition(|(id, _)| *id == own);
        let others = Vec::from_iter(others.into_iter().map(|(_, pad)| pad));
        let is_needed = others.is_empty() && matches!(self.last_device(), InputDevice::Pad(_));
        own.first().filter(|_| !is_needed)?.1.name_apart_from(&others)
    }

    /// All names of the ignored pads that are plugged in.
    pub fn ignored_names(&self) -> Vec<String> {
        let ignored = self.devices.pads().filter(|(_, pad)| pad.is_ignored);
        ignored.flat_map(|(_, pad)| pad.names()).collect()
    }

    /// Whether the keyboard has a set for `seat`.
    pub fn has_keys(&self, seat: CouchSeat) -> bool {
        self.devices.has_keys(seat)
    }

    /// Whether `seat` has a pad, or someone has used its keys.
    pub fn is_occupied(&self, seat: CouchSeat) -> bool {
        self.devices.is_occupied(seat)
    }

    /// The device that anybody used last.
    pub fn last_device(&self) -> InputDevice {
        self.devices.last_used(None)
    }

    /// Whether the device that anybody used last is a phone.
    pub fn is_last_device_a_phone(&self) -> bool {
        let InputDevice::Pad(seat) = self.last_device() else { return false };
        self.seats().get(seat).is_some_and(|seated| seated.pad.is_phone())
    }

    /// The device that `seat` used last; or, for no seat, the one that anybody did.
    pub fn device_of(&self, seat: Option<CouchSeat>) -> InputDevice {
        self.devices.last_used(seat)
    }

    pub fn glyphs(&self) -> Glyphs<'_> {
        Glyphs::new(&self.devices, &self.key_caps)
    }

    /// What has gone down on `device` in `reading`, whatever it is bound to. Escape counts for any device.
    pub fn presses(&self, reading: &Reading, device: InputDevice) -> Vec<Source> {
        let own = |happening: &Happening| match (*happening, device) {
            (Happening::Pressed(key @ Source::Key(_), _), InputDevice::Keys(_))
            | (Happening::Pressed(key @ Source::Key(Key::ESCAPE), _), _) => Some(key),
            (Happening::Pressed(control @ Source::Pad(_), pad), InputDevice::Pad(seat)) => {
                pad.is_none_or(|pad| self.seats().of(pad) == Some(seat)).then_some(control)
            }
            _ => None,
        };
        reading.happenings.iter().filter_map(own).collect()
    }

    pub fn is_down(&self, device: InputDevice, source: Source) -> bool {
        self.devices.device(device).is_some_and(|device| device.is_down(source))
    }

    /// What the chords of `device` work while the game is played under the bindings of `cartridge`.
    pub fn mapping_in_game(&self, device: InputDevice, cartridge: Option<&str>) -> Mapping {
        self.devices.layout_in_game(device, cartridge).mapping().clone()
    }

    /// Whether the game would lose something if `chord` became a hotkey.
    pub fn works_the_game(&self, device: InputDevice, chord: &Chord) -> bool {
        self.devices.works_the_game(device, chord)
    }

    /// Gives up on a pad that has gone away.
    pub fn vacate(&mut self, seat: CouchSeat) {
        self.devices.vacate(seat);
    }

    /// Lets the pads of two seats change places.
    pub fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.swallow_held();
        self.devices.swap(a, b);
    }

    /// The models that only work through their table in the config, plugged in or not.
    pub fn unknown_models(&self) -> Vec<Model> {
        self.devices.unknown_models()
    }

    /// What this tick could not show waits for the next one, so a tap shorter than a tick counts
    /// exactly once.
    fn take_in_events(&mut self) {
        self.devices.begin_tick();
        while let Some(event) = self.queue.pop_front() {
            if self.must_wait(&event) {
                self.queue.push_front(event);
                break;
            }
            self.take_in(event);
        }
        self.reading.happenings = self.devices.take_happenings();
    }

    fn must_wait(&self, event: &Event) -> bool {
        match *event {
            Event::Key { key, down } => {
                self.devices.keyboard().set_would_undo(Source::Key(key), down)
            }
            Event::Text(_) => self.reading.typed.is_some(),
            Event::PointerMoved(_)
            | Event::PointerInPicture(_)
            | Event::PointerDown(_)
            | Event::PointerUp => self.reading.pointer.clicked.is_some(),
            Event::PadMoved { pad, control, amount } => {
                self.devices.pad_would_undo(pad, control, amount)
            }
            Event::ScriptButton { seat, button, down } => {
                self.devices.script_would_undo(seat, PadControl::standard(button), down)
            }
            _ => false,
        }
    }

    fn take_in(&mut self, event: Event) {
        let Self { devices, reading, .. } = self;
        match event {
            Event::Key { key, down } => devices.set_key(key, down),
            Event::Text(character) => reading.typed = Some(character),
            Event::Layout(key_caps) => self.key_caps = key_caps,
            Event::PointerMoved(at) => {
                reading.pointer.at = at;
                reading.pointer.moved = true;
                reading.spot = at.and_then(|at| Spot::within(Frame::AREA, at));
            }
            Event::PointerInPicture(spot) => reading.spot = spot,
            Event::PointerDown(click) => {
                reading.pointer.clicked = Some(click);
                reading.pointer.held = Some(click);
            }
            Event::PointerUp => reading.pointer.held = None,
            Event::Wheel(notches) => reading.wheel = reading.wheel.saturating_add(notches),
            Event::PadConnected { pad, model, known, hardware } => {
                devices.connect(pad, &model, known, hardware)
            }
            Event::PadDisconnected(pad) => devices.disconnect(pad),
            Event::PadMoved { pad, control, amount } => devices.move_pad(pad, control, amount),
            Event::PadBattery { pad, low } => devices.set_battery(pad, low),
            Event::Focus(focused) => devices.set_focus(focused),
            Event::ScriptButton { seat, button, down } => {
                devices.move_script(seat, PadControl::standard(button), f32::from(u8::from(down)));
            }
            Event::ScriptStick { seat, x, y } => {
                for (direction, amount) in Direction::ALL.into_iter().zip([-y, y, -x, x]) {
                    devices.move_script(seat, PadControl::LeftStick(direction), amount);
                }
            }
            Event::Clock(_)
            | Event::Date(_)
            | Event::Day(_)
            | Event::Powers(_)
            | Event::Displays(_) => {}
        }
    }

    fn watch_select(&mut self, seat: CouchSeat, pad: &Pad) {
        let happenings = &mut self.reading.happenings;
        let hotkey = happenings.iter().any(|happening| matches!(happening, Happening::Hotkey(_)));
        let alone = &mut self.select_alone[seat.index()];
        let others = pad.pressed - Button::Select.into() - Buttons::DPAD;
        *alone = (*alone || pad.pressed(Button::Select))
            && others.is_empty()
            && !hotkey
            && !self.devices.has_lost_focus();
        if !pad.holds(Button::Select) && std::mem::take(alone) {
            happenings.push(Happening::SelectAlone);
        }
    }

    fn watch_menu_button(&mut self) {
        // An ignored pad may be the only one that there is.
        let calls = |(_, pad): (_, &Gamepad)| pad.is_ignored && pad.device.holds(Hotkey::Menu);
        if self.devices.holds(Hotkey::Menu) || self.devices.pads().any(calls) {
            self.menu_held.count_up();
        } else {
            self.menu_held = Ticks::ZERO;
        }
        if self.menu_held == STUCK_AFTER {
            self.reading.happenings.push(Happening::Stuck);
        }
    }
}
