//! The frames that the console draws into, and the look that it gives a system's games.

use std::sync::Arc;

use super::picture::Picture;
use super::plan::Pace;
use super::scene::Scene;
use crate::cartridge::stretch::mix;
use crate::cartridge::{Color, Frame, Image, Viewport};
use crate::config::Palette;
use crate::screens::Bezel;

/// By how much the parts of a grey may differ, as they do with five and six bits to each.
const GREY_TOLERANCE: u8 = 16;

/// Kept, to save making the frames anew.
#[derive(Default)]
pub struct Canvas {
    base: Frame,
    overlay: Frame,
}

impl Canvas {
    pub fn paint(&mut self, scene: &Scene) -> Picture {
        self.paint_base(scene);
        let mut overlay = None;
        if self.base.viewport() == Viewport::default() && scene.system().is_none() {
            scene.draw_layer(&mut self.base);
        } else {
            self.overlay.erase();
            overlay = scene.draw_layer(&mut self.overlay).then(|| self.overlay.part(Frame::AREA));
        }
        Picture { overlay, ..self.with_look(scene) }
    }

    /// The game alone, for the screenshot button.
    pub fn photograph(scene: &Scene) -> Image {
        let mut canvas = Self::default();
        canvas.paint_base(scene);
        Picture { bezel: None, ..canvas.with_look(scene) }.flattened()
    }

    fn paint_base(&mut self, scene: &Scene) {
        self.base.set_viewport(Viewport::default());
        scene.draw_base(&mut self.base);
    }

    fn with_look(&self, scene: &Scene) -> Picture {
        let config = scene.view.couch.config;
        let system = scene.system();
        let mut picture = Picture::of(&self.base);
        picture.filter = config.filter(system.as_ref());
        let Some(system) = system else { return picture };
        let look = config.look(&system);
        if look.palette != Palette::Grey && is_grey(&picture.image) {
            recolour(Arc::make_mut(&mut picture.image), look.palette);
        }
        // With nobody watching, a ROM is shown as it is, unless the config asks for more.
        let is_wanted = scene.pace == Pace::RealTime || look.bezel.is_some();
        picture.bezel = (is_wanted && look.has_bezel(&system)).then(|| Bezel::of(&system));
        picture
    }
}

fn is_grey(image: &Image) -> bool {
    image.pixels().iter().all(|&pixel| {
        let [red, green, blue] = Color::hex(pixel).channels();
        red.abs_diff(green).max(green.abs_diff(blue)) <= GREY_TOLERANCE
    })
}

/// Cores differ a little in their four greys, and some blend frames, so every grey gets a colour.
fn recolour(image: &mut Image, palette: Palette) {
    const STEP: usize = 85;
    let shades = palette.shades().map(|shade| shade | 0xFF00_0000);
    let colors: [u32; 256] = std::array::from_fn(|grey| {
        let nearest = (grey + STEP / 2) / STEP;
        if grey.abs_diff(nearest * STEP) <= GREY_TOLERANCE.into() {
            return shades[nearest];
        }
        mix(shades[grey / STEP], shades[grey / STEP + 1], (grey % STEP * 256 / STEP) as u32)
    });
    for pixel in image.pixels_mut() {
        let [_, green, _] = Color::hex(*pixel).channels();
        *pixel = colors[usize::from(green)];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_greys_of_any_core_become_the_four_shades_and_a_blend_lies_between_two() {
        let greys = [0x000000, 0x525552, 0xADAAAD, 0xF8F8F8, 0x808080];
        let mut image = Image::new(5, greys.into());
        assert!(is_grey(&image) && !is_grey(&Image::new(2, vec![0, 0x808040])));
        recolour(&mut image, Palette::Green);
        let colors: Vec<u32> = image.pixels().iter().map(|pixel| pixel & 0xFF_FFFF).collect();
        assert_eq!(colors, [0x17351A, 0x3D6629, 0x7A9C2C, 0xB2C947, 0x5B812A]);
    }
}
