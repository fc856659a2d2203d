//! What is wrong in the file, and how to write it instead.

use std::fmt;

use crate::cartridge::text::printable;

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    line: usize,
    message: String,
}

impl Mistake {
    pub(super) fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line, message: format!("line {line}: {message}") }
    }

    /// Two lines that cannot both hold.
    pub(super) fn clash(first: usize, second: usize, what: impl fmt::Display) -> Self {
        let message = if first == second {
            format!("line {first}: two entries both {what}")
        } else {
            format!("lines {first} and {second} both {what}")
        };
        Self { line: second, message }
    }

    /// A line that is not TOML.
    pub(super) fn of_syntax(line: usize, written: &str) -> Self {
        Self::at(line, advice(written))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(&self.message))
    }
}

/// What is wrong with a line that is no statement, and how to write it.
fn advice(written: &str) -> String {
    if written.starts_with('[') {
        return "a table's name is written like [keyboard.player1]".into();
    }
    let Some((key, value)) = written.split_once('=').or_else(|| written.split_once(':')) else {
        return "a setting is written like volume = 80, and a comment starts with #".into();
    };
    let key = key.trim();
    let value = value.split(" #").next().unwrap_or(value).trim();
    let bare = value.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']);
    let number = bare.trim_end_matches(['%', ' ']).replace(',', ".");
    match bare.to_lowercase().as_str() {
        _ if written.contains('\u{a0}') => "it has a no-break space; type an ordinary one".into(),
        _ if !written.contains('=') => format!("a setting needs an equals sign: {key} = {value}"),
        "" => format!("{key} has no value"),
        _ if value.starts_with('{') && value.contains('=') => {
            format!("write [{key}] on a line, and each setting below it")
        }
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
