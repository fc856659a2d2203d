//! Changes the controls of the device that opened it: choose the button, press the new one.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::notice::Notice;
use super::page;
use super::remap_sheet::{Item, Kind, RemapSheet, short_title, title};
use super::screen::Screen;
use super::trial;
use super::view::View;
use crate::cartridge::{Button, Control, CouchSeat, Extras, Frame, Hint, Hue, Rect, Ticks};
use crate::config::{Bindable, Chord, Devices, Edit, Key, Mapping, PadControl, Scope, Source};
use crate::controls::{InputDevice, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{INK, STEEL};
use crate::ui::{self, Ramp, Text, sounds};

/// How long it waits for the new control.
const PATIENCE: Ticks = Ticks::from_seconds(5);

enum Phase {
    Choosing,
    Listening(Ticks),
    /// The control that was pressed already works this other button.
    Clash(Chord, (CouchSeat, Bindable)),
}

pub struct Remap {
    device: InputDevice,
    scope: Scope,
    sheet: RemapSheet,
    cursor: usize,
    phase: Phase,
}

impl Remap {
    pub fn new(view: &View) -> Self {
        let device = view.couch.controls.last_device();
        let devices = match (device, model(view, device)) {
            (InputDevice::Keys(seat), _) => Devices::Keyboard(seat),
            (InputDevice::Pad(seat), Some(model))
                if !view.couch.config.bindings.has(&Scope::new(None, Devices::PadInSeat(seat))) =>
            {
                Devices::PadModel(model.as_str().into())
            }
            (InputDevice::Pad(seat), _) => Devices::PadInSeat(seat),
        };
        // The table that has the last word is the one in which a change takes effect.
        let own = Scope::new(view.session.map(|game| game.label().id()), devices.clone());
        let scope =
            if view.couch.config.bindings.has(&own) { own } else { Scope::new(None, devices) };
        Self { device, scope, sheet: buttons(view), cursor: 0, phase: Phase::Choosing }
    }

    fn item(&self) -> Item {
        self.sheet.items()[self.cursor]
    }

    /// The config's bindings, and those that the game's extras have without any.
    fn mapping(&self, view: &View) -> Mapping {
        let bindings = &view.couch.config.bindings;
        let cartridge = self.scope.cartridge.as_deref();
        let mut mapping = match self.device {
            InputDevice::Keys(_) => bindings.keyboard(cartridge),
            InputDevice::Pad(seat) => {
                bindings.pad(cartridge, &model(view, self.device).unwrap_or_default(), seat)
            }
        };
        let in_game = view.couch.controls.mapping_in_game(self.device, cartridge).into_iter();
        mapping.extend(in_game.filter(|((_, bindable), _)| matches!(bindable, Bindable::Extra(_))));
        mapping
    }

    fn choose(&mut self, view: &View) -> Vec<Action> {
        let mut actions = vec![Action::Play(sounds::CONFIRM)];
        match (self.item(), self.device, model(view, self.device)) {
            (Item::Binding(_), ..) => self.phase = Phase::Listening(PATIENCE),
            (Item::Whose, InputDevice::Keys(seat), _) => {
                self.device = InputDevice::Keys(seat.next());
                self.scope.devices = Devices::Keyboard(self.device.seat());
            }
            (Item::Whose, _, Some(model))
                if matches!(self.scope.devices, Devices::PadInSeat(_)) =>
            {
                self.scope.devices = Devices::PadModel(model.as_str().into())
            }
            (Item::Whose, InputDevice::Pad(seat), _) => {
                self.scope.devices = Devices::PadInSeat(seat)
            }
            (Item::WhichGames, ..) => {
                let game = view.session.filter(|_| self.scope.cartridge.is_none());
                self.scope =
                    Scope::new(game.map(|game| game.label().id()), self.scope.devices.clone());
            }
            (Item::Guide, InputDevice::Pad(seat), Some(_)) => {
                actions.push(Action::Open(Destination::Guide(seat)));
            }
            (Item::Guide, ..) => actions.push(Action::Notify(Notice::GuideNeedsPad)),
            (Item::Hotkeys, ..) => actions.push(Action::Open(Destination::Hotkeys)),
            (Item::Extras, ..) => {
                self.sheet = RemapSheet::of_extras(used_extras(view));
                self.cursor = 0;
            }
            (Item::Reset, ..) => {
                let reset =
                    Edit::ResetBindings { keep_models: view.couch.controls.unknown_models() };
                actions.extend(trial::begin(vec![reset], self.device, None));
            }
        }
        actions
    }

    fn listen(&mut self, view: &View, reading: &Reading, button: Bindable) -> Vec<Action> {
        let presses = view.couch.controls.presses(reading, self.device);
        let Some(&source) = presses.first() else { return Vec::new() };
        let chord = Chord::from(source);
        let is_hotkey = matches!(source, Source::Key(_))
            && view.couch.config.bindings.hotkeys().any(|(_, taken)| *taken == chord);
        self.phase = Phase::Choosing;
        let mut actions = vec![Action::SwallowHeld];
        match self.mapping(view).into_iter().find(|(_, chords)| chords.contains(&chord)) {
            _ if matches!(source, Source::Key(Key::ESCAPE) | Source::Pad(PadControl::Mode)) => {
                actions.push(Action::Play(sounds::BACK));
            }
            _ if is_hotkey => actions.push(Action::Notify(Notice::IsHotkey {
                chord: view.couch.controls.glyphs().printed(self.device, &chord),
            })),
            Some((owner, _)) if owner == (self.device.seat(), button) => {
                actions.push(Action::Play(sounds::CONFIRM));
            }
            Some((owner, _)) => self.phase = Phase::Clash(chord, owner),
            None => return self.try_out(vec![Edit::bind(&self.scope, button, &[chord])]),
        }
        actions
    }

    /// Gives `chord` to `button`, and what that had to the other.
    fn swap(
        &self,
        view: &View,
        button: Bindable,
        chord: &Chord,
        (seat, other): (CouchSeat, Bindable),
    ) -> Vec<Edit> {
        let old = self.mapping(view).remove(&(self.device.seat(), button)).unwrap_or_default();
        let devices = if let InputDevice::Keys(_) = self.device {
            Devices::Keyboard(seat)
        } else {
            self.scope.devices.clone()
        };
        vec![
            Edit::bind(&self.scope, button, std::slice::from_ref(chord)),
            Edit::bind(&Scope { devices, ..self.scope.clone() }, other, &old),
        ]
    }

    fn try_out(&mut self, edits: Vec<Edit>) -> Vec<Action> {
        self.phase = Phase::Choosing;
        trial::begin(edits, self.device, self.scope.cartridge.clone()).into()
    }

    fn name(&self, item: Item, view: &View) -> Cursor {
        match (item, &self.scope.devices) {
            (Item::Binding(button), _) => Cursor::Binding(button),
            (Item::Whose, Devices::Keyboard(seat)) => Cursor::KeysOf(*seat),
            (Item::Whose, Devices::PadInSeat(seat)) => Cursor::PadIn(*seat),
            (Item::Whose, _) => Cursor::Row("For: all pads like this"),
            (Item::WhichGames, _) => {
                match view.session.filter(|_| self.scope.cartridge.is_some()) {
                    Some(session) => Cursor::OnlyIn { title: session.label().title.english() },
                    None => Cursor::Row("In: all games"),
                }
            }
            (Item::Guide, _) => Cursor::Row("Set up the whole pad…"),
            (Item::Reset, _) => Cursor::Row("Reset to defaults"),
            (Item::Hotkeys, _) => Cursor::Row("Hotkeys"),
            (Item::Extras, _) => Cursor::Row("Triggers and sticks"),
        }
    }

    fn label(&self, item: Item, view: &View) -> Message {
        match (item, &self.scope.devices) {
            (Item::Binding(button), _) => title(button),
            (Item::Whose, Devices::Keyboard(seat)) => msg!("controls-for-keys", seat),
            (Item::Whose, Devices::PadInSeat(seat)) => msg!("controls-for-seat", seat),
            (Item::Whose, _) => msg!("controls-for-model"),
            (Item::WhichGames, _) => {
                match view.session.filter(|_| self.scope.cartridge.is_some()) {
                    Some(session) => msg!("controls-in-one", title = session.label().title),
                    None => msg!("controls-in-all"),
                }
            }
            (Item::Guide, _) => msg!("controls-guide"),
            (Item::Reset, _) => msg!("controls-reset"),
            (Item::Hotkeys, _) => msg!("controls-hotkeys"),
            (Item::Extras, _) => msg!("controls-extras"),
        }
    }
}

fn model(view: &View, device: InputDevice) -> Option<String> {
    let InputDevice::Pad(seat) = device else { return None };
    view.couch.controls.seats().get(seat).map(|pad| pad.model.clone())
}

/// The page of the twelve buttons, with the way to the others that apply to this game.
fn buttons(view: &View) -> RemapSheet {
    let mut more = Vec::new();
    if view.session.is_some_and(|game| game.label().traits.owns_select) {
        more.push(Item::Hotkeys);
    }
    if !used_extras(view).is_empty() {
        more.push(Item::Extras);
    }
    RemapSheet::of_buttons(&more)
}

fn used_extras(view: &View) -> Extras {
    view.session.map_or(Extras::NONE, |game| game.cartridge().usage().used)
}

impl Screen for Remap {
    fn id(&self) -> ScreenId {
        ScreenId::Controls
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let item = self.item();
        match (&mut self.phase, item) {
            (Phase::Listening(left), Item::Binding(button)) if left.0 > 0 => {
                left.count_down();
                self.listen(view, reading, button)
            }
            (Phase::Clash(chord, owner), Item::Binding(button))
                if reading.anyone.pressed(Button::A) =>
            {
                let chord = chord.clone();
                let owner = *owner;
                self.try_out(self.swap(view, button, &chord, owner))
            }
            (Phase::Listening(_), _) => self.on_menu(),
            (Phase::Choosing, _)
                if page::backs_out(reading) && self.sheet.kind() == Kind::Extras =>
            {
                self.sheet = buttons(view);
                self.cursor = self.sheet.items().len() - 1;
                vec![Action::Play(sounds::BACK)]
            }
            _ if page::backs_out(reading) => {
                let mut actions = self.on_menu();
                actions.push(Action::Play(sounds::BACK));
                actions
            }
            (Phase::Clash(..), _) => Vec::new(),
            (Phase::Choosing, _) => {
                let mut actions = Vec::new();
                if page::steer(reading, self.sheet.grid(), &mut self.cursor, &mut actions) {
                    actions.extend(self.choose(view));
                }
                actions
            }
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let glyphs = view.couch.controls.glyphs();
        self.sheet.page().draw(frame, &tr!("menu-controls"));
        let mapping = self.mapping(view);
        for (index, (&item, &rect)) in
            self.sheet.items().iter().zip(self.sheet.grid().keys()).enumerate()
        {
            let ramp = match (&self.phase, item) {
                _ if index == self.cursor => Ramp::GOLD,
                (Phase::Clash(_, owner), Item::Binding(button))
                    if *owner == (self.device.seat(), button) =>
                {
                    Ramp::of(Hue::Red)
                }
                _ => Ramp::GREY,
            };
            let Item::Binding(button) = item else {
                self.sheet.grid().draw_key(frame, index, &self.label(item, view).words(), ramp);
                continue;
            };
            ui::plate(frame, rect, ramp);
            let name = short_title(button).words();
            Text::new(ramp.ink()).fitted(31, &name).draw(frame, rect.corner() + (5, 7), &name);
            let well = Rect::new(rect.x + 36, rect.y + 3, rect.w - 39, 16);
            ui::shapes::rounded(frame, well, 1, INK);
            let mut chords = mapping.get(&(self.device.seat(), button)).into_iter().flatten();
            match (&self.phase, chords.find(|chord| glyphs.can_press(self.device, chord))) {
                (Phase::Listening(left), _) if index == self.cursor => Text::new(Ramp::GOLD.mid)
                    .draw_in(frame, well, &tr!("controls-press", seconds = left.seconds() + 1)),
                (_, None) => Text::new(STEEL).draw_in(frame, well, &tr!("controls-unbound")),
                (_, Some(chord)) => {
                    let glyph = glyphs.of_chord(self.device, chord);
                    frame.clipped(well, |frame| ui::glyph_in(frame, well, &glyph));
                }
            }
        }
        let advice = match self.item() {
            Item::Reset => msg!("controls-help-reset"),
            Item::Binding(extra @ Bindable::Extra(_)) => {
                msg!("controls-help-extra", control = title(extra))
            }
            _ => {
                let menu = glyphs.menu_hotkey_name(view.couch.controls.last_device());
                msg!("controls-help", menu)
            }
        };
        self.sheet.page().help(frame, &self.prompt(view).unwrap_or(advice).words());
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        match self.phase {
            Phase::Choosing => vec![
                Hint::new(Control::Dpad, msg!("console-hint-move")),
                Hint::new(Button::A, msg!("console-hint-change")),
                page::back_hint(),
            ],
            Phase::Listening(_) => Vec::new(),
            Phase::Clash(..) => {
                vec![
                    Hint::new(Button::A, msg!("controls-swap")),
                    Hint::new(Button::B, msg!("controls-leave")),
                ]
            }
        }
    }

    fn on_menu(&mut self) -> Vec<Action> {
        match std::mem::replace(&mut self.phase, Phase::Choosing) {
            Phase::Choosing => vec![Action::Back],
            Phase::Listening(_) | Phase::Clash(..) => Vec::new(),
        }
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        Some(self.name(self.item(), view))
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        let button = self.label(self.item(), view);
        match &self.phase {
            Phase::Choosing => None,
            Phase::Listening(_) => Some(msg!("controls-listening", button)),
            Phase::Clash(chord, (seat, other)) => {
                let control = view.couch.controls.glyphs().printed(self.device, chord);
                let other = title(*other);
                Some(if *seat == self.device.seat() {
                    msg!("controls-clash", control, other, button)
                } else {
                    msg!("controls-clash-with-player", control, seat, other, button)
                })
            }
        }
    }

    fn is_moving(&self) -> bool {
        self.is_listening()
    }

    fn is_listening(&self) -> bool {
        matches!(self.phase, Phase::Listening(_))
    }
}
