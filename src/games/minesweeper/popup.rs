//! The Start menu and the dialogs: what each offers, and where.

use serde::{Deserialize, Serialize};

use super::level::LEVELS;
use super::rules::Field;
use super::setup::{Look, Setup};
use crate::cartridge::{Frame, Rect};
use crate::language::{Message, msg};

const ROW_HEIGHT: i32 = 14;
const MENU_WIDTH: i32 = 100;
/// The strip down the left of the Start menu.
pub const BANNER_WIDTH: i32 = 14;
/// Which row of the Start menu leads to the levels.
pub const LEVEL_ROW: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Popup {
    Start,
    Levels,
    Custom(Field),
    Help,
    BestTimes,
    NoBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Width,
    Height,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Play(Field),
    AllowGuessing,
    SwitchLook,
    Leave,
    Show(Popup),
    Close,
    Turn(Dial),
    ShowGame,
    ShowDesktop,
}

/// Something to choose in a popup.
pub struct Entry {
    pub rect: Rect,
    pub title: Message,
    pub command: Command,
}

impl Popup {
    pub fn is_menu(self) -> bool {
        matches!(self, Self::Start | Self::Levels)
    }

    pub fn has_banner(self, setup: &Setup) -> bool {
        self == Self::Start && setup.has_desktop()
    }

    /// Its name in the status.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Levels => "levels",
            Self::Custom(_) => "custom",
            Self::Help => "help",
            Self::BestTimes => "best_times",
            Self::NoBoard => "no_board",
        }
    }

    /// Its place on the screen, when the Start button is at `start`.
    pub fn rect(self, setup: &Setup, start: Rect) -> Rect {
        let menu_height = self.offers(setup).len() as i32 * ROW_HEIGHT + 6;
        let dialog = |w, h| Rect::around((Frame::WIDTH / 2, 106), w, h);
        match self {
            Self::Start => Rect::new(start.x, start.y - menu_height - 1, MENU_WIDTH, menu_height),
            Self::Levels => {
                let menu = Self::Start.rect(setup, start);
                let fits_beside = menu.right() + MENU_WIDTH <= Frame::WIDTH;
                let x = menu.x + if fits_beside { MENU_WIDTH - 3 } else { 3 - MENU_WIDTH };
                Rect::new(x, menu.y + LEVEL_ROW as i32 * ROW_HEIGHT, MENU_WIDTH, menu_height)
            }
            Self::Custom(_) => dialog(156, 116),
            Self::Help => dialog(250, 186),
            Self::BestTimes => dialog(240, 144),
            Self::NoBoard => dialog(256, 88),
        }
    }

    pub fn entries(self, setup: &Setup, start: Rect) -> Vec<Entry> {
        let rect = self.rect(setup, start);
        let offers = self.offers(setup);
        let dials =
            offers.iter().filter(|(_, command)| matches!(command, Command::Turn(_))).count();
        let buttons = (offers.len() - dials) as i32;
        let dials = dials as i32;
        let pitch = ((rect.w - 10) / buttons).min(82);
        let place = |index: i32| {
            if self.is_menu() {
                let left = 3 + if self.has_banner(setup) { BANNER_WIDTH } else { 0 };
                Rect::new(left, 3 + index * ROW_HEIGHT, rect.w - left - 3, ROW_HEIGHT)
            } else if index < dials {
                Rect::new(rect.w - 76, 21 + index * 18, 66, 15)
            } else {
                let left = (rect.w - buttons * pitch) / 2 + (index - dials) * pitch;
                Rect::new(left + 2, rect.h - 22, pitch - 4, 15)
            }
        };
        let entry = |(index, (title, command))| Entry {
            rect: place(index).moved(rect.corner()),
            title,
            command,
        };
        (0..).zip(offers).map(entry).collect()
    }

    fn offers(self, setup: &Setup) -> Vec<(Message, Command)> {
        let field = setup.rules.field;
        match self {
            Self::Start => vec![
                (msg!("minesweeper-new-game"), Command::NewGame),
                (msg!("minesweeper-level"), Command::Show(Self::Levels)),
                (msg!("minesweeper-menu-custom"), Command::Show(Self::Custom(field))),
                match setup.look {
                    Look::Classic => (msg!("minesweeper-menu-modern"), Command::SwitchLook),
                    Look::Modern => (msg!("minesweeper-menu-classic"), Command::SwitchLook),
                },
                (msg!("minesweeper-best-times"), Command::Show(Self::BestTimes)),
                (msg!("minesweeper-help"), Command::Show(Self::Help)),
                (msg!("minesweeper-leave"), Command::Leave),
            ],
            Self::Levels => LEVELS
                .iter()
                .map(|level| (level.title.clone(), Command::Play(level.field)))
                .collect(),
            Self::Custom(field) => vec![
                (msg!("minesweeper-width"), Command::Turn(Dial::Width)),
                (msg!("minesweeper-height"), Command::Turn(Dial::Height)),
                (msg!("minesweeper-mines"), Command::Turn(Dial::Mines)),
                (msg!("minesweeper-play"), Command::Play(field)),
                (msg!("minesweeper-cancel"), Command::Close),
            ],
            Self::Help | Self::BestTimes => vec![(msg!("minesweeper-ok"), Command::Close)],
            Self::NoBoard => {
                let mines = (field.mines * 3 / 4).min(field.area() / 3);
                vec![
                    (
                        msg!("minesweeper-fewer-mines"),
                        Command::Play(Field { mines, ..field }.playable()),
                    ),
                    (msg!("minesweeper-allow-guessing"), Command::AllowGuessing),
                    (msg!("minesweeper-cancel"), Command::Close),
                ]
            }
        }
    }
}

impl Dial {
    pub fn of(self, field: &mut Field) -> &mut i32 {
        match self {
            Self::Width => &mut field.width,
            Self::Height => &mut field.height,
            Self::Mines => &mut field.mines,
        }
    }
}
