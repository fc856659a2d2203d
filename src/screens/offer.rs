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
        let own = view.session.and_then(|game| view.store.batteries().peek(&game.entry().key));
        let has_own = own.is_some_and(|own| !own.battery().is_blank());
        Self { offers, has_own, list: List::new(ANSWERS) }
    }

    fn offer(&self, row: usize) -> Option<&Offer> {
        self.offers.get(row.checked_sub(1)?)
    }

    fn question(&self) -> &'static str {
        if self.offers.len() == 1 {
            "There is a save that may belong to this game. Which should it start from?"
        } else {
            "There are saves that may belong to this game. Which should it start from?"
        }
    }
}

pub fn row(offer: &Offer) -> Row {
    let (Origin::File(name) | Origin::Game(name)) = &offer.origin;
    let row =
        Row::new(text::printable(name)).badged(Badge::Sprite(room::SPRITES.get("battery_save")));
    let saved = files::local_time(offer.saved);
    row.with(Field::Note(saved.split(' ').next().unwrap_or_default().into()))
}

pub fn help(offer: &Offer) -> String {
    match &offer.doubt {
        None => "The game starts anew from this save. The one that it has now is kept.".into(),
        Some(Doubt::Kind) => {
            "This file does not look like a game's save. It will probably not work.".into()
        }
        Some(Doubt::Size) => {
            "This file is not the size of this game's saves. It may not work.".into()
        }
        Some(Doubt::Several) => "This save fits the game, but so does another.".into(),
        Some(Doubt::Older) => "This save is older than the last time that you played here.".into(),
        Some(Doubt::Rival(other)) => {
            format!("This save may also belong to {}.", text::printable(other))
        }
        Some(Doubt::Folder(folder)) => format!(
            "This save is in the folder {}, which may be for another system.",
            text::printable(folder)
        ),
        Some(Doubt::FromRetroArch) => {
            "This save is from RetroArch. It is copied, and stays there too.".into()
        }
        Some(Doubt::OtherVersion) => {
            "This is your save of another game of this name. It is copied, and stays there too."
                .into()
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
        PAGE.draw(frame, "Which save?");
        if let Some(session) = view.session {
            room::cartridge(frame, PAGE.body().corner() + (2, 2), session.label());
        }
        Text::new(CLOUD).paragraph(frame, QUESTION, self.question());
        self.list.draw(frame, 1 + self.offers.len(), |index| match self.offer(index) {
            Some(offer) => row(offer),
            None if self.has_own => Row::new("The one that it has now"),
            None => Row::new("None: start from the beginning"),
        });
        let otherwise = || "You can change your mind later, under Save and load.".into();
        PAGE.help(frame, &self.offer(self.list.cursor()).map_or_else(otherwise, help));
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![Hint::new(Control::UpDown, "Move"), Hint::new(Button::A, "Choose"), page::back_hint()]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(match self.list.cursor() {
            0 => Cursor::Row("Keep"),
            row => Cursor::Save(row),
        })
    }

    fn prompt(&self, _view: &View) -> Option<String> {
        Some(self.question().into())
    }
}
