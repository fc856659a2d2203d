//! A language for tests: English made a third longer, in letters that are not English.

use std::borrow::Cow;

/// The code that is customary for such a language.
pub const CODE: &str = "en-XA";

/// Stand-ins for `a` to `z` and `A` to `Z`. None is taller than a capital.
const SMALL: &str = "áьçđéгġħıјķłмñöþφřšτüνωхýž";
const CAPITAL: &str = "ΛБСĐЄГΘĦІЈКŁМИØÞΩЯЅТЦЧШХΥΖ";

/// `english` with each letter replaced, and one doubled for every four characters. The stand-ins
/// are a little wider, which makes up the third.
pub fn translate(english: &str) -> Cow<'_, str> {
    let mut words = String::new();
    let mut doubled = 0;
    for (count, character) in (1..).zip(english.chars()) {
        let Some(letter) = stand_in(character) else {
            words.push(character);
            continue;
        };
        words.push(letter);
        if doubled < (count + 2) / 4 {
            words.push(letter);
            doubled += 1;
        }
    }
    words.into()
}

fn stand_in(character: char) -> Option<char> {
    match character {
        'a'..='z' => SMALL.chars().nth(character as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(character as usize - 'A' as usize),
        _ => None,
    }
}
