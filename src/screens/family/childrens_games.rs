//! The games that are there in child mode.

use crate::cartridge::{Button, Control, Frame, Hint, Point, Rect};
use crate::catalog::ShelfItem;
use crate::controls::Reading;
use crate::language::{Language, msg, tr};
use crate::screens::action::Action;
use crate::screens::cover::Cover;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::list::{Badge, List, ROW, Row};
use crate::screens::page::{self, FOOT, Page};
use crate::screens::room;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::store::GameChange;
use crate::ui;

const ROWS: i32 = 8;
const PAGE: Page = Page::around(284, ROWS * ROW + 4 + FOOT);
const COVER: Point = Point::new(PAGE.body().x + 4, PAGE.body().y + 10);
const LIST: Rect = Rect::new(COVER.x + 86, PAGE.body().y + 2, 191, ROWS * ROW);

pub struct ChildrensGames {
    /// Places in the catalog: what the household plays first, and then all the rest.
    places: Vec<usize>,
    list: List,
}

impl ChildrensGames {
    pub fn new(view: &View) -> Self {
        let catalog = view.catalog;
        let recent = Vec::from_iter(catalog.recent());
        let items = catalog.items();
        let mut places = Vec::from_iter(catalog.best_releases(Language::present().code()));
        places.retain(|&place| {
            items[place].broken().is_none() && !catalog.is_in_doubt(&items[place])
        });
        places.sort_by_cached_key(|&place| {
            let item = &items[place];
            let is_liked = catalog.is_favourite(item) || recent.contains(&place);
            !(item.is_built_in() || catalog.is_for_children(item) || is_liked)
        });
        Self { places, list: List::new(LIST) }
    }

    fn item<'a>(&self, view: &View<'a>, row: usize) -> Option<&'a ShelfItem> {
        view.catalog.items().get(*self.places.get(row)?)
    }
}

impl Screen for ChildrensGames {
    fn id(&self) -> ScreenId {
        ScreenId::ChildrensGames
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let pages = reading.anyone.step().x as isize;
        if pages != 0 {
            let row = self.list.cursor().saturating_add_signed(pages * ROWS as isize);
            self.list.go_to(row.min(self.places.len().saturating_sub(1)));
        }
        if self.list.choose(reading, self.places.len(), &mut actions)
            && let Some(item) = self.item(view, self.list.cursor())
        {
            let change = GameChange::ForChildren(!view.catalog.is_for_children(item));
            actions.push(Action::ChangeGames(vec![item.key().into()], change));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("parents-games"));
        room::ledge(frame, COVER);
        if let Some(item) = self.item(view, self.list.cursor()) {
            Cover::of(view.catalog, item).draw(frame, COVER, 0);
        }
        self.list.draw(frame, self.places.len(), |row| {
            let Some(item) = self.item(view, row) else { return Row::default() };
            let switch =
                if view.catalog.is_for_children(item) { "switch_on" } else { "switch_off" };
            Row::new(item.title()).badged(Badge::Sprite(ui::icon(switch)))
        });
        PAGE.help(frame, &tr!("parents-games-list-help"));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let item = self.item(view, self.list.cursor());
        let is_allowed = item.is_some_and(|item| view.catalog.is_for_children(item));
        let verb = if is_allowed { msg!("parents-forbid") } else { msg!("parents-allow") };
        vec![
            Hint::new(Button::A, verb),
            Hint::new(Control::LeftRight, msg!("console-hint-scroll")),
            page::back_hint(),
        ]
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        self.item(view, self.list.cursor()).map(|item| Cursor::Named(item.id().into()))
    }
}
