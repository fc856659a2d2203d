//! Picture, sound and comfort. Each change is written to the config and seen at once.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::list::{Field, List, ROW, Row, RowInput};
use super::page::{self, FOOT, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Frame, Hint};
use crate::config::{Config, Edit, INSET_LIMIT, Rewind, Scaling};
use crate::controls::Reading;

const PAGE: Page = Page::around(230, SETTINGS.len() as i32 * ROW + FOOT);

const FULLSCREEN: (&str, &str) = ("video", "fullscreen");

/// One row, and the key in the config that it sets.
struct SettingRow {
    title: &'static str,
    path: (&'static str, &'static str),
    help: &'static str,
    kind: Kind,
}

enum Kind {
    Switch(fn(&Config) -> bool),
    /// Pairs of name and title, and which of them is set.
    Choice(&'static [(&'static str, &'static str)], fn(&Config) -> usize),
    /// From 0 to a limit, in steps.
    Number {
        limit: u8,
        step: i32,
        get: fn(&Config) -> u8,
    },
    Display,
}

const SETTINGS: [SettingRow; 10] = [
    SettingRow {
        title: "Volume",
        path: ("audio", "volume"),
        help: "How loud the games are.",
        kind: Kind::Number { limit: 100, step: 5, get: |config| config.volume },
    },
    SettingRow {
        title: "Fullscreen",
        path: FULLSCREEN,
        help: "F11 and Alt+Enter switch too.",
        kind: Kind::Switch(|config| config.video.fullscreen),
    },
    SettingRow {
        title: "Display",
        path: ("video", "display"),
        help: "Which screen shows the console.",
        kind: Kind::Display,
    },
    SettingRow {
        title: "Scaling",
        path: ("video", "scaling"),
        help: "Whole pixels may leave a border. Fill is as large as fits, and still sharp.",
        kind: Kind::Choice(&[("integer", "Whole pixels"), ("fill", "Fill")], |config| {
            usize::from(config.video.scaling == Scaling::Fill)
        }),
    },
    SettingRow {
        title: "Inset",
        path: ("video", "inset"),
        help: "Makes the picture smaller, for a TV that crops the edges.",
        kind: Kind::Number { limit: INSET_LIMIT, step: 1, get: |config| config.video.inset },
    },
    SettingRow {
        title: "CRT look",
        path: ("video", "crt"),
        help: "Soft scanlines, as on an old TV.",
        kind: Kind::Switch(|config| config.video.crt),
    },
    SettingRow {
        title: "Less shake and flash",
        path: ("video", "calm"),
        help: "Keeps the picture calm.",
        kind: Kind::Switch(|config| config.video.calm),
    },
    SettingRow {
        title: "Rumble",
        path: ("gamepad", "rumble"),
        help: "Pads shake on hits and explosions.",
        kind: Kind::Switch(|config| config.rumble),
    },
    SettingRow {
        title: "Rewind",
        path: ("rewind", "mode"),
        help: "Hold the left trigger, Select+L or F2 to run time backwards.",
        kind: Kind::Choice(
            &[("auto", "When alone"), ("on", "Always"), ("off", "Never")],
            |config| match config.rewind {
                Rewind::Auto => 0,
                Rewind::On => 1,
                Rewind::Off => 2,
            },
        ),
    },
    SettingRow {
        title: "Start with the computer",
        path: ("console", "autostart"),
        help: "Opens the shelf whenever you log in.",
        kind: Kind::Switch(|config| config.autostart),
    },
];

impl SettingRow {
    fn row(&self, view: &View) -> Row {
        let config = view.couch.config;
        let displays = view.displays;
        Row::new(self.title).with(match self.kind {
            Kind::Switch(get) => Field::Choice(if get(config) { "On" } else { "Off" }.into()),
            Kind::Choice(choices, get) => Field::Choice(choices[get(config)].1.into()),
            Kind::Number { limit, get, .. } => {
                Field::Slider { value: get(config).into(), low: 0, high: limit.into() }
            }
            Kind::Display => {
                Field::Choice(format!("{} of {displays}", config.video.display.min(displays)))
            }
        })
    }

    fn edit(&self, view: &View, input: RowInput) -> Edit {
        let config = view.couch.config;
        let displays = view.displays;
        let (table, key) = self.path;
        let way = if let RowInput::Turn(way) = input { way } else { 0 };
        let round =
            |at: usize, count: usize| (at as i32 + way).rem_euclid(count.max(1) as i32) as usize;
        match (&self.kind, input) {
            (Kind::Switch(get), _) => Edit::set(table, key, !get(config)),
            (Kind::Choice(choices, get), _) => {
                Edit::set(table, key, choices[round(get(config), choices.len())].0)
            }
            (Kind::Number { .. }, RowInput::Set(value)) => Edit::set(table, key, value),
            (Kind::Number { limit, step, get }, _) => Edit::set(
                table,
                key,
                (i32::from(get(config)) + way * step).clamp(0, (*limit).into()),
            ),
            (Kind::Display, _) => {
                let shown = usize::from(config.video.display.min(displays));
                Edit::set(table, key, 1 + round(shown.saturating_sub(1), displays.into()))
            }
        }
    }
}

pub struct Settings(List);

impl Settings {
    pub fn new() -> Self {
        Self(List::new(PAGE.above_help()))
    }
}

impl Screen for Settings {
    fn id(&self) -> ScreenId {
        ScreenId::Settings
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let field = |index: usize| SETTINGS[index].row(view).field;
        if let Some(input) = self.0.steer(reading, SETTINGS.len(), field, &mut actions) {
            let setting = &SETTINGS[self.0.cursor()];
            actions.push(Action::EditConfig(vec![setting.edit(view, input)]));
            // After F11 the file may have said this all along, which would otherwise be no change.
            if setting.path == FULLSCREEN {
                actions.push(Action::SetFullscreen(!view.couch.config.video.fullscreen));
            }
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, "Settings");
        self.0.draw(frame, SETTINGS.len(), |index| SETTINGS[index].row(view));
        PAGE.help(frame, SETTINGS[self.0.cursor()].help);
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        SETTINGS[self.0.cursor()].row(view).hints("Change")
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(SETTINGS[self.0.cursor()].title))
    }
}
