//! New controls are on trial: they go back to how they were unless they are confirmed with.

use super::action::{Action, Destination};
use super::cursor::ScreenId;
use super::notice::Notice;
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Frame, Hint, Rect, Ticks};
use crate::config::Edit;
use crate::controls::{InputDevice, Mode, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{CLOUD, MIST};
use crate::ui::{self, Ramp, Text, sounds};

const PATIENCE: Ticks = Ticks::from_seconds(10);
const PAGE: Page = Page::around(240, 62);

pub struct Trial {
    edits: Vec<Edit>,
    /// Whose controls they are, and for which cartridge alone.
    device: InputDevice,
    cartridge: Option<String>,
    left: Ticks,
}

/// Puts the bindings that `edits` make in force, and asks whether to keep them.
pub fn begin(edits: Vec<Edit>, device: InputDevice, cartridge: Option<String>) -> [Action; 3] {
    [
        Action::TryBindings(edits.clone()),
        Action::SwallowHeld,
        Action::Open(Destination::Trial { edits, device, cartridge }),
    ]
}

impl Trial {
    pub fn new(edits: Vec<Edit>, device: InputDevice, cartridge: Option<String>) -> Self {
        Self { edits, device, cartridge, left: PATIENCE }
    }
}

impl Screen for Trial {
    fn id(&self) -> ScreenId {
        ScreenId::Confirm
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let seat = self.device.seat();
        // A keyboard set that is only just being made has no A of its own yet.
        let is_new_set =
            self.device == InputDevice::Keys(seat) && !view.couch.controls.has_keys(seat);
        let pad = if is_new_set { &reading.anyone } else { &reading.pads[seat.index()] };
        if pad.pressed(Button::A) {
            let keep = Action::EditConfig(self.edits.clone());
            vec![Action::Play(sounds::SCORE), keep, Action::SwallowHeld, Action::Back]
        } else if self.left.count_down() || reading.anyone.pressed(Button::B) {
            self.on_menu()
        } else {
            Vec::new()
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("trial-title"));
        let body = PAGE.body();
        let glyph = view.couch.controls.glyphs().of(self.device, Button::A.into());
        let sentence = tr!("trial-sentence", button = page::GLYPH_MARK);
        let line = Rect { y: body.y + 9, h: 7, ..body };
        page::sentence_with_glyph(frame, line, Text::new(CLOUD), &sentence, &glyph);
        ui::slider(
            frame,
            Rect::new(body.x + 20, body.y + 27, body.w - 40, 9),
            self.left.0 as i32,
            PATIENCE.0 as i32,
            Ramp::GOLD,
        );
        let countdown = tr!("trial-countdown", seconds = self.left.0.div_ceil(Ticks::SECOND.0));
        Text::new(MIST).draw_in(frame, Rect { y: body.y + 46, h: 7, ..body }, &countdown);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Button::A, msg!("trial-keep")).for_seat(self.device.seat().usual_place()),
            Hint::new(Button::B, msg!("trial-undo")),
        ]
    }

    fn on_menu(&mut self) -> Vec<Action> {
        let mut actions = self.abandon();
        actions.extend([
            Action::SwallowHeld,
            Action::Notify(Notice::ControlsReverted),
            Action::Back,
        ]);
        actions
    }

    fn abandon(&self) -> Vec<Action> {
        vec![Action::TryBindings(Vec::new())]
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        Some(msg!("trial-prompt"))
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn mode(&self) -> Mode {
        // Not as a menu, where controls that are bound to nothing would stand in for A.
        Mode { cartridge: self.cartridge.clone(), ..Mode::default() }
    }
}
