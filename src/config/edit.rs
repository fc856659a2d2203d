//! Changes the statements concerned, and leaves comments, order and line endings as they are.
//!
//! `toml_edit` is given one statement at a time. A whole file may hold mistakes, which it would
//! refuse, and it would regroup dotted keys and drop the comments above a key that goes.

use std::ops::Range;

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use super::bindable::Bindable;
use super::binding_lines::{self, Target};
use super::bindings::{Chord, Devices, Hotkey, Model, Scope};
use super::document::{Document, Statement};
use super::names::setting_path;
use super::settings::Config;
use crate::cartridge::{encoding, text};
use crate::libretro::SystemId;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One change to the file.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets the key at `path` to a value that is already written as TOML.
    Set {
        path: Vec<String>,
        value: String,
    },
    Remove {
        path: Vec<String>,
    },
    /// Puts every binding back to its default, except those that make an unknown pad work at all,
    /// and has no device ignored.
    ResetBindings {
        keep_models: Vec<Model>,
    },
}

impl Edit {
    /// Sets a switch, a number or a name.
    pub fn set(table: &str, key: &str, value: impl Into<serde_json::Value>) -> Self {
        // For these three, JSON and TOML are written alike.
        Self::Set { path: vec![table.into(), key.into()], value: value.into().to_string() }
    }

    /// The same in the look of `system`.
    pub fn look(system: &SystemId, key: &str, value: impl Into<serde_json::Value>) -> Self {
        let path = ["looks", system.as_str(), key].map(String::from).into();
        Self::Set { path, value: value.into().to_string() }
    }

    /// Sets a limit of the player with that name, or with no value has it be as for all.
    pub fn limit(name: &str, key: &str, value: Option<serde_json::Value>) -> Self {
        let path = ["family", "player", name, key].map(String::from).into();
        match value {
            Some(value) => Self::Set { path, value: value.to_string() },
            None => Self::Remove { path },
        }
    }

    pub fn bind(scope: &Scope, bindable: impl Into<Bindable>, chords: &[Chord]) -> Self {
        Self::Set { path: scope.path(bindable.into()), value: binding(chords).to_string() }
    }

    pub fn bind_hotkey(hotkey: Hotkey, chords: &[Chord]) -> Self {
        Self::Set {
            path: vec!["hotkeys".into(), hotkey.name().into()],
            value: binding(chords).to_string(),
        }
    }

    /// `file` with this change made, as UTF-8.
    pub fn apply(&self, file: &[u8]) -> Vec<u8> {
        let (written, _) = encoding::decode(file);
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| written.contains(ending));
        let mut text = text::with_plain_line_ends(written);
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let changes = match self {
            Self::Set { path, value } => {
                set(&text, path, &value.parse().unwrap_or_else(|_| value.into()))
            }
            Self::Remove { path } => changes_to(&Document::parse(&text), path, None),
            Self::ResetBindings { keep_models } => reset(&text, keep_models),
        };
        let mark = if file.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let edited = rewritten(&text, &changes).replace('\n', ending.unwrap_or("\n"));
        format!("{mark}{edited}").into_bytes()
    }
}

/// A change to the statement in `lines`. Where they are empty, a statement is made.
struct Change {
    lines: Range<usize>,
    /// How many of the keys go into a new heading.
    heading: usize,
    keys: Vec<String>,
    /// Nothing removes the key.
    value: Option<Value>,
}

impl Change {
    fn of(statement: &Statement, value: Option<Value>) -> Self {
        let keys = statement.path[statement.depth..].to_vec();
        Self { lines: statement.lines.clone(), heading: 0, keys, value }
    }

    fn make(&self, document: &mut DocumentMut) -> Option<()> {
        let (key, tables) = self.keys.split_last()?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for (index, name) in tables.iter().enumerate() {
            if !table.get(name).is_some_and(Item::is_table_like) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                inner.set_dotted(index >= self.heading);
                table.insert(name, Item::Table(inner));
            }
            table = table.get_mut(name)?.as_table_like_mut()?;
        }
        match (table.get_mut(key).and_then(Item::as_value_mut), self.value.clone()) {
            (Some(old), Some(mut new)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (None, Some(new)) => {
                table.insert(key, Item::Value(new));
            }
            (_, None) => {
                table.remove(key);
            }
        }
        Some(())
    }
}

/// `text` with `changes` made, which are in its order.
fn rewritten(text: &str, changes: &[Change]) -> String {
    let mut edited = String::new();
    let mut copied = 0;
    for together in changes.chunk_by(|a, b| a.lines == b.lines) {
        let Change { lines, heading, .. } = &together[0];
        let Ok(mut document) = text[lines.clone()].trim_end().parse() else { continue };
        for change in together {
            change.make(&mut document);
        }
        edited += &text[copied..lines.start];
        if *heading > 0 && !edited.is_empty() && !edited.ends_with("\n\n") {
            edited.push('\n');
        }
        edited += &document.to_string();
        copied = lines.end;
    }
    edited + &text[copied..]
}

fn binding(chords: &[Chord]) -> Value {
    match chords {
        [only] => only.to_string().into(),
        _ => Array::from_iter(chords.iter().map(Chord::to_string)).into(),
    }
}

fn is_same_setting(a: &[String], b: &[String]) -> bool {
    match binding_lines::target(a) {
        Ok(Some(target)) => binding_lines::target(b) == Ok(Some(target)),
        _ => setting_path(a) == setting_path(b),
    }
}

/// Changes to each statement that sets `path`.
fn changes_to(document: &Document, path: &[String], value: Option<&Value>) -> Vec<Change> {
    let same = document.statements().iter().filter(|old| is_same_setting(&old.path, path));
    same.map(|old| Change::of(old, value.cloned())).collect()
}

fn set(text: &str, path: &[String], value: &Value) -> Vec<Change> {
    let document = Document::parse(text);
    let changes = changes_to(&document, path, Some(value));
    if changes.is_empty() { vec![addition(&document, text.len(), path, value)] } else { changes }
}

/// Adds a setting to its table in the way that the file has that table, for TOML allows no second
/// way: under its heading, or beside dotted keys or in an inline table, or else as a new table.
fn addition(document: &Document, end: usize, path: &[String], value: &Value) -> Change {
    let value = Some(value.clone());
    let (table, key) = path.split_at(path.len().saturating_sub(1));
    let mut sections = document.sections().iter();
    if let Some(section) = sections.rfind(|it| is_same_setting(&[&it.path, key].concat(), path)) {
        return Change { lines: section.end..section.end, heading: 0, keys: key.to_vec(), value };
    }
    let shared = |statement: &Statement| {
        let pairs = statement.path.iter().zip(path);
        pairs.take_while(|(a, b)| a.to_lowercase() == b.to_lowercase()).count()
    };
    let relatives = document.statements().iter().filter(|it| shared(it) > it.depth);
    match relatives.max_by_key(|it| shared(it)) {
        Some(relative) => {
            let shared = shared(relative);
            let keys = [&relative.path[relative.depth..shared], &path[shared..]].concat();
            Change { keys, ..Change::of(relative, value) }
        }
        None => Change { lines: end..end, heading: table.len(), keys: path.to_vec(), value },
    }
}

fn reset(text: &str, keep_models: &[Model]) -> Vec<Change> {
    let mut changes = Vec::new();
    for statement in Document::parse(text).statements() {
        if setting_path(&statement.path) == ["gamepad", "ignore"] {
            changes.push(Change::of(statement, Some(Array::new().into())));
        }
        let Ok(Some(target)) = binding_lines::target(&statement.path) else { continue };
        if let Target::Button(Scope { devices: Devices::PadModel(model), cartridge: None }, _) =
            &target
            && keep_models.contains(model)
        {
            continue;
        }
        let default = binding_lines::bound(&Config::built_in().bindings, &target);
        changes.push(Change::of(statement, default.map(|chords| binding(chords))));
    }
    changes
}
