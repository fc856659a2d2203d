//! Switching off in child mode, which takes a long hold.

use crate::cartridge::{Button, Frame, Hint, Rect, Ticks};
use crate::controls::{Power, Reading};
use crate::language::{msg, tr};
use crate::screens::action::Action;
use crate::screens::cursor::ScreenId;
use crate::screens::page::{self, Page};
use crate::screens::room::FAMILY;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::CLOUD;
use crate::ui::{self, Ramp, Text};

const HOLD: Ticks = Ticks::from_seconds(3);
const PAGE: Page = Page::around(220, 76);

#[derive(Default)]
pub struct SwitchOff {
    held: Ticks,
}

impl Screen for SwitchOff {
    fn id(&self) -> ScreenId {
        ScreenId::SwitchOff
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        if reading.anyone.held != Button::A.into() && reading.pointer.held.is_none() {
            self.held = Ticks::ZERO;
            return Vec::new();
        }
        self.held.count_up();
        if self.held < HOLD {
            return Vec::new();
        }
        let may = view.powers.contains(&Power::Off);
        let stop = if may { Action::Power(Power::Off) } else { Action::Quit };
        vec![Action::WaitForPress, Action::CloseAll, stop]
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("menu-switch-off"));
        let body = PAGE.body();
        let button = FAMILY.get("power").enlarged(2);
        button.draw(frame, (body.center().x - button.bounds().w / 2, body.y + 3));
        let controls = view.couch.controls;
        let glyph = controls.glyphs().of(controls.last_device(), Button::A.into());
        let sentence = tr!("switch-off-sentence", button = page::GLYPH_MARK);
        let line = Rect { y: body.y + 44, h: 7, ..body };
        page::sentence_with_glyph(frame, line, Text::new(CLOUD), &sentence, &glyph);
        let track = Rect::new(body.x + 20, body.y + 61, body.w - 40, 9);
        ui::slider(frame, track, self.held.0 as i32, HOLD.0 as i32, Ramp::GOLD);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![Hint::new(Button::A, msg!("trial-hold")), page::back_hint()]
    }

    fn is_moving(&self) -> bool {
        self.held > Ticks::ZERO
    }
}
