//! The options that a core offers, and how the config's `[core_options]` fit them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::text;
use crate::language::{Message, msg};

const SEPARATORS: [char; 2] = ['_', '-'];
/// A key within this many slips of the finger of an offered one was meant to be that one.
const MOST_TYPOS: usize = 1;

/// Each option's values, the default first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Offered(BTreeMap<String, Vec<String>>);

impl Offered {
    /// `declaration` reads `Title; first|second`. A core may declare an option again, with more.
    pub fn declare(&mut self, key: String, declaration: &str) {
        let values = declaration.split_once("; ").map_or("", |(_, values)| values);
        let known = self.0.entry(key).or_default();
        for value in values.split('|') {
            if !known.iter().any(|known| known == value) {
                known.push(value.into());
            }
        }
    }

    /// What to tell the core: the chosen value only if it was offered, since others can crash it.
    pub fn value(&self, key: &str, chosen: &BTreeMap<String, String>) -> Option<&str> {
        let values = self.0.get(key)?;
        let valid = values.iter().find(|&value| Some(value) == chosen.get(key));
        valid.or(values.first()).map(String::as_str)
    }

    /// A sentence on each choice that is meant for `core` and that it does not offer.
    pub fn mistakes(
        &self,
        chosen: &BTreeMap<String, String>,
        core: &str,
        installed: &[&str],
    ) -> Vec<Message> {
        let mut mistakes = Vec::new();
        for (key, value) in chosen {
            let mistake = match self.0.get(key) {
                Some(values) if values.contains(value) => continue,
                Some(values) => {
                    let complaint = msg!("core-option-no-value", key, value);
                    text::advised(complaint, value, values.iter().map(String::as_str))
                }
                None if self.resembles(key) && !is_for_another(key, core, installed) => {
                    let complaint = msg!("core-no-option", core, key);
                    text::corrected(&complaint, key, self.0.keys()).unwrap_or(complaint)
                }
                None => continue,
            };
            mistakes.push(mistake.cleaned(text::printable));
        }
        mistakes
    }

    /// Whether `key` is nearly an offered key, or starts with the words that they start with.
    fn resembles(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        let is_near =
            |own: &String| strsim::damerau_levenshtein(&key, &own.to_lowercase()) <= MOST_TYPOS;
        let words: Vec<&str> = key.split(SEPARATORS).collect();
        let family: Vec<Vec<&str>> = (self.0.keys())
            .map(|own| own.split(SEPARATORS).collect::<Vec<_>>())
            .filter(|own| own[0].eq_ignore_ascii_case(words[0]))
            .collect();
        let has_prefix = family.first().is_some_and(|first| {
            let is_shared = |at: &usize| family.iter().all(|own| own.get(*at) == first.get(*at));
            (1..first.len() - 1).take_while(is_shared).all(|at| words.get(at) == first.get(at))
        });
        has_prefix || self.0.keys().any(is_near)
    }
}

/// Whether `key` starts with more of another installed core's name than of this one's, as
/// `snes9x_2010_overclock` does for `snes9x`.
fn is_for_another(key: &str, core: &str, installed: &[&str]) -> bool {
    let bare = |name: &str| {
        let name = name.replace(SEPARATORS, "");
        name.trim_start_matches("mednafen").trim_start_matches("beetle").to_owned()
    };
    let key = bare(key);
    let claim = |name: &str| Some(bare(name)).filter(|it| key.starts_with(it)).map(|it| it.len());
    installed.iter().any(|other| claim(other) > claim(core))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistakes(key: &str, value: &str) -> Vec<String> {
        let mut offered = Offered::default();
        offered.declare("beetle_psx_dither".into(), "Dither; native|off");
        offered.declare("beetle_psx_skip_bios".into(), "Skip; disabled|enabled");
        let chosen = BTreeMap::from([(key.into(), value.into())]);
        let mistakes =
            offered.mistakes(&chosen, "mednafen_psx", &["mednafen_psx", "mednafen_psx_hw"]);
        mistakes.iter().map(Message::english).collect()
    }

    #[test]
    fn a_key_or_value_that_was_never_offered_is_named_with_a_suggestion() {
        for (key, value, said) in [
            ("beetle_psx_dither", "Off", "no value \"Off\", did you mean \"off\"?"),
            ("beetle_psx_dither", "7", "no value \"7\"; choose from native or off"),
            ("beetle_psx_dithering", "off", "did you mean \"beetle_psx_dither\"?"),
            ("betle_psx_dither", "off", "did you mean \"beetle_psx_dither\"?"),
        ] {
            assert!(mistakes(key, value).concat().ends_with(said), "{:?}", mistakes(key, value));
        }
    }

    #[test]
    fn the_options_of_other_cores_are_no_mistake() {
        for key in ["beetle_psx_dither", "mgba_dither", "beetle_saturn_dither", "beetle_psx_hw_x"] {
            assert_eq!(mistakes(key, "off"), [""; 0]);
        }
    }
}
