//! The alphabet, to jump along a shelf.

use super::position::Position;
use crate::cartridge::{Button, Control, Frame, Hint, Rect};
use crate::controls::Reading;
use crate::language::{msg, tr};
use crate::screens::action::Action;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::page::{self, Page};
use crate::screens::screen::Screen;
use crate::screens::topic::ShelfSpot;
use crate::screens::view::View;
use crate::ui::palette::{SLATE, UMBER};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

const LETTERS: &[u8; 27] = b"#ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const COLUMNS: i32 = 9;
const KEY: Rect = Rect::new(0, 0, 27, 27);
const PAGE: Page = Page::around(COLUMNS * (KEY.w + 1) - 1, 3 * (KEY.h + 1) - 1);

pub struct Initials {
    /// The first game under each letter that has any.
    firsts: [Option<ShelfSpot>; LETTERS.len()],
    grid: KeyGrid,
    cursor: usize,
}

impl Initials {
    pub fn new(view: &View, from: ShelfSpot) -> Self {
        let position = Position::at(view, from);
        let key_of = |index| {
            let initial = position.initial_at(view, index)?;
            LETTERS.iter().position(|&letter| char::from(letter) == initial)
        };
        let mut firsts = [const { None }; LETTERS.len()];
        for index in 0..position.row(view).places.len() {
            if let Some(first) = key_of(index).map(|key| &mut firsts[key]).filter(|it| it.is_none())
            {
                let key = position.item_at(view, index).map(|item| item.key().into());
                *first = Some(ShelfSpot { key, ..position.spot().clone() });
            }
        }
        Self {
            firsts,
            grid: KeyGrid::new(KEY.moved(PAGE.body().corner()), COLUMNS as usize, LETTERS.len()),
            cursor: key_of(position.index()).unwrap_or(1),
        }
    }
}

impl Screen for Initials {
    fn id(&self) -> ScreenId {
        ScreenId::Letters
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if page::steer(reading, &self.grid, &mut self.cursor, &mut actions) {
            match self.firsts[self.cursor].clone() {
                Some(spot) => {
                    actions.extend([Action::Play(sounds::CONFIRM), Action::ShowOnShelf(spot)])
                }
                None => actions.push(Action::Play(sounds::REFUSE)),
            }
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        PAGE.draw(frame, &tr!("find-letter"));
        for (index, (&letter, &rect)) in LETTERS.iter().zip(self.grid.keys()).enumerate() {
            let (ramp, color) = match (index == self.cursor, &self.firsts[index]) {
                (true, _) => (Ramp::GOLD, UMBER),
                (false, Some(_)) => (Ramp::PALE, UMBER),
                (false, None) => (Ramp::DARK, SLATE),
            };
            ui::plate(frame, rect, ramp);
            Text::new(color).large().draw_in(frame, rect, &char::from(letter).to_string());
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Control::Dpad, msg!("console-hint-move")),
            Hint::new(Button::A, msg!("console-hint-choose")),
            page::back_hint(),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Named(char::from(LETTERS[self.cursor]).into()))
    }
}
