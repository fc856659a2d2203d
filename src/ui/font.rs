//! The shape of each character, in the text font and in the title font.
//!
//! Plain Latin is drawn in `font.sprites`. Accented letters are put together from a letter and a
//! mark, and other alphabets come from `embedded-graphics`, whose 6x10 font has the same build.
//! The title font is the text font at twice the size with its corners rounded, so it has every
//! character that the text font has.

use std::cell::RefCell;
use std::collections::HashMap;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as mono, MonoFont};
use unicode_normalization::UnicodeNormalization;

use super::sprite::Sheet;

static FONT: Sheet = Sheet::new(include_str!("../../assets/ui/font.sprites"));

const BORROWED: [&MonoFont; 7] = [
    &mono::iso_8859_1::FONT_6X10,
    &mono::iso_8859_2::FONT_6X10,
    &mono::iso_8859_5::FONT_6X10,
    &mono::iso_8859_7::FONT_6X10,
    &mono::iso_8859_9::FONT_6X10,
    &mono::iso_8859_13::FONT_6X10,
    &mono::iso_8859_15::FONT_6X10,
];

/// Rows above a capital, for accents.
pub(super) const HEADROOM: usize = 3;
const ROWS: usize = HEADROOM + 9;
const SPACE_WIDTH: i32 = 3;

/// Rows of pixels, with the leftmost in the lowest bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub width: i32,
    pub rows: [u32; ROWS * 2],
}

impl Shape {
    fn traced(width: i32, covers: impl Fn(i32, i32) -> bool) -> Self {
        let row = |y: usize| (0..width).filter(|&x| covers(x, y as i32)).map(|x| 1 << x).sum();
        Self { width, rows: std::array::from_fn(row) }
    }

    fn covers(&self, x: i32, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        (0..self.width).contains(&x) && row.is_some_and(|row| row >> x & 1 == 1)
    }

    /// Twice the size, with the steps of each diagonal filled in.
    fn doubled(&self) -> Self {
        Self::traced(self.width * 2, |x, y| {
            let dx = x % 2 * 2 - 1;
            let dy = y % 2 * 2 - 1;
            let x = x / 2;
            let y = y / 2;
            let in_a_step = self.covers(x + dx, y) && self.covers(x, y + dy);
            self.covers(x, y) || (in_a_step && !self.covers(x + dx, y + dy))
        })
    }
}

/// Whether the fonts can show `character`.
pub fn can_show(character: char) -> bool {
    character.is_ascii_graphic() || find(character).is_some()
}

/// The shape of `character`, or a box for one that the fonts lack.
pub(super) fn shape(character: char, title: bool) -> Shape {
    thread_local!(static MADE: RefCell<HashMap<(char, bool), Shape>> = RefCell::default());
    MADE.with_borrow_mut(|made| {
        *made.entry((character, title)).or_insert_with(|| {
            let small = find(character).or_else(|| drawn("\u{fffd}")).unwrap_or_default();
            if title { small.doubled() } else { small }
        })
    })
}

fn find(character: char) -> Option<Shape> {
    match character {
        ' ' | '\u{a0}' => Some(Shape { width: SPACE_WIDTH, ..Shape::default() }),
        '‘' => drawn("’"),
        '“' | '”' | '„' => drawn("\""),
        '—' => drawn("–"),
        _ => drawn(character.encode_utf8(&mut [0; 4]))
            .or_else(|| accented(character))
            .or_else(|| borrowed(character)),
    }
}

fn drawn(name: &str) -> Option<Shape> {
    let sprite = FONT.all().get(name)?;
    Some(Shape::traced(sprite.bounds().w, |x, y| sprite.covers(x, y - HEADROOM as i32)))
}

fn accented(character: char) -> Option<Shape> {
    let [letter, mark] = std::iter::once(character).nfd().collect::<Vec<_>>()[..] else {
        return None;
    };
    let mark = FONT.all().get(format!("U+{:04X}", u32::from(mark)).as_str())?;
    let letter = find(if letter == 'i' { 'ı' } else { letter })?;
    let top = letter.rows.iter().position(|&row| row != 0)? as i32 - HEADROOM as i32;
    let width = letter.width.max(mark.bounds().w);
    let letter_x = (width - letter.width) / 2;
    let mark_x = (width - mark.bounds().w + 1) / 2;
    Some(Shape::traced(width, |x, y| {
        letter.covers(x - letter_x, y) || mark.covers(x - mark_x, y - top)
    }))
}

fn borrowed(character: char) -> Option<Shape> {
    BORROWED.iter().find_map(|font| {
        let index = font.glyph_mapping.index(character) as i32;
        if index == font.glyph_mapping.index('?') as i32 || character.is_control() {
            return None;
        }
        let w = font.character_size.width as i32;
        let h = font.character_size.height as i32;
        let covers = |x: i32, y: i32| {
            let at = (index % 16 * w + x, index / 16 * h + y);
            (0..h).contains(&y) && font.image.pixel(at.into()).is_some_and(|pixel| pixel.is_on())
        };
        let mut inked = (0..w).filter(|&x| (0..h).any(|y| covers(x, y)));
        let left = inked.next()?;
        let width = inked.next_back().unwrap_or(left) - left + 1;
        // Their capitals start one row down.
        Some(Shape::traced(width, |x, y| covers(x + left, y + 1 - HEADROOM as i32)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_greek_and_cyrillic_can_be_shown_and_chinese_cannot() {
        assert!(
            (' '..='~').chain("ÄßøŁčĞΩάЖйї".chars()).all(|character| find(character).is_some())
        );
        assert!(!can_show('猫') && !can_show('\u{7}'));
    }
}
