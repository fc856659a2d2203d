//! What a front end shows.

use std::sync::Arc;

use crate::cartridge::stretch::stretched;
use crate::cartridge::{Frame, Image, Rect, over};
use crate::config::Filter;
use crate::screens::Bezel;

#[derive(Clone, PartialEq)]
pub struct Picture {
    /// Every pixel of the game or the shelf, at any size.
    pub image: Arc<Image>,
    /// Its width over its height on screen.
    pub aspect: f32,
    /// Over a ROM: the console's own layer of 320x240, premultiplied, to be shown at 4:3.
    pub overlay: Option<Image>,
    pub filter: Filter,
    pub bezel: Option<Bezel>,
}

impl Picture {
    /// `frame` as it is, with nothing over it or around it.
    pub fn of(frame: &Frame) -> Self {
        Self {
            image: frame.shown(),
            aspect: frame.viewport().aspect,
            overlay: None,
            filter: Filter::Plain,
            bezel: None,
        }
    }

    /// A screenshot: 320x240 with the image in its middle, or the image's own size if that does not
    /// fit. A filter needs several pixels to each of the image's, so there is none.
    pub fn flattened(&self) -> Image {
        let size = self.image.bounds();
        let mut flat = if size.overlap(Frame::AREA) == size {
            let place = Rect::around(Frame::AREA.center(), size.w, size.h);
            let mut ground = match self.bezel {
                Some(bezel) => bezel.draw(Frame::AREA, place),
                None => Image::black(Frame::WIDTH, Frame::HEIGHT),
            };
            ground.paste(place.corner(), &self.image);
            ground
        } else {
            Image::clone(&self.image)
        };
        if let Some(overlay) = &self.overlay {
            let overlay = stretched(overlay, flat.bounds());
            for (below, &top) in flat.pixels_mut().iter_mut().zip(overlay.pixels()) {
                *below = over(top, *below);
            }
        }
        flat
    }

    /// What a menu dims the game with, premultiplied. It goes over all of a bezel too, which
    /// reaches beyond the overlay.
    pub fn veil(&self) -> Option<u32> {
        let corner = self.bezel.and(self.overlay.as_ref())?.pixels()[0];
        (1..0xFF).contains(&(corner >> 24)).then_some(corner)
    }
}
