//! The earlier versions of what a game has saved by itself, and saves from elsewhere.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, Field, List, ROW, Row};
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::view::View;
use super::{offer, room};
use crate::cartridge::{Frame, Hint};
use crate::catalog::{Offer, Seeker};
use crate::controls::Reading;
use crate::store::battery::{Reason, Version};
use crate::store::{Slot, files};

const WIDTH: i32 = 280;
const MOST_ROWS: usize = 8;

enum Item {
    /// A suspended game that gave way to a newer save, with its date.
    Moment(String),
    Version(Version),
    Offer(Offer),
}

impl Item {
    fn row(&self) -> Row {
        let (date, note) = match self {
            Self::Moment(date) => (date.clone(), "Where you left off"),
            Self::Offer(offer) => return offer::row(offer),
            Self::Version(version) => {
                (files::local_time(version.saved), short_reason(version.reason))
            }
        };
        let icon = if let Self::Moment(_) = self { "moment" } else { "battery_save" };
        Row::new(date).badged(Badge::Sprite(room::SPRITES.get(icon))).with(Field::Note(note.into()))
    }

    fn help(&self) -> String {
        match self {
            Self::Moment(_) => {
                "The very moment at which you stopped, before another save took its place.".into()
            }
            Self::Version(_) => {
                "The game starts anew from this save. The one that it has now is kept here too."
                    .into()
            }
            Self::Offer(offer) => offer::help(offer),
        }
    }

    fn actions(&self) -> [Action; 2] {
        let battery = match self {
            Self::Moment(_) => return [Action::Load(Slot::Overtaken), Action::WaitForPress],
            Self::Version(version) => version.battery.clone(),
            Self::Offer(offer) => offer.battery.clone(),
        };
        [Action::UseBattery(battery), Action::Notify(Notice::BatteryRestored)]
    }
}

fn short_reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Saved => "Saved by the game",
        Reason::Rewound => "Before a rewind",
        Reason::Loaded => "Before a load",
        Reason::Replaced => "Before another was put in",
        Reason::OtherConsole => "From another console",
        Reason::Copied => "An older copy",
    }
}

/// All that the game could go back to, less what it has now.
fn items(view: &View) -> Vec<Item> {
    let Some(session) = view.session else { return Vec::new() };
    let entry = session.entry();
    if !entry.label.keeps_battery() {
        return Vec::new();
    }
    let batteries = view.store.batteries();
    let now = batteries.peek(&entry.key).unwrap_or_default();
    let mut versions = batteries.earlier(&entry.key);
    versions.retain(|version| !version.battery.holds_the_same(now.battery()));
    let mut offers = Seeker {
        entry,
        shelf: view.catalog.entries(),
        store: view.store,
        own: &now,
        capacity: session.battery_capacity(),
    }
    .offers();
    offers.retain(|offer| {
        let mut known = versions.iter().map(|version| &version.battery).chain([now.battery()]);
        !known.any(|battery| battery.holds_the_same(&offer.battery))
    });
    let moment = view.store.load(&entry.key, Slot::Overtaken, entry.label.state_version);
    let mut items = Vec::from_iter(moment.map(|save| Item::Moment(save.about.date)));
    items.extend(versions.into_iter().map(Item::Version));
    items.extend(offers.into_iter().map(Item::Offer));
    items
}

pub fn has_any(view: &View) -> bool {
    !items(view).is_empty()
}

pub struct EarlierSaves {
    items: Vec<Item>,
    page: Page,
    list: List,
}

impl EarlierSaves {
    pub fn new(view: &View) -> Self {
        let items = items(view);
        let page = Page::around(WIDTH, items.len().clamp(1, MOST_ROWS) as i32 * ROW + FOOT);
        Self { items, page, list: List::new(page.above_help()) }
    }
}

impl Screen for EarlierSaves {
    fn id(&self) -> ScreenId {
        ScreenId::EarlierSaves
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        if self.list.choose(reading, self.items.len(), &mut actions) {
            actions.extend(self.items[self.list.cursor()].actions());
            actions.push(Action::CloseAll);
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        self.page.draw(frame, "Earlier saves");
        self.list.draw(frame, self.items.len(), |index| self.items[index].row());
        if let Some(item) = self.items.get(self.list.cursor()) {
            self.page.help(frame, &item.help());
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        page::list_hints("Go back to this")
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Save(self.list.cursor() + 1))
    }
}
