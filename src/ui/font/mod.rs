//! The shape of each character, in each face.
//!
//! Every face is made from the plain one, so all have the same characters.

mod alphabets;
mod bitmap;
mod cjk;
mod face;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

pub(super) use bitmap::HEADROOM;
pub(super) use face::Face;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use self::bitmap::{Bitmap, ROWS};

/// From the pen back to where a mark on the last letter begins.
const MARK_SETBACK: i32 = 5;

/// A character, ready to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// From the pen to the first column.
    pub left: i32,
    /// How far the pen moves on.
    pub advance: i32,
    /// Rows of pixels, with the leftmost in the lowest bit.
    pub rows: [u32; ROWS],
}

/// Whether `character` is in one of the alphabets, which names and words are spelt in.
pub fn can_show(character: char) -> bool {
    character.is_ascii_graphic() || alphabets::find(character, Face::Plain).is_some()
}

/// `text` in the characters that are drawn for it: letters joined with their marks, as macOS does
/// not write them, variant forms made plain, and nothing that is invisible.
pub fn composed(text: &str) -> Cow<'_, str> {
    let is_ordinary = |character| !is_variant(character) && !is_invisible(character);
    if text.is_ascii() || (text.chars().all(is_ordinary) && is_nfc(text)) {
        return text.into();
    }
    let mut plain = String::new();
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        if is_variant(character) {
            decompose_compatible(character, |part| plain.push(part));
        } else {
            plain.push(character);
        }
    }
    plain.nfc().collect::<String>().into()
}

/// The shape of `character`, or a box for one that the fonts lack.
pub(super) fn shape(character: char, face: Face) -> Shape {
    thread_local!(static MADE: RefCell<HashMap<(char, Face), Shape>> = RefCell::default());
    MADE.with_borrow_mut(|made| {
        *made.entry((character, face)).or_insert_with(|| make(character, face))
    })
}

fn make(character: char, face: Face) -> Shape {
    let scale = face.scale();
    let sized = |small: Bitmap| if face == Face::Title { small.doubled_smoothly() } else { small };
    if is_combining_mark(character) {
        // Unicode has no one character for some letters, such as Montenegrin С́.
        let mark = alphabets::mark(character, HEADROOM as i32).unwrap_or_default();
        return Shape { left: -MARK_SETBACK * scale, advance: 0, rows: sized(mark).rows() };
    }
    // Smoothing would clog the strokes of an ideograph.
    let blocky = |small: Bitmap| if face == Face::Title { small.doubled() } else { small };
    let bitmap = (alphabets::find(character, face).map(sized))
        .or_else(|| cjk::find(character).map(blocky))
        .or_else(|| alphabets::find(char::REPLACEMENT_CHARACTER, face).map(sized))
        .unwrap_or_default();
    Shape { left: 0, advance: bitmap.width() + scale, rows: bitmap.rows() }
}

/// Ligatures, odd spaces, Roman numerals, and the full-width and half-width forms.
fn is_variant(character: char) -> bool {
    matches!(character,
        'Ĳ' | 'ĳ' | 'Ŀ' | 'ŀ' | 'ŉ' | 'ſ' | 'Ǆ'..='ǌ' | '\u{2000}'..='\u{200a}' | '№' | '™'
        | 'Ⅰ'..='ⅿ' | '\u{3000}' | 'ﬀ'..='ﬆ' | '！'..='ﾟ' | '￠'..='￦')
}

/// Soft hyphens, joiners, marks of direction and selectors of variants.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0100}'..='\u{e01ef}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Beyond a to z, from Iceland to the Urals.
    const LATIN: &str = "áàâäãåāăąæçćĉċčďđðéèêëēėęěəĝğġģǧǥĥħíìîïīįıĵķǩĺļľłńņňñŋóòôöõőōøœȯȱǟŕŗřśŝşšșß\
        ţťțŧþúùûüūŭůűųẁẃŵẅýỳŷÿźżžʒǯḃḋḟṁṗṡṫḑ";
    const CYRILLIC: &str =
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓѕќѐѝәғқңөұүһҗҙҡҫӑӗӳӧӱӓӹҥӂӝӟӥӵӕ";
    const GREEK: &str = "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ";

    fn is_box(character: char) -> bool {
        shape(character, Face::Plain) == shape(char::REPLACEMENT_CHARACTER, Face::Plain)
    }

    #[test]
    fn every_letter_of_a_european_alphabet_has_a_shape_of_its_own_in_both_cases() {
        let latin: String = ('a'..='z').chain(LATIN.chars()).collect();
        for alphabet in [&latin, CYRILLIC, GREEK] {
            let mut seen = HashMap::new();
            for small in alphabet.chars() {
                assert!(can_show(small) && small.to_uppercase().all(can_show), "{small}");
                assert_eq!(seen.insert(shape(small, Face::Plain).rows, small), None, "{small}");
            }
        }
        assert!((' '..='~').chain("„“‚‘ẞİ«»€".chars()).all(|character| !is_box(character)));
    }

    #[test]
    fn chinese_japanese_and_korean_are_drawn_but_spell_no_words() {
        for character in "ゼルダの伝説、「夢」ー・塞尔达传说薩爾達젤다의전설☆♪".chars()
        {
            assert!(!is_box(character) && !can_show(character), "{character}");
        }
        assert!(is_box('\u{7}') && is_box('😀') && is_box('\u{ffff}'));
    }

    #[test]
    fn a_name_is_drawn_alike_whichever_system_wrote_it() {
        for (written, drawn) in [
            ("Poke\u{301}mon", "Pokémon"),
            ("カ\u{3099}ンタ\u{3099}ム", "ガンダム"),
            ("\u{1112}\u{1161}\u{11ab}", "한"),
            ("ｶﾞﾝﾀﾞﾑ", "ガンダム"),
            ("ＦＦ\u{3000}Ⅲ！", "FF III!"),
            ("\u{feff}♥\u{fe0f} ½…", "♥ ½…"),
        ] {
            assert_eq!(composed(written), drawn);
        }
    }

    #[test]
    fn no_letter_of_the_narrowest_face_takes_over_four_pixels() {
        let letters = [LATIN, CYRILLIC, GREEK, "mwn"].concat();
        for letter in letters.chars().chain(letters.to_uppercase().chars()) {
            assert!(shape(letter, Face::Narrowest).advance <= 4, "{letter}");
        }
    }
}
