//! Device events to seats to buttons.

mod device;
mod event;
mod glyphs;
mod intake;
mod layout;
mod reading;
mod seats;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

pub use event::{Event, PadId};
pub use layout::Mode;
pub use reading::{Hands, Happening, Reading};
pub use seats::Seats;

use self::device::Device;
use self::layout::Layout;
use crate::cartridge::{Button, Buttons, Pad, Pointer, Seat, Stick, Ticks};
use crate::config::{Bindings, Config, Devices, Hotkey, Key, Model, Scope};

/// How long the menu button is held to call for the default controls.
const STUCK_AFTER: Ticks = Ticks::from_seconds(3);

/// A device with the bindings that it has now.
#[derive(Default)]
struct Unit {
    device: Device,
    layout: Layout,
}

impl Unit {
    fn holds(&self, hotkey: Hotkey) -> bool {
        self.layout
            .hotkeys
            .iter()
            .any(|(known, chord)| *known == hotkey && self.device.holds_all(chord))
    }
}

struct Gamepad {
    unit: Unit,
    model: String,
    known: bool,
    low_battery: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// Some desktops never give it, and pads must work there too.
    NeverHad,
    Has,
    Lost,
}

pub struct Controls {
    queue: VecDeque<Event>,
    bindings: Bindings,
    deadzone: f32,
    mode: Mode,
    focus: Focus,
    keyboard: Unit,
    pads: BTreeMap<PadId, Gamepad>,
    /// A script's buttons, as a standard pad in each seat that no config applies to.
    scripted: [Unit; Seat::COUNT],
    seats: Seats,
    key_caps: BTreeMap<Key, String>,
    /// The devices in the order of their last use.
    recent: Vec<Hands>,
    /// The seats that have held Select with nothing else since.
    select_alone: [bool; Seat::COUNT],
    menu_held: Ticks,
    reading: Reading,
}

impl Controls {
    pub fn new(config: &Config) -> Self {
        let scripted = Seat::ALL.map(|seat| Unit {
            device: Device::default(),
            layout: Layout::of_pad(&Config::built_in().bindings, &Mode::default(), "", seat),
        });
        let mut controls = Self {
            queue: VecDeque::new(),
            bindings: Bindings::default(),
            deadzone: 0.0,
            mode: Mode::default(),
            focus: Focus::NeverHad,
            keyboard: Unit::default(),
            pads: BTreeMap::new(),
            scripted,
            seats: Seats::default(),
            key_caps: BTreeMap::new(),
            recent: Vec::new(),
            select_alone: [false; Seat::COUNT],
            menu_held: Ticks::ZERO,
            reading: Reading::default(),
        };
        controls.configure(&config.bindings, config.deadzone);
        controls
    }

    pub fn configure(&mut self, bindings: &Bindings, deadzone: f32) {
        (self.bindings, self.deadzone) = (bindings.clone(), deadzone);
        self.lay_out();
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if self.mode != mode {
            self.mode = mode;
            self.lay_out();
        }
    }

    pub fn handle(&mut self, event: Event) {
        self.queue.push_back(event);
    }

    /// Takes in the events that have come, and says what they amount to for this tick.
    pub fn read(&mut self) -> Reading {
        let before = std::mem::take(&mut self.reading);
        self.reading.pointer = Pointer { moved: false, clicked: None, ..before.pointer };
        self.units_mut().for_each(|unit| unit.device.begin_tick());
        self.take_in_events();
        for seat in Seat::ALL {
            let (held, stick) = self.holding(seat);
            let pad = before.pads[seat.index()].followed_by(held, stick);
            self.watch_select(seat, &pad);
            self.reading.pads[seat.index()] = pad;
        }
        self.reading.anyone =
            self.reading.pads.iter().fold(Pad::default(), |all, pad| all.merged(pad));
        if self.mode.text_entry {
            let sets = self.keyboard.device.buttons(&self.keyboard.layout.mapping);
            let held = sets.into_iter().fold(Buttons::NONE, |all, set| all | set);
            // A key that was down as the entry began is not pressed anew.
            let stale = held - before.typist.held - self.reading.anyone.pressed;
            self.reading.typist = before.typist.followed_by(held - stale, Stick::default());
        }
        self.reading.rewinding = self.is_held(Hotkey::Rewind);
        self.menu_held = if self.is_held(Hotkey::Menu) {
            Ticks(self.menu_held.0.saturating_add(1))
        } else {
            Ticks::ZERO
        };
        self.reading.happenings.extend((self.menu_held == STUCK_AFTER).then_some(Happening::Stuck));
        self.reading.clone()
    }

    /// What the seat's own devices hold, after mapping, a script's latest changes included.
    pub fn held(&self, seat: Seat) -> Buttons {
        self.queue.iter().fold(self.reading.pads[seat.index()].held, |held, event| match *event {
            Event::ScriptButton { seat: own, button, down: true } if own == seat => {
                held | button.into()
            }
            Event::ScriptButton { seat: own, button, down: false } if own == seat => {
                held - button.into()
            }
            _ => held,
        })
    }

    /// Uses up the buttons that are down, so that the press that closed a menu stays out of the game.
    pub fn swallow_held(&mut self) {
        let units = std::iter::once(&mut self.keyboard)
            .chain(self.pads.values_mut().map(|pad| &mut pad.unit));
        units.for_each(|unit| unit.device.swallow_buttons(&unit.layout.mapping));
        self.select_alone = [false; Seat::COUNT];
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Whether the keyboard has a set for `seat`.
    pub fn has_keys(&self, seat: Seat) -> bool {
        self.keyboard.layout.mapping.contains_key(&(seat, Button::A))
    }

    /// Gives up on a pad that has gone away.
    pub fn vacate(&mut self, seat: Seat) {
        self.seats.vacate(seat);
        self.recent.retain(|hands| *hands != Hands::Pad(seat));
    }

    /// Lets the pads of two seats change places.
    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.swallow_held();
        self.seats.swap(a, b);
        self.recent.clear();
        self.lay_out();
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

    fn needs_guide(&self, pad: &Gamepad) -> bool {
        !pad.known
            && !self.bindings.has(&Scope::new(None, Devices::PadModel(pad.model.as_str().into())))
    }

    fn pad_in(&self, seat: Seat) -> Option<&Gamepad> {
        self.pads.get(&self.seats.get(seat).filter(|seated| seated.connected)?.pad)
    }

    fn lay_out(&mut self) {
        self.keyboard.layout = Layout::of_keyboard(&self.bindings, &self.mode);
        for (id, pad) in &mut self.pads {
            let seat = self.seats.of(*id).unwrap_or_default();
            pad.unit.layout = Layout::of_pad(&self.bindings, &self.mode, pad.model.trim(), seat);
        }
    }

    fn units_mut(&mut self) -> impl Iterator<Item = &mut Unit> {
        let pads = self.pads.values_mut().map(|pad| &mut pad.unit);
        std::iter::once(&mut self.keyboard).chain(pads).chain(&mut self.scripted)
    }

    /// The devices that count for a seat just now.
    fn units_of(&self, seat: Seat) -> impl Iterator<Item = &Unit> {
        let pad = self.pad_in(seat).filter(|_| self.focus != Focus::Lost).map(|pad| &pad.unit);
        [&self.keyboard, &self.scripted[seat.index()]].into_iter().chain(pad)
    }

    fn holding(&self, seat: Seat) -> (Buttons, Stick) {
        self.units_of(seat).fold(
            Default::default(),
            |(held, stick): (Buttons, Stick), Unit { device, layout }| {
                let own = if stick == Stick::default() {
                    device.stick(&layout.mapping, seat, self.deadzone)
                } else {
                    stick
                };
                (held | device.buttons(&layout.mapping)[seat.index()], own)
            },
        )
    }

    fn is_held(&self, hotkey: Hotkey) -> bool {
        Seat::ALL.into_iter().any(|seat| self.units_of(seat).any(|unit| unit.holds(hotkey)))
    }

    fn watch_select(&mut self, seat: Seat, pad: &Pad) {
        let hotkey = self
            .reading
            .happenings
            .iter()
            .any(|happening| matches!(happening, Happening::Hotkey(_)));
        let alone = &mut self.select_alone[seat.index()];
        let others = pad.pressed - Button::Select.into() - Buttons::DPAD;
        *alone = (*alone || pad.pressed(Button::Select))
            && others.is_empty()
            && !hotkey
            && self.focus != Focus::Lost;
        if !pad.holds(Button::Select) && std::mem::take(alone) {
            self.reading.happenings.push(Happening::SelectAlone);
        }
    }
}
