//! Choosing which of a game's discs is in the drive.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, Field, List, ROW, Row};
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Discs, Frame, Hint};
use crate::controls::Reading;
use crate::language::{msg, tr};
use crate::ui::Sheet;

const WIDTH: i32 = 190;
const MOST_ROWS: u32 = 8;

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/console/disc.sprites"));

pub struct DiscsScreen {
    discs: Discs,
    page: Page,
    list: List,
}

impl DiscsScreen {
    /// The cursor starts on the next disc, which is what a game asks for.
    pub fn new(discs: Discs) -> Self {
        let page = Page::around(WIDTH, discs.count.min(MOST_ROWS) as i32 * ROW);
        let mut list = List::new(page.body());
        list.go_to(discs.inserted.map_or(0, |disc| (disc + 1) % discs.count) as usize);
        Self { discs, page, list }
    }

    fn row(&self, index: usize) -> Row {
        let row = Row::new(msg!("discs-disc", number = index + 1));
        let row = row.badged(Badge::Sprite(SPRITES.get("disc")));
        if self.discs.inserted == Some(index as u32) {
            return row.with(Field::Note(tr!("discs-inserted").to_string()));
        }
        row
    }
}

impl Screen for DiscsScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Discs
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, self.discs.count as usize, &mut actions) {
            let disc = self.list.cursor() as u32;
            if self.discs.inserted != Some(disc) {
                actions.push(Action::ChangeDisc(disc));
            }
            actions.push(Action::CloseAll);
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        self.page.draw(frame, &tr!("menu-discs"));
        self.list.draw(frame, self.discs.count as usize, |index| self.row(index));
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        page::list_hints(msg!("discs-hint-insert"))
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Disc(self.list.cursor() + 1))
    }
}
