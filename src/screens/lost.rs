//! The pause when a player's pad goes away.

use super::action::{Action, Destination};
use super::cursor::ScreenId;
use super::page::Page;
use super::room;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, CouchSeat, Frame, Hint, Rect};
use crate::controls::{PadId, Reading};
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{CLOUD, MIST};
use crate::ui::{Ramp, Text};

const PAGE: Page = Page::around(270, 84);

pub struct Lost(CouchSeat);

impl Lost {
    pub fn new(seat: CouchSeat) -> Self {
        Self(seat)
    }

    fn pad(&self, view: &View) -> PadId {
        view.couch.controls.seats().get(self.0).map_or(PadId(0), |seated| seated.pad)
    }
}

impl Screen for Lost {
    fn id(&self) -> ScreenId {
        ScreenId::Pause
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if !view.couch.controls.seats().is_waiting(self.0) {
            // Whoever has just plugged in needs a moment to sit down again.
            vec![Action::WaitForPress, Action::Back]
        } else if reading.anyone.pressed(Button::A) {
            vec![Action::Vacate(self.0), Action::StandIn(self.0), Action::Back]
        } else {
            Vec::new()
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("lost-title"));
        let body = PAGE.body();
        let player = view.couch.sign_ins.person(self.0);
        room::pad(self.pad(view)).enlarged(3).draw_tinted(
            frame,
            (body.center().x - 33, body.y + 6),
            Ramp::of(player.hue),
        );
        Text::new(CLOUD).draw_in(
            frame,
            Rect { y: body.y + 42, h: 7, ..body },
            &self.prompt(view).unwrap_or_default().words(),
        );
        let advice =
            &if self.pad(view).is_phone() { tr!("phones-lost-advice") } else { tr!("lost-advice") };
        Text::new(MIST).centered().paragraph(
            frame,
            Rect::new(body.x + 20, body.y + 58, body.w - 40, 18),
            advice,
        );
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Button::A, msg!("lost-go-on")),
            Hint::new(Control::Menu, msg!("console-hint-menu")),
        ]
    }

    fn on_menu(&mut self) -> Vec<Action> {
        vec![Action::Open(Destination::Menu)]
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        Some(msg!("lost-prompt", name = player_name(&view.couch.sign_ins.person(self.0).name)))
    }
}
