//! The options that a core offers, and how the config's `[core_options]` fit them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::{CoreOption, text};
use crate::language::{Message, msg};

const SEPARATORS: [char; 2] = ['_', '-'];
/// A key within this many slips of the finger of an offered one was meant to be that one.
const MOST_TYPOS: usize = 1;

/// In the core's own order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Offered(Vec<CoreOption>);

impl Offered {
    /// A core may declare an option again, with more values.
    pub fn declare(&mut self, mut option: CoreOption) {
        let words = [&mut option.title, &mut option.help, &mut option.group];
        for words in words.into_iter().chain(option.values.iter_mut().map(|(_, label)| label)) {
            *words = text::printable(&words.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        let Some(known) = self.0.iter_mut().find(|known| known.key == option.key) else {
            return self.0.push(option);
        };
        for (value, label) in option.values {
            if !values(known).any(|known| known == value) {
                known.values.push((value, label));
            }
        }
    }

    /// What to tell the core: the chosen value only if it was offered, since others can crash it.
    pub fn value(&self, key: &str, chosen: &BTreeMap<String, String>) -> Option<&str> {
        let option = self.find(key)?;
        let mut wishes = chosen.get(key).into_iter().chain([&option.default]);
        let offered = wishes.find_map(|wish| values(option).find(|value| value == wish));
        offered.or(values(option).next())
    }

    /// Those that leave a choice, each with what `chosen` makes it for its default.
    pub fn under(&self, chosen: &BTreeMap<String, String>) -> Vec<CoreOption> {
        let with_default = |option: &CoreOption| {
            let default = self.value(&option.key, chosen).unwrap_or_default().into();
            CoreOption { default, ..option.clone() }
        };
        self.0.iter().filter(|option| option.values.len() > 1).map(with_default).collect()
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
            let mistake = match self.find(key) {
                Some(option) if values(option).any(|offered| offered == value) => continue,
                Some(option) => {
                    let complaint = msg!("core-option-no-value", key, value);
                    text::advised(complaint, value, values(option))
                }
                None if self.resembles(key) && !is_for_another(key, core, installed) => {
                    let complaint = msg!("core-no-option", core, key);
                    text::corrected(&complaint, key, self.keys()).unwrap_or(complaint)
                }
                None => continue,
            };
            mistakes.push(mistake.cleaned(text::printable));
        }
        mistakes
    }

    fn find(&self, key: &str) -> Option<&CoreOption> {
        self.0.iter().find(|option| option.key == key)
    }

    fn keys(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|option| &option.key)
    }

    /// Whether `key` is nearly an offered key, or starts with the words that they start with.
    fn resembles(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        let is_near =
            |own: &String| strsim::damerau_levenshtein(&key, &own.to_lowercase()) <= MOST_TYPOS;
        let words: Vec<&str> = key.split(SEPARATORS).collect();
        let family: Vec<Vec<&str>> = (self.keys())
            .map(|own| own.split(SEPARATORS).collect::<Vec<_>>())
            .filter(|own| own[0].eq_ignore_ascii_case(words[0]))
            .collect();
        let has_prefix = family.first().is_some_and(|first| {
            let is_shared = |at: &usize| family.iter().all(|own| own.get(*at) == first.get(*at));
            (1..first.len() - 1).take_while(is_shared).all(|at| words.get(at) == first.get(at))
        });
        has_prefix || self.keys().any(is_near)
    }
}

fn values(option: &CoreOption) -> impl Iterator<Item = &str> + Clone {
    option.values.iter().map(|(value, _)| value.as_str())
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
        for (key, values) in [
            ("beetle_psx_dither", ["native", "off"]),
            ("beetle_psx_skip_bios", ["disabled", "enabled"]),
        ] {
            let values = values.map(|value| (value.into(), String::new())).into();
            offered.declare(CoreOption { key: key.into(), values, ..CoreOption::default() });
        }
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
