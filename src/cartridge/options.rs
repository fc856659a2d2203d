//! Options are declared, not drawn: the console builds the setup screen, the file chooser,
//! `--option` and the checks on cartridge files from each [`Setting`].

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use super::fault::Fault;
use super::frame::Frame;
use super::text;
use crate::language::{self, Message, alternatives, msg};

/// One value of a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// Its permanent name, for the command line and saves.
    pub value: String,
    /// What the setup screen calls it, in up to 20 characters or so.
    pub title: Message,
}

/// What values a setting takes.
#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// One of a few.
    Choice(Vec<Choice>),
    /// A number on a slider.
    Number(RangeInclusive<i32>),
    /// A file of up to [`OptionFile::LIMIT`] bytes, or something built in.
    File {
        /// The endings allowed, in lower case and without the dot.
        endings: Vec<String>,
        /// What can be chosen without a file.
        built_in: Vec<Choice>,
    },
}

/// The declaration of one option.
#[derive(Clone, Debug)]
pub struct Setting {
    pub(crate) key: String,
    pub(crate) title: Message,
    pub(crate) help: Message,
    pub(crate) kind: Kind,
    pub(crate) default: Value,
    /// The code of each language that has another default, and that default.
    pub(crate) language_defaults: Vec<(String, Value)>,
    pub(crate) for_children: Option<Value>,
    pub(crate) live: bool,
    pub(crate) shown: fn(&Options) -> bool,
    pub(crate) pictures: Option<fn(&mut Frame, &str)>,
}

impl Setting {
    /// A choice among pairs of value and title. The first is the default.
    pub fn choice(key: &str, title: impl Into<Message>, choices: &[(&str, &str)]) -> Self {
        Self::worded_choice(key, title, plain(choices))
    }

    /// The same, with a message for the title of each value.
    pub fn worded_choice<'a>(
        key: &str,
        title: impl Into<Message>,
        choices: impl IntoIterator<Item = (&'a str, Message)>,
    ) -> Self {
        let choices = owned(choices);
        let default = first(&choices);
        Self::new(key, title, Kind::Choice(choices), default)
    }

    /// A number in `range`.
    pub fn number(
        key: &str,
        title: impl Into<Message>,
        range: RangeInclusive<i32>,
        default: i32,
    ) -> Self {
        Self::new(key, title, Kind::Number(range), Value::Number(default))
    }

    /// A file with one of `endings`, or one of `built_in`, whose first is the default.
    pub fn file(
        key: &str,
        title: impl Into<Message>,
        endings: &[&str],
        built_in: &[(&str, &str)],
    ) -> Self {
        Self::worded_file(key, title, endings, plain(built_in))
    }

    /// The same, with a message for the title of each built-in value.
    pub fn worded_file<'a>(
        key: &str,
        title: impl Into<Message>,
        endings: &[&str],
        built_in: impl IntoIterator<Item = (&'a str, Message)>,
    ) -> Self {
        let endings = endings.iter().map(|ending| ending.to_lowercase()).collect();
        let built_in = owned(built_in);
        let default = first(&built_in);
        Self::new(key, title, Kind::File { endings, built_in }, default)
    }

    /// `skill`, which tells the console how well the computer plays. It is shown when the option
    /// `bots` is not 0.
    pub fn skill() -> Self {
        let skills = [
            ("easy", msg!("skill-easy")),
            ("normal", msg!("skill-normal")),
            ("hard", msg!("skill-hard")),
        ];
        Self::worded_choice("skill", msg!("option-skill"), skills)
            .default("normal")
            .help(msg!("option-skill-help"))
            .shown_when(|options| options.number("bots") > 0)
    }

    fn new(key: &str, title: impl Into<Message>, kind: Kind, default: Value) -> Self {
        Self {
            key: key.into(),
            title: title.into(),
            help: Message::default(),
            kind,
            default,
            language_defaults: Vec::new(),
            live: false,
            shown: |_| true,
            for_children: None,
            pictures: None,
        }
    }

    /// Adds the sentence that the setup screen shows while the cursor is on it.
    #[must_use]
    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Changes the default.
    #[must_use]
    pub fn default(self, value: impl Into<Value>) -> Self {
        Self { default: value.into(), ..self }
    }

    /// Gives it another default while the console speaks the language with that code. A game
    /// keeps the value that it was begun with, and a player's own choice wins.
    #[must_use]
    pub fn default_in(mut self, code: &str, value: impl Into<Value>) -> Self {
        if let Some(code) = language::tidy_code(code) {
            self.language_defaults.push((code, value.into()));
        }
        self
    }

    /// Has every new game in child mode begin with that value.
    #[must_use]
    pub fn for_children(self, value: impl Into<Value>) -> Self {
        Self { for_children: Some(value.into()), ..self }
    }

    /// Lets it change without ending the game: the console boots a second cartridge and restores
    /// the first one's state into it. The state must therefore not depend on this option.
    #[must_use]
    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// Hides it from the setup screen unless the other options make it matter.
    #[must_use]
    pub fn shown_when(self, shown: fn(&Options) -> bool) -> Self {
        Self { shown, ..self }
    }

    /// Has the setup screen show its choices or numbers as pictures. `paint` is given a value, and
    /// fills [`Label::ART`](super::Label::ART).
    #[must_use]
    pub fn pictured(self, paint: fn(&mut Frame, &str)) -> Self {
        Self { pictures: Some(paint), ..self }
    }

    /// Its permanent name.
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Its default in the language with that code.
    pub(crate) fn default_for(&self, code: &str) -> &Value {
        let own = self.language_defaults.iter().rfind(|(own, _)| language::serves(own, code));
        own.map_or(&self.default, |(_, value)| value)
    }

    /// What values it takes.
    pub(crate) fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The values that can be named, which for a number are none.
    pub(crate) fn choices(&self) -> &[Choice] {
        match &self.kind {
            Kind::Choice(choices) | Kind::File { built_in: choices, .. } => choices,
            Kind::Number(_) => &[],
        }
    }

    /// The number or choice that `written` names, in any letter case.
    pub(crate) fn parse(&self, written: &str) -> Result<Value, Fault> {
        let written = written.trim();
        let named = self.choices().iter().find(|choice| choice.value.eq_ignore_ascii_case(written));
        let value = match (named, written.parse()) {
            (Some(choice), _) => Value::Choice(choice.value.clone()),
            (None, Ok(number)) => Value::Number(number),
            (None, Err(_)) => Value::Choice(written.into()),
        };
        self.check(&value).map(|()| value)
    }

    /// Refuses a value that this setting does not take, and says what it does take.
    pub(crate) fn check(&self, value: &Value) -> Result<(), Fault> {
        let names = || self.choices().iter().map(|choice| choice.value.as_str());
        let key = &self.key;
        let refusal = |choices: Message| {
            msg!("fault-option-choices", key, choices, value = value.to_string())
        };
        Err(Fault::of_options(match (&self.kind, value) {
            (Kind::Number(range), Value::Number(number)) if range.contains(number) => return Ok(()),
            (Kind::File { .. }, Value::File(_)) => return Ok(()),
            (_, Value::Choice(name)) if names().any(|known| known == name) => return Ok(()),
            (Kind::Number(range), _) => {
                let value = value.to_string();
                msg!("fault-option-range", key, least = range.start(), most = range.end(), value)
            }
            (Kind::Choice(_), _) => refusal(alternatives(names())),
            (Kind::File { endings, .. }, _) => {
                let files = endings.iter().map(|ending| msg!("fault-option-file", ending));
                refusal(alternatives(names().map(Message::from).chain(files)))
            }
        }))
    }
}

fn plain<'a>(choices: &[(&'a str, &str)]) -> impl Iterator<Item = (&'a str, Message)> {
    choices.iter().map(|&(value, title)| (value, title.into()))
}

fn owned<'a>(choices: impl IntoIterator<Item = (&'a str, Message)>) -> Vec<Choice> {
    choices.into_iter().map(|(value, title)| Choice { value: value.into(), title }).collect()
}

fn first(choices: &[Choice]) -> Value {
    choices.first().map_or("", |choice| &choice.value).into()
}

/// The contents of a file that was chosen for an option. Cloning it is cheap.
#[derive(Clone)]
pub struct OptionFile {
    name: String,
    bytes: Arc<[u8]>,
    digest: Arc<OnceLock<String>>,
}

impl OptionFile {
    /// The largest file that an option takes.
    pub const LIMIT: usize = 64 << 20;

    /// A file of that name, without its folder.
    pub fn new(name: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: text::printable(name), bytes: bytes.into(), digest: Arc::default() }
    }

    /// Its name, for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its contents as text, in whichever common encoding it was saved, with `\n` ending each line.
    pub fn text(&self) -> Result<String, Fault> {
        text::decode(&self.bytes).map_err(|not_text| not_text.of_file(&self.name))
    }

    /// The SHA-256 of its contents, in hex.
    pub(crate) fn digest(&self) -> &str {
        self.digest.get_or_init(|| digest(&self.bytes))
    }
}

/// The SHA-256 of `bytes`, in hex.
pub(crate) fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl PartialEq for OptionFile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && (Arc::ptr_eq(&self.bytes, &other.bytes) || self.bytes == other.bytes)
    }
}

impl fmt::Debug for OptionFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

/// The value of one option.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The permanent name of a choice.
    Choice(String),
    /// A number.
    Number(i32),
    /// A file.
    File(OptionFile),
}

impl From<&str> for Value {
    fn from(choice: &str) -> Self {
        Self::Choice(choice.into())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<OptionFile> for Value {
    fn from(file: OptionFile) -> Self {
        Self::File(file)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(choice) => choice.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
            Self::File(file) => file.name.fmt(formatter),
        }
    }
}

/// Option values by key. A game is booted with a checked value for each of its settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options(BTreeMap<String, Value>);

impl Options {
    /// These options with `key` set to `value`.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0.insert(key.into(), value.into());
        self
    }

    /// These options with all of `changes` made.
    #[must_use]
    pub(crate) fn with_all(mut self, changes: &Self) -> Self {
        self.0.extend(changes.0.clone());
        self
    }

    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// The choice made for `key`; empty if its value is no choice.
    pub fn choice(&self, key: &str) -> &str {
        if let Some(Value::Choice(choice)) = self.get(key) { choice } else { "" }
    }

    /// The number set for `key`; 0 if its value is no number.
    pub fn number(&self, key: &str) -> i32 {
        if let Some(Value::Number(number)) = self.get(key) { *number } else { 0 }
    }

    /// The file chosen for `key`, unless something built in was.
    pub fn file(&self, key: &str) -> Option<&OptionFile> {
        if let Some(Value::File(file)) = self.get(key) { Some(file) } else { None }
    }

    /// Every key and value, by key.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }
}

impl FromIterator<(String, Value)> for Options {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}
