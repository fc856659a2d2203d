//! The pause when a player's pad goes away.

use super::page::Page;
use super::{Pause, Screen, Step, room};
use crate::cartridge::{Button, Control, Frame, Hint, Rect, Seat};
use crate::console::machine::Machine;
use crate::console::table::person;
use crate::controls::Reading;
use crate::ui::palette::{CLOUD, MIST};
use crate::ui::{Ramp, Text};

const PAGE: Page = Page::around(240, 84);

pub struct Lost(Seat);

impl Lost {
    pub fn new(seat: Seat) -> Self {
        Self(seat)
    }

    fn go_on_without(&self, machine: &mut Machine) {
        machine.controls.vacate(self.0);
        machine.game.iter_mut().for_each(|game| game.table.stand_in_for(self.0));
    }
}

impl Screen for Lost {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        if !machine.controls.seats().is_waiting(self.0) {
            // Whoever has just plugged in needs a moment to sit down again.
            machine.game.iter_mut().for_each(|game| game.waiting = true);
        } else if reading.anyone.pressed(Button::A) {
            self.go_on_without(machine);
        } else {
            return Step::Stay;
        }
        Step::Back
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Pad lost");
        let (body, player) = (PAGE.body(), person(self.0, &machine.signed_in));
        room::SPRITES.get("pad").enlarged(3).draw_tinted(
            frame,
            (body.center().x - 33, body.y + 6),
            Ramp::of(player.hue),
        );
        Text::new(CLOUD).draw_in(
            frame,
            Rect { y: body.y + 42, h: 7, ..body },
            &self.prompt(machine).unwrap_or_default(),
        );
        let advice = "Plug it in again, or take any spare pad, and press one of its buttons.";
        Text::new(MIST).centered().paragraph(
            frame,
            Rect::new(body.x + 20, body.y + 58, body.w - 40, 18),
            advice,
        );
    }

    fn hints(&self, _machine: &Machine) -> Vec<Hint> {
        vec![Hint::new(Button::A, "Go on without it"), Hint::new(Control::Menu, "Menu")]
    }

    fn on_menu(&mut self, machine: &mut Machine) -> Step {
        Step::open(Pause::new(machine))
    }

    fn prompt(&self, machine: &Machine) -> Option<String> {
        Some(format!("{}'s pad is disconnected", person(self.0, &machine.signed_in).name))
    }
}
