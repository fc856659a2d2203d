//! Changes the controls of the device that opened it: choose the button, press the new one.

use super::page::{self, FOOT, Page};
use super::trial::Trial;
use super::{Guide, Screen, Step};
use crate::cartridge::{Button, Control, Frame, Hint, Hue, Rect, Seat, Ticks};
use crate::config::{Chord, Devices, Edit, Key, Mapping, PadControl, Scope, Source};
use crate::console::machine::Machine;
use crate::controls::{Hands, Happening, Reading};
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

enum Stage {
    Choosing,
    Listening(Ticks),
    /// The control that was pressed already works this other button.
    Clash(Chord, (Seat, Button)),
}

pub struct Remap {
    hands: Hands,
    scope: Scope,
    items: Vec<Item>,
    grid: KeyGrid,
    cursor: usize,
    stage: Stage,
}

impl Remap {
    pub fn new(machine: &Machine) -> Self {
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
        let hands = machine.hands();
        let devices = match (hands, model(machine, hands)) {
            (Hands::Keys(seat), _) => Devices::Keyboard(seat),
            (Hands::Pad(seat), Some(model))
                if !machine.config.bindings.has(&Scope::new(None, Devices::PadInSeat(seat))) =>
            {
                Devices::PadModel(model.as_str().into())
            }
            (Hands::Pad(seat), _) => Devices::PadInSeat(seat),
        };
        // The table that has the last word is the one in which a change takes effect.
        let own = Scope::new(machine.game.as_ref().map(|game| game.label().id()), devices.clone());
        let scope = if machine.config.bindings.has(&own) { own } else { Scope::new(None, devices) };
        Self { hands, scope, items, grid, cursor: 0, stage: Stage::Choosing }
    }

    fn mapping(&self, machine: &Machine) -> Mapping {
        let (bindings, cartridge) = (&machine.config.bindings, self.scope.cartridge.as_deref());
        match self.hands {
            Hands::Keys(_) => bindings.keyboard(cartridge),
            Hands::Pad(seat) => {
                bindings.pad(cartridge, &model(machine, self.hands).unwrap_or_default(), seat)
            }
        }
    }

    fn choose(&mut self, machine: &mut Machine) -> Step {
        machine.play(sounds::CONFIRM);
        match (self.items[self.cursor], self.hands, model(machine, self.hands)) {
            (Item::Button(_), ..) => self.stage = Stage::Listening(PATIENCE),
            (Item::Whose, Hands::Keys(seat), _) => {
                self.hands = Hands::Keys(seat.next(Seat::COUNT));
                self.scope.devices = Devices::Keyboard(self.hands.seat());
            }
            (Item::Whose, _, Some(model))
                if matches!(self.scope.devices, Devices::PadInSeat(_)) =>
            {
                self.scope.devices = Devices::PadModel(model.as_str().into())
            }
            (Item::Whose, Hands::Pad(seat), _) => self.scope.devices = Devices::PadInSeat(seat),
            (Item::WhichGames, ..) => {
                let game = machine.game.as_ref().filter(|_| self.scope.cartridge.is_none());
                self.scope =
                    Scope::new(game.map(|game| game.label().id()), self.scope.devices.clone());
            }
            (Item::Guide, Hands::Pad(seat), Some(_)) => {
                return Step::open(Guide::new(machine, seat));
            }
            (Item::Guide, ..) => {
                machine.notices.object("Open Controls with the pad that you want to set up")
            }
            (Item::Reset, ..) => {
                let reset = Edit::ResetBindings { keep_models: machine.controls.unknown_models() };
                return Step::open(Trial::begin(machine, vec![reset], self.hands, None));
            }
        }
        Step::Stay
    }

    fn listen(&mut self, machine: &mut Machine, reading: &Reading, button: Button) -> Step {
        let own = |happening: &Happening| match (*happening, self.hands) {
            (Happening::Pressed(key @ Source::Key(_), _), Hands::Keys(_))
            | (Happening::Pressed(key @ Source::Key(Key::ESCAPE), _), _) => Some(key),
            (Happening::Pressed(control @ Source::Pad(_), pad), Hands::Pad(seat)) => pad
                .is_none_or(|pad| machine.controls.seats().of(pad) == Some(seat))
                .then_some(control),
            _ => None,
        };
        let Some(source) = reading.happenings.iter().find_map(own) else { return Step::Stay };
        let chord = Chord::from(source);
        let is_hotkey = matches!(source, Source::Key(_))
            && machine.config.bindings.hotkeys().any(|(_, taken)| *taken == chord);
        self.stage = Stage::Choosing;
        machine.controls.swallow_held();
        match self.mapping(machine).into_iter().find(|(_, chords)| chords.contains(&chord)) {
            _ if matches!(source, Source::Key(Key::ESCAPE) | Source::Pad(PadControl::Mode)) => {
                machine.play(sounds::BACK)
            }
            _ if is_hotkey => {
                machine.notices.object(format!("{chord} is a hotkey, so choose another"))
            }
            Some((owner, _)) if owner == (self.hands.seat(), button) => {
                machine.play(sounds::CONFIRM)
            }
            Some((owner, _)) => self.stage = Stage::Clash(chord, owner),
            None => return self.try_out(machine, vec![Edit::bind(&self.scope, button, &[chord])]),
        }
        Step::Stay
    }

    /// Gives `chord` to `button`, and what that had to the other.
    fn swap(
        &self,
        machine: &Machine,
        button: Button,
        chord: &Chord,
        (seat, other): (Seat, Button),
    ) -> Vec<Edit> {
        let old = self.mapping(machine).remove(&(self.hands.seat(), button)).unwrap_or_default();
        let devices = if let Hands::Keys(_) = self.hands {
            Devices::Keyboard(seat)
        } else {
            self.scope.devices.clone()
        };
        vec![
            Edit::bind(&self.scope, button, std::slice::from_ref(chord)),
            Edit::bind(&Scope { devices, ..self.scope.clone() }, other, &old),
        ]
    }

    fn try_out(&mut self, machine: &mut Machine, edits: Vec<Edit>) -> Step {
        self.stage = Stage::Choosing;
        Step::open(Trial::begin(machine, edits, self.hands, self.scope.cartridge.clone()))
    }

    fn label(&self, item: Item, machine: &Machine) -> String {
        match (item, &self.scope.devices) {
            (Item::Button(button), _) => title(button),
            (Item::Whose, Devices::Keyboard(seat)) => format!("For: keys of player {seat}"),
            (Item::Whose, Devices::PadInSeat(seat)) => format!("For: the pad in seat {seat}"),
            (Item::Whose, _) => "For: all pads like this".into(),
            (Item::WhichGames, _) => {
                match machine.game.as_ref().filter(|_| self.scope.cartridge.is_some()) {
                    Some(game) => format!("In: {} only", game.label().title),
                    None => "In: all games".into(),
                }
            }
            (Item::Guide, _) => "Set up the whole pad…".into(),
            (Item::Reset, _) => "Reset to defaults".into(),
        }
    }
}

fn model(machine: &Machine, hands: Hands) -> Option<String> {
    let Hands::Pad(seat) = hands else { return None };
    machine.controls.seats().get(seat).map(|pad| pad.model.clone())
}

fn title(button: Button) -> String {
    format!("{button:?}")
}

impl Screen for Remap {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        match (&mut self.stage, self.items[self.cursor]) {
            (Stage::Listening(left), Item::Button(button)) if left.0 > 0 => {
                left.count_down();
                self.listen(machine, reading, button)
            }
            (Stage::Clash(chord, owner), Item::Button(button))
                if reading.anyone.pressed(Button::A) =>
            {
                let (chord, owner) = (chord.clone(), *owner);
                let edits = self.swap(machine, button, &chord, owner);
                self.try_out(machine, edits)
            }
            (Stage::Listening(_), _) => self.on_menu(machine),
            _ if page::backs_out(machine, reading) => self.on_menu(machine),
            (Stage::Choosing, _) if page::steer(machine, reading, &self.grid, &mut self.cursor) => {
                self.choose(machine)
            }
            _ => Step::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Controls");
        let mapping = self.mapping(machine);
        for (index, (&item, &rect)) in self.items.iter().zip(self.grid.keys()).enumerate() {
            let ramp = match (&self.stage, item) {
                _ if index == self.cursor => Ramp::GOLD,
                (Stage::Clash(_, owner), Item::Button(button))
                    if *owner == (self.hands.seat(), button) =>
                {
                    Ramp::of(Hue::Red)
                }
                _ => Ramp::GREY,
            };
            let Item::Button(button) = item else {
                self.grid.draw_key(frame, index, &self.label(item, machine), ramp);
                continue;
            };
            ui::plate(frame, rect, ramp);
            Text::new(ramp.ink()).draw(frame, rect.corner() + (5, 7), &title(button));
            let well = Rect::new(rect.x + 36, rect.y + 3, rect.w - 39, 16);
            ui::shapes::rounded(frame, well, 1, INK);
            match (
                &self.stage,
                mapping.get(&(self.hands.seat(), button)).and_then(|chords| chords.first()),
            ) {
                (Stage::Listening(left), _) if index == self.cursor => Text::new(Ramp::GOLD.mid)
                    .draw_in(frame, well, &format!("Press… {}", left.seconds() + 1)),
                (_, None) => Text::new(STEEL).draw_in(frame, well, "none"),
                (_, Some(chord)) => {
                    let glyph = machine.controls.chord_glyph(chord);
                    frame.clipped(well, |frame| {
                        ui::glyph(frame, well.center() - (ui::glyph_width(&glyph) / 2, 5), &glyph);
                    });
                }
            }
        }
        let advice = match self.items[self.cursor] {
            Item::Reset => {
                "Puts back the default controls of every keyboard and pad, in all games."
            }
            _ => {
                "Choose a button, then press the new one. Stuck? Hold Esc or Select+Start for the default controls."
            }
        };
        PAGE.help(frame, self.prompt(machine).as_deref().unwrap_or(advice));
    }

    fn hints(&self, _machine: &Machine) -> Vec<Hint> {
        match self.stage {
            Stage::Choosing => vec![
                Hint::new(Control::Dpad, "Move"),
                Hint::new(Button::A, "Change"),
                page::back_hint(),
            ],
            Stage::Listening(_) => Vec::new(),
            Stage::Clash(..) => {
                vec![Hint::new(Button::A, "Swap the two"), Hint::new(Button::B, "Leave as it is")]
            }
        }
    }

    fn on_menu(&mut self, _machine: &mut Machine) -> Step {
        if let Stage::Choosing = std::mem::replace(&mut self.stage, Stage::Choosing) {
            Step::Back
        } else {
            Step::Stay
        }
    }

    fn cursor(&self, machine: &Machine) -> Option<String> {
        Some(self.label(self.items[self.cursor], machine))
    }

    fn prompt(&self, machine: &Machine) -> Option<String> {
        let button = self.label(self.items[self.cursor], machine);
        match &self.stage {
            Stage::Choosing => None,
            Stage::Listening(_) => {
                Some(format!("Press the new control for {button}, or wait to leave it as it is."))
            }
            Stage::Clash(chord, (seat, other)) => {
                let whose = if *seat == self.hands.seat() {
                    String::new()
                } else {
                    format!("player {seat}'s ")
                };
                Some(format!(
                    "{} is already {whose}{}. Swap it with {button}?",
                    machine.controls.printed(chord),
                    title(*other)
                ))
            }
        }
    }

    fn is_moving(&self) -> bool {
        self.is_listening()
    }

    fn is_listening(&self) -> bool {
        matches!(self.stage, Stage::Listening(_))
    }
}
