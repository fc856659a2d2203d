//! Numbers and names in a tune's text, and what to say when they are wrong.

use std::ops::RangeInclusive;

/// `word` as a value for `name`.
pub fn number(name: &str, word: &str, range: RangeInclusive<i16>) -> Result<i16, String> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{name} is a whole number from {} to {}, not `{word}`", range.start(), range.end())
    })
}

/// What `word` stands for in `table`, which holds each `kind` of thing.
pub fn look_up<T: Copy>(kind: &str, word: &str, table: &[(&str, T)]) -> Result<T, String> {
    let found = table.iter().find(|(name, _)| *name == word);
    found.map(|(_, value)| *value).ok_or_else(|| {
        let names: Vec<&str> =
            table.iter().map(|(name, _)| *name).filter(|name| !name.is_empty()).collect();
        format!("`{word}` is no {kind}; there are {}", names.join(", "))
    })
}
