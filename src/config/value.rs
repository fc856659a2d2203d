//! What stands after an equals sign.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::names::is_named;
use crate::cartridge::text::{self, alternatives};
use crate::language::tidy_code;

pub enum Value {
    Quoted(String),
    /// A number or a switch as text, or else the name of its type.
    Bare(String),
    List(Vec<Value>),
    /// `{}`, which sets nothing.
    EmptyTable,
}

impl Value {
    pub fn of(value: &DeValue) -> Self {
        match value {
            DeValue::String(text) => Self::Quoted(text.to_string()),
            DeValue::Array(list) => {
                Self::List(list.iter().map(|item| Self::of(item.get_ref())).collect())
            }
            DeValue::Table(table) if table.is_empty() => Self::EmptyTable,
            other => Self::Bare(text::of_toml(other).unwrap_or_else(|| other.type_str().into())),
        }
    }

    /// As text, so that `"80"` does as well as `80`.
    pub fn written(&self) -> &str {
        match self {
            Self::Quoted(text) | Self::Bare(text) => text.trim(),
            Self::List(_) => "array",
            Self::EmptyTable => "table",
        }
    }

    /// The switch that it is. Here and below, a refusal names the setting by `key`.
    pub fn switch(&self, key: &str) -> Result<bool, String> {
        self.one_of(key, &[("true", true), ("false", false)])
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
        let number = self.written().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.refusal(key, &format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn one_of<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T, String> {
        match choices.iter().find(|(name, _)| is_named(self.written(), name)) {
            Some((_, choice)) => Ok(*choice),
            None => Err(self.refusal(key, &alternatives(choices.iter().map(|(name, _)| name)))),
        }
    }

    /// The code of a language, or nothing for `auto`.
    pub fn language(&self, key: &str) -> Result<Option<String>, String> {
        match tidy_code(self.written()) {
            None if is_named(self.written(), "auto") => Ok(None),
            None => Err(self.refusal(key, "auto or a code such as en or de")),
            code => Ok(code),
        }
    }

    fn refusal(&self, key: &str, takes: &str) -> String {
        format!("{key} takes {takes}, not \"{}\"", self.written())
    }
}
