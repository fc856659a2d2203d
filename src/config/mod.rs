//! `config.toml`: what it can say, reading it with a clear word on each mistake, and editing it.

mod bindings;
mod edit;
mod key;
mod pad_control;
mod read;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

pub use bindings::{Bindings, Chord, Devices, Hotkey, Mapping, Model, Scope, Source};
pub use edit::Edit;
pub use key::Key;
pub use pad_control::PadControl;

/// The file that a new home gets. The defaults are whatever it says.
pub const DEFAULT_FILE: &str = include_str!("../../assets/config.toml");
/// The largest config that is read.
pub const SIZE_LIMIT: usize = 256 << 10;
/// The largest inset, in percent.
pub const INSET_LIMIT: u8 = 20;

/// Every setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub autostart: bool,
    pub video: Video,
    /// 0 to 100.
    pub volume: u8,
    pub rewind: Rewind,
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

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    line: usize,
    message: String,
}

impl Mistake {
    fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line, message: format!("line {line}: {message}") }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&crate::cartridge::text::printable(&self.message))
    }
}

impl Config {
    /// The settings with no file.
    pub fn built_in() -> &'static Self {
        static DEFAULTS: LazyLock<Config> =
            LazyLock::new(|| read::over(&Config::default(), DEFAULT_FILE, &[]).0);
        &DEFAULTS
    }

    /// The defaults with all that is valid in `file` applied, and the mistakes in the rest.
    pub fn read(file: &[u8]) -> (Self, Vec<Mistake>) {
        Self::read_for(file, &[])
    }

    /// The same, and a cartridge whose name is nearly one of `ids` is a mistake too.
    pub fn read_for(file: &[u8], ids: &[String]) -> (Self, Vec<Mistake>) {
        match crate::cartridge::text::decode(file) {
            Ok(text) => read::over(Self::built_in(), &text, ids),
            Err(cause) => (Self::built_in().clone(), vec![Mistake::at(1, format!("it {cause}"))]),
        }
    }
}

/// The characters of a name that matter: not its case, its spaces or its underscores.
fn plain(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace() && *c != '_').flat_map(char::to_lowercase)
}

fn is_named(written: &str, name: &str) -> bool {
    plain(written).eq(plain(name))
}

/// The plain form of `written`, or of the name that it stands for among `alias name|alias name`.
fn unalias(written: &str, aliases: &str) -> String {
    let mut pairs = aliases.split('|').filter_map(|pair| pair.split_once(' '));
    plain(pairs.find(|(alias, _)| is_named(written, alias)).map_or(written, |(_, name)| name))
        .collect()
}
