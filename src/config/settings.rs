//! Every setting, and how the statements of a file give it its value.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::binding_lines::{self, BindingLines};
use super::bindings::{Bindings, Hotkey};
use super::document::{Document, Statement};
use super::family::Family;
use super::ignored::Ignored;
use super::look::{self, Filter, Look};
use super::mistake::{Clash, Mistake};
use super::names::setting_path;
use super::value::Value;
use crate::cartridge::{Button, RunAhead, text};
use crate::language::{Message, msg};
use crate::libretro::SystemId;

/// The file that a new home gets. The defaults are whatever it says.
pub const DEFAULT_FILE: &str = include_str!("../../assets/config.toml");
/// The largest config that is read.
pub const SIZE_LIMIT: usize = 256 << 10;
/// The largest inset, in percent.
pub const INSET_LIMIT: u8 = 20;

/// The tables, with those of their keys that are no bindings.
const TABLES: [(&str, &[&str]); 14] = [
    ("console", &["autostart", "language"]),
    ("video", &["fullscreen", "display", "scaling", "crt", "inset", "calm"]),
    ("looks", &[]),
    ("audio", &["volume", "music"]),
    ("family", &Family::KEYS),
    ("phones", &["enabled"]),
    ("rewind", &["mode"]),
    ("emulation", &["run_ahead"]),
    ("gamepad", &["deadzone", "rumble", "ignore"]),
    ("hotkeys", &Hotkey::NAMES),
    ("keyboard", &[]),
    ("cartridge", &[]),
    ("cores", &[]),
    ("core_options", &[]),
];

const RUN_AHEAD: [(&str, RunAhead); 2 + RunAhead::MOST_FRAMES as usize] = [
    ("auto", RunAhead::Auto),
    ("off", RunAhead::Off),
    ("1", RunAhead::Frames(1)),
    ("2", RunAhead::Frames(2)),
    ("3", RunAhead::Frames(3)),
    ("4", RunAhead::Frames(4)),
];

/// Every setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub autostart: bool,
    /// The code of a language, or nothing for the system's.
    pub language: Option<String>,
    pub video: Video,
    pub looks: BTreeMap<SystemId, Look>,
    /// 0 to 100.
    pub volume: u8,
    /// 0 to 100, of that.
    pub music: u8,
    pub family: Family,
    /// Whether phones may join from the start.
    pub phones: bool,
    pub rewind: Rewind,
    /// Unless it is set, it is `Auto` in a window and `Off` for a script.
    pub run_ahead: Option<RunAhead>,
    pub deadzone: f32,
    pub rumble: bool,
    pub bindings: Bindings,
    /// The core for each file ending.
    pub cores: BTreeMap<String, String>,
    pub core_options: BTreeMap<String, String>,
}

/// How the picture is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Video {
    pub fullscreen: bool,
    /// Counting from 1. There may be no such display.
    pub display: u8,
    pub scaling: Scaling,
    pub crt: bool,
    /// By how many percent the picture is made smaller.
    pub inset: u8,
    /// Less shake and flash.
    pub calm: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// By a whole number.
    #[default]
    Integer,
    /// As large as fits.
    Fill,
}

/// When the rewind button works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rewind {
    /// Unless two or more people compete.
    #[default]
    Auto,
    On,
    Off,
}

impl Config {
    /// The settings with no file.
    pub fn built_in() -> &'static Self {
        static DEFAULTS: LazyLock<Config> =
            LazyLock::new(|| Config::default().with_file(DEFAULT_FILE, &[]).0);
        &DEFAULTS
    }

    /// The defaults with all that is valid in `file` applied, and the mistakes in the rest.
    pub fn read(file: &[u8]) -> (Self, Vec<Mistake>) {
        Self::read_for(file, &[])
    }

    /// The same, and a cartridge whose name is nearly one of `ids` is a mistake too.
    pub fn read_for(file: &[u8], ids: &[String]) -> (Self, Vec<Mistake>) {
        let defaults = Self::built_in().clone();
        match text::decode(file) {
            Ok(text) => defaults.with_file(&text, ids),
            Err(not_text) => (defaults, vec![Mistake::at(1, not_text.cause())]),
        }
    }

    /// What it says of the games of `system`.
    pub fn look(&self, system: &SystemId) -> Look {
        self.looks.get(system).copied().unwrap_or_default()
    }

    /// The filter for the games of `system`, or with none for the console's own pictures.
    pub fn filter(&self, system: Option<&SystemId>) -> Filter {
        let usual = if self.video.crt { Filter::Scanlines } else { Filter::Plain };
        system.and_then(|system| self.look(system).filter).unwrap_or(usual)
    }

    fn with_file(mut self, text: &str, ids: &[String]) -> (Self, Vec<Mistake>) {
        let document = Document::parse(text);
        let mut mistakes = document.mistakes().to_vec();
        let mut bindings = BindingLines::default();
        let mut line_of_setting = BTreeMap::new();
        for statement in document.statements() {
            let Statement { path, value, line, .. } = statement;
            if matches!(value, Value::EmptyTable) {
                continue;
            }
            match binding_lines::target(path) {
                Ok(Some(target)) => mistakes.extend(bindings.add(target, statement, ids)),
                Ok(None) => {
                    let path = setting_path(path);
                    if let Err(message) = self.set(&path, value) {
                        mistakes.push(Mistake::at(*line, message));
                    } else if let Some(first) = line_of_setting.insert(path.clone(), *line) {
                        let key = path.last().map_or("", String::as_str);
                        mistakes.push(Mistake::clash(first, *line, Clash::Setting(key.into())));
                    }
                }
                Err(message) => mistakes.push(Mistake::at(*line, message)),
            }
        }
        mistakes.extend(bindings.clashes());
        bindings.apply(&mut self.bindings);
        Mistake::sort(&mut mistakes);
        (self, mistakes)
    }

    /// Applies a setting that is no binding.
    fn set(&mut self, path: &[String], value: &Value) -> Result<(), Message> {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let key = path.last().copied().unwrap_or_default();
        match path[..] {
            ["console", "autostart"] => self.autostart = value.switch(key)?,
            ["console", "language"] => self.language = value.language(key)?,
            ["video", "fullscreen"] => self.video.fullscreen = value.switch(key)?,
            ["video", "display"] => self.video.display = value.number(key, 1.0..=16.0)? as u8,
            ["video", "scaling"] => {
                let choices = [("integer", Scaling::Integer), ("fill", Scaling::Fill)];
                self.video.scaling = value.one_of(key, &choices)?;
            }
            ["video", "crt"] => self.video.crt = value.switch(key)?,
            ["video", "inset"] => {
                self.video.inset = value.number(key, 0.0..=INSET_LIMIT.into())? as u8;
            }
            ["video", "calm"] => self.video.calm = value.switch(key)?,
            ["looks", system, _] => {
                self.looks.entry(look::system(system)?).or_default().set(key, value)?;
            }
            ["looks", ..] => return Err(msg!("config-looks-table")),
            ["audio", "volume"] => self.volume = value.number(key, 0.0..=100.0)? as u8,
            ["audio", "music"] => self.music = value.number(key, 0.0..=100.0)? as u8,
            ["family", ..] if self.family.set(&path[1..], value)? => {}
            ["phones", "enabled"] => self.phones = value.switch(key)?,
            ["rewind", "mode"] => {
                let choices = [("auto", Rewind::Auto), ("on", Rewind::On), ("off", Rewind::Off)];
                self.rewind = value.one_of(key, &choices)?;
            }
            ["emulation", "run_ahead"] => self.run_ahead = Some(value.one_of(key, &RUN_AHEAD)?),
            ["gamepad", "deadzone"] => self.deadzone = value.number(key, 0.0..=0.9)?,
            ["gamepad", "rumble"] => self.rumble = value.switch(key)?,
            ["gamepad", "ignore"] => self.bindings.ignored = Ignored::of(value)?,
            ["cores", _] => {
                self.cores.insert(key.into(), value.written().into());
            }
            ["core_options", _] => {
                self.core_options.insert(key.into(), value.written().into());
            }
            _ => return Err(misplaced(path[0], key)),
        }
        Ok(())
    }
}

fn misplaced(table: &str, key: &str) -> Message {
    let home = TABLES.iter().find(|(name, keys)| keys.contains(&key) && *name != table);
    let no_such_setting = |keys: &[&str]| {
        text::advised(msg!("config-no-such-setting", written = key), key, keys.iter().copied())
    };
    match (TABLES.iter().find(|(name, _)| *name == table), home) {
        (None, _) if table != key => {
            let complaint = msg!("config-no-such-table", written = table);
            text::advised(complaint, table, TABLES.iter().map(|(name, _)| *name))
        }
        (_, Some((home, _))) => msg!("config-wrong-table", key, table = home),
        (Some(("gamepad", keys)), _) => {
            no_such_setting(&[*keys, &Button::ALL.map(Button::name)].concat())
        }
        (Some((_, keys @ [_, ..])), _) => no_such_setting(keys),
        _ => msg!("config-no-table", key),
    }
}
