//! The frames that the console draws into.

use super::scene::Scene;
use crate::cartridge::{Frame, Rect, Viewport};

/// What a front end shows.
pub struct Picture<'a> {
    /// Its viewport is scaled to the screen.
    pub frame: &'a Frame,
    /// Over a ROM: the console's own layer, premultiplied, to be shown at 4:3.
    pub overlay: Option<&'a Frame>,
}

impl Picture<'_> {
    /// Both layers as one frame, with a smaller picture in its middle.
    pub fn flattened(&self) -> Frame {
        let area = self.frame.viewport().area;
        let mut flat = Frame::new();
        let cells: Vec<i32> = (0..area.w * area.h).collect();
        let corner = Rect::around(Frame::AREA.center(), area.w, area.h).corner();
        flat.stamp(corner, area.w as usize, &cells, |cell| {
            self.frame.get(area.corner() + (cell % area.w, cell / area.w))
        });
        if let Some(overlay) = self.overlay {
            flat.cover(overlay);
        }
        flat
    }
}

/// Kept, to save making the frames anew.
#[derive(Default)]
pub struct Canvas {
    base: Frame,
    overlay: Frame,
    has_overlay: bool,
}

impl Canvas {
    pub fn paint(&mut self, scene: &Scene) {
        self.base.set_viewport(Viewport::default());
        scene.draw_base(&mut self.base);
        if self.base.viewport() == Viewport::default() {
            scene.draw_layer(&mut self.base);
            self.has_overlay = false;
        } else {
            self.overlay.erase();
            self.has_overlay = scene.draw_layer(&mut self.overlay);
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture { frame: &self.base, overlay: self.has_overlay.then_some(&self.overlay) }
    }
}
