//! Takes pictures of a ROM that has no art while it is played, and keeps the best for its label.

use std::collections::BTreeSet;

use image::RgbImage;

use super::inserted::Inserted;
use crate::cartridge::picture::encode_png;
use crate::cartridge::{Frame, Ticks};
use crate::catalog::{Catalog, Picture};
use crate::screens::Couch;
use crate::store::{Store, Thumbnail, picture_of_game};

/// How often one is taken, and for how long after the game was put in. Title screens come early.
const PERIOD: Ticks = Ticks::from_seconds(2);
const SITTING: Ticks = Ticks::from_seconds(30);

pub struct Photograph {
    key: String,
    picture: Thumbnail,
    detail: u32,
}

impl Photograph {
    pub fn is_due(game: &Inserted) -> bool {
        game.age() <= SITTING && game.age().0.is_multiple_of(PERIOD.0)
    }

    /// Nothing, unless the game has no art and this shows clearly more than its last picture.
    pub fn take(game: &Inserted, couch: Couch, store: &Store, catalog: &Catalog) -> Option<Self> {
        let key = &game.session().entry().key;
        catalog.item(key).filter(|item| item.is_rom() && catalog.own_art(item).is_none())?;
        let mut frame = Frame::new();
        game.draw(&mut frame, couch, store);
        let picture = Thumbnail::of(&frame);
        let detail = detail(&picture);
        let kept = store.library().game(key).map_or(0, |memory| memory.picture_detail);
        (detail > kept + kept / 4).then(|| Self { key: key.clone(), picture, detail })
    }

    pub fn keep(self, store: &mut Store, catalog: &Catalog) {
        let width = Thumbnail::SIZE.w as u32;
        let height = Thumbnail::SIZE.h as u32;
        let rgb: Vec<u8> = self.picture.0.iter().flat_map(|color| color.channels()).collect();
        store.keep_picture(&self.key, encode_png(width, height, &rgb), self.detail);
        if let (Some(saves), Some(image)) = (store.root(), RgbImage::from_raw(width, height, rgb)) {
            catalog.art_cache().put(&picture_of_game(saves, &self.key), Picture::of(&image.into()));
        }
    }
}

/// How much there is to see: 0 for an empty screen.
fn detail(picture: &Thumbnail) -> u32 {
    let edges = picture.0.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let shades = picture.0.iter().map(|color| color.channels().map(|channel| channel >> 5));
    let shades = shades.collect::<BTreeSet<_>>().len();
    (edges * shades.isqrt()) as u32
}
