//! What is wrong in the file, and how to write it instead.

use crate::cartridge::text::printable;
use crate::language::{Message, msg};

/// Something wrong in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    line: usize,
    flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Flaw {
    Alone(Message),
    /// With an entry in the `first` line, which may be the same line.
    Clash {
        first: usize,
        clash: Clash,
    },
}

/// What two entries have in common, so that they cannot both hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Clash {
    Setting(String),
    Binding,
    Chord(String),
}

impl Mistake {
    pub(super) fn at(line: usize, cause: Message) -> Self {
        Self { line, flaw: Flaw::Alone(cause) }
    }

    pub(super) fn clash(first: usize, line: usize, clash: Clash) -> Self {
        Self { line, flaw: Flaw::Clash { first, clash } }
    }

    /// A line that is not TOML.
    pub(super) fn of_syntax(line: usize, written: &str) -> Self {
        Self::at(line, advice(written))
    }

    /// Sorts by line, and within a line in an order that is the same in every language.
    pub(super) fn sort(mistakes: &mut [Self]) {
        mistakes.sort_by_cached_key(|mistake| (mistake.line, mistake.message("").english()));
    }

    /// Says where in the `file` it is, and how to mend it.
    pub fn message(&self, file: &str) -> Message {
        let line = self.line;
        let message = match &self.flaw {
            Flaw::Alone(cause) => msg!("file-at-line", file, line, cause),
            Flaw::Clash { first, clash } if *first == line => match clash {
                Clash::Setting(key) => msg!("config-setting-twice-in-line", file, line, key),
                Clash::Binding => msg!("config-binding-twice-in-line", file, line),
                Clash::Chord(chord) => msg!("config-chord-twice-in-line", file, line, chord),
            },
            Flaw::Clash { first, clash } => match clash {
                Clash::Setting(key) => msg!("config-setting-twice", file, first, line, key),
                Clash::Binding => msg!("config-binding-twice", file, first, line),
                Clash::Chord(chord) => msg!("config-chord-twice", file, first, line, chord),
            },
        };
        message.cleaned(printable)
    }
}

/// What is wrong with a line that is no statement, and how to write it.
fn advice(written: &str) -> Message {
    if written.starts_with('[') {
        return msg!("config-bad-heading");
    }
    let Some((key, value)) = written.split_once('=').or_else(|| written.split_once(':')) else {
        return msg!("config-bad-line");
    };
    let key = key.trim();
    let value = value.split(" #").next().unwrap_or(value).trim();
    let bare = value.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']);
    let number = bare.trim_end_matches(['%', ' ']).replace(',', ".");
    match bare.to_lowercase().as_str() {
        _ if written.contains('\u{a0}') => msg!("file-no-break-space"),
        _ if !written.contains('=') => msg!("config-no-equals", key, value),
        "" => msg!("config-no-value", key),
        _ if value.starts_with('{') && value.contains('=') => msg!("config-inline-table", key),
        "true" | "yes" | "on" => msg!("config-write", key, value = "true"),
        "false" | "no" | "off" if key != "mode" => msg!("config-write", key, value = "false"),
        _ if number.parse::<f64>().is_ok() => msg!("config-write", key, value = number),
        _ if bare.contains([',', '[']) && bare.len() > 1 => msg!("config-bad-list", key),
        _ if value.contains(['“', '”', '„', '‘', '’']) => {
            msg!("config-curly-quotes", key, value = bare)
        }
        _ => msg!("config-no-quotes", key, value = bare),
    }
}
