//! Chinese, Japanese and Korean, from bitmap fonts that `u8g2-fonts` packs into the program. A
//! character is unpacked when it is first drawn, and until then the fonts are not even paged in.

use std::collections::BTreeSet;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::bitmap::{BASELINE, Bitmap, ROWS};

/// Each font, and the row of its baseline. The last is coarse, but has rarer Chinese characters.
/// All are under the SIL Open Font License, which not every font in that crate is.
const FONTS: [(FontRenderer, i32); 3] = [
    (FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>(), BASELINE - 1),
    (FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>(), BASELINE),
    (FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_7x7_t_all>(), BASELINE - 1),
];
/// No character of theirs is wider.
const WIDEST: i32 = 12;

pub fn find(character: char) -> Option<Bitmap> {
    if character.is_control() {
        return None;
    }
    FONTS.iter().find_map(|(font, baseline)| {
        let mut ink = Ink::default();
        let at = Point::new(0, *baseline);
        let color = FontColor::Transparent(BinaryColor::On);
        font.render(character, at, VerticalPosition::Baseline, color, &mut ink).ok()?;
        Some(Bitmap::traced(WIDEST, |x, y| ink.0.contains(&(x, y))).trimmed())
    })
}

/// The pixels that were drawn.
#[derive(Default)]
struct Ink(BTreeSet<(i32, i32)>);

impl OriginDimensions for Ink {
    fn size(&self) -> Size {
        Size::new(WIDEST as u32, ROWS as u32)
    }
}

impl DrawTarget for Ink {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        self.0.extend(pixels.into_iter().map(|Pixel(at, _)| (at.x, at.y)));
        Ok(())
    }
}
