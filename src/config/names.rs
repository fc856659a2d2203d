//! Names as people type them.

use crate::libretro::System;

/// The characters of a name that matter: not its case, its spaces or its underscores.
pub fn plain(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace() && *c != '_').flat_map(char::to_lowercase)
}

pub fn is_named(written: &str, name: &str) -> bool {
    plain(written).eq(plain(name))
}

/// The plain form of `written`, or of the name that it stands for among `alias name|alias name`.
pub fn unalias(written: &str, aliases: &str) -> String {
    let mut pairs = aliases.split('|').filter_map(|pair| pair.split_once(' '));
    plain(pairs.find(|(alias, _)| is_named(written, alias)).map_or(written, |(_, name)| name))
        .collect()
}

/// The one spelling of the path of a setting that is no binding.
pub fn setting_path(written: &[String]) -> Vec<String> {
    let mut path: Vec<String> = written.iter().map(|key| key.trim().to_lowercase()).collect();
    match &mut path[..] {
        [table, ending] if table == "cores" => *ending = ending.trim_start_matches('.').into(),
        // It is the core that looks these up, and to a core the case matters.
        [table, key] if table == "core_options" => *key = written[1].trim().into(),
        [table, system, _] if table == "looks" => {
            if let Some(known) = System::called(system) {
                *system = known.id.as_str().into();
            }
        }
        _ => {}
    }
    path
}
