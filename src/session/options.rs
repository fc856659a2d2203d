//! Comparing and pruning sets of options.

use crate::cartridge::{Label, Options};

/// Those of `options` that the label still has: a cup loses one with each file that leaves `roms/`.
pub fn known(label: &Label, options: &Options) -> Options {
    let known = options.iter().filter(|(key, _)| label.find_setting(key).is_ok());
    known.map(|(key, value)| (key.to_owned(), value.clone())).collect()
}

/// Those of `options` that differ from `base`.
pub fn changes(base: &Options, options: &Options) -> Options {
    let changed = options.iter().filter(|(key, value)| base.get(key) != Some(value));
    changed.map(|(key, value)| (key.to_owned(), value.clone())).collect()
}
