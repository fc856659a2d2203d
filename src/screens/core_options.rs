//! A core's own options, for the game that is in or for its whole system.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, Field, List, ROW, Row, RowInput};
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, CoreOption, Frame, Hint};
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::session::Session;
use crate::store::{GameChange, LibraryMemory};
use crate::ui::{self, sounds};

const PAGE: Page = Page::around(296, 8 * ROW + 2 * FOOT);

/// Which games a change is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Game,
    System,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Reach,
    Group,
    Option(&'a CoreOption),
}

pub struct CoreOptions {
    options: Vec<CoreOption>,
    /// The titles of the core's categories. Options with none are under an empty one.
    groups: Vec<String>,
    group: usize,
    reach: Reach,
    /// What the game's choices are kept under, and the system's.
    game_key: String,
    system_key: String,
    system_name: String,
    list: List,
}

impl CoreOptions {
    pub fn new(view: &View, session: &Session) -> Option<Self> {
        let system = session.entry().rom()?.system();
        let options = session.cartridge().core_options();
        let mut groups: Vec<String> = Vec::new();
        for option in &options {
            if !groups.contains(&option.group) {
                groups.push(option.group.clone());
            }
        }
        Some(Self {
            options,
            groups,
            group: 0,
            reach: Reach::Game,
            game_key: session.entry().key.clone(),
            system_key: LibraryMemory::key_of_system(system.as_str()),
            system_name: view.catalog.cores().about(system).name,
            list: List::new(PAGE.above_long_help()),
        })
    }

    fn items(&self) -> Vec<Item<'_>> {
        let mut items = vec![Item::Reach];
        items.extend((self.groups.len() > 1).then_some(Item::Group));
        let shown = self.options.iter().filter(|it| Some(&it.group) == self.groups.get(self.group));
        items.extend(shown.map(Item::Option));
        items
    }

    fn item(&self) -> Item<'_> {
        self.items().get(self.list.cursor()).copied().unwrap_or(Item::Reach)
    }

    /// What has been chosen for `option` within the present reach.
    fn own_choice<'a>(&self, view: &View<'a>, option: &CoreOption) -> Option<&'a String> {
        let key = if self.reach == Reach::Game { &self.game_key } else { &self.system_key };
        view.store.library().game(key)?.tuning.options.get(&option.key)
    }

    /// The place among its values of the one that holds.
    fn value(&self, view: &View, option: &CoreOption) -> usize {
        let system = view.store.library().game(&self.system_key);
        let system = system.and_then(|memory| memory.tuning.options.get(&option.key));
        let wishes = [self.own_choice(view, option), system, Some(&option.default)];
        let place = |wish| option.values.iter().position(|(value, _)| value == wish);
        wishes.into_iter().flatten().find_map(place).unwrap_or(0)
    }

    fn row(&self, view: &View, item: Item) -> Row {
        let choice =
            |label, value: Message| Row::new(label).with(Field::Choice(value.words().to_string()));
        match (item, self.reach) {
            (Item::Reach, Reach::Game) => choice(msg!("tuning-for"), msg!("ask-this-game")),
            (Item::Reach, Reach::System) => {
                choice(msg!("tuning-for"), msg!("ask-whole-system", system = self.system_name))
            }
            (Item::Group, _) => match &self.groups[self.group] {
                title if title.is_empty() => choice(msg!("tuning-group"), msg!("tuning-general")),
                title => choice(msg!("tuning-group"), title.into()),
            },
            (Item::Option(option), _) => {
                let icon = if self.own_choice(view, option).is_some() { "tick" } else { "blank" };
                let label = option.values.get(self.value(view, option)).map(value_label);
                let row = choice(option.title.clone().into(), label.unwrap_or_default());
                row.badged(Badge::Sprite(ui::icon(icon)))
            }
        }
    }

    /// With no value, the option goes back to what it would be without a choice.
    fn set(&self, option: &CoreOption, value: Option<String>) -> Vec<Action> {
        let change = |key: &String, value| {
            Action::ChangeGames(
                vec![key.clone()],
                GameChange::CoreOption(option.key.clone(), value),
            )
        };
        match self.reach {
            Reach::Game => vec![change(&self.game_key, value)],
            // What is chosen for all games holds for this one too.
            Reach::System => vec![change(&self.system_key, value), change(&self.game_key, None)],
        }
    }
}

/// Cores leave the two commonest values for the front end to put into words.
fn value_label((value, label): &(String, String)) -> Message {
    match (value.as_str(), label.as_str()) {
        ("enabled", "") => msg!("settings-on"),
        ("disabled", "") => msg!("settings-off"),
        (value, "") => value.into(),
        (_, label) => label.into(),
    }
}

impl Screen for CoreOptions {
    fn id(&self) -> ScreenId {
        ScreenId::CoreOptions
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        if let Item::Option(option) = self.item()
            && reading.anyone.pressed(Button::X)
        {
            return [Action::Play(sounds::BACK)]
                .into_iter()
                .chain(self.set(option, None))
                .collect();
        }
        let fields: Vec<Field> =
            self.items().into_iter().map(|it| self.row(view, it).field).collect();
        let mut actions = Vec::new();
        let input = self.list.steer(reading, fields.len(), |it| fields[it].clone(), &mut actions);
        let Some(RowInput::Turn(way)) = input else { return actions };
        let turned = |place: usize, count: usize| {
            (place as i32 + way).rem_euclid(count.max(1) as i32) as usize
        };
        match self.item() {
            Item::Reach if self.reach == Reach::Game => self.reach = Reach::System,
            Item::Reach => self.reach = Reach::Game,
            Item::Group => self.group = turned(self.group, self.groups.len()),
            Item::Option(option) => {
                let next = option.values.get(turned(self.value(view, option), option.values.len()));
                actions.extend(self.set(option, next.map(|(value, _)| value.clone())));
            }
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("menu-core-options"));
        let items = self.items();
        self.list.draw(frame, items.len(), |index| self.row(view, items[index]));
        let help = match self.item() {
            Item::Reach | Item::Group => tr!("tuning-help").to_string(),
            // A row may have no room for the whole title.
            Item::Option(option) => format!("{}\n{}", option.title, option.help),
        };
        PAGE.long_help(frame, help.trim());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = self.row(view, self.item()).hints(msg!("console-hint-change"));
        if matches!(self.item(), Item::Option(option) if self.own_choice(view, option).is_some()) {
            hints.push(Hint::new(Button::X, msg!("tuning-default")));
        }
        hints
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(match self.item() {
            Item::Reach => Cursor::Row("For"),
            Item::Group => Cursor::Row("Group"),
            Item::Option(option) => Cursor::Named(option.key.clone()),
        })
    }
}
