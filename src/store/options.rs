//! Option values as they are stored: a file by its name and hash, with its contents elsewhere.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::{OptionFile, Options, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Choice(String),
    Number(i32),
    File { name: String, sha256: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredOptions(BTreeMap<String, Stored>);

impl StoredOptions {
    pub fn of(options: &Options) -> Self {
        let stored = |value: &Value| match value {
            Value::Choice(choice) => Stored::Choice(choice.clone()),
            Value::Number(number) => Stored::Number(*number),
            Value::File(file) => {
                Stored::File { name: file.name().into(), sha256: file.digest().into() }
            }
        };
        Self(options.iter().map(|(key, value)| (key.into(), stored(value))).collect())
    }

    /// The options again, with each file's contents fetched by its hash. The error names a file
    /// that could not be.
    pub fn load(&self, fetch: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Options, String> {
        self.load_files(|name, hash| Some(OptionFile::new(name, fetch(hash)?)))
    }

    /// The same, with each file fetched whole by its name and hash.
    pub fn load_files(
        &self,
        mut fetch: impl FnMut(&str, &str) -> Option<OptionFile>,
    ) -> Result<Options, String> {
        let mut value = |stored: &Stored| match stored {
            Stored::Choice(choice) => Ok(Value::Choice(choice.clone())),
            Stored::Number(number) => Ok(Value::Number(*number)),
            Stored::File { name, sha256 } => {
                // The hash becomes part of a path, so it must be nothing but a hash.
                let file = Some(sha256.as_str())
                    .filter(|hash| hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
                    .and_then(|hash| fetch(name, hash))
                    .filter(|file| file.digest() == sha256);
                file.map(Value::File).ok_or_else(|| name.clone())
            }
        };
        self.0.iter().map(|(key, stored)| Ok((key.clone(), value(stored)?))).collect()
    }
}

/// The files among `options`.
pub fn files_of(options: &Options) -> impl Iterator<Item = &OptionFile> {
    options.iter().filter_map(|(key, _)| options.file(key))
}
