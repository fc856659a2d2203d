//! Comparing and pruning sets of options.

use crate::cartridge::{Label, Options};
use crate::language::Language;

/// The label's defaults in the present language, which a new game is begun with.
pub fn defaults(label: &Label) -> Options {
    label.defaults_in(Language::present().code())
}

/// What to remember of `options` for the next game: those that differ from the defaults.
///
/// A default that follows the language may have been another when the game was begun. So such an
/// option stays as it was remembered `earlier`, unless the player has changed what was `offered`.
pub fn to_remember(
    label: &Label,
    options: &Options,
    offered: &Options,
    earlier: &Options,
) -> Options {
    let defaults = defaults(label);
    let mut remembered = Options::default();
    for setting in &label.settings {
        let key = setting.key();
        let is_chosen = options.get(key) != offered.get(key) && (setting.shown)(options);
        let value = if setting.language_defaults.is_empty() || is_chosen {
            options.get(key).filter(|&value| defaults.get(key) != Some(value))
        } else {
            earlier.get(key)
        };
        if let Some(value) = value {
            remembered = remembered.with(key, value.clone());
        }
    }
    remembered
}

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
