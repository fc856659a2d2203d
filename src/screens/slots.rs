//! The four save slots of a cartridge, and the way to its earlier saves.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::undo_kind::UndoKind;
use super::view::View;
use super::{earlier, quick_save, room};
use crate::cartridge::{Button, Frame, Hint, Rect};
use crate::config::Hotkey;
use crate::controls::Reading;
use crate::language::{Message, date, msg, tr};
use crate::store::{Save, Slot, Thumbnail};
use crate::ui::palette::{INK, STEEL};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

const CARD: Rect = Rect::new(0, 0, 146, 72);
/// The button below the cards.
const EARLIER: Rect = Rect::new(0, 2 * CARD.h + 2, 2 * CARD.w + 1, 17);

pub struct Slots {
    saves: Vec<Option<Save>>,
    has_earlier: bool,
    page: Page,
    grid: KeyGrid,
    cursor: usize,
}

impl Slots {
    pub fn new(view: &View) -> Self {
        let has_earlier = earlier::has_any(view);
        let height = if has_earlier { EARLIER.bottom() + 1 } else { EARLIER.y };
        let page = Page::around(EARLIER.w, height + FOOT);
        let mut grid = KeyGrid::new(CARD.moved(page.body().corner()), 2, Slot::COUNT.into());
        if has_earlier {
            grid = grid.with(EARLIER.moved(page.body().corner()));
        }
        let saves = (1..=Slot::COUNT).map(|number| quick_save::saved(view, number)).collect();
        Self { saves, has_earlier, page, grid, cursor: 0 }
    }

    fn draw_card(&self, frame: &mut Frame, index: usize) {
        let card = self.grid.keys()[index];
        let ramp = if index == self.cursor { Ramp::GOLD } else { Ramp::DARK };
        ui::plate(frame, card, ramp);
        let picture = Thumbnail::SIZE.moved(card.corner() + (5, 5));
        frame.fill(picture.inset(-1), INK);
        let text = Text::new(ramp.ink()).centered();
        let middle = (picture.right() + card.right()) / 2;
        text.large().draw(frame, (middle, card.y + 12), &(index + 1).to_string());
        let Some(save) = &self.saves[index] else {
            return Text::new(STEEL).draw_in(frame, picture, &tr!("slots-empty"));
        };
        room::thumbnail(frame, picture.corner(), &save.picture);
        let (day, time) = save.about.date.split_once(' ').unwrap_or((&save.about.date, ""));
        for (row, part) in (0..).zip([&*date(day).words(), time]) {
            text.fitted(57, part).draw(frame, (middle, card.y + 38 + row * Text::LINE), part);
        }
    }

    fn help(&self, view: &View) -> Message {
        if self.cursor == self.saves.len() {
            return msg!("slots-help-earlier");
        }
        if view.last_slot == Some(self.cursor as u8 + 1)
            && let Some(save) = view.couch.hotkey_name(Hotkey::Save)
            && let Some(load) = view.couch.hotkey_name(Hotkey::Load)
        {
            return msg!("slots-help-hotkeys", save, load);
        }
        let can_rewind = view.session.is_some_and(|game| view.couch.rewind_refusal(game).is_none());
        match view.couch.hotkey_name(Hotkey::Rewind) {
            Some(name) if can_rewind => msg!("slots-help-rewind", name),
            _ => msg!("slots-help"),
        }
    }
}

impl Screen for Slots {
    fn id(&self) -> ScreenId {
        ScreenId::Slots
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let confirmed = page::steer(reading, &self.grid, &mut self.cursor, &mut actions);
        let number = self.cursor as u8 + 1;
        match (self.saves.get(self.cursor), view.undo) {
            (None, _) if confirmed => actions.push(Action::Open(Destination::EarlierSaves)),
            (Some(Some(_)), _) if confirmed => actions.extend([
                Action::Notify(Notice::SlotLoaded(number)),
                Action::Load(Slot::Numbered(number)),
                Action::WaitForPress,
                Action::CloseAll,
            ]),
            (Some(_), _) if confirmed || reading.anyone.pressed(Button::X) => actions.extend([
                Action::Save(Slot::Numbered(number)),
                Action::Notify(Notice::SavedInSlot(number)),
            ]),
            (_, Some(kind)) if reading.anyone.pressed(Button::Y) => {
                actions.extend([
                    Action::Undo,
                    Action::WaitForPress,
                    Action::Notify(Notice::Undone(kind)),
                ]);
            }
            _ => return actions,
        }
        actions.push(Action::Play(sounds::CONFIRM));
        actions
    }

    fn refresh(&mut self, view: &View) {
        let fresh = Self::new(view);
        *self = Self { cursor: self.cursor.min(fresh.grid.keys().len() - 1), ..fresh };
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.page.draw(frame, &tr!("menu-slots"));
        for index in 0..self.saves.len() {
            self.draw_card(frame, index);
        }
        if self.has_earlier {
            let index = self.saves.len();
            let ramp = if self.cursor == index { Ramp::GOLD } else { Ramp::GREY };
            self.grid.draw_key(frame, index, &tr!("slots-earlier"), ramp);
        }
        self.page.help(frame, &self.help(view).words());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = match self.saves.get(self.cursor) {
            Some(Some(_)) => vec![
                Hint::new(Button::A, msg!("slots-load")),
                Hint::new(Button::X, msg!("slots-overwrite")),
            ],
            Some(None) => vec![Hint::new(Button::A, msg!("slots-save"))],
            None => vec![Hint::new(Button::A, msg!("console-hint-open"))],
        };
        hints.push(page::back_hint());
        if let Some(kind) = view.undo {
            hints.push(Hint::new(Button::Y, undo_verb(kind)));
        }
        hints
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        let is_slot = self.cursor < self.saves.len();
        Some(if is_slot {
            Cursor::Slot(self.cursor as u8 + 1)
        } else {
            Cursor::Row("Earlier saves")
        })
    }
}

fn undo_verb(kind: UndoKind) -> Message {
    match kind {
        UndoKind::Restart => msg!("slots-undo-restart"),
        UndoKind::NewGame => msg!("slots-undo-new-game"),
        UndoKind::Load => msg!("slots-undo-load"),
        UndoKind::Overwrite => msg!("slots-undo-overwrite"),
        UndoKind::Restore => msg!("slots-undo-restore"),
        UndoKind::Undo => msg!("slots-redo"),
    }
}
