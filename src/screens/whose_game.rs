//! Asks a player whether they mean their own game, a copy of the household's, or that one itself.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::page::{self, FOOT, Page};
use super::room::{self, CLICK, SPRITES};
use super::saved_games::SavedGames;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, Frame, Hint, Point, Rect, Ticks};
use crate::catalog::Entry;
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::session::player_of;
use crate::store::{Owner, Profile, Thumbnail};
use crate::ui::palette::{INK, NIGHT};
use crate::ui::{self, KeyGrid, Pose, Ramp, Text};

const CARD: Rect = Rect::new(0, 0, 96, 122);
const PAGE: Page = Page::around(3 * (CARD.w + 1) - 1, CARD.h + 2 + FOOT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Copy,
    Own,
    Shared,
}

pub struct WhoseGame {
    /// With the household for its owner.
    entry: Entry,
    player: Profile,
    saved: SavedGames,
    choices: Vec<Choice>,
    grid: KeyGrid,
    cursor: usize,
}

impl WhoseGame {
    /// Nothing, for a guest.
    pub fn new(view: &View, entry: Entry) -> Option<Self> {
        let player = view.couch.player()?.clone();
        let version = entry.label.state_version;
        let saved = SavedGames::of(view, Some(&player), &entry.key, version);
        let mut choices = vec![Choice::Own, Choice::Shared];
        if SavedGames::is_copy_due(view, &player.owner(), &entry.key, version) {
            choices.insert(0, Choice::Copy);
        } else if SavedGames::has_progress(view, &entry.key, version) && !view.couch.is_child_mode()
        {
            choices.push(Choice::Copy);
        }
        let indent = (3 - choices.len() as i32) * (CARD.w + 1) / 2;
        let grid = KeyGrid::new(CARD.moved(PAGE.body().corner() + (indent, 0)), 3, choices.len());
        Some(Self {
            entry: entry.owned_by(Owner::Household),
            player,
            saved,
            choices,
            grid,
            cursor: 0,
        })
    }

    /// Its permanent name for the status, what it is called, and what it does.
    fn words(&self, choice: Choice) -> (&'static str, Message, Message) {
        match choice {
            Choice::Copy => ("Copy", msg!("whose-copy"), msg!("whose-copy-help")),
            Choice::Own if self.saved.own.is_some() => {
                ("Own", msg!("whose-own"), msg!("whose-own-help"))
            }
            Choice::Own => ("Own", msg!("whose-new"), msg!("whose-own-help")),
            Choice::Shared => ("Household", msg!("whose-shared"), msg!("whose-shared-help")),
        }
    }

    fn picture(&self, choice: Choice) -> Option<&Thumbnail> {
        let save = if choice == Choice::Own { &self.saved.own } else { &self.saved.shared };
        save.as_ref().map(|save| &save.picture)
    }

    fn actions(&self, choice: Choice) -> Vec<Action> {
        let mut actions = vec![Action::Play(CLICK), Action::Back];
        if choice == Choice::Copy {
            actions.push(Action::CopySaves(self.entry.clone(), self.player.clone()));
        }
        let owner = if choice == Choice::Shared { Owner::Household } else { self.player.owner() };
        let entry = self.entry.clone().owned_by(owner);
        actions.push(match self.picture(choice) {
            Some(_) => Action::Continue(entry),
            None => Action::Open(Destination::Setup(entry)),
        });
        actions
    }

    fn draw_card(&self, frame: &mut Frame, index: usize) {
        let choice = self.choices[index];
        let card = self.grid.keys()[index];
        let ramp = if index == self.cursor { Ramp::GOLD } else { Ramp::DARK };
        ui::plate(frame, card, ramp);
        let screen = Thumbnail::SIZE.moved(card.corner() + (8, 7));
        frame.fill(screen.inset(-1), INK);
        match self.picture(choice) {
            Some(picture) => room::thumbnail(frame, screen.corner(), picture),
            None => {
                frame.fill(screen, NIGHT);
                let name = if choice == Choice::Own { "plus" } else { "battery_save" };
                let sprite = SPRITES.get(name).enlarged(2);
                sprite.draw(frame, screen.center() - sprite.bounds().center());
            }
        }
        let feet = Point::new(card.center().x, card.y + 102);
        if choice == Choice::Shared {
            SPRITES.get("couch").enlarged(2).draw(frame, feet - (21, 22));
        } else {
            ui::mascot(frame, feet, &player_of(&self.player), Pose::Waiting, Ticks(8));
        }
        let name = self.words(choice).1.words();
        let line = Rect::new(card.x + 3, card.y + 108, card.w - 6, 7);
        Text::new(ramp.ink()).fitted(line.w, &name).draw_in(frame, line, &name);
    }
}

impl Screen for WhoseGame {
    fn id(&self) -> ScreenId {
        ScreenId::WhoseGame
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if page::steer(reading, &self.grid, &mut self.cursor, &mut actions) {
            actions.extend(self.actions(self.choices[self.cursor]));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        PAGE.draw(frame, &tr!("whose-title"));
        for index in 0..self.choices.len() {
            self.draw_card(frame, index);
        }
        PAGE.help(frame, &self.words(self.choices[self.cursor]).2.words());
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Control::LeftRight, msg!("console-hint-choose")),
            Hint::new(Button::A, msg!("console-hint-play")),
            page::back_hint(),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.words(self.choices[self.cursor]).0))
    }

    fn cartridge(&self) -> Option<&str> {
        Some(&self.entry.label.id)
    }
}
