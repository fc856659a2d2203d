//! What the menu button opens: the pause menu over a game, and a shorter one over the shelf.

use super::action::{Action, CodePurpose, Destination};
use super::cheats::Cheats;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, List, ROW, Row};
use super::notice::Notice;
use super::page::{self, Page};
use super::room::FAMILY;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Frame, Hint, Setting};
use crate::controls::{Power, Reading};
use crate::language::{Message, msg};
use crate::session::Session;
use crate::ui::palette::CLOUD;
use crate::ui::{self, Sprite, Text};

const LEAST_WIDTH: i32 = 150;
const MOST_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Discs,
    Swap,
    Restart,
    HowToPlay,
    Slots,
    Cheats,
    CoreOptions,
    More,
    Options,
    Players,
    Who,
    Controls,
    Settings,
    Records,
    Screenshot,
    Clip,
    Parents,
    Quit,
    ConfirmQuit,
    Power(Power),
    ConfirmPower(Power),
    Stay,
}

impl Item {
    /// Its permanent name for the status, and what it is called on screen.
    fn names(self) -> (&'static str, Message) {
        match self {
            Self::Resume => ("Resume", msg!("menu-resume")),
            Self::Discs => ("Change disc", msg!("menu-discs")),
            Self::Swap => ("Swap cartridge", msg!("menu-swap")),
            Self::Restart => ("Restart", msg!("menu-restart")),
            Self::HowToPlay => ("How to play", msg!("menu-how-to-play")),
            Self::Slots => ("Save and load", msg!("menu-slots")),
            Self::Cheats => ("Cheats", msg!("menu-cheats")),
            Self::CoreOptions => ("Emulator options", msg!("menu-core-options")),
            Self::More => ("More", msg!("menu-more")),
            Self::Options => ("Game options", msg!("menu-options")),
            Self::Players => ("Players", msg!("menu-players-and-phones")),
            Self::Who => ("Who is playing?", msg!("who-title")),
            Self::Controls => ("Controls", msg!("menu-controls")),
            Self::Settings => ("Settings", msg!("menu-settings")),
            Self::Records => ("Records", msg!("trophies-title")),
            Self::Screenshot => ("Take a screenshot", msg!("menu-screenshot")),
            Self::Clip => ("Last 10 seconds as a GIF", msg!("menu-clip")),
            Self::Quit => ("Quit", msg!("menu-quit")),
            Self::ConfirmQuit => ("Yes, quit", msg!("menu-confirm-quit")),
            Self::Parents => ("Parents", msg!("parents-title")),
            Self::Power(Power::Sleep) => ("Sleep", msg!("menu-sleep")),
            Self::Power(Power::Off) => ("Switch off", msg!("menu-switch-off")),
            Self::ConfirmPower(Power::Sleep) => ("Yes, sleep", msg!("menu-confirm-sleep")),
            Self::ConfirmPower(Power::Off) => ("Yes, switch off", msg!("menu-confirm-switch-off")),
            Self::Stay => ("No, keep playing", msg!("menu-stay")),
        }
    }

    /// What stands for it in child mode.
    fn picture(self) -> &'static Sprite {
        match self {
            Self::Resume => FAMILY.get("small_play"),
            Self::HowToPlay => FAMILY.get("small_book"),
            Self::Who => ui::icon("person"),
            Self::Parents => FAMILY.get("small_lock"),
            Self::Power(_) => FAMILY.get("small_power"),
            _ => ui::icon("stack"),
        }
    }

    fn applies_to(self, session: &Session) -> bool {
        let is_shown = |setting: &Setting| (setting.shown)(session.options());
        match self {
            Self::Discs => session.cartridge().discs().is_some(),
            Self::Cheats => Cheats::apply_to(session),
            Self::CoreOptions => !session.cartridge().core_options().is_empty(),
            Self::Options => {
                session.entry().rom().is_none() || session.label().settings.iter().any(is_shown)
            }
            _ => true,
        }
    }

    fn actions(self, view: &View) -> Vec<Action> {
        let destination = match self {
            Self::Resume => return vec![Action::Back],
            Self::Stay => return vec![Action::CloseAll],
            Self::Who => return vec![Action::CloseAll, Action::SignOutAll],
            Self::Swap => return vec![Action::Eject],
            Self::Restart if view.session.is_some_and(|game| game.label().traits.resets) => {
                return vec![Action::Reset, Action::Notify(Notice::Restarted), Action::CloseAll];
            }
            Self::Restart => {
                return vec![Action::Restart, Action::Notify(Notice::Restarted), Action::CloseAll];
            }
            Self::Controls if view.couch.controls.is_last_device_a_phone() => {
                return vec![Action::Notify(Notice::Phones(msg!("phones-no-remapping")))];
            }
            Self::Screenshot => return vec![Action::Screenshot],
            Self::Clip => return vec![Action::Clip],
            Self::ConfirmQuit => return vec![Action::Quit],
            Self::ConfirmPower(power) => {
                return vec![Action::CloseAll, Action::WaitForPress, Action::Power(power)];
            }
            Self::Quit => Destination::Quit,
            Self::Power(_) if view.couch.is_child_mode() => Destination::SwitchOff,
            Self::Power(power) => Destination::Power(power),
            Self::Parents if view.couch.is_child_mode() => {
                Destination::Code(CodePurpose::LeaveChildMode)
            }
            Self::Parents if view.couch.config.family.code.is_some() => {
                Destination::Code(CodePurpose::OpenParents)
            }
            Self::Parents => Destination::Parents,
            Self::HowToPlay => match view.session {
                Some(session) => Destination::HowToPlay(session.entry().clone()),
                None => return Vec::new(),
            },
            Self::Discs => Destination::Discs,
            Self::Slots => Destination::Slots,
            Self::Cheats => Destination::Cheats,
            Self::CoreOptions => Destination::CoreOptions,
            Self::More => Destination::MoreMenu,
            Self::Options => Destination::GameOptions(None),
            Self::Players => Destination::Seats,
            Self::Controls => Destination::Controls,
            Self::Settings => Destination::Settings,
            Self::Records => Destination::Trophies,
        };
        vec![Action::Open(destination)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    InGame,
    /// What that has no room for.
    More,
    OnShelf,
    Quit,
    /// Quitting would lose what the disk has not taken.
    QuitUnsaved,
    Power(Power),
}

impl Kind {
    fn title(self) -> Message {
        match self {
            Self::InGame => msg!("menu-paused"),
            Self::More => msg!("shelf-more"),
            Self::OnShelf => msg!("menu-title"),
            Self::Quit => msg!("menu-ask-quit"),
            Self::QuitUnsaved => msg!("menu-ask-quit-unsaved"),
            Self::Power(Power::Sleep) => msg!("menu-ask-sleep"),
            Self::Power(Power::Off) => msg!("menu-ask-switch-off"),
        }
    }

    fn items(self, view: &View) -> Vec<Item> {
        use Item::{
            ConfirmPower, ConfirmQuit, Controls, Discs, HowToPlay, Parents, Players, Quit, Records,
            Resume, Settings, Stay, Swap,
        };
        let powers = view.powers.iter().copied().map(Item::Power);
        let is_child_mode = view.couch.is_child_mode();
        let switch_off = Item::Power(Power::Off);
        match (self, view.session) {
            (Self::InGame, Some(session)) if is_child_mode => {
                let items = [Resume, Discs, Swap, HowToPlay, Parents, switch_off].into_iter();
                items.filter(|item| item.applies_to(session)).collect()
            }
            (Self::InGame, Some(session)) => pause_items(session).0,
            (Self::More, Some(session)) => pause_items(session).1,
            // In a game, people choose Quit when they mean to go back to the shelf.
            (Self::Quit, Some(_)) => [Stay, Swap, ConfirmQuit].into_iter().chain(powers).collect(),
            (Self::Quit | Self::QuitUnsaved, _) => vec![Stay, ConfirmQuit],
            (Self::Power(power), _) => vec![Stay, ConfirmPower(power)],
            _ if is_child_mode => {
                let who = (!view.store.players().all().is_empty()).then_some(Item::Who);
                [Resume].into_iter().chain(who).chain([Parents, switch_off]).collect()
            }
            _ => [Players, Records, Settings, Controls, Parents]
                .into_iter()
                .chain(powers)
                .chain([Quit])
                .collect(),
        }
    }
}

/// The rows of the pause menu, and those behind More. What is wanted most comes to the front, as far
/// as discs and cheats leave room.
fn pause_items(session: &Session) -> (Vec<Item>, Vec<Item>) {
    use Item::*;
    let mut all = vec![
        Resume,
        Discs,
        Swap,
        Restart,
        HowToPlay,
        Slots,
        Cheats,
        Options,
        Players,
        Controls,
        CoreOptions,
        Settings,
        Screenshot,
        Clip,
        More,
        Quit,
    ];
    all.retain(|item| item.applies_to(session));
    let seventh = if session.entry().rom().is_some() { Settings } else { Options };
    let wanted = [Resume, Swap, Restart, Slots, More, Quit, Discs, Cheats, seventh, HowToPlay];
    let front: Vec<Item> =
        wanted.into_iter().filter(|it| all.contains(it)).take(MOST_ROWS).collect();
    all.into_iter().partition(|item| front.contains(item))
}

pub struct Menu {
    kind: Kind,
    items: Vec<Item>,
    page: Page,
    list: List,
}

impl Menu {
    pub fn new(view: &View) -> Self {
        Self::of(if view.session.is_some() { Kind::InGame } else { Kind::OnShelf }, view)
    }

    pub fn more(view: &View) -> Self {
        Self::of(Kind::More, view)
    }

    pub fn quit(view: &View) -> Self {
        Self::of(if view.store.is_failing() { Kind::QuitUnsaved } else { Kind::Quit }, view)
    }

    pub fn power(view: &View, power: Power) -> Self {
        Self::of(Kind::Power(power), view)
    }

    fn of(kind: Kind, view: &View) -> Self {
        let items = kind.items(view);
        let text = Text::new(CLOUD);
        let words = items.iter().map(|item| item.names().1).chain([kind.title()]);
        let width = words.map(|words| text.width(&words.words()) + 12).fold(LEAST_WIDTH, i32::max);
        let page = Page::around(width, items.len() as i32 * ROW);
        Self { kind, items, page, list: List::new(page.body()) }
    }

    fn item(&self) -> Item {
        self.items[self.list.cursor()]
    }
}

impl Screen for Menu {
    /// The language may have changed, and the page's width with it.
    fn refresh(&mut self, view: &View) {
        let item = self.item();
        *self = Self::of(self.kind, view);
        self.list.go_to(self.items.iter().position(|&other| other == item).unwrap_or(0));
    }

    fn id(&self) -> ScreenId {
        match self.kind {
            Kind::InGame | Kind::More => ScreenId::Pause,
            Kind::OnShelf => ScreenId::Menu,
            Kind::Quit | Kind::QuitUnsaved | Kind::Power(_) => ScreenId::Quit,
        }
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let shortcut = |button| self.id() == ScreenId::Pause && reading.anyone.pressed(button);
        if page::backs_out(reading) {
            return page::back();
        } else if shortcut(Button::Start) {
            return vec![Action::CloseAll];
        } else if shortcut(Button::X) {
            return Item::Swap.actions(view);
        } else if shortcut(Button::Y) && !view.couch.is_child_mode() {
            return Item::Controls.actions(view);
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, self.items.len(), &mut actions) {
            actions.extend(self.item().actions(view));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.page.draw(frame, &self.kind.title().words());
        self.list.draw(frame, self.items.len(), |index| {
            let item = self.items[index];
            let row = Row::new(item.names().1);
            if view.couch.is_child_mode() { row.badged(Badge::Sprite(item.picture())) } else { row }
        });
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        if self.id() != ScreenId::Pause {
            return page::list_hints(msg!("console-hint-choose"));
        }
        let resume = Hint::new(Button::B, msg!("menu-hint-resume"));
        let mut hints = vec![
            Hint::new(Button::A, msg!("console-hint-choose")),
            if self.kind == Kind::More { page::back_hint() } else { resume },
            Hint::new(Button::X, msg!("menu-hint-swap")),
        ];
        if !view.couch.is_child_mode() {
            hints.push(Hint::new(Button::Y, msg!("menu-controls")));
        }
        hints
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.item().names().0))
    }
}
