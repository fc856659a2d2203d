//! Pixel art, kept as text that anyone can edit.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::palette::{self, Ramp};
use crate::cartridge::{Color, Frame, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Texel {
    Clear,
    Fixed(Color),
    Dark,
    Mid,
    Light,
}

/// A small picture with see-through parts, and parts that take a player's colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    width: usize,
    texels: Vec<Texel>,
}

impl Sprite {
    /// Its size, as a rectangle at 0, 0.
    pub fn bounds(&self) -> Rect {
        let height = self.texels.len().checked_div(self.width).unwrap_or(0);
        Rect::new(0, 0, self.width as i32, height as i32)
    }

    /// Paints it with its top left corner at `at`.
    pub fn draw(&self, frame: &mut Frame, at: impl Into<Point>) {
        self.draw_tinted(frame, at, Ramp::PALE);
    }

    /// Paints it with `ramp` for its shades `1`, `2` and `3`.
    pub fn draw_tinted(&self, frame: &mut Frame, at: impl Into<Point>, ramp: Ramp) {
        frame.stamp(at, self.width, &self.texels, |texel| match texel {
            Texel::Clear => None,
            Texel::Fixed(color) => Some(color),
            Texel::Dark => Some(ramp.dark),
            Texel::Mid => Some(ramp.mid),
            Texel::Light => Some(ramp.light),
        });
    }

    /// Paints its shape in one colour, for a shadow or a flash.
    pub fn draw_silhouette(&self, frame: &mut Frame, at: impl Into<Point>, color: Color) {
        frame.stamp(at, self.width, &self.texels, |texel| (texel != Texel::Clear).then_some(color));
    }

    /// A copy with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let Rect { w, h, .. } = self.bounds();
        self.sampled(w, h, |x, y| (w - 1 - x, y))
    }

    /// A copy turned a quarter clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        let Rect { w, h, .. } = self.bounds();
        self.sampled(h, w, |x, y| (y, h - 1 - x))
    }

    /// A copy `factor` times the size.
    #[must_use]
    pub fn enlarged(&self, factor: u8) -> Self {
        let Rect { w, h, .. } = self.bounds();
        let factor = i32::from(factor);
        self.sampled(w * factor, h * factor, |x, y| (x / factor, y / factor))
    }

    /// A copy of that size, for squash and stretch. It keeps its outermost rows and columns.
    #[must_use]
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let Rect { w, h, .. } = self.bounds();
        if w == 0 {
            return Self::default();
        }
        let width = width.clamp(1, Frame::WIDTH);
        let height = height.clamp(1, Frame::HEIGHT);
        let source =
            |at: i32, new: i32, old: i32| (at * (old - 1) + (new - 1) / 2) / (new - 1).max(1);
        self.sampled(width, height, |x, y| (source(x, width, w), source(y, height, h)))
    }

    /// A copy with `other` painted over it, from `at` on.
    pub(super) fn overlaid(&self, other: &Self, at: Point) -> Self {
        let mut sprite = self.clone();
        let shared = other.bounds().moved(at).overlap(self.bounds());
        for y in shared.y..shared.bottom() {
            for x in shared.x..shared.right() {
                let texel = other.texel(x - at.x, y - at.y);
                if texel != Texel::Clear {
                    sprite.texels[y as usize * self.width + x as usize] = texel;
                }
            }
        }
        sprite
    }

    /// Whether it paints anything at `x`, `y`.
    pub(super) fn covers(&self, x: i32, y: i32) -> bool {
        self.bounds().contains(Point::new(x, y)) && self.texel(x, y) != Texel::Clear
    }

    fn texel(&self, x: i32, y: i32) -> Texel {
        self.texels[y as usize * self.width + x as usize]
    }

    fn sampled(&self, w: i32, h: i32, source: impl Fn(i32, i32) -> (i32, i32)) -> Self {
        let mut texels = Vec::with_capacity((w * h) as usize);
        for y in 0..h {
            texels.extend((0..w).map(|x| source(x, y)).map(|(x, y)| self.texel(x, y)));
        }
        Self { width: w as usize, texels }
    }
}

/// The sprites of one embedded file, read when first used.
///
/// A line that starts with `: ` names one or more sprites, whose rows follow side by side. Each
/// character is a pixel: `.` is see-through, `1` to `3` are the shades of a [`Ramp`], `#` is white,
/// and letters are the [`palette`]'s. A line such as `= x 008080` adds a colour to this sheet, and
/// one that starts with `//` is a comment.
///
/// ```
/// use couchcade::ui::Sheet;
///
/// static SPRITES: Sheet = Sheet::new(": coin  bar\n .y.  kk\n yYo  22\n .o.  kk");
/// assert_eq!(SPRITES.get("coin").bounds().w, 3);
/// ```
pub struct Sheet {
    source: &'static str,
    sprites: OnceLock<BTreeMap<&'static str, Sprite>>,
}

impl Sheet {
    /// The sheet written in `source`, which is usually an `include_str!`.
    pub const fn new(source: &'static str) -> Self {
        Self { source, sprites: OnceLock::new() }
    }

    /// The sprite called `name`.
    ///
    /// # Panics
    /// If there is none, or the sheet is badly written. Both are mistakes in the program.
    pub fn get(&self, name: &str) -> &Sprite {
        self.all().get(name).unwrap_or_else(|| panic!("no sprite is called {name}"))
    }

    pub(super) fn all(&self) -> &BTreeMap<&'static str, Sprite> {
        self.sprites
            .get_or_init(|| parse(self.source).unwrap_or_else(|mistake| panic!("{mistake}")))
    }
}

fn parse(source: &'static str) -> Result<BTreeMap<&'static str, Sprite>, String> {
    let mut letters: BTreeMap<char, Texel> =
        palette::LETTERS.iter().map(|&(letter, color)| (letter, Texel::Fixed(color))).collect();
    letters.extend([('.', Texel::Clear), ('#', Texel::Fixed(palette::WHITE))]);
    letters.extend([('1', Texel::Dark), ('2', Texel::Mid), ('3', Texel::Light)]);
    let mut sprites = BTreeMap::<&str, Sprite>::new();
    let mut names = Vec::new();
    for (number, line) in (1..).zip(source.lines()) {
        let mistake = |what: &str| format!("sprite sheet, line {number}: {what}: {line}");
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["//", ..] => {}
            [":", ref named @ ..] => names = named.to_vec(),
            ["=", letter, rgb] => {
                let rgb = u32::from_str_radix(rgb, 16).map_err(|_| mistake("no colour"))?;
                letters
                    .extend(letter.chars().map(|letter| (letter, Texel::Fixed(Color::hex(rgb)))));
            }
            ref rows if rows.len() != names.len() => {
                return Err(mistake("not one row for each name"));
            }
            ref rows => {
                for (&name, row) in names.iter().zip(rows) {
                    let empty = || Sprite { width: row.len(), texels: Vec::new() };
                    let sprite = sprites.entry(name).or_insert_with(empty);
                    if row.len() != sprite.width {
                        return Err(mistake(&format!("{name} is {} wide", sprite.width)));
                    }
                    for letter in row.chars() {
                        let unknown = || mistake(&format!("no colour {letter}"));
                        sprite.texels.push(*letters.get(&letter).ok_or_else(unknown)?);
                    }
                }
            }
        }
    }
    Ok(sprites)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_sprite_has_its_top_on_the_right() {
        let sheet = Sheet::new(": up\nrr\nk.\nk.\n: right\nkkr\n..r");
        assert_eq!(&sheet.get("up").turned(), sheet.get("right"));
    }

    #[test]
    fn a_ragged_sprite_is_named_with_its_line() {
        assert_eq!(parse(": a\nkk\nk").unwrap_err(), "sprite sheet, line 3: a is 2 wide: k");
    }
}
