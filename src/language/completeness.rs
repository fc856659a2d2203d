//! The source, English and German have the same messages with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::entry::{self, Entry};
use super::present::NAME_ID;
use super::sources::BUILT_IN;

/// The variable that holds English for programmers, which German leaves out.
const DETAIL: &str = "detail";

/// The id and the variables of each `msg!` and `tr!` in `code`, apart from comments and tests.
fn uses(code: &str) -> Vec<(String, BTreeSet<String>)> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let mut uses = Vec::new();
    for (at, call) in code.match_indices("msg!(").chain(code.match_indices("tr!(")) {
        if code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            continue;
        }
        let arguments = arguments(&code[at + call.len()..]);
        let name = |argument: &&str| argument.split('=').next().unwrap().trim().to_owned();
        uses.push((
            arguments[0].trim_matches('"').into(),
            arguments[1..].iter().map(name).collect(),
        ));
    }
    uses
}

/// What stands between the commas of a call, up to the bracket that closes it.
fn arguments(code: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_quoted = false;
    for (at, character) in code.char_indices() {
        let is_literal = code[..at].ends_with('\'') && code[at..].chars().nth(1) == Some('\'');
        match character {
            _ if is_literal || code[..at].ends_with('\\') => {}
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                arguments.push(code[start..at].trim());
                start = at + 1;
                if character == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    arguments.retain(|argument| !argument.is_empty());
    arguments
}

/// The messages of a language by id. What is wrong within it goes to `problems`.
fn messages(language: &str, text: &str, problems: &mut Vec<String>) -> BTreeMap<String, Entry> {
    let parsed = entry::parse(text);
    for (line, cause) in parsed.errors {
        let written = text.lines().nth(line - 1).unwrap_or_default();
        problems.push(format!("{language}: {cause} in: {written}"));
    }
    let mut entries = BTreeMap::new();
    for entry in parsed.entries {
        if let Some(earlier) = entries.insert(entry.id.clone(), entry) {
            problems.push(format!("{language} has {} twice", earlier.id));
        }
    }
    for id in entries.values().flat_map(|entry| &entry.references) {
        if !entries.contains_key(id) {
            problems.push(format!("{language} lacks {id}"));
        }
    }
    entries.retain(|_, entry| !entry.is_term());
    entries
}

fn problems(files: &[String], english: &str, german: &str) -> Vec<String> {
    let mut problems = Vec::new();
    let english = messages("English", english, &mut problems);
    let german = messages("German", german, &mut problems);
    let mut used: BTreeSet<String> =
        english.values().flat_map(|entry| entry.references.clone()).collect();
    used.insert(NAME_ID.into());
    for (id, given) in files.iter().flat_map(|code| uses(code)) {
        match english.get(&id).map(|entry| &entry.variables) {
            None => problems.push(format!("English lacks {id}")),
            Some(wanted) if *wanted != given => {
                problems.push(format!("{id} takes {wanted:?} and is given {given:?}"));
            }
            Some(_) => {}
        }
        used.insert(id);
    }
    for (id, original) in &english {
        let mut variables = original.variables.clone();
        variables.remove(DETAIL);
        match german.get(id) {
            None => problems.push(format!("German lacks {id}")),
            Some(entry) if entry.variables != variables => {
                problems.push(format!("{id} has other variables in German"));
            }
            Some(_) => {}
        }
        if !used.contains(id) {
            problems.push(format!("{id} is unused"));
        }
    }
    let extra = german.keys().filter(|id| !english.contains_key(*id));
    problems.extend(extra.map(|id| format!("only German has {id}")));
    problems
}

/// The text of each file under `folder` that is not a test.
fn source_files(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy();
        if name.ends_with("tests") || path.ends_with(file!()) {
            continue;
        }
        if path.is_dir() {
            files.extend(source_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(fs::read_to_string(&path).unwrap().replace('\r', ""));
        }
    }
    files
}

#[test]
fn no_message_is_missing_or_unused() {
    let files = source_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let [(_, english), (_, german)] = BUILT_IN;
    let problems = problems(&files, english, german);
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn each_kind_of_problem_is_found() {
    let found = |code: &str, english, german| problems(&[code.into()], english, german);
    let call = "tr!(\n\"a\",\nn = f(1, \"),\", ')'),\n) include_str!(\"b\")\n// msg!(\"c\")";
    let good = "a = { $n }\n";
    assert!(found(call, good, good).is_empty());
    assert_eq!(found(call, "", ""), ["English lacks a"]);
    assert_eq!(found(call, good, ""), ["German lacks a"]);
    assert_eq!(found(call, good, "a = { $m }"), ["a has other variables in German"]);
    assert_eq!(found(call, good, "a = { $n }\nb = B"), ["only German has b"]);
    assert_eq!(found(call, good, "a = { $n }\na = { $n }"), ["German has a twice"]);
    assert_eq!(found(call, good, "a = { $n } { -b }"), ["German lacks -b"]);
    let detailed = "a = A { $detail }";
    assert!(found("msg!(\"a\", detail)", detailed, "a = A").is_empty());
    assert_eq!(
        found("msg!(\"a\", detail)", detailed, detailed),
        ["a has other variables in German"]
    );
    assert_eq!(found("", good, good), ["a is unused"]);
    assert_eq!(found("msg!(\"a\", m)", good, good), [r#"a takes {"n"} and is given {"m"}"#]);
    assert_eq!(found("", "b = }", ""), ["English: Unbalanced closing brace in: b = }"]);
}
