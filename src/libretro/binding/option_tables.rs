//! Reads the tables in which a core declares its options, in the three versions of that call.

use std::ffi::{c_char, c_uint, c_void};
use std::ptr;

use super::abi::command::*;
use super::abi::{Variable, text};
use crate::cartridge::CoreOption;

/// The length of an option's array of values.
const MOST_VALUES: usize = 128;
/// The `RETRO_LANGUAGE_` numbers, by the start of a language's code.
const LANGUAGES: [&str; 7] = ["en", "ja", "fr", "es", "de", "it", "nl"];

#[repr(C)]
struct Value {
    value: *const c_char,
    label: *const c_char,
}

#[repr(C)]
struct FirstDefinition {
    key: *const c_char,
    title: *const c_char,
    help: *const c_char,
    values: [Value; MOST_VALUES],
    default: *const c_char,
}

#[repr(C)]
struct SecondDefinition {
    key: *const c_char,
    title: *const c_char,
    /// Shorter, for where its category is shown.
    title_in_group: *const c_char,
    help: *const c_char,
    help_in_group: *const c_char,
    group: *const c_char,
    values: [Value; MOST_VALUES],
    default: *const c_char,
}

#[repr(C)]
struct Group {
    key: *const c_char,
    title: *const c_char,
    help: *const c_char,
}

#[repr(C)]
struct SecondTable {
    groups: *const Group,
    definitions: *const SecondDefinition,
}

/// A table in English, and perhaps one in the language that the core was told.
#[repr(C)]
struct Translated<T> {
    english: *const T,
    local: *const T,
}

/// What to tell a core so that it labels its options in the language with that code.
pub fn language_number(code: &str) -> c_uint {
    LANGUAGES.iter().position(|known| code.split('-').next() == Some(known)).unwrap_or(0) as c_uint
}

/// The options that this call declares, if it is such a call.
///
/// # Safety
/// `data` points to the type that `libretro.h` gives for `command`.
pub unsafe fn read(command: c_uint, data: *const c_void) -> Option<Vec<CoreOption>> {
    // SAFETY: the caller's promise.
    unsafe {
        Some(match command {
            SET_VARIABLES => variables(data.cast()),
            SET_CORE_OPTIONS => first_table(data.cast()),
            SET_CORE_OPTIONS_V2 => second_table(data.cast()),
            SET_CORE_OPTIONS_INTL => {
                let tables = &*data.cast::<Translated<FirstDefinition>>();
                reworded(first_table(tables.english), &first_table(tables.local))
            }
            SET_CORE_OPTIONS_V2_INTL => {
                let tables = &*data.cast::<Translated<SecondTable>>();
                reworded(second_table(tables.english), &second_table(tables.local))
            }
            _ => return None,
        })
    }
}

/// The entries before the first whose `key` is null.
///
/// # Safety
/// `list` is null, or has such an entry, and outlives what is given.
unsafe fn entries<'a, T>(mut list: *const T, key: fn(&T) -> *const c_char) -> Vec<&'a T> {
    let mut entries = Vec::new();
    // SAFETY: the caller's promise.
    while let Some(entry) = unsafe { list.as_ref() }.filter(|entry| !key(entry).is_null()) {
        entries.push(entry);
        list = list.wrapping_add(1);
    }
    entries
}

/// Each reads `Title; default|other`. The safety of this and the next three is that of [`read`].
unsafe fn variables(list: *const Variable) -> Vec<CoreOption> {
    let option = |variable: &Variable| {
        // SAFETY: both are C strings.
        let [key, declaration] = [variable.key, variable.value].map(|it| unsafe { text(it) });
        let (title, values) = declaration.split_once("; ").unwrap_or((&declaration, ""));
        let values: Vec<_> = values.split('|').map(|value| (value.into(), String::new())).collect();
        let default = values.first().map(|(value, _)| String::clone(value)).unwrap_or_default();
        CoreOption { key, title: title.into(), values, default, ..CoreOption::default() }
    };
    // SAFETY: the caller's promise.
    unsafe { entries(list, |it| it.key) }.into_iter().map(option).collect()
}

unsafe fn first_table(list: *const FirstDefinition) -> Vec<CoreOption> {
    // SAFETY: the caller's promise.
    unsafe {
        let definitions = entries(list, |it| it.key).into_iter();
        definitions
            .map(|it| option([it.key, it.title, it.help, it.default, ptr::null()], &it.values))
            .collect()
    }
}

unsafe fn second_table(table: *const SecondTable) -> Vec<CoreOption> {
    // SAFETY: the caller's promise.
    unsafe {
        let Some(table) = table.as_ref() else { return Vec::new() };
        let groups = entries(table.groups, |it| it.key);
        let read = |it: &SecondDefinition| {
            let group = groups.iter().find(|group| text(group.key) == text(it.group));
            let pick = |short: *const c_char, long| {
                if group.is_none() || text(short).is_empty() { long } else { short }
            };
            let title = pick(it.title_in_group, it.title);
            let help = pick(it.help_in_group, it.help);
            let group = group.map_or(ptr::null(), |group| group.title);
            option([it.key, title, help, it.default, group], &it.values)
        };
        entries(table.definitions, |it| it.key).into_iter().map(read).collect()
    }
}

unsafe fn option(strings: [*const c_char; 5], values: &[Value]) -> CoreOption {
    // SAFETY: each is null or a C string.
    let text = |string| unsafe { text(string) };
    let [key, title, help, default, group] = strings.map(text);
    let values = values.iter().take_while(|it| !it.value.is_null());
    let values = values.map(|it| (text(it.value), text(it.label))).collect();
    CoreOption { key, title, help, group, values, default }
}

/// `english`, with the words of `local` wherever that has any.
fn reworded(mut english: Vec<CoreOption>, local: &[CoreOption]) -> Vec<CoreOption> {
    let take = |own: &mut String, theirs: &String| {
        if !theirs.is_empty() {
            own.clone_from(theirs);
        }
    };
    for option in &mut english {
        let Some(theirs) = local.iter().find(|theirs| theirs.key == option.key) else { continue };
        take(&mut option.title, &theirs.title);
        take(&mut option.help, &theirs.help);
        take(&mut option.group, &theirs.group);
        for (value, label) in &mut option.values {
            if let Some((_, translation)) = theirs.values.iter().find(|(other, _)| other == value) {
                take(label, translation);
            }
        }
    }
    english
}
