//! Asks whether a game should start from a save that may or may not be its own.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, Field, List, ROW, Row};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::room::{self, CARTRIDGE};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, Frame, Hint, Rect, text};
use crate::catalog::{Doubt, Offer, Origin};
use crate::controls::Reading;
use crate::language::{Message, date, msg, tr};
use crate::store::files;
use crate::ui::Text;
use crate::ui::palette::CLOUD;

const PAGE: Page = Page::around(290, CARTRIDGE.h + 6 + FOOT);
/// Beside the cartridge: the question, and the answers below it.
const QUESTION: Rect = Rect::new(PAGE.body().x + CARTRIDGE.w + 12, PAGE.body().y + 4, 198, 22);
const ANSWERS: Rect = Rect::new(QUESTION.x - 4, QUESTION.y + 27, QUESTION.w + 4, 4 * ROW);

pub struct OfferScreen {
    offers: Vec<Offer>,
    /// Whether the game has a save already, which the first row keeps.
    has_own: bool,
    list: List,
}

impl OfferScreen {
    pub fn new(view: &View, offers: Vec<Offer>) -> Self {
        let own = view.session.and_then(|game| view.store.batteries().peek(&game.entry().saves()));
        let has_own = own.is_some_and(|own| !own.battery().is_blank());
        Self { offers, has_own, list: List::new(ANSWERS) }
    }

    fn offer(&self, row: usize) -> Option<&Offer> {
        self.offers.get(row.checked_sub(1)?)
    }

    fn question(&self) -> Message {
        msg!("offer-question", count = self.offers.len())
    }
}

pub fn row(offer: &Offer) -> Row {
    let (Origin::File(name) | Origin::Game(name)) = &offer.origin;
    let row =
        Row::new(text::printable(name)).badged(Badge::Sprite(room::SPRITES.get("battery_save")));
    let saved = files::local_time(offer.saved);
    row.with(Field::Note(date(saved.split(' ').next().unwrap_or_default()).words().to_string()))
}

pub fn help(offer: &Offer) -> Message {
    match &offer.doubt {
        None => msg!("offer-sure"),
        Some(Doubt::Kind) => {
            msg!("offer-kind")
        }
        Some(Doubt::Size) => {
            msg!("offer-size")
        }
        Some(Doubt::Whose) => msg!("offer-whose"),
        Some(Doubt::Several) => msg!("offer-several"),
        Some(Doubt::Older) => msg!("offer-older"),
        Some(Doubt::Rival(other)) => {
            msg!("offer-rival", other = text::printable(other))
        }
        Some(Doubt::Folder(folder)) => msg!("offer-folder", folder = text::printable(folder)),
        Some(Doubt::FromRetroArch) => {
            msg!("offer-retroarch")
        }
        Some(Doubt::OtherVersion) => {
            msg!("offer-other-version")
        }
    }
}

impl Screen for OfferScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Offer
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return vec![Action::Eject];
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, 1 + self.offers.len(), &mut actions) {
            if let Some(offer) = self.offer(self.list.cursor()) {
                actions.push(Action::UseBattery(offer.battery.clone()));
                actions.push(Action::Notify(Notice::BatteryRestored));
            }
            actions
                .push(Action::SettleOffers(self.offers.iter().map(|offer| offer.digest).collect()));
            actions.push(Action::CloseAll);
        }
        actions
    }

    fn on_menu(&mut self) -> Vec<Action> {
        vec![Action::Eject]
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        room::wallpaper(frame);
        PAGE.draw(frame, &tr!("offer-title"));
        if let Some(session) = view.session {
            room::cartridge(frame, PAGE.body().corner() + (2, 2), session.label());
        }
        let question = self.question().words();
        Text::new(CLOUD).fitted_into(QUESTION, &question).paragraph(frame, QUESTION, &question);
        self.list.draw(frame, 1 + self.offers.len(), |index| match self.offer(index) {
            Some(offer) => row(offer),
            None if self.has_own => Row::new(msg!("offer-keep")),
            None => Row::new(msg!("offer-none")),
        });
        let otherwise = || msg!("offer-later");
        PAGE.help(frame, &self.offer(self.list.cursor()).map_or_else(otherwise, help).words());
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Control::UpDown, msg!("console-hint-move")),
            Hint::new(Button::A, msg!("console-hint-choose")),
            page::back_hint(),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(match self.list.cursor() {
            0 => Cursor::Row("Keep"),
            row => Cursor::Save(row),
        })
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        Some(self.question())
    }
}
