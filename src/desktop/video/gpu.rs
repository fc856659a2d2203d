//! Scales pictures on the graphics card, to the same look as the scaler's.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};

use super::layout::{Layout, Placement};
use super::sdl::{SdlResult, sdl_rect};
use super::shading::Shading;
use crate::cartridge::Rect;
use crate::console::Picture;

/// Textures borrow their creator, which is why the one creator is kept for good.
type Creator = &'static TextureCreator<WindowContext>;

const FORMAT: PixelFormatEnum = PixelFormatEnum::ARGB8888;

/// An image on its way to the window: first enlarged by a whole number with hard edges, and then
/// smoothly by the little that remains, which keeps pixels sharp and even.
struct Layer {
    placement: Placement,
    image: Texture<'static>,
    enlarged: Texture<'static>,
}

impl Layer {
    fn new(creator: Creator, placement: Placement, blend: BlendMode) -> SdlResult<Self> {
        let Placement { from, to } = placement;
        let multiple = |from: i32, to: i32| (to as u32).next_multiple_of(from as u32);
        let mut image = creator.create_texture_streaming(FORMAT, from.w as u32, from.h as u32)?;
        let mut enlarged = creator.create_texture_target(
            FORMAT,
            multiple(from.w, to.w),
            multiple(from.h, to.h),
        )?;
        image.set_scale_mode(ScaleMode::Nearest);
        enlarged.set_scale_mode(ScaleMode::Linear);
        enlarged.set_blend_mode(blend);
        Ok(Self { placement, image, enlarged })
    }

    fn draw(&mut self, canvas: &mut WindowCanvas, pixels: impl Iterator<Item = u32>) -> SdlResult {
        let bytes: Vec<[u8; 4]> = pixels.map(u32::to_ne_bytes).collect();
        self.image.update(None, bytes.as_flattened(), self.placement.from.w as usize * 4)?;
        let mut copied = Ok(());
        canvas.with_texture_canvas(&mut self.enlarged, |target| {
            copied = target.copy(&self.image, None, None);
        })?;
        copied?;
        Ok(canvas.copy(&self.enlarged, None, sdl_rect(self.placement.to))?)
    }
}

/// The textures for one layout.
struct Textures {
    layout: Layout,
    bezel: Option<(Texture<'static>, Rect)>,
    picture: Layer,
    /// One column with the brightness of each row, and one row with that of each column.
    shading: Vec<Texture<'static>>,
    overlay: Layer,
}

impl Textures {
    fn new(creator: Creator, layout: Layout) -> SdlResult<Self> {
        let mut bezel = None;
        if let Some((art, Placement { from, to })) = layout.draw_bezel() {
            bezel = Some((fixed_texture(creator, from.w as usize, art.pixels())?, to));
        }
        let Shading { rows, columns } = Shading::of(&layout);
        let mut shading = Vec::new();
        for (width, levels) in [(1, rows), (columns.len(), columns)] {
            if !levels.is_empty() {
                let grey = |level: u8| u32::from_be_bytes([u8::MAX, level, level, level]);
                let greys: Vec<u32> = levels.into_iter().map(grey).collect();
                let mut texture = fixed_texture(creator, width, &greys)?;
                texture.set_blend_mode(BlendMode::Mod);
                shading.push(texture);
            }
        }
        Ok(Self {
            layout,
            bezel,
            picture: Layer::new(creator, layout.picture, BlendMode::None)?,
            shading,
            overlay: Layer::new(creator, layout.overlay, BlendMode::Blend)?,
        })
    }
}

fn fixed_texture(creator: Creator, width: usize, pixels: &[u32]) -> SdlResult<Texture<'static>> {
    let height = pixels.len() / width;
    let mut texture = creator.create_texture_static(FORMAT, width as u32, height as u32)?;
    let bytes: Vec<u8> = pixels.iter().flat_map(|pixel| pixel.to_ne_bytes()).collect();
    texture.update(None, &bytes, width * 4)?;
    texture.set_scale_mode(ScaleMode::Nearest);
    Ok(texture)
}

/// A window that is drawn through SDL's renderer, with vsync.
pub struct Gpu {
    textures: Option<Textures>,
    creator: Creator,
    canvas: WindowCanvas,
}

impl Gpu {
    /// Takes a window over.
    pub fn new(window: Window) -> SdlResult<Self> {
        let canvas = window.into_canvas().present_vsync().target_texture().build()?;
        Ok(Self { textures: None, creator: Box::leak(Box::new(canvas.texture_creator())), canvas })
    }

    pub fn window(&self) -> &Window {
        self.canvas.window()
    }

    pub fn window_mut(&mut self) -> &mut Window {
        self.canvas.window_mut()
    }

    /// The size of the window in pixels.
    pub fn output_size(&self) -> Result<(u32, u32), String> {
        self.canvas.output_size()
    }

    /// Shows what was drawn, which may wait for the display.
    pub fn present(&mut self) {
        self.canvas.present();
    }

    /// Drops the textures, as is due when the driver has lost them.
    pub fn forget(&mut self) {
        self.textures = None;
    }

    /// Draws the whole window, ready to be presented.
    pub fn draw(&mut self, layout: Layout, picture: &Picture) -> SdlResult {
        let textures = match self.textures.take().filter(|textures| textures.layout == layout) {
            Some(textures) => self.textures.insert(textures),
            None => self.textures.insert(Textures::new(self.creator, layout)?),
        };
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        if let Some((bezel, place)) = &textures.bezel {
            self.canvas.copy(bezel, None, sdl_rect(*place))?;
        }
        textures.picture.draw(&mut self.canvas, picture.image.pixels().iter().copied())?;
        for shading in &textures.shading {
            self.canvas.copy(shading, None, sdl_rect(layout.picture.to))?;
        }
        if let Some(overlay) = &picture.overlay {
            let pixels = overlay.pixels().iter().copied().map(straight);
            textures.overlay.draw(&mut self.canvas, pixels)?;
        }
        if let Some(veil) = picture.veil() {
            let [alpha, red, green, blue] = straight(veil).to_be_bytes();
            self.canvas.set_draw_color(Color::RGBA(red, green, blue, alpha));
            self.canvas.set_blend_mode(BlendMode::Blend);
            for border in borders(layout.window, layout.overlay.to) {
                self.canvas.fill_rect(sdl_rect(border))?;
            }
        }
        Ok(())
    }
}

/// What `window` has around `inner`.
fn borders(window: Rect, inner: Rect) -> impl Iterator<Item = Rect> {
    let borders = [
        Rect { h: inner.y, ..window },
        Rect { y: inner.bottom(), h: window.h - inner.bottom(), ..window },
        Rect { x: 0, w: inner.x, ..inner },
        Rect { x: inner.right(), w: window.w - inner.right(), ..inner },
    ];
    borders.into_iter().filter(|border| !border.is_empty())
}

/// A premultiplied pixel as SDL blends it: with its colour at full strength.
fn straight(pixel: u32) -> u32 {
    let [alpha, red, green, blue] = pixel.to_be_bytes();
    if alpha == 0 || alpha == u8::MAX {
        return pixel;
    }
    let full = |part: u8| (u32::from(part) * 255 / u32::from(alpha)).min(255) as u8;
    u32::from_be_bytes([alpha, full(red), full(green), full(blue)])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_half_clear_pixel_gets_its_full_colour_back() {
        assert_eq!(super::straight(0x8080_4000), 0x80FF_7F00);
    }
}
