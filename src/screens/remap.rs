//! Changes the controls of the device that opened it: choose the button, press the new one.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::trial;
use super::view::View;
use crate::cartridge::{Button, Control, CouchSeat, Frame, Hint, Hue, Rect, Ticks};
use crate::config::{Chord, Devices, Edit, Key, Mapping, PadControl, Scope, Source};
use crate::controls::{Happening, InputDevice, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{INK, STEEL};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

/// How long it waits for the new control.
const PATIENCE: Ticks = Ticks::from_seconds(5);
const CELL: Rect = Rect::new(0, 0, 97, 23);
const PAGE: Page = Page::around(3 * (CELL.w + 1) - 1, 4 * (CELL.h + 1) + 44 + FOOT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Button(Button),
    /// Which keyboard set, or whether the pad's model or its seat.
    Whose,
    WhichGames,
    Guide,
    Reset,
}

enum Phase {
    Choosing,
    Listening(Ticks),
    /// The control that was pressed already works this other button.
    Clash(Chord, (CouchSeat, Button)),
}

pub struct Remap {
    device: InputDevice,
    scope: Scope,
    items: Vec<Item>,
    grid: KeyGrid,
    cursor: usize,
    phase: Phase,
}

impl Remap {
    pub fn new(view: &View) -> Self {
        use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
        let mut items =
            [Up, A, L, Down, B, R, Left, X, Start, Right, Y, Select].map(Item::Button).to_vec();
        let mut grid = KeyGrid::new(CELL.moved(PAGE.body().corner()), 3, items.len());
        for (index, item) in (0..).zip([Item::Whose, Item::WhichGames, Item::Guide, Item::Reset]) {
            grid = grid.with(
                Rect::new(index % 2 * 147, 100 + index / 2 * 19, 146, 18)
                    .moved(PAGE.body().corner()),
            );
            items.push(item);
        }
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
        Self { device, scope, items, grid, cursor: 0, phase: Phase::Choosing }
    }

    fn mapping(&self, view: &View) -> Mapping {
        let bindings = &view.couch.config.bindings;
        let cartridge = self.scope.cartridge.as_deref();
        match self.device {
            InputDevice::Keys(_) => bindings.keyboard(cartridge),
            InputDevice::Pad(seat) => {
                bindings.pad(cartridge, &model(view, self.device).unwrap_or_default(), seat)
            }
        }
    }

    fn choose(&mut self, view: &View) -> Vec<Action> {
        let mut actions = vec![Action::Play(sounds::CONFIRM)];
        match (self.items[self.cursor], self.device, model(view, self.device)) {
            (Item::Button(_), ..) => self.phase = Phase::Listening(PATIENCE),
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
            (Item::Reset, ..) => {
                let reset =
                    Edit::ResetBindings { keep_models: view.couch.controls.unknown_models() };
                actions.extend(trial::begin(vec![reset], self.device, None));
            }
        }
        actions
    }

    fn listen(&mut self, view: &View, reading: &Reading, button: Button) -> Vec<Action> {
        let own = |happening: &Happening| match (*happening, self.device) {
            (Happening::Pressed(key @ Source::Key(_), _), InputDevice::Keys(_))
            | (Happening::Pressed(key @ Source::Key(Key::ESCAPE), _), _) => Some(key),
            (Happening::Pressed(control @ Source::Pad(_), pad), InputDevice::Pad(seat)) => pad
                .is_none_or(|pad| view.couch.controls.seats().of(pad) == Some(seat))
                .then_some(control),
            _ => None,
        };
        let Some(source) = reading.happenings.iter().find_map(own) else { return Vec::new() };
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
        button: Button,
        chord: &Chord,
        (seat, other): (CouchSeat, Button),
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
            (Item::Button(button), _) => Cursor::Binding(button),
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
        }
    }

    fn label(&self, item: Item, view: &View) -> Message {
        match (item, &self.scope.devices) {
            (Item::Button(button), _) => title(button),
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
        }
    }
}

fn model(view: &View, device: InputDevice) -> Option<String> {
    let InputDevice::Pad(seat) = device else { return None };
    view.couch.controls.seats().get(seat).map(|pad| pad.model.clone())
}

fn title(button: Button) -> Message {
    match button {
        Button::Up => msg!("controls-up"),
        Button::Down => msg!("controls-down"),
        Button::Left => msg!("controls-left"),
        Button::Right => msg!("controls-right"),
        Button::Start => msg!("controls-start"),
        Button::Select => msg!("controls-select"),
        letter => letter.name().to_uppercase().into(),
    }
}

impl Screen for Remap {
    fn id(&self) -> ScreenId {
        ScreenId::Controls
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        match (&mut self.phase, self.items[self.cursor]) {
            (Phase::Listening(left), Item::Button(button)) if left.0 > 0 => {
                left.count_down();
                self.listen(view, reading, button)
            }
            (Phase::Clash(chord, owner), Item::Button(button))
                if reading.anyone.pressed(Button::A) =>
            {
                let chord = chord.clone();
                let owner = *owner;
                self.try_out(self.swap(view, button, &chord, owner))
            }
            (Phase::Listening(_), _) => self.on_menu(),
            _ if page::backs_out(reading) => {
                let mut actions = self.on_menu();
                actions.push(Action::Play(sounds::BACK));
                actions
            }
            (Phase::Clash(..), _) => Vec::new(),
            (Phase::Choosing, _) => {
                let mut actions = Vec::new();
                if page::steer(reading, &self.grid, &mut self.cursor, &mut actions) {
                    actions.extend(self.choose(view));
                }
                actions
            }
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let glyphs = view.couch.controls.glyphs();
        PAGE.draw(frame, &tr!("menu-controls"));
        let mapping = self.mapping(view);
        for (index, (&item, &rect)) in self.items.iter().zip(self.grid.keys()).enumerate() {
            let ramp = match (&self.phase, item) {
                _ if index == self.cursor => Ramp::GOLD,
                (Phase::Clash(_, owner), Item::Button(button))
                    if *owner == (self.device.seat(), button) =>
                {
                    Ramp::of(Hue::Red)
                }
                _ => Ramp::GREY,
            };
            let Item::Button(button) = item else {
                self.grid.draw_key(frame, index, &self.label(item, view).words(), ramp);
                continue;
            };
            ui::plate(frame, rect, ramp);
            let name = title(button).words();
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
        let advice = match self.items[self.cursor] {
            Item::Reset => {
                msg!("controls-help-reset")
            }
            _ => {
                let menu = glyphs.menu_hotkey_name(view.couch.controls.last_device());
                msg!("controls-help", menu)
            }
        };
        PAGE.help(frame, &self.prompt(view).unwrap_or(advice).words());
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
        Some(self.name(self.items[self.cursor], view))
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        let button = self.label(self.items[self.cursor], view);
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
