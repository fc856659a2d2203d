//! Takes in the events of one tick. What that tick could not show waits for the next one, so a tap
//! shorter than a tick counts exactly once.

use super::seats::Seated;
use super::{Controls, Event, Focus, Gamepad, Hands, Happening, PadId, Unit};
use crate::cartridge::{Direction, Seat};
use crate::config::{Hotkey, Key, PadControl, Source};

impl Controls {
    pub(super) fn take_in_events(&mut self) {
        while let Some(event) = self.queue.pop_front() {
            if self.must_wait(&event) {
                return self.queue.push_front(event);
            }
            self.take_in(event);
        }
    }

    fn must_wait(&self, event: &Event) -> bool {
        match *event {
            Event::Key { key, down } => self.keyboard.device.would_undo(Source::Key(key), down),
            Event::Text(_) => self.reading.typed.is_some(),
            Event::PointerMoved(_) | Event::PointerDown(_) | Event::PointerUp => {
                self.reading.pointer.clicked.is_some()
            }
            Event::PadMoved { pad, control, amount } => self.pads.get(&pad).is_some_and(|pad| {
                let device = &pad.unit.device;
                device.would_undo(
                    Source::Pad(control),
                    device.counts_as_down(control, amount, self.deadzone),
                )
            }),
            Event::ScriptButton { seat, button, down } => self.scripted[seat.index()]
                .device
                .would_undo(Source::Pad(PadControl::standard(button)), down),
            _ => false,
        }
    }

    fn take_in(&mut self, event: Event) {
        let pointer = &mut self.reading.pointer;
        match event {
            Event::Key { key, down } => self.key(key, down),
            Event::Text(character) => self.reading.typed = Some(character),
            Event::Layout(key_caps) => self.key_caps = key_caps,
            Event::PointerMoved(at) => (pointer.at, pointer.moved) = (at, true),
            Event::PointerDown(click) => {
                (pointer.clicked, pointer.held) = (Some(click), Some(click))
            }
            Event::PointerUp => pointer.held = None,
            Event::Wheel(notches) => {
                self.reading.wheel = self.reading.wheel.saturating_add(notches)
            }
            Event::PadConnected { pad, model, known } => {
                let model = crate::cartridge::text::printable(model.trim());
                self.pads.insert(
                    pad,
                    Gamepad { unit: Unit::default(), model, known, low_battery: false },
                );
                self.lay_out();
            }
            Event::PadDisconnected(pad) => {
                self.pads.remove(&pad);
                let seat = self.seats.update(pad, |seated| seated.connected = false);
                self.reading.happenings.extend(seat.map(Happening::Lost));
            }
            Event::PadMoved { pad, control, amount } => self.pad_moved(pad, control, amount),
            Event::PadBattery { pad, low } => self.battery(pad, low),
            Event::Focus(true) => self.focus = Focus::Has,
            Event::Focus(false) if self.focus == Focus::Has => {
                self.focus = Focus::Lost;
                self.keyboard.device = Default::default();
                self.reading.happenings.push(Happening::FocusLost);
            }
            Event::ScriptButton { seat, button, down } => {
                self.script_moved(seat, PadControl::standard(button), f32::from(u8::from(down)));
            }
            Event::ScriptStick { seat, x, y } => {
                for (direction, amount) in Direction::ALL.into_iter().zip([-y, y, -x, x]) {
                    self.script_moved(seat, PadControl::LeftStick(direction), amount);
                }
            }
            Event::Focus(false) | Event::Clock(_) | Event::Date(_) | Event::Displays(_) => {}
        }
    }

    fn key(&mut self, key: Key, down: bool) {
        let (source, Unit { device, layout }) = (Source::Key(key), &mut self.keyboard);
        if device.set(source, down) {
            let hotkey = device.complete(source, &layout.mapping, &layout.hotkeys);
            let bound = layout.owner(&source.into()).map(|(seat, _)| seat);
            let last_set = self
                .recent
                .iter()
                .rfind(|hands| matches!(hands, Hands::Keys(_)))
                .map(|hands| hands.seat());
            let seat =
                bound.or(last_set).unwrap_or(if self.mode.menu { Seat::TWO } else { Seat::ONE });
            self.note_press(Hands::Keys(seat), Happening::Pressed(source, None), hotkey);
        }
    }

    fn script_moved(&mut self, seat: Seat, control: PadControl, amount: f32) {
        if let Some(hotkey) = self.scripted[seat.index()].moved(control, amount, self.deadzone) {
            self.note_press(
                Hands::Pad(seat),
                Happening::Pressed(Source::Pad(control), None),
                hotkey,
            );
        }
    }

    fn pad_moved(&mut self, id: PadId, control: PadControl, amount: f32) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let Some(hotkey) = pad.unit.moved(control, amount, self.deadzone) else { return };
        if self.focus == Focus::Lost {
            pad.unit.device.swallow(Source::Pad(control));
            // With no pad in a seat, nothing else could bring the console back from the couch.
            let is_deserted = Seat::ALL.into_iter().all(|seat| self.pad_in(seat).is_none());
            let summons =
                hotkey == Some(Hotkey::Menu) && (self.seats.of(id).is_some() || is_deserted);
            return self.reading.happenings.extend(summons.then_some(Happening::Summoned));
        }
        let Some(seat) = self.seats.of(id).or_else(|| self.join(id, control)) else { return };
        self.note_press(
            Hands::Pad(seat),
            Happening::Pressed(Source::Pad(control), Some(id)),
            hotkey,
        );
        if !control.is_axis() && self.pads.get(&id).is_some_and(|pad| self.needs_guide(pad)) {
            self.reading.happenings.push(Happening::Unknown(seat));
        }
    }

    /// Seats the pad whose button was pressed. Returns the seat if the press is to count as well.
    fn join(&mut self, id: PadId, control: PadControl) -> Option<Seat> {
        let pad = self.pads.get(&id).filter(|_| !control.is_axis())?;
        let (first, unknown) = (self.seats.is_empty(), self.needs_guide(pad));
        let seat = self.seats.join(Seated {
            pad: id,
            model: pad.model.clone(),
            connected: true,
            low_battery: pad.low_battery,
        });
        self.reading.happenings.push(seat.map_or(Happening::NoSeat, Happening::Joined));
        self.lay_out();
        if first && !unknown {
            return seat;
        }
        self.pads.get_mut(&id)?.unit.device.swallow(Source::Pad(control));
        self.note_use(Hands::Pad(seat?));
        self.reading.happenings.extend(seat.filter(|_| unknown).map(Happening::Unknown));
        None
    }

    fn battery(&mut self, id: PadId, low: bool) {
        let was_low =
            self.pads.get_mut(&id).is_some_and(|pad| std::mem::replace(&mut pad.low_battery, low));
        let seat = self.seats.update(id, |seated| seated.low_battery = low);
        self.reading.happenings.extend(seat.filter(|_| low && !was_low).map(Happening::LowBattery));
    }

    fn note_press(&mut self, hands: Hands, press: Happening, hotkey: Option<Hotkey>) {
        self.note_use(hands);
        self.reading.happenings.push(press);
        self.reading.happenings.extend(hotkey.map(Happening::Hotkey));
    }

    fn note_use(&mut self, hands: Hands) {
        self.recent.retain(|other| *other != hands);
        self.recent.push(hands);
    }
}

impl Unit {
    /// Moves a pad's control. If that presses it, returns the hotkey, if any, that it completes.
    fn moved(&mut self, control: PadControl, amount: f32, deadzone: f32) -> Option<Option<Hotkey>> {
        let (source, down) =
            (Source::Pad(control), self.device.counts_as_down(control, amount, deadzone));
        self.device.lean(control, amount);
        self.device
            .set(source, down)
            .then(|| self.device.complete(source, &self.layout.mapping, &self.layout.hotkeys))
    }
}
