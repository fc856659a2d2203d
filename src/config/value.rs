//! What stands after an equals sign.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::names::is_named;
use crate::cartridge::text;
use crate::language::{Message, alternatives, msg, tidy_code};

pub enum Value {
    Quoted(String),
    /// A number, a switch or a time as text.
    Bare(String),
    List(Vec<Value>),
    /// `{}`, which sets nothing.
    EmptyTable,
    /// What no setting takes, by the name of its type.
    Unfit(&'static str),
}

impl Value {
    pub fn of(value: &DeValue) -> Self {
        match value {
            DeValue::String(text) => Self::Quoted(text.to_string()),
            DeValue::Array(list) => {
                Self::List(list.iter().map(|item| Self::of(item.get_ref())).collect())
            }
            DeValue::Table(table) if table.is_empty() => Self::EmptyTable,
            DeValue::Datetime(time) => Self::Bare(time.to_string()),
            other => text::of_toml(other).map_or(Self::Unfit(other.type_str()), Self::Bare),
        }
    }

    /// As text, so that `"80"` does as well as `80`.
    pub fn written(&self) -> &str {
        match self {
            Self::Quoted(text) | Self::Bare(text) => text.trim(),
            Self::List(_) => "array",
            Self::EmptyTable => "table",
            Self::Unfit(kind) => kind,
        }
    }

    /// The switch that it is. Here and below, a refusal names the setting by `key`.
    pub fn switch(&self, key: &str) -> Result<bool, Message> {
        self.one_of(key, &[("true", true), ("false", false)])
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f32>) -> Result<f32, Message> {
        let number = self.written().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            // As the file spells them, with a point in every language.
            let least = range.start().to_string();
            let most = range.end().to_string();
            msg!("fault-option-range", key, least, most, value = self.quote())
        })
    }

    pub fn one_of<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T, Message> {
        match choices.iter().find(|(name, _)| is_named(self.written(), name)) {
            Some((_, choice)) => Ok(*choice),
            None => {
                let choices = alternatives(choices.iter().map(|(name, _)| name));
                Err(msg!("fault-option-choices", key, choices, value = self.quote()))
            }
        }
    }

    /// The code of a language, or nothing for `auto`.
    pub fn language(&self, key: &str) -> Result<Option<String>, Message> {
        match tidy_code(self.written()) {
            None if is_named(self.written(), "auto") => Ok(None),
            None => Err(msg!("config-bad-language", key, value = self.quote())),
            code => Ok(code),
        }
    }

    /// As a refusal quotes it.
    pub fn quote(&self) -> Message {
        match self {
            Self::Quoted(_) | Self::Bare(_) => self.written().into(),
            Self::List(_) | Self::EmptyTable | Self::Unfit(_) => {
                msg!("config-type", kind = self.written())
            }
        }
    }
}
