//! What a player can change of an emulated machine: its core's options, and cheats.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The choices that are in force. States and recordings hold it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// Values by their options' keys. They win over the config's.
    pub options: BTreeMap<String, String>,
    /// Those that are switched on.
    pub cheats: BTreeSet<Cheat>,
}

impl Tuning {
    /// Whether nothing has been changed.
    pub fn is_empty(&self) -> bool {
        self.options.is_empty() && self.cheats.is_empty()
    }
}

/// What one cheat does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cheat {
    /// In any form that the core reads, such as a Game Genie's.
    Code(String),
    /// Addresses in the machine's main memory, each with the byte that is written there before
    /// every frame.
    Pokes(Vec<(u32, u8)>),
}

/// One of a core's options, in the core's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoreOption {
    /// Its permanent name.
    pub key: String,
    /// What it is called.
    pub title: String,
    /// What it does, if the core says.
    pub help: String,
    /// The title of its category, if the core has any.
    pub group: String,
    /// Each value with its label.
    pub values: Vec<(String, String)>,
    /// The value that holds unless another is chosen.
    pub default: String,
}
