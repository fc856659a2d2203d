//! The devices that take no part: `ignore` under `[gamepad]`.

use super::names::is_named;
use super::value::Value;
use crate::language::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ignored(Vec<String>);

impl Ignored {
    /// From one name or a list of them.
    pub(super) fn of(value: &Value) -> Result<Self, Message> {
        let items = match value {
            Value::List(list) => list,
            single => std::slice::from_ref(single),
        };
        let name = |item: &Value| match item {
            Value::Quoted(_) => Ok(item.written().to_owned()),
            other => Err(msg!("config-bare-name", value = other.quote())),
        };
        let mut names = items.iter().map(name).collect::<Result<Vec<_>, _>>()?;
        names.retain(|name| !name.is_empty());
        Ok(Self(names))
    }

    /// Whether it has a device that goes by `names`.
    pub fn has(&self, names: &[String]) -> bool {
        self.without(names).len() < self.0.len()
    }

    /// Its entries, and `name`.
    pub fn with(&self, name: String) -> Vec<String> {
        self.0.iter().cloned().chain([name]).collect()
    }

    /// Its entries, less `names`.
    pub fn without(&self, names: &[String]) -> Vec<String> {
        let is_other = |entry: &&String| !names.iter().any(|name| is_named(entry, name));
        self.0.iter().filter(is_other).cloned().collect()
    }
}
