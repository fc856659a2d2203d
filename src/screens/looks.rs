//! The look of the running game's system. It is a small panel that dims nothing, so that each choice
//! is seen on the game at once.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Field, List, ROW, Row, RowInput};
use super::page;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Color, Frame, Hint, Rect};
use crate::config::{Config, Edit, Filter, Palette};
use crate::controls::Reading;
use crate::language::{Message, msg};
use crate::libretro::{System, SystemId};
use crate::ui::palette::{GOLD, INK};
use crate::ui::{self, Text};

const WIDTH: i32 = 184;
/// The height of the title, and the side of each of the palette's shades beside it.
const HEAD: i32 = 19;
const SWATCH: i32 = 8;
/// The systems whose pictures have only greys.
const GREY_SYSTEMS: [&str; 5] = ["gb", "wswan", "ngp", "pokemini", "supervision"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Filter,
    Palette,
    Bezel,
}

impl Item {
    /// Its permanent name for the status, and what it is called on screen.
    fn names(self) -> (&'static str, Message) {
        match self {
            Self::Filter => ("Screen", msg!("looks-filter")),
            Self::Palette => ("Colours", msg!("looks-palette")),
            Self::Bezel => ("Frame", msg!("looks-bezel")),
        }
    }
}

pub struct Looks {
    system: SystemId,
    items: Vec<Item>,
    panel: Rect,
    list: List,
}

impl Looks {
    /// Nothing, unless a ROM is in.
    pub fn new(view: &View) -> Option<Self> {
        let system = SystemId::from(view.session?.cartridge().system()?);
        let has_palette = GREY_SYSTEMS.contains(&system.as_str())
            || view.couch.config.look(&system).palette != Palette::Grey;
        let mut items = vec![Item::Filter, Item::Palette, Item::Bezel];
        items.retain(|&item| item != Item::Palette || has_palette);
        let rows = items.len() as i32 * ROW;
        let height = HEAD + rows + 6;
        let panel =
            Rect::new((Frame::WIDTH - WIDTH) / 2, Frame::STAGE.h - height - 4, WIDTH, height);
        let list = List::new(Rect::new(panel.x + 6, panel.y + HEAD, WIDTH - 12, rows));
        Some(Self { system, items, panel, list })
    }

    fn item(&self) -> Item {
        self.items[self.list.cursor()]
    }

    fn row(&self, item: Item, config: &Config) -> Row {
        let look = config.look(&self.system);
        let value = match item {
            Item::Filter => filter_title(config.filter(Some(&self.system))),
            Item::Palette => palette_title(look.palette),
            Item::Bezel if look.has_bezel(&self.system) => msg!("settings-on"),
            Item::Bezel => msg!("settings-off"),
        };
        Row::new(item.names().1).with(Field::Choice(value.words().to_string()))
    }

    fn edit(&self, config: &Config, way: i32) -> Edit {
        let system = &self.system;
        let look = config.look(system);
        match self.item() {
            Item::Filter => {
                Edit::look(system, "filter", next(&Filter::NAMED, config.filter(Some(system)), way))
            }
            Item::Palette => {
                Edit::look(system, "palette", next(&Palette::NAMED, look.palette, way))
            }
            Item::Bezel => Edit::look(system, "bezel", !look.has_bezel(system)),
        }
    }

    /// Gives the column at which they begin.
    fn draw_swatches(&self, frame: &mut Frame, palette: Palette) -> i32 {
        let width = 4 * SWATCH + 2;
        let strip = Rect::new(self.panel.right() - 8 - width, self.panel.y + 5, width, SWATCH + 2);
        frame.fill(strip, INK);
        for (index, shade) in (0..).zip(palette.shades()) {
            let swatch = Rect::new(strip.x + 1 + index * SWATCH, strip.y + 1, SWATCH, SWATCH);
            frame.fill(swatch, Color::hex(shade));
        }
        strip.x
    }
}

impl Screen for Looks {
    fn id(&self) -> ScreenId {
        ScreenId::Looks
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let config = view.couch.config;
        let fields: Vec<Field> = self.items.iter().map(|&it| self.row(it, config).field).collect();
        let mut actions = Vec::new();
        let input = self.list.steer(reading, fields.len(), |at| fields[at].clone(), &mut actions);
        if let Some(RowInput::Turn(way)) = input {
            actions.push(Action::EditConfig(vec![self.edit(config, way)]));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let config = view.couch.config;
        ui::panel(frame, self.panel);
        let left = self.panel.x + 12;
        let mut right = self.panel.right() - 4;
        if self.items.contains(&Item::Palette) {
            right = self.draw_swatches(frame, config.look(&self.system).palette);
        }
        let title = match System::with_id(&self.system) {
            Some(system) => msg!("looks-title", system = system.name),
            None => msg!("settings-looks"),
        };
        let title = title.words();
        let text = Text::new(GOLD).fitted(right - left - 4, &title);
        text.draw(frame, (left, self.panel.y + 7), &title);
        self.list.draw(frame, self.items.len(), |index| self.row(self.items[index], config));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        self.row(self.item(), view.couch.config).hints(msg!("console-hint-change"))
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.item().names().0))
    }
}

/// The name of the choice that is `way` places on from `chosen`.
fn next<T: PartialEq>(named: &[(&'static str, T)], chosen: T, way: i32) -> &'static str {
    let at = named.iter().position(|(_, choice)| *choice == chosen).unwrap_or(0);
    named[(at as i32 + way).rem_euclid(named.len() as i32) as usize].0
}

fn filter_title(filter: Filter) -> Message {
    match filter {
        Filter::Plain => msg!("looks-filter-plain"),
        Filter::Scanlines => msg!("looks-filter-scanlines"),
        Filter::Lcd => msg!("looks-filter-lcd"),
    }
}

fn palette_title(palette: Palette) -> Message {
    match palette {
        Palette::Grey => msg!("looks-palette-grey"),
        Palette::Green => msg!("looks-palette-green"),
        Palette::Pocket => msg!("looks-palette-pocket"),
        Palette::Light => msg!("looks-palette-light"),
        Palette::Sunset => msg!("looks-palette-sunset"),
        Palette::Ocean => msg!("looks-palette-ocean"),
        Palette::Candy => msg!("looks-palette-candy"),
    }
}
