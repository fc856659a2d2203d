//! Titles as they are sorted, stacked and searched for.

use deunicode::deunicode;

/// The words of `text` in plain small letters and digits, a space apart: `Pokémon: Rot` gives
/// `pokemon rot`. Other scripts are spelt in Latin letters, so that a pad can type them.
pub fn folded(text: &str) -> String {
    let plain = deunicode(text).replace('\'', "").to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// A title in lower case, less a last word such as `v1.1`, `1.0.2` or `rev2`. A plain number stays,
/// as it makes a sequel.
pub fn without_version(title: &str) -> String {
    let title = title.to_lowercase();
    let Some((name, last)) = title.rsplit_once([' ', '-']) else { return title };
    let number = last.strip_prefix("rev").or(last.strip_prefix('v'));
    let digits = number.unwrap_or(last);
    let is_version = digits.starts_with(|c: char| c.is_ascii_digit())
        && (number.is_some() || digits.contains('.'));
    if is_version { name.trim_end_matches([' ', '-']).into() } else { title }
}

/// The letter that a folded name is filed under. All digits and signs share `#`.
pub fn initial(name: &str) -> char {
    let letter = name.chars().next().filter(char::is_ascii_alphabetic);
    letter.map_or('#', |letter| letter.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_accents_case_and_signs_in_either_normal_form() {
        for (title, name) in [
            ("Pokémon: Rote Edition", "pokemon rote edition"),
            ("Poke\u{301}mon", "pokemon"),
            ("Großvater’s  Bär!", "grossvaters bar"),
            ("Тетрис", "tetris"),
            ("!!!", ""),
        ] {
            assert_eq!(folded(title), name);
        }
    }
}
