//! New controls are on trial: they go back to how they were unless they are confirmed with.

use super::page::Page;
use super::{Screen, Step};
use crate::cartridge::{Button, Frame, Hint, Rect, Ticks};
use crate::config::Edit;
use crate::console::machine::Machine;
use crate::controls::{Hands, Mode, Reading};
use crate::ui::palette::{CLOUD, MIST};
use crate::ui::{self, Ramp, Text, sounds};

const PATIENCE: Ticks = Ticks::from_seconds(10);
const PAGE: Page = Page::around(220, 62);

pub struct Trial {
    edits: Vec<Edit>,
    /// Whose controls they are, and for which cartridge alone.
    hands: Hands,
    cartridge: Option<String>,
    left: Ticks,
}

impl Trial {
    pub fn begin(
        machine: &mut Machine,
        edits: Vec<Edit>,
        hands: Hands,
        cartridge: Option<String>,
    ) -> Self {
        machine.try_bindings(&edits);
        machine.controls.swallow_held();
        Self { edits, hands, cartridge, left: PATIENCE }
    }
}

impl Screen for Trial {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        let seat = self.hands.seat();
        // A keyboard set that is only just being made has no A of its own yet.
        let is_new_set = self.hands == Hands::Keys(seat) && !machine.controls.has_keys(seat);
        let pad = if is_new_set { &reading.anyone } else { &reading.pads[seat.index()] };
        if pad.pressed(Button::A) {
            machine.play(sounds::SCORE);
            machine.edit_config(&self.edits);
            machine.controls.swallow_held();
            return Step::Back;
        }
        if self.left.count_down() || reading.anyone.pressed(Button::B) {
            self.on_menu(machine)
        } else {
            Step::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Keep the change?");
        let (body, text) = (PAGE.body(), Text::new(CLOUD));
        let (glyph, before, after) = (
            machine.controls.glyph(self.hands, Button::A.into()),
            "Press",
            "to keep the new controls.",
        );
        let mut x = body.center().x
            - (text.width(before) + ui::glyph_width(&glyph) + text.width(after) + 10) / 2;
        x += 5 + text.draw(frame, (x, body.y + 9), before);
        x += 5 + ui::glyph(frame, (x, body.y + 7), &glyph);
        text.draw(frame, (x, body.y + 9), after);
        ui::slider(
            frame,
            Rect::new(body.x + 20, body.y + 27, body.w - 40, 9),
            self.left.0 as i32,
            PATIENCE.0 as i32,
            Ramp::GOLD,
        );
        let countdown =
            format!("The old ones come back in {}", self.left.0.div_ceil(Ticks::SECOND.0));
        Text::new(MIST).draw_in(frame, Rect { y: body.y + 46, h: 7, ..body }, &countdown);
    }

    fn hints(&self, _machine: &Machine) -> Vec<Hint> {
        vec![Hint::new(Button::A, "Keep").for_seat(self.hands.seat()), Hint::new(Button::B, "Undo")]
    }

    fn on_menu(&mut self, machine: &mut Machine) -> Step {
        self.abandon(machine);
        machine.controls.swallow_held();
        machine.notices.tell("The controls are as they were");
        Step::Back
    }

    fn abandon(&self, machine: &mut Machine) {
        machine.try_bindings(&[]);
    }

    fn prompt(&self, _machine: &Machine) -> Option<String> {
        Some("Press A to keep the new controls".into())
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn mode(&self) -> Mode {
        // Not as a menu, where controls that are bound to nothing would stand in for A.
        Mode { cartridge: self.cartridge.clone(), menu: false, text_entry: false }
    }
}
