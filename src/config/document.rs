//! Splits a TOML file into statements, so that one bad line spoils no other, and so that an edit
//! can change one value and leave every other byte alone.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::Mistake;
use crate::cartridge::text;

/// The most lines that one list may be spread over.
const LONGEST_STATEMENT: usize = 64;
/// After this many mistakes it no longer looks for the end of a list, as each such search is slow.
const PATIENCE: usize = 50;

/// What stands after an equals sign.
pub enum Value {
    Quoted(String),
    /// A number or a switch as text, or else the name of its type.
    Bare(String),
    List(Vec<Value>),
}

impl Value {
    fn of(value: &DeValue) -> Self {
        match value {
            DeValue::String(text) => Self::Quoted(text.to_string()),
            DeValue::Array(list) => {
                Self::List(list.iter().map(|item| Self::of(item.get_ref())).collect())
            }
            other => Self::Bare(text::of_toml(other).unwrap_or_else(|| other.type_str().into())),
        }
    }

    /// As text, so that `"80"` does as well as `80`.
    pub fn written(&self) -> &str {
        match self {
            Self::Quoted(text) | Self::Bare(text) => text.trim(),
            Self::List(_) => "array",
        }
    }
}

/// One `key = value`.
pub struct Statement {
    /// The table's keys, then its own.
    pub path: Vec<String>,
    pub value: Value,
    pub line: usize,
    /// Where the value stands in the text.
    pub span: Range<usize>,
    /// Its whole lines, unless it shares them with others in an inline table.
    pub lines: Option<Range<usize>>,
}

/// One `[table]`, and where the last of its statements ends.
pub struct Section {
    pub path: Vec<String>,
    pub end: usize,
}

#[derive(Default)]
pub struct Statements {
    pub statements: Vec<Statement>,
    pub sections: Vec<Section>,
    pub mistakes: Vec<Mistake>,
}

pub fn split(text: &str) -> Statements {
    let starts = line_starts(text);
    let mut found = Statements::default();
    // Nothing under a broken heading is used, as it would land in the wrong table.
    let mut table = Some(Vec::new());
    let mut line = 0;
    while line + 1 < starts.len() {
        let written = text[starts[line]..starts[line + 1]].trim();
        let mut length = 1;
        if written.starts_with('[') {
            table = heading(written);
            match &table {
                Some(path) => {
                    found.sections.push(Section { path: path.clone(), end: starts[line + 1] })
                }
                None => found.mistakes.push(Mistake::at(
                    line + 1,
                    "a table's name is written like [keyboard.player1]",
                )),
            }
        } else if let Some(table) =
            table.as_ref().filter(|_| !written.is_empty() && !written.starts_with('#'))
        {
            let may_go_on = written.contains(['[', '{']) && found.mistakes.len() < PATIENCE;
            let most = if may_go_on { LONGEST_STATEMENT } else { 1 };
            let mut ends = (1..).zip(&starts[line + 1..]).take(most);
            let parse = |end: usize| DeTable::parse(text[starts[line]..end].trim_end()).ok();
            match ends.find_map(|(lines, &end)| Some((lines, end, parse(end)?))) {
                Some((lines, end, document)) => {
                    length = lines;
                    let place = Place { text, line: line + 1, lines: starts[line]..end };
                    found.add(document.get_ref(), table, &place, true);
                    found.sections.iter_mut().rev().take(1).for_each(|section| section.end = end);
                }
                None => found.mistakes.push(Mistake::at(line + 1, advice(written))),
            }
        }
        line += length;
    }
    // An inline table gives its keys by name, and edits rely on the order in the text.
    found.statements.sort_by_key(|statement| statement.span.start);
    found
}

/// Where a statement stands.
struct Place<'a> {
    text: &'a str,
    line: usize,
    lines: Range<usize>,
}

impl Statements {
    fn add(&mut self, table: &DeTable, path: &[String], place: &Place, alone: bool) {
        for (key, item) in table {
            let path = [path, &[key.get_ref().to_string()]].concat();
            let span = place.lines.start + item.span().start..place.lines.start + item.span().end;
            if let Some(inner) = item.get_ref().as_table() {
                let is_inline = place.text.as_bytes().get(span.start) == Some(&b'{');
                self.add(inner, &path, place, alone && !is_inline);
            } else {
                let (value, lines) =
                    (Value::of(item.get_ref()), alone.then(|| place.lines.clone()));
                self.statements.push(Statement { path, value, line: place.line, span, lines });
            }
        }
    }
}

/// Where each line starts, whatever ends it, and last of all where the text ends.
fn line_starts(text: &str) -> Vec<usize> {
    let breaks =
        text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    let mut starts: Vec<usize> = std::iter::once(0).chain(breaks.map(|(at, _)| at + 1)).collect();
    starts.extend(Some(text.len()).filter(|end| starts.last() != Some(end)));
    starts
}

fn heading(written: &str) -> Option<Vec<String>> {
    let document = DeTable::parse(written).ok()?;
    let (mut table, mut path) = (document.get_ref(), Vec::new());
    while let Some((key, inner)) = table.iter().next() {
        path.push(key.get_ref().to_string());
        table = inner.get_ref().as_table()?;
    }
    Some(path)
}

/// What is wrong with a line that is no statement, and how to write it.
fn advice(written: &str) -> String {
    let Some((key, value)) = written.split_once('=').or_else(|| written.split_once(':')) else {
        return "a setting is written like volume = 80, and a comment starts with #".into();
    };
    let (key, value) = (key.trim(), value.split(" #").next().unwrap_or(value).trim());
    let bare = value.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']);
    let number = bare.trim_end_matches(['%', ' ']).replace(',', ".");
    match bare.to_lowercase().as_str() {
        _ if written.contains('\u{a0}') => "it has a no-break space; type an ordinary one".into(),
        _ if !written.contains('=') => format!("a setting needs an equals sign: {key} = {value}"),
        "" => format!("{key} has no value"),
        "true" | "yes" | "on" => format!("write {key} = true"),
        "false" | "no" | "off" if key != "mode" => format!("write {key} = false"),
        _ if number.parse::<f64>().is_ok() => format!("write {key} = {number}"),
        _ if bare.contains([',', '[']) && bare.len() > 1 => {
            format!("a list is written like {key} = [\"Space\", \"F\"]")
        }
        _ if value.contains(['“', '”', '„', '‘', '’']) => {
            format!("the name needs straight quotes: {key} = \"{bare}\"")
        }
        _ => format!("the name needs quotes: {key} = \"{bare}\""),
    }
}
