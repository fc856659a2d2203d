//! Picture, sound and comfort. Each change is written to the config and seen at once.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::list::{Field, List, ROW, Row, RowInput};
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::setting_rows::{self as rows, SettingRow};
use super::view::View;
use crate::cartridge::{Frame, Hint};
use crate::controls::Reading;
use crate::language::{Message, msg};

const WIDTH: i32 = 230;

#[derive(Clone, Copy)]
enum Item {
    Setting(&'static SettingRow),
    Picture,
    Looks,
}

impl Item {
    fn title(self) -> Message {
        match self {
            Self::Setting(setting) => setting.title().clone(),
            Self::Picture => msg!("settings-picture"),
            Self::Looks => msg!("settings-looks"),
        }
    }

    fn row(self, view: &View) -> Row {
        match self {
            Self::Setting(setting) => setting.row(view),
            Self::Picture | Self::Looks => Row::new(self.title()).with(Field::Note("…".into())),
        }
    }

    fn help(self, view: &View) -> Message {
        match self {
            Self::Setting(setting) => setting.help(view),
            Self::Picture => msg!("settings-picture-help"),
            Self::Looks => msg!("settings-looks-help"),
        }
    }

    fn actions(self, view: &View, input: RowInput) -> Vec<Action> {
        match self {
            Self::Setting(setting) => setting.actions(view, input),
            Self::Picture => vec![Action::Open(Destination::PictureSettings)],
            Self::Looks => vec![Action::Open(Destination::Looks)],
        }
    }
}

pub struct Settings {
    title: Message,
    items: Vec<Item>,
    page: Page,
    list: List,
}

impl Settings {
    pub fn new(view: &View) -> Self {
        let mut items = Vec::from([&rows::VOLUME, &rows::FULLSCREEN].map(Item::Setting));
        items.push(Item::Picture);
        if view.session.is_some_and(|session| session.cartridge().system().is_some()) {
            items.push(Item::Looks);
        } else {
            // Over a ROM there is none, and no room for its row.
            items.insert(1, Item::Setting(&rows::MUSIC));
        }
        let others = [&rows::RUMBLE, &rows::REWIND, &rows::AUTOSTART, &rows::LANGUAGE];
        items.extend(others.map(Item::Setting));
        Self::of(msg!("settings-title"), items)
    }

    /// The page behind the row Picture.
    pub fn of_picture() -> Self {
        let settings = [&rows::DISPLAY, &rows::SCALING, &rows::INSET, &rows::CRT, &rows::CALM];
        Self::of(msg!("settings-picture"), settings.map(Item::Setting).into())
    }

    fn of(title: Message, items: Vec<Item>) -> Self {
        let page = Page::around(WIDTH, items.len() as i32 * ROW + FOOT);
        Self { title, items, page, list: List::new(page.above_help()) }
    }

    fn item(&self) -> Item {
        self.items[self.list.cursor()]
    }
}

impl Screen for Settings {
    fn id(&self) -> ScreenId {
        ScreenId::Settings
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let field = |index: usize| self.items[index].row(view).field;
        if let Some(input) = self.list.steer(reading, self.items.len(), field, &mut actions) {
            actions.extend(self.item().actions(view, input));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.page.draw(frame, &self.title.words());
        self.list.draw(frame, self.items.len(), |index| self.items[index].row(view));
        self.page.help(frame, &self.item().help(view).words());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        self.item().row(view).hints(msg!("console-hint-choose"))
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Named(self.item().title().english()))
    }
}
