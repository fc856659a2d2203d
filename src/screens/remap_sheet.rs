//! What the Controls screen offers, and where: the twelve buttons, or the extras that a ROM uses.

use super::page::{FOOT, Page};
use crate::cartridge::{Button, Direction, Extra, Extras, Rect};
use crate::config::Bindable;
use crate::language::{Message, msg};
use crate::ui::KeyGrid;

const CELL: Rect = Rect::new(0, 0, 97, 23);
const WIDTH: i32 = 3 * (CELL.w + 1) - 1;
/// The first of the wide keys, which stand in pairs below the cells.
const WIDE_KEY: Rect = Rect::new(0, 4 * (CELL.h + 1) + 4, 146, 18);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Binding(Bindable),
    /// Which keyboard set, or whether the pad's model or its seat.
    Whose,
    WhichGames,
    Guide,
    Reset,
    Hotkeys,
    Extras,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Buttons,
    Extras,
}

pub struct RemapSheet {
    kind: Kind,
    page: Page,
    items: Vec<Item>,
    grid: KeyGrid,
}

impl RemapSheet {
    /// `more` are the keys that lead to further pages.
    pub fn of_buttons(more: &[Item]) -> Self {
        use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
        let columns = [[Up, Down, Left, Right], [A, B, X, Y], [L, R, Start, Select]];
        let columns = columns.map(|column| column.map(Bindable::from).to_vec());
        let wide = [&[Item::Whose, Item::WhichGames, Item::Guide, Item::Reset], more].concat();
        Self::new(Kind::Buttons, &columns, &wide)
    }

    pub fn of_extras(used: Extras) -> Self {
        let groups = [Extras::BUTTONS, Extras::LEFT_STICK, Extras::RIGHT_STICK];
        let mut columns =
            groups.map(|all| (all & used).iter().map(Bindable::from).collect()).to_vec();
        columns.retain(|column: &Vec<_>| !column.is_empty());
        Self::new(Kind::Extras, &columns, &[Item::Whose, Item::WhichGames])
    }

    fn new(kind: Kind, columns: &[Vec<Bindable>], wide: &[Item]) -> Self {
        let rows = wide.len().div_ceil(2) as i32;
        let page = Page::around(WIDTH, WIDE_KEY.y + rows * (WIDE_KEY.h + 1) + 2 + FOOT);
        let mut sheet = Self { kind, page, items: Vec::new(), grid: KeyGrid::default() };
        let left = (WIDTH + 1 - columns.len() as i32 * (CELL.w + 1)) / 2;
        for (x, column) in (0..).zip(columns) {
            for (y, &bindable) in (0..).zip(column) {
                let cell = CELL.moved((left + x * (CELL.w + 1), y * (CELL.h + 1)));
                sheet.add(Item::Binding(bindable), cell);
            }
        }
        for (index, &item) in (0..).zip(wide) {
            let offset = (index % 2 * (WIDE_KEY.w + 1), index / 2 * (WIDE_KEY.h + 1));
            sheet.add(item, WIDE_KEY.moved(offset));
        }
        sheet
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn page(&self) -> Page {
        self.page
    }

    /// In the order of the grid's keys.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn grid(&self) -> &KeyGrid {
        &self.grid
    }

    fn add(&mut self, item: Item, place: Rect) {
        self.items.push(item);
        self.grid = std::mem::take(&mut self.grid).with(place.moved(self.page.body().corner()));
    }
}

/// What a sentence calls it.
pub fn title(bindable: Bindable) -> Message {
    match bindable {
        Bindable::Extra(Extra::LeftStick(way)) => msg!("controls-left-stick", arrow = arrow(way)),
        Bindable::Extra(Extra::RightStick(way)) => msg!("controls-right-stick", arrow = arrow(way)),
        _ => short_title(bindable),
    }
}

/// What its cell calls it.
pub fn short_title(bindable: Bindable) -> Message {
    match bindable {
        Bindable::Button(Button::Up) => msg!("controls-up"),
        Bindable::Button(Button::Down) => msg!("controls-down"),
        Bindable::Button(Button::Left) => msg!("controls-left"),
        Bindable::Button(Button::Right) => msg!("controls-right"),
        Bindable::Button(Button::Start) => msg!("controls-start"),
        Bindable::Button(Button::Select) => msg!("controls-select"),
        Bindable::Extra(Extra::LeftStick(way)) => format!("L {}", arrow(way)).into(),
        Bindable::Extra(Extra::RightStick(way)) => format!("R {}", arrow(way)).into(),
        letter => letter.name().to_uppercase().into(),
    }
}

fn arrow(direction: Direction) -> &'static str {
    ["↑", "↓", "←", "→"][direction as usize]
}
