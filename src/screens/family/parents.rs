//! Child mode and play time, as a parent sets them.

use super::code::{self, MORE_MINUTES};
use crate::cartridge::{Frame, Hint, TimeOfDay};
use crate::config::{Bedtime, Edit, Limits};
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::screens::action::{Action, CodePurpose, Destination};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::list::{Badge, Field, List, ROW, Row, RowInput};
use crate::screens::page::{self, FOOT, Page};
use crate::screens::room::FAMILY;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::session::player_of;
use crate::store::{Owner, Profile};
use crate::ui;

const PAGE: Page = Page::around(270, 7 * ROW + 2 + FOOT);
/// The steps of minutes a day, and the half hours since midnight that can be a bedtime.
const MINUTES: [u16; 12] = [0, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240];
const HALF_HOURS: std::ops::Range<u8> = 35..48;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    ChildMode,
    Games,
    Code,
    For,
    Minutes,
    Bedtime,
    MoreTime,
}

pub struct Parents {
    list: List,
    /// Whose limits are shown: 0 for all, and then each player's.
    whose: usize,
}

impl Parents {
    pub fn new() -> Self {
        Self { list: List::new(PAGE.above_help()), whose: 0 }
    }

    fn items(view: &View) -> Vec<Item> {
        use Item::*;
        let applies = |item: &Item| match item {
            For => !view.store.players().all().is_empty(),
            MoreTime => view.couch.config.family.limits_anyone(),
            _ => true,
        };
        [ChildMode, Games, Code, For, Minutes, Bedtime, MoreTime]
            .into_iter()
            .filter(applies)
            .collect()
    }

    fn item(&self, view: &View) -> Item {
        Self::items(view).get(self.list.cursor()).copied().unwrap_or(Item::ChildMode)
    }

    fn player<'a>(&self, view: &View<'a>) -> Option<&'a Profile> {
        view.store.players().all().get(self.whose.checked_sub(1)?)
    }

    fn limits(&self, view: &View) -> Limits {
        let family = &view.couch.config.family;
        self.player(view).map_or(family.for_all, |profile| family.own_limits(profile.names()))
    }

    /// Its permanent name for the status, its row, and its help.
    fn describe(&self, view: &View, item: Item) -> (&'static str, Row, Message) {
        let row = |label, icon| Row::new(label).badged(Badge::Sprite(FAMILY.get(icon)));
        let choice = |value: Message| Field::Choice(value.words().to_string());
        let more = || Field::Note("…".into());
        match item {
            Item::ChildMode => (
                "Child mode",
                row(msg!("parents-child-mode"), "small_teddy"),
                msg!("parents-child-mode-help"),
            ),
            Item::Games => {
                let row = Row::new(msg!("parents-games")).badged(Badge::Sprite(ui::icon("stack")));
                ("Games", row.with(more()), msg!("parents-games-help"))
            }
            Item::Code => {
                let (label, help) = match view.couch.config.family.code {
                    None => (msg!("parents-code"), msg!("parents-code-help")),
                    Some(_) => (msg!("parents-new-code"), msg!("parents-new-code-help")),
                };
                ("Code", row(label, "small_lock").with(more()), help)
            }
            Item::For => {
                let player = self.player(view);
                let badge = player
                    .map_or(Badge::Sprite(ui::icon("person")), |it| Badge::Emblem(player_of(it)));
                let name = player.map_or(msg!("parents-everyone"), |it| it.name.as_str().into());
                (
                    "For",
                    Row::new(msg!("parents-for")).badged(badge).with(choice(name)),
                    msg!("parents-for-help"),
                )
            }
            Item::Minutes => {
                let value = match self.limits(view).minutes {
                    None => msg!("parents-as-for-all"),
                    Some(0) => msg!("parents-no-limit"),
                    Some(minutes) => minutes.to_string().into(),
                };
                let owner = self.player(view).map_or(Owner::Household, Profile::owner);
                let played = view.store.play_time().played(view.couch.today, &owner) / 60;
                let help = match self.player(view) {
                    Some(_) if played > 0 => msg!("parents-minutes-played", played),
                    _ => msg!("parents-minutes-help"),
                };
                (
                    "Minutes",
                    row(msg!("parents-minutes"), "small_hourglass").with(choice(value)),
                    help,
                )
            }
            Item::Bedtime => {
                let value = match self.limits(view).bedtime {
                    None => msg!("parents-as-for-all"),
                    Some(Bedtime::Never) => msg!("parents-no-bedtime"),
                    Some(Bedtime::At(time)) => time.to_string().into(),
                };
                (
                    "Bedtime",
                    row(msg!("parents-bedtime"), "small_moon").with(choice(value)),
                    msg!("parents-bedtime-help"),
                )
            }
            Item::MoreTime => {
                let label = msg!("parents-more-time", minutes = MORE_MINUTES);
                (
                    "More time",
                    Row::new(label).badged(Badge::Sprite(ui::icon("heart"))),
                    msg!("parents-more-time-help"),
                )
            }
        }
    }

    fn work(&mut self, view: &View, input: RowInput) -> Vec<Action> {
        let way = if let RowInput::Turn(way) = input { way } else { 1 };
        let choose =
            |begins_child_mode| Destination::Code(CodePurpose::Choose { begins_child_mode });
        let limits = self.limits(view);
        match self.item(view) {
            Item::ChildMode if view.couch.config.family.code.is_none() => {
                vec![Action::Open(choose(true))]
            }
            Item::ChildMode => code::begin_child_mode().into(),
            Item::Games => vec![Action::Open(Destination::ChildrensGames)],
            Item::Code => vec![Action::Open(choose(false))],
            Item::For => {
                let count = view.store.players().all().len() as i32 + 1;
                self.whose = (self.whose as i32 + way).rem_euclid(count) as usize;
                Vec::new()
            }
            Item::Minutes => {
                let next = self.turned(view, MINUTES.into(), limits.minutes, way);
                self.set(view, "minutes", next.map(Into::into))
            }
            Item::Bedtime => {
                let times = HALF_HOURS.filter_map(|half| TimeOfDay::new(half / 2, half % 2 * 30));
                let steps = [Bedtime::Never].into_iter().chain(times.map(Bedtime::At)).collect();
                let next = self.turned(view, steps, limits.bedtime, way);
                self.set(view, "bedtime", next.map(|bedtime| bedtime.to_string().into()))
            }
            Item::MoreTime => code::give_time().into(),
        }
    }

    /// The step before or after `now`, round the ends. A player has one more, which is nothing.
    fn turned<T: Copy + Ord>(
        &self,
        view: &View,
        steps: Vec<T>,
        now: Option<T>,
        way: i32,
    ) -> Option<T> {
        let as_for_all = self.player(view).map(|_| None);
        let mut steps = Vec::from_iter(as_for_all.into_iter().chain(steps.into_iter().map(Some)));
        if way < 0 {
            steps.reverse();
        }
        let next = steps.iter().find(|step| if way < 0 { **step < now } else { **step > now });
        *next.or(steps.first())?
    }

    fn set(&self, view: &View, key: &str, value: Option<serde_json::Value>) -> Vec<Action> {
        let edits = match self.player(view) {
            Some(profile) => {
                let is_nobodys = |name: &&String| view.store.players().holder_of(name).is_none();
                let former = profile.names().skip(1).filter(is_nobodys);
                former
                    .map(|name| Edit::limit(name, key, None))
                    .chain([Edit::limit(&profile.name, key, value)])
                    .collect()
            }
            None => Vec::from_iter(value.map(|value| Edit::set("family", key, value))),
        };
        vec![Action::EditConfig(edits)]
    }
}

impl Screen for Parents {
    fn id(&self) -> ScreenId {
        ScreenId::Parents
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let fields =
            Vec::from_iter(Self::items(view).into_iter().map(|it| self.describe(view, it).1.field));
        if let Some(input) =
            self.list.steer(reading, fields.len(), |at| fields[at].clone(), &mut actions)
        {
            actions.extend(self.work(view, input));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("parents-title"));
        let items = Self::items(view);
        self.list.draw(frame, items.len(), |index| self.describe(view, items[index]).1);
        PAGE.help(frame, &self.describe(view, self.item(view)).2.words());
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        self.describe(view, self.item(view)).1.hints(msg!("console-hint-choose"))
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        Some(Cursor::Row(self.describe(view, self.item(view)).0))
    }
}
