//! How to add games, with the way to send them from a phone.

use crate::cartridge::{Button, Frame, Hint};
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::action::Action;
use crate::screens::cursor::ScreenId;
use crate::screens::phones::invite;
use crate::screens::reader::Reader;
use crate::screens::screen::Screen;
use crate::screens::view::View;

pub struct AddGames(pub Reader);

impl Screen for AddGames {
    fn id(&self) -> ScreenId {
        self.0.id()
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if reading.anyone.pressed(Button::Y) {
            return [Action::Back].into_iter().chain(invite::open(None)).collect();
        }
        self.0.tick(view, reading)
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.0.draw(frame, view);
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = self.0.hints(view);
        hints.push(Hint::new(Button::Y, msg!("phones-send-files")));
        hints
    }
}
