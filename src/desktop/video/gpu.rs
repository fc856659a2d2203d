//! Scales frames on the graphics card, to the same look as the scaler's.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};

use super::layout::{Layout, Placement};
use super::scene::Scene;
use super::sdl::{SdlResult, sdl_rect};
use crate::cartridge::Frame;

/// Textures borrow their creator, which is why the one creator is kept for good.
type Creator = &'static TextureCreator<WindowContext>;

const FORMAT: PixelFormatEnum = PixelFormatEnum::ARGB8888;

/// A frame on its way to the window: first enlarged by a whole number with hard edges, and then
/// smoothly by the little that remains, which keeps pixels sharp and even.
struct Layer {
    placement: Placement,
    frame: Texture<'static>,
    enlarged: Texture<'static>,
}

impl Layer {
    fn new(creator: Creator, placement: Placement, blend: BlendMode) -> SdlResult<Self> {
        let Placement { from, to } = placement;
        let multiple = |from: i32, to: i32| (to as u32).next_multiple_of(from as u32);
        let mut frame =
            creator.create_texture_streaming(FORMAT, Frame::WIDTH as u32, Frame::HEIGHT as u32)?;
        let mut enlarged = creator.create_texture_target(
            FORMAT,
            multiple(from.w, to.w),
            multiple(from.h, to.h),
        )?;
        frame.set_scale_mode(ScaleMode::Nearest);
        enlarged.set_scale_mode(ScaleMode::Linear);
        enlarged.set_blend_mode(blend);
        Ok(Self { placement, frame, enlarged })
    }

    fn draw(&mut self, canvas: &mut WindowCanvas, pixels: impl Iterator<Item = u32>) -> SdlResult {
        let bytes: Vec<[u8; 4]> = pixels.map(u32::to_ne_bytes).collect();
        self.frame.update(None, bytes.as_flattened(), Frame::WIDTH as usize * 4)?;
        let mut copied = Ok(());
        canvas.with_texture_canvas(&mut self.enlarged, |target| {
            copied = target.copy(&self.frame, sdl_rect(self.placement.from), None);
        })?;
        copied?;
        Ok(canvas.copy(&self.enlarged, None, sdl_rect(self.placement.to))?)
    }
}

/// The textures for one layout.
struct Textures {
    layout: Layout,
    picture: Layer,
    overlay: Layer,
    /// One column that holds the brightness of each row.
    scanlines: Texture<'static>,
}

impl Textures {
    fn new(creator: Creator, layout: Layout) -> SdlResult<Self> {
        let h = layout.window.h;
        let grey = |y| (0xFF00_0000 | (u32::from(layout.brightness(y)) * 0x01_0101)).to_ne_bytes();
        let mut scanlines = creator.create_texture_static(FORMAT, 1, h as u32)?;
        scanlines.update(None, &(0..h).flat_map(grey).collect::<Vec<u8>>(), 4)?;
        scanlines.set_blend_mode(BlendMode::Mod);
        Ok(Self {
            layout,
            picture: Layer::new(creator, layout.picture, BlendMode::None)?,
            overlay: Layer::new(creator, layout.overlay, BlendMode::Blend)?,
            scanlines,
        })
    }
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
    pub fn draw(&mut self, layout: Layout, scene: &Scene) -> SdlResult {
        let textures = match self.textures.take().filter(|textures| textures.layout == layout) {
            Some(textures) => self.textures.insert(textures),
            None => self.textures.insert(Textures::new(self.creator, layout)?),
        };
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        textures.picture.draw(&mut self.canvas, scene.frame.pixels().iter().copied())?;
        if let Some(overlay) = &scene.overlay {
            textures
                .overlay
                .draw(&mut self.canvas, overlay.pixels().iter().copied().map(straight))?;
        }
        if layout.has_scanlines() {
            self.canvas.copy(&textures.scanlines, None, None)?;
        }
        Ok(())
    }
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
