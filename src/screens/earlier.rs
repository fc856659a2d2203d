//! Games that others have replaced, the earlier versions of what a game has saved by itself, and saves
//! from elsewhere.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, List, ROW, Row};
use super::notice::Notice;
use super::offer;
use super::page::{self, FOOT, Page};
use super::room::{self, CARTRIDGE};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Frame, Hint, Point, Rect};
use crate::catalog::{Offer, SaveFinder};
use crate::controls::Reading;
use crate::language::{Message, date, msg, tr};
use crate::store::battery::{Reason, Version};
use crate::store::{Slot, Thumbnail, files};

const PAGE: Page = Page::around(290, 8 * ROW + 2 + FOOT);
/// The rows, beside the cartridge.
const ROWS: Rect = Rect::new(PAGE.body().x + CARTRIDGE.w + 10, PAGE.body().y + 1, 200, 8 * ROW);

const PICTURE: Point = Point::new(PAGE.body().x + 2, PAGE.body().y + 24);

enum Item {
    /// A suspended game that gave way to a newer save, with its date.
    Moment(String),
    /// A game in progress that gave way to another, with its date.
    Replaced(Slot, String, Thumbnail),
    Version(Version),
    Offer(Offer),
}

impl Item {
    fn row(&self) -> Row {
        let (saved, icon) = match self {
            Self::Offer(offer) => return offer::row(offer),
            Self::Moment(saved) | Self::Replaced(_, saved, _) => (saved.clone(), "moment"),
            Self::Version(version) => (files::local_time(version.saved), icon(version.reason)),
        };
        Row::new(date(&saved)).badged(Badge::Sprite(room::SPRITES.get(icon)))
    }

    fn help(&self) -> Message {
        let reason = match self {
            Self::Moment(_) => {
                return msg!("earlier-moment");
            }
            Self::Replaced(..) => return msg!("earlier-game"),
            Self::Offer(offer) => return offer::help(offer),
            Self::Version(version) => version.reason,
        };
        let history = match reason {
            Reason::Saved => msg!("earlier-saved"),
            Reason::Rewound => msg!("earlier-rewound"),
            Reason::Loaded => msg!("earlier-loaded"),
            Reason::Replaced => msg!("earlier-replaced"),
            Reason::OtherConsole => msg!("earlier-shared"),
            Reason::Copied => msg!("earlier-copied"),
        };
        msg!("earlier-help", history)
    }

    fn actions(&self) -> [Action; 2] {
        let battery = match self {
            Self::Moment(_) => return [Action::Load(Slot::Overtaken), Action::WaitForPress],
            Self::Replaced(slot, ..) => return [Action::Load(*slot), Action::WaitForPress],
            Self::Version(version) => version.battery.clone(),
            Self::Offer(offer) => offer.battery.clone(),
        };
        [Action::UseBattery(battery), Action::Notify(Notice::BatteryRestored)]
    }
}

fn icon(reason: Reason) -> &'static str {
    match reason {
        Reason::Saved | Reason::Copied => "battery_save",
        Reason::Rewound => "rewound_save",
        Reason::Loaded | Reason::Replaced | Reason::OtherConsole => "replaced_save",
    }
}

/// All that the game could go back to, less what it has now.
fn items(view: &View) -> Vec<Item> {
    let Some(session) = view.session else { return Vec::new() };
    let entry = session.entry();
    let folder = entry.saves();
    let replaced = view.store.replaced(&folder, entry.label.state_version).into_iter();
    let replaced = replaced.map(|(slot, save)| Item::Replaced(slot, save.about.date, save.picture));
    if !entry.label.keeps_battery() {
        return replaced.collect();
    }
    let batteries = view.store.batteries();
    let now = batteries.peek(&folder).unwrap_or_default();
    let mut versions = batteries.earlier(&folder);
    versions.retain(|version| !version.battery.holds_the_same(now.battery()));
    let mut offers = SaveFinder {
        entry,
        catalog: view.catalog,
        store: view.store,
        own: &now,
        booted: session.battery_at_boot(),
    }
    .offers();
    offers.retain(|offer| {
        let mut known = versions.iter().map(|version| &version.battery).chain([now.battery()]);
        !known.any(|battery| battery.holds_the_same(&offer.battery))
    });
    let moment = view.store.load(&folder, Slot::Overtaken, entry.label.state_version);
    let mut items = Vec::from_iter(moment.map(|save| Item::Moment(save.about.date)));
    items.extend(versions.into_iter().map(Item::Version));
    items.extend(offers.into_iter().map(Item::Offer));
    items.extend(replaced);
    items
}

pub fn has_any(view: &View) -> bool {
    !items(view).is_empty()
}

pub struct EarlierSaves {
    items: Vec<Item>,
    list: List,
}

impl EarlierSaves {
    pub fn new(view: &View) -> Self {
        Self { items: items(view), list: List::new(ROWS) }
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

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("earlier-title"));
        if let Some(Item::Replaced(_, _, picture)) = self.items.get(self.list.cursor()) {
            room::framed_thumbnail(frame, PICTURE, picture);
        } else if let Some(session) = view.session {
            room::cartridge_on_ledge(frame, PAGE.body().corner() + (3, 10), session.label());
        }
        self.list.draw(frame, self.items.len(), |index| self.items[index].row());
        if let Some(item) = self.items.get(self.list.cursor()) {
            PAGE.help(frame, &item.help().words());
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        page::list_hints(msg!("earlier-restore"))
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Save(self.list.cursor() + 1))
    }
}
