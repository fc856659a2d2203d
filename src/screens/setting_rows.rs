//! The rows of Settings that each set one key of the config.

use super::action::Action;
use super::list::{Field, Row, RowInput};
use super::view::View;
use crate::config::{Config, Edit, Hotkey, INSET_LIMIT, Rewind, Scaling};
use crate::language::{Language, Message, msg};

const REWIND_PATH: (&str, &str) = ("rewind", "mode");
const FULLSCREEN_PATH: (&str, &str) = ("video", "fullscreen");

/// One row, and the key in the config that it sets.
pub struct SettingRow {
    title: Message,
    path: (&'static str, &'static str),
    help: Message,
    kind: Kind,
}

enum Kind {
    Switch(fn(&Config) -> bool),
    /// Pairs of name and title, and which of them is set.
    Choice(&'static [(&'static str, Message)], fn(&Config) -> usize),
    /// From 0 to a limit, in steps.
    Number {
        limit: u8,
        step: i32,
        get: fn(&Config) -> u8,
    },
    Display,
    Language,
}

pub static VOLUME: SettingRow = SettingRow {
    title: msg!("settings-volume"),
    path: ("audio", "volume"),
    help: msg!("settings-volume-help"),
    kind: Kind::Number { limit: 100, step: 5, get: |config| config.volume },
};

pub static MUSIC: SettingRow = SettingRow {
    title: msg!("settings-music"),
    path: ("audio", "music"),
    help: msg!("settings-music-help"),
    kind: Kind::Number { limit: 100, step: 5, get: |config| config.music },
};

pub static FULLSCREEN: SettingRow = SettingRow {
    title: msg!("settings-fullscreen"),
    path: FULLSCREEN_PATH,
    help: msg!("settings-fullscreen-help"),
    kind: Kind::Switch(|config| config.video.fullscreen),
};

pub static DISPLAY: SettingRow = SettingRow {
    title: msg!("settings-display"),
    path: ("video", "display"),
    help: msg!("settings-display-help"),
    kind: Kind::Display,
};

pub static SCALING: SettingRow = SettingRow {
    title: msg!("settings-scaling"),
    path: ("video", "scaling"),
    help: msg!("settings-scaling-help"),
    kind: Kind::Choice(
        &[("integer", msg!("settings-scaling-integer")), ("fill", msg!("settings-scaling-fill"))],
        |config| usize::from(config.video.scaling == Scaling::Fill),
    ),
};

pub static INSET: SettingRow = SettingRow {
    title: msg!("settings-inset"),
    path: ("video", "inset"),
    help: msg!("settings-inset-help"),
    kind: Kind::Number { limit: INSET_LIMIT, step: 1, get: |config| config.video.inset },
};

pub static CRT: SettingRow = SettingRow {
    title: msg!("settings-crt"),
    path: ("video", "crt"),
    help: msg!("settings-crt-help"),
    kind: Kind::Switch(|config| config.video.crt),
};

pub static CALM: SettingRow = SettingRow {
    title: msg!("settings-calm"),
    path: ("video", "calm"),
    help: msg!("settings-calm-help"),
    kind: Kind::Switch(|config| config.video.calm),
};

pub static RUMBLE: SettingRow = SettingRow {
    title: msg!("settings-rumble"),
    path: ("gamepad", "rumble"),
    help: msg!("settings-rumble-help"),
    kind: Kind::Switch(|config| config.rumble),
};

pub static REWIND: SettingRow = SettingRow {
    title: msg!("settings-rewind"),
    path: REWIND_PATH,
    help: msg!("settings-rewind-help"),
    kind: Kind::Choice(
        &[
            ("auto", msg!("settings-rewind-auto")),
            ("on", msg!("settings-rewind-on")),
            ("off", msg!("settings-rewind-off")),
        ],
        |config| match config.rewind {
            Rewind::Auto => 0,
            Rewind::On => 1,
            Rewind::Off => 2,
        },
    ),
};

pub static AUTOSTART: SettingRow = SettingRow {
    title: msg!("settings-autostart"),
    path: ("console", "autostart"),
    help: msg!("settings-autostart-help"),
    kind: Kind::Switch(|config| config.autostart),
};

pub static LANGUAGE: SettingRow = SettingRow {
    title: msg!("settings-language"),
    path: ("console", "language"),
    help: msg!("settings-language-help"),
    kind: Kind::Language,
};

impl SettingRow {
    pub fn title(&self) -> &Message {
        &self.title
    }

    pub fn row(&self, view: &View) -> Row {
        let config = view.couch.config;
        let displays = view.displays;
        let choice = |message: &Message| Field::Choice(message.words().to_string());
        Row::new(&*self.title.words()).with(match self.kind {
            Kind::Switch(get) if get(config) => choice(&msg!("settings-on")),
            Kind::Switch(_) => choice(&msg!("settings-off")),
            Kind::Choice(choices, get) => choice(&choices[get(config)].1),
            Kind::Number { limit, get, .. } => {
                Field::Slider { value: get(config).into(), low: 0, high: limit.into() }
            }
            Kind::Display => {
                let number = config.video.display.min(displays);
                choice(&msg!("settings-display-number", number, count = displays))
            }
            Kind::Language => match view.couch.languages.named(config.language.as_deref()) {
                Some(language) => Field::Choice(language.name().into()),
                None => choice(&msg!("settings-language-auto")),
            },
        })
    }

    pub fn help(&self, view: &View) -> Message {
        match view.couch.hotkey_name(Hotkey::Rewind) {
            Some(button) if self.path == REWIND_PATH => {
                msg!("settings-rewind-hold", button = button)
            }
            _ => self.help.clone(),
        }
    }

    /// What it takes to do as `input` says.
    pub fn actions(&self, view: &View, input: RowInput) -> Vec<Action> {
        let mut actions = vec![Action::EditConfig(vec![self.edit(view, input)])];
        // After F11 the file may have said this all along, which would otherwise be no change.
        if self.path == FULLSCREEN_PATH {
            actions.push(Action::SetFullscreen(!view.couch.config.video.fullscreen));
        }
        if let Kind::Language = self.kind {
            actions.push(Action::ReleaseLanguage);
        }
        actions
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
            (Kind::Language, _) => {
                let languages = view.couch.languages;
                let mut codes = vec!["auto"];
                codes.extend(languages.all().iter().map(Language::code));
                let named = languages.named(config.language.as_deref()).map(Language::code);
                let shown = codes.iter().position(|&code| Some(code) == named).unwrap_or(0);
                Edit::set(table, key, codes[round(shown, codes.len())])
            }
        }
    }
}
