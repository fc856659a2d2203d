//! What the menu button opens: the pause menu over a game, and a shorter one over the shelf.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::list::{List, ROW, Row};
use super::notice::Notice;
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Frame, Hint};
use crate::controls::Reading;

const WIDTH: i32 = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Swap,
    Restart,
    HowToPlay,
    Slots,
    Options,
    Players,
    Controls,
    Settings,
    Records,
    Screenshot,
    Clip,
    Quit,
    ConfirmQuit,
    Stay,
}

impl Item {
    fn name(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Swap => "Swap cartridge",
            Self::Restart => "Restart",
            Self::HowToPlay => "How to play",
            Self::Slots => "Save and load",
            Self::Options => "Game options",
            Self::Players => "Players",
            Self::Controls => "Controls",
            Self::Settings => "Settings",
            Self::Records => "Records",
            Self::Screenshot => "Take a screenshot",
            Self::Clip => "Last 10 seconds as a GIF",
            Self::Quit => "Quit",
            Self::ConfirmQuit => "Yes, quit",
            Self::Stay => "No, keep playing",
        }
    }

    fn actions(self, view: &View) -> Vec<Action> {
        let destination = match self {
            Self::Resume => return vec![Action::Back],
            Self::Stay => return vec![Action::CloseAll],
            Self::Swap => return vec![Action::Eject],
            Self::Restart => {
                return vec![Action::Restart, Action::Notify(Notice::Restarted), Action::CloseAll];
            }
            Self::Screenshot => return vec![Action::Screenshot],
            Self::Clip => return vec![Action::Clip],
            Self::ConfirmQuit => return vec![Action::Quit],
            // A paused game is saved already, so there is nothing to ask about.
            Self::Quit if view.session.is_some() && !view.store.is_failing() => {
                return vec![Action::Quit];
            }
            Self::Quit => Destination::Quit,
            Self::HowToPlay => match view.session {
                Some(session) => Destination::HowToPlay(session.entry().clone()),
                None => return Vec::new(),
            },
            Self::Slots => Destination::Slots,
            Self::Options => Destination::GameOptions(None),
            Self::Players => Destination::Seats,
            Self::Controls => Destination::Controls,
            Self::Settings => Destination::Settings,
            Self::Records => Destination::Records(0),
        };
        vec![Action::Open(destination)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    InGame,
    OnShelf,
    Quit,
    /// Quitting would lose what the disk has not taken.
    QuitUnsaved,
}

impl Kind {
    fn title(self) -> &'static str {
        match self {
            Self::InGame => "Paused",
            Self::OnShelf => "Menu",
            Self::Quit => "Quit?",
            Self::QuitUnsaved => "Not everything is saved. Quit?",
        }
    }

    fn items(self) -> &'static [Item] {
        match self {
            Self::InGame => &[
                Item::Resume,
                Item::Swap,
                Item::Restart,
                Item::HowToPlay,
                Item::Slots,
                Item::Options,
                Item::Players,
                Item::Controls,
                Item::Settings,
                Item::Screenshot,
                Item::Clip,
                Item::Quit,
            ],
            Self::OnShelf => {
                &[Item::Quit, Item::Settings, Item::Controls, Item::Players, Item::Records]
            }
            Self::Quit => &[Item::ConfirmQuit, Item::Stay],
            Self::QuitUnsaved => &[Item::Stay, Item::ConfirmQuit],
        }
    }

    fn page(self) -> Page {
        let width = if self == Self::QuitUnsaved { WIDTH + 40 } else { WIDTH };
        Page::around(width, self.items().len() as i32 * ROW)
    }
}

pub struct Menu {
    kind: Kind,
    list: List,
}

impl Menu {
    pub fn new(view: &View) -> Self {
        Self::of(if view.session.is_some() { Kind::InGame } else { Kind::OnShelf })
    }

    pub fn quit(view: &View) -> Self {
        Self::of(if view.store.is_failing() { Kind::QuitUnsaved } else { Kind::Quit })
    }

    fn of(kind: Kind) -> Self {
        Self { kind, list: List::new(kind.page().body()) }
    }

    fn item(&self) -> Item {
        self.kind.items()[self.list.cursor()]
    }
}

impl Screen for Menu {
    fn id(&self) -> ScreenId {
        match self.kind {
            Kind::InGame => ScreenId::Pause,
            Kind::OnShelf => ScreenId::Menu,
            Kind::Quit | Kind::QuitUnsaved => ScreenId::Quit,
        }
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let shortcut = |button| self.kind == Kind::InGame && reading.anyone.pressed(button);
        if page::backs_out(reading) {
            return page::back();
        } else if shortcut(Button::Start) {
            return vec![Action::Back];
        } else if shortcut(Button::X) {
            return Item::Swap.actions(view);
        } else if shortcut(Button::Y) {
            return Item::Controls.actions(view);
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, self.kind.items().len(), &mut actions) {
            actions.extend(self.item().actions(view));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        let items = self.kind.items();
        self.kind.page().draw(frame, self.kind.title());
        self.list.draw(frame, items.len(), |index| Row::new(items[index].name()));
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        if self.kind != Kind::InGame {
            return page::list_hints("Choose");
        }
        vec![
            Hint::new(Button::A, "Choose"),
            Hint::new(Button::B, "Resume"),
            Hint::new(Button::X, "Swap"),
            Hint::new(Button::Y, "Controls"),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.item().name()))
    }
}
