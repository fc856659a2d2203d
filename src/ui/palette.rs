//! The console's 32 colours. The letter beside each is what a sprite file calls it.

use crate::cartridge::{Color, Hue};

macro_rules! palette {
    ($($letter:literal $name:ident $rgb:literal,)*) => {
        $(#[doc = concat!("`", $letter, "` in a sprite.")] pub const $name: Color = Color::hex($rgb);)*
        pub(super) const LETTERS: &[(char, Color)] = &[$(($letter, $name)),*];
    };
}

palette! {
    'k' INK 0x14101F, 'n' NIGHT 0x211B36, 'd' DUSK 0x332C52, 's' SLATE 0x4D4A73,
    'g' STEEL 0x787C9F, 'G' MIST 0xA9B0C9, 'l' CLOUD 0xD5D9E6, 'w' WHITE 0xFFFAF0,
    'm' MAROON 0x7D1F3C, 'r' RED 0xD8384A, 'R' CORAL 0xFF7F70,
    'o' ORANGE 0xF2852F, 'y' GOLD 0xFFC53D, 'Y' LEMON 0xFFF08A,
    'u' UMBER 0x3D2429, 'b' BARK 0x6E3F30, 'B' WOOD 0xA8663C, 't' TAN 0xD9A066, 'T' CREAM 0xF7DCB0,
    'p' PINE 0x143F3A, 'f' FOREST 0x1F7044, 'e' GREEN 0x3FAE4C, 'E' LIME 0x9BE05A,
    'a' NAVY 0x1B2F6B, 'c' BLUE 0x2F6FDB, 'C' SKY 0x62B4F5, 'i' ICE 0xAEEBFF, 'q' TEAL 0x1A9A9A,
    'v' PLUM 0x5A2A7A, 'V' VIOLET 0x9A55D6, 'h' PINK 0xF56FB5, 'H' BLUSH 0xFFC2D9,
}

/// Three shades of one colour. A sprite calls them `1`, `2` and `3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// In shadow.
    pub dark: Color,
    /// The colour itself.
    pub mid: Color,
    /// In the light. It reads well as text on a dark ground.
    pub light: Color,
}

impl Ramp {
    /// For panels and buttons at rest.
    pub const DARK: Self = Self::new(NIGHT, DUSK, SLATE);
    /// For things that are raised but not chosen.
    pub const GREY: Self = Self::new(DUSK, SLATE, STEEL);
    /// For keycaps and paper.
    pub const PALE: Self = Self::new(MIST, CLOUD, WHITE);
    /// For what the cursor is on, and for winners.
    pub const GOLD: Self = Self::new(ORANGE, GOLD, LEMON);

    /// The ramp of those shades.
    pub const fn new(dark: Color, mid: Color, light: Color) -> Self {
        Self { dark, mid, light }
    }

    /// The shades of a player's colour.
    pub const fn of(hue: Hue) -> Self {
        match hue {
            Hue::Blue => Self::new(NAVY, BLUE, SKY),
            Hue::Red => Self::new(MAROON, RED, CORAL),
            Hue::Green => Self::new(FOREST, GREEN, LIME),
            Hue::Gold => Self::new(WOOD, GOLD, LEMON),
            Hue::Violet => Self::new(PLUM, VIOLET, BLUSH),
            Hue::Orange => Self::new(BARK, ORANGE, CREAM),
            Hue::Pink => Self::new(MAROON, PINK, BLUSH),
            Hue::Teal => Self::new(PINE, TEAL, ICE),
        }
    }

    /// Shades mixed from any colour.
    pub const fn around(mid: Color) -> Self {
        Self::new(mid.mix(INK, 110), mid, mid.mix(WHITE, 90))
    }

    /// The colour for text that stands on [`mid`](Self::mid).
    pub const fn ink(self) -> Color {
        let [red, green, blue] = self.mid.channels();
        if 3 * red as u32 + 6 * green as u32 + blue as u32 > 1500 { INK } else { WHITE }
    }
}
