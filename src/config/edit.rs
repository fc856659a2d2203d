//! Changes the lines concerned, and leaves comments, order, line endings and encoding as they are.

use super::read::{self, Target};
use super::statements::{self, Statements};
use super::{Chord, Config, Devices, Model, Scope, is_named};
use crate::cartridge::Button;
use crate::cartridge::encoding::Encoding;

/// One change to the file.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets the key at `path` to a value that is already written as TOML.
    Set { path: Vec<String>, value: String },
    /// Puts every binding back to its default, except those that make an unknown pad work at all.
    ResetBindings { keep_models: Vec<Model> },
}

impl Edit {
    /// Sets a switch, a number or a name.
    pub fn set(table: &str, key: &str, value: impl Into<serde_json::Value>) -> Self {
        // For these three, JSON and TOML are written alike.
        Self::Set { path: vec![table.into(), key.into()], value: value.into().to_string() }
    }

    pub fn bind(scope: &Scope, button: Button, chords: &[Chord]) -> Self {
        Self::Set { path: scope.path(button), value: binding(chords) }
    }

    /// `file` with this change made.
    pub fn apply(&self, file: &[u8]) -> Vec<u8> {
        let (encoding, body) = Encoding::of(file);
        let mut text = encoding.decode(body);
        match self {
            Self::Set { path, value } => set(&mut text, path, value),
            Self::ResetBindings { keep_models } => reset(&mut text, keep_models),
        }
        [&file[..file.len() - body.len()], &encoding.encode(&text)].concat()
    }
}

fn quoted(name: &str) -> String {
    serde_json::Value::from(name).to_string()
}

fn binding(chords: &[Chord]) -> String {
    let names: Vec<String> = chords.iter().map(|chord| quoted(&chord.to_string())).collect();
    if let [only] = &names[..] { only.clone() } else { format!("[{}]", names.join(", ")) }
}

fn set(text: &mut String, path: &[String], value: &str) {
    let same = |a: &[String], b: &[String]| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_named(a, b))
    };
    let Statements { statements, sections, .. } = statements::split(text);
    if let Some(statement) = statements.iter().rfind(|statement| same(&statement.path, path)) {
        return text.replace_range(statement.span.clone(), value);
    }
    let Some((key, table)) = path.split_last() else { return };
    let newline = ["\r\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
    let section = sections.iter().rfind(|section| same(&section.path, table));
    let at = section.map_or(text.len(), |section| section.end);
    let mut added =
        String::from(if at == 0 || text[..at].ends_with(['\n', '\r']) { "" } else { newline });
    if section.is_none() {
        let bare = |key: &String| {
            !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let keys: Vec<String> =
            table.iter().map(|key| if bare(key) { key.clone() } else { quoted(key) }).collect();
        added += &format!("{}[{}]{newline}", if at == 0 { "" } else { newline }, keys.join("."));
    }
    text.insert_str(at, &format!("{added}{key} = {value}{newline}"));
}

fn reset(text: &mut String, keep_models: &[Model]) {
    // From the end, so that the places of those still to do stay as they are.
    for statement in statements::split(text).statements.into_iter().rev() {
        let Ok(Some(target)) = read::target(&statement.path) else { continue };
        let kept = matches!(&target, Target::Button(Scope { devices: Devices::PadModel(model), cartridge: None }, _)
            if keep_models.contains(model));
        match (read::bound(Config::built_in(), &target), statement.lines) {
            _ if kept => {}
            (Some(default), _) => text.replace_range(statement.span, &binding(default)),
            (None, Some(lines)) => text.replace_range(lines, ""),
            (None, None) => text.replace_range(statement.span, "[]"),
        }
    }
}
