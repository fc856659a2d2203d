//! Finds the mistakes in a language file from a home.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{self, Entry};
use super::phrasebook::NUMBER;
use super::sources::{self, ENGLISH};

/// What there is to say about a language file.
#[derive(Debug, PartialEq, Eq)]
pub struct Review {
    /// Each with its line, in their order.
    pub mistakes: Vec<(usize, String)>,
    /// How many messages stay in English.
    pub gaps: usize,
}

/// Compares `text`, which is for the language with that code, with English.
pub fn review(code: &str, text: &str) -> Review {
    let english = entries_of(ENGLISH);
    let built_in = entries_of(code);
    let file = entry::parse(text);
    let own_ids = file.entries.iter().map(|entry| entry.id.as_str());
    let defined: BTreeSet<&str> = own_ids.chain(built_in.keys().map(String::as_str)).collect();
    let mut mistakes = file.errors;
    let mut first_lines = BTreeMap::new();
    for entry in &file.entries {
        let id = &entry.id;
        let mut causes = unknown_references(entry, &defined);
        match english.get(id) {
            _ if entry.is_term() => {}
            Some(original) => causes.extend(unknown_variables(entry, original)),
            None => causes.push(format!("no message is called \"{id}\"")),
        }
        if let Some(first) = first_lines.insert(id, entry.line) {
            causes.push(format!("\"{id}\" is also on line {first}; remove one"));
        }
        mistakes.extend(causes.into_iter().map(|cause| (entry.line, cause)));
    }
    mistakes.sort();
    let is_gap = |entry: &&Entry| !entry.is_term() && !defined.contains(entry.id.as_str());
    Review { mistakes, gaps: english.values().filter(is_gap).count() }
}

fn entries_of(code: &str) -> BTreeMap<String, Entry> {
    let entries = sources::of(code).into_iter().flat_map(|source| entry::parse(source).entries);
    entries.map(|entry| (entry.id.clone(), entry)).collect()
}

fn unknown_references(entry: &Entry, defined: &BTreeSet<&str>) -> Vec<String> {
    let references = entry.references.iter().filter(|id| !defined.contains(id.as_str()));
    let functions = entry.functions.iter().filter(|name| *name != NUMBER);
    let references = references.map(|id| format!("this language has no \"{id}\" to refer to"));
    references.chain(functions.map(|name| format!("no function is called {name}"))).collect()
}

fn unknown_variables(entry: &Entry, original: &Entry) -> Vec<String> {
    let known: Vec<String> = original.variables.iter().map(|name| format!("${name}")).collect();
    let known = if known.is_empty() { "none".into() } else { known.join(", ") };
    let unknown = entry.variables.difference(&original.variables);
    unknown
        .map(|name| format!("\"{}\" has no variable ${name}; it has {known}", entry.id))
        .collect()
}
