//! Switches the cheats in the `.cht` file beside a ROM.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, List, ROW, Row};
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Cheat, Frame, Hint};
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::libretro::{self, NamedCheat};
use crate::session::Session;
use crate::store::GameChange;
use crate::ui::{self, sounds};

const WIDTH: i32 = 270;
const MOST_ROWS: usize = 8;

pub struct Cheats {
    cheats: Vec<NamedCheat>,
    /// Why the file gave none.
    trouble: Option<Message>,
    page: Page,
    list: List,
}

impl Cheats {
    /// Whether the game has any to switch.
    pub fn apply_to(session: &Session) -> bool {
        let is_any_on = !session.label().tuning.cheats.is_empty();
        is_any_on || session.entry().rom().is_some_and(libretro::has_cheats)
    }

    pub fn new(session: &Session) -> Option<Self> {
        let read = libretro::cheats_of(session.entry().rom()?);
        let trouble = read.as_ref().err().map(|fault| fault.message().clone());
        let mut cheats = read.unwrap_or_default();
        // One that has left the file while it was on can still be switched off.
        for cheat in &session.label().tuning.cheats {
            if !cheats.iter().any(|named| named.cheat.as_ref() == Some(cheat)) {
                let title = tr!("cheats-not-in-file").to_string();
                cheats.push(NamedCheat { title, cheat: Some(cheat.clone()) });
            }
        }
        let page = Page::around(WIDTH, cheats.len().clamp(1, MOST_ROWS) as i32 * ROW + FOOT);
        Some(Self { cheats, trouble, page, list: List::new(page.above_help()) })
    }

    fn chosen(&self) -> Option<&NamedCheat> {
        self.cheats.get(self.list.cursor())
    }
}

fn is_on(view: &View, cheat: &Cheat) -> bool {
    view.session.is_some_and(|session| session.label().tuning.cheats.contains(cheat))
}

impl Screen for Cheats {
    fn id(&self) -> ScreenId {
        ScreenId::Cheats
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let Some(session) = view.session.filter(|_| !page::backs_out(reading)) else {
            return page::back();
        };
        let change = |cheat: &Cheat, on| {
            let key = session.entry().key.clone();
            Action::ChangeGames(vec![key], GameChange::Cheat(cheat.clone(), on))
        };
        let mut actions = Vec::new();
        if reading.anyone.pressed(Button::X) {
            actions.push(Action::Play(sounds::BACK));
            actions.extend(session.label().tuning.cheats.iter().map(|cheat| change(cheat, false)));
        } else if self.list.choose(reading, self.cheats.len(), &mut actions) {
            match self.chosen().and_then(|named| named.cheat.as_ref()) {
                Some(cheat) => actions.push(change(cheat, !is_on(view, cheat))),
                None => return vec![Action::Play(sounds::REFUSE)],
            }
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.page.draw(frame, &tr!("menu-cheats"));
        self.list.draw(frame, self.cheats.len(), |index| {
            let NamedCheat { title, cheat } = &self.cheats[index];
            let icon = match cheat {
                Some(cheat) if is_on(view, cheat) => "switch_on",
                Some(_) => "switch_off",
                None => "blank",
            };
            Row::new(title).badged(Badge::Sprite(ui::icon(icon)))
        });
        let help = match (&self.trouble, self.chosen()) {
            (Some(trouble), _) => trouble.clone(),
            (None, Some(NamedCheat { cheat: None, .. })) => msg!("cheats-unusable"),
            (None, Some(named)) if named.title.chars().count() > 40 => named.title.clone().into(),
            (None, _) => msg!("cheats-help"),
        };
        self.page.help(frame, &help.words());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = page::list_hints(msg!("cheats-switch"));
        if self.chosen().is_none_or(|named| named.cheat.is_none()) {
            hints.retain(|hint| hint.control != Button::A.into());
        }
        if view.session.is_some_and(|session| !session.label().tuning.cheats.is_empty()) {
            hints.push(Hint::new(Button::X, msg!("cheats-all-off")));
        }
        hints
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        self.chosen().map(|named| Cursor::Named(named.title.clone()))
    }
}
