//! The rules of the architecture. Each check gives a line for every breach.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::sources::Files;

const ROWS: [&[&str]; 14] = [
    &["language"],
    &["cartridge"],
    &["ui", "testing"],
    &["flow"],
    &["games"],
    &["libretro", "party"],
    &["config", "store"],
    &["controls", "catalog"],
    &["session"],
    &["screens"],
    &["console"],
    &["phones"],
    &["desktop", "headless"],
    &["cli"],
];

const OUTSIDE: [&str; 7] =
    ["std::time", "jiff", "std::fs", "std::thread", "std::env", "std::net", "std::process"];
const FLOATS: [&str; 4] = ["f32", "f64", "std::f32", "std::f64"];
const HASH_ORDER: [&str; 5] = [
    "std::collections::HashMap",
    "std::collections::HashSet",
    "std::collections::hash_map",
    "std::collections::hash_set",
    "std::hash",
];

pub fn upward_imports(files: &Files) -> Vec<String> {
    let row = |name: &str| ROWS.iter().position(|row| row.contains(&folder(name)));
    let mut breaches = Vec::new();
    for (name, file) in files.iter().filter(|(name, _)| *name != "lib.rs") {
        let Some(own) = row(name) else {
            breaches.push(format!("{name} has no row"));
            continue;
        };
        for other in file.imports.iter().filter(|other| folder(other) != folder(name)) {
            if row(other).is_none_or(|row| row >= own) {
                breaches.push(format!("{name} imports {other}"));
            }
        }
    }
    breaches
}

/// The shortest circle through each file that is in one, and is not in one named before.
pub fn circles(files: &Files) -> Vec<String> {
    let mut named = BTreeSet::new();
    let mut breaches = Vec::new();
    for name in files.keys() {
        let reached = reachable(files, name, |_| true);
        if named.contains(name) || !reached.contains_key(name) {
            continue;
        }
        let mut circle = vec![name.clone(), reached[name].clone()];
        while circle[circle.len() - 1] != *name {
            circle.push(reached[&circle[circle.len() - 1]].clone());
        }
        circle.reverse();
        breaches.push(circle.join(" -> "));
        named.extend(circle);
    }
    breaches
}

pub fn stray_methods(files: &Files) -> Vec<String> {
    let mut breaches = Vec::new();
    for (name, file) in files {
        for (type_name, home) in file.implements.iter().filter(|(_, home)| home != name) {
            breaches.push(format!("{name} has methods of {type_name}, which is in {home}"));
        }
    }
    breaches
}

/// Rules are each `rules.rs`, all in a `rules/`, and whatever those import from their own game.
pub fn unsteady_rules(files: &Files) -> Vec<String> {
    let mut rules = BTreeSet::new();
    for name in files.keys() {
        if let Some((game, _)) = name.split_once("/rules.rs").or(name.split_once("/rules/")) {
            let is_of_game = |other: &str| other.starts_with(&format!("{game}/"));
            rules.extend(reachable(files, name, is_of_game).into_keys());
            rules.insert(name.clone());
        }
    }
    uses(files, |name| rules.contains(name), &[&FLOATS[..], &HASH_ORDER, &OUTSIDE].concat())
}

pub fn games_that_look_outside(files: &Files) -> Vec<String> {
    let mut breaches =
        uses(files, |name| ["games", "flow", "party"].contains(&folder(name)), &OUTSIDE);
    for (name, file) in files {
        let Some(own) = game(name) else { continue };
        for other in file.imports.iter().filter(|other| game(other).is_some_and(|it| it != own)) {
            breaches.push(format!("{name} imports {other}"));
        }
    }
    breaches
}

pub fn devices_outside_the_desktop(files: &Files) -> Vec<String> {
    uses(files, |name| folder(name) != "desktop", &["sdl2", "gilrs", "gilrs_core", "input_linux"])
}

pub fn sockets_outside_the_phones(files: &Files) -> Vec<String> {
    uses(
        files,
        // Where there are no socket pairs, the line to a core has the type of a TCP stream.
        |name| folder(name) != "phones" && name != "libretro/wire.rs",
        &["std::net", "tungstenite", "httparse", "if_addrs"],
    )
}

/// Where a `chosen` file names one of the `forbidden` paths, or something in one.
fn uses(files: &Files, chosen: impl Fn(&str) -> bool, forbidden: &[&str]) -> Vec<String> {
    let mut breaches = Vec::new();
    for (name, file) in files.iter().filter(|(name, _)| chosen(name)) {
        for start in forbidden {
            let is_in = |path: &String| path == start || path.starts_with(&format!("{start}::"));
            if file.externals.iter().any(is_in) {
                breaches.push(format!("{name} uses {start}"));
            }
        }
    }
    breaches
}

/// Each `allowed` file that imports lead to from `start`, with the one before it on a shortest way.
fn reachable(
    files: &Files,
    start: &str,
    allowed: impl Fn(&str) -> bool,
) -> BTreeMap<String, String> {
    let mut reached = BTreeMap::new();
    let mut waiting = VecDeque::from([start]);
    while let Some(name) = waiting.pop_front() {
        for other in &files[name].imports {
            if allowed(other) && !reached.contains_key(other) {
                reached.insert(other.clone(), name.to_owned());
                waiting.push_back(other);
            }
        }
    }
    reached
}

fn folder(name: &str) -> &str {
    name.split(['/', '.']).next().unwrap_or(name)
}

fn game(name: &str) -> Option<&str> {
    Some(name.strip_prefix("games/")?.split_once('/')?.0)
}
