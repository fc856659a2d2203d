//! Latin, Cyrillic and Greek: letters drawn in `assets/ui/`, and those put together from them.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as mono, MonoFont};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use super::bitmap::{BASELINE, Bitmap, HEADROOM};
use super::face::Face;
use crate::ui::sprite::{Sheet, Sprite};

/// Each is read only once a character is missing from those before it.
static SHEETS: [Sheet; 3] = [
    Sheet::new(include_str!("../../../assets/ui/font.sprites")),
    Sheet::new(include_str!("../../../assets/ui/latin.sprites")),
    Sheet::new(include_str!("../../../assets/ui/cyrillic.sprites")),
];
static MARKS: Sheet = Sheet::new(include_str!("../../../assets/ui/marks.sprites"));
static NARROW: Sheet = Sheet::new(include_str!("../../../assets/ui/narrow.sprites"));

/// The rest of Greek and rare signs come from `embedded-graphics`, whose 6x10 font has our build.
const BORROWED: [&MonoFont; 3] =
    [&mono::iso_8859_1::FONT_6X10, &mono::iso_8859_2::FONT_6X10, &mono::iso_8859_7::FONT_6X10];

/// Characters, and below each the one that it looks like.
const TWINS: [[&str; 2]; 4] = [
    ["АВЕКМНОРСТХЅІЈӀҮӘӔӠԚԜаеорсухѕіјӏһәӕӡћԛԝ", "ABEKMHOPCTXSIJIYƏÆƷQWaeopcyxsijlhəæʒħqw"],
    ["ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκνο", "ABГEZHIKMNOПPTYФXкvo"],
    ["Ðĸʼʹ′″‐‑‒―", "Đк’''\"--–—"],
    ["\u{a0}\u{202f}", "  "],
];
/// Cyrillic letters with a tail, and below each the letter without it.
const TAILED: [&str; 2] = ["ҖҗҚқҢңҲҳҶҷҬҭԤԥӅӆӍӎӉӊӇӈӋӌҊҋӶӷԒԓ", "ЖжКкНнХхЧчТтПпЛлМмНнНнЧчЙйГгЛл"];
/// The same for those with a cedilla.
const HOOKED: [&str; 2] = ["ҘҙҪҫ", "ЗзСс"];
/// The same for those with a stroke, and a letter that is close enough.
const STROKED: [&str; 2] = ["ҌҍҎҏ", "ѢѣРр"];
/// These lose too much in three columns, so only the narrowest face narrows them.
const WIDE: &str = "MNWmwÆŒæœØøЖИФШЩЫЮЉЊжимфшщыюљњ#%&@*…←→↑↓◀▶▲▼✓♥★☰⧉⊕⊖✕○□△";

const COMMA_BELOW: char = '\u{326}';
const CEDILLA: char = '\u{327}';
const OGONEK: char = '\u{328}';
const TAIL: char = '\u{322}';
const HORN: char = '\u{31b}';
/// The combining class of marks that stand above their letter.
const ABOVE: u8 = 230;

pub fn find(character: char, face: Face) -> Option<Bitmap> {
    if character == ' ' {
        return Some(Bitmap::blank(if face.is_narrow() { 2 } else { 3 }));
    }
    let with_mark = |table, mark| marked(find(look_up(table, character)?, face)?, mark);
    let whole = drawn(character, face)
        .or_else(|| find(TWINS.into_iter().find_map(|table| look_up(table, character))?, face))
        .or_else(|| with_mark(TAILED, TAIL))
        .or_else(|| with_mark(HOOKED, CEDILLA))
        .or_else(|| find(look_up(STROKED, character)?, face))
        .or_else(|| accented(character, face))
        .or_else(|| borrowed(character).map(|plain| fitted(plain, character, face)))?;
    // A mark may be wider than its letter.
    Some(if face == Face::Narrowest { whole.narrowed() } else { whole })
}

/// A mark by itself, as it is set on a letter whose first row is `top`.
pub fn mark(mark: char, top: i32) -> Option<Bitmap> {
    let sprite = MARKS.all().get(format!("U+{:04X}", u32::from(mark)).as_str())?;
    let is_above = canonical_combining_class(mark) == ABOVE || mark == HORN;
    let row = if is_above { (top - sprite.bounds().h - 1).max(0) } else { BASELINE };
    Some(Bitmap::of(sprite, row))
}

fn look_up([characters, others]: [&str; 2], character: char) -> Option<char> {
    characters.chars().zip(others.chars()).find(|pair| pair.0 == character).map(|pair| pair.1)
}

fn drawn(character: char, face: Face) -> Option<Bitmap> {
    let sprite = SHEETS.iter().find_map(|sheet| sprite_of(sheet, character))?;
    Some(fitted(Bitmap::of(sprite, HEADROOM as i32), character, face))
}

fn sprite_of(sheet: &Sheet, character: char) -> Option<&Sprite> {
    sheet.all().get(&*character.encode_utf8(&mut [0; 4]))
}

/// `plain` as wide as `face` has it.
fn fitted(plain: Bitmap, character: char, face: Face) -> Bitmap {
    if !face.is_narrow() || (face == Face::Narrow && WIDE.contains(character)) {
        return plain;
    }
    sprite_of(&NARROW, character)
        .map_or_else(|| plain.narrowed(), |sprite| Bitmap::of(sprite, HEADROOM as i32))
}

fn accented(character: char, face: Face) -> Option<Bitmap> {
    let mut parts = std::iter::once(character).nfd();
    let letter = parts.next().filter(|&letter| letter != character)?;
    let marks: Vec<char> = parts.collect();
    let letter = match letter {
        _ if marks.iter().all(|&mark| canonical_combining_class(mark) != ABOVE) => letter,
        'i' | 'і' => 'ı',
        'j' => 'ȷ',
        _ => letter,
    };
    // Latvian writes as a comma what Unicode calls a cedilla.
    let as_written =
        |mark| if mark == CEDILLA && "GKLNRklnr".contains(letter) { COMMA_BELOW } else { mark };
    marks.into_iter().map(as_written).try_fold(find(letter, face)?, marked)
}

fn marked(letter: Bitmap, sign: char) -> Option<Bitmap> {
    let mut bitmap = mark(sign, letter.top())?;
    // Two dots stand evenly only on a letter of their own parity.
    if sign == '\u{308}' && letter.width() == 4 {
        bitmap = Bitmap::traced(4, |x, y| x % 3 == 0 && y == bitmap.top());
    }
    let spare = letter.width() - bitmap.width();
    let left = match sign {
        OGONEK | HORN => spare.max(0),
        TAIL => spare + 1,
        _ => spare.div_euclid(2) + spare.max(0) % 2,
    };
    Some(letter.with(&bitmap, left))
}

fn borrowed(character: char) -> Option<Bitmap> {
    BORROWED.iter().find_map(|font| {
        let index = font.glyph_mapping.index(character) as i32;
        if index == font.glyph_mapping.index('?') as i32 || character.is_control() {
            return None;
        }
        let w = font.character_size.width as i32;
        let h = font.character_size.height as i32;
        let cell = Bitmap::traced(w, |x, y| {
            // Their capitals start one row down.
            let y = y + 1 - HEADROOM as i32;
            let at = (index % 16 * w + x, index / 16 * h + y);
            (0..h).contains(&y) && font.image.pixel(at.into()).is_some_and(|pixel| pixel.is_on())
        });
        Some(cell.trimmed())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_character_of_a_table_has_one_below_it() {
        for [characters, others] in TWINS.into_iter().chain([TAILED, HOOKED, STROKED]) {
            assert_eq!(characters.chars().count(), others.chars().count(), "{characters}");
        }
    }
}
