//! What a game saves by itself, as opposed to the states that the console takes of it.

use std::collections::BTreeMap;

/// All that an emulated game keeps while it is switched off.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Battery {
    /// The cartridge's save memory.
    pub(crate) memory: Vec<u8>,
    /// The cartridge's clock.
    pub(crate) clock: Vec<u8>,
    /// What the core wrote into its save folder, such as memory cards, by relative path.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
}
