//! Where in a picture nothing is written, so that a notice can stand there.

use crate::cartridge::{Frame, Rect, Transcript};

/// Around the capitals of a string, for its accents and tails.
const CLEARANCE: i32 = 2;

pub struct FreeRoom {
    /// The part of the screen above the hint bar.
    stage: Rect,
    taken: Vec<Rect>,
}

impl FreeRoom {
    /// The room that the text of a picture leaves above row `bottom`.
    pub fn new(picture: &Transcript, bottom: i32) -> Self {
        let shown = picture.texts().iter().filter(|text| text.is_shown);
        let taken = shown.map(|text| text.area.inset(-CLEARANCE)).collect();
        Self { stage: Rect { h: bottom, ..Frame::AREA }, taken }
    }

    pub fn bottom(&self) -> i32 {
        self.stage.bottom()
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.taken.iter().all(|taken| taken.overlap(rect).is_empty())
    }

    /// `rect`, moved up or down no further than it takes to stand free on the stage.
    pub fn nearest(&self, rect: Rect) -> Option<Rect> {
        let places = (0..=self.stage.h - rect.h).map(|y| Rect { y, ..rect });
        places.filter(|&place| self.is_free(place)).min_by_key(|place| (place.y - rect.y).abs())
    }

    /// Leaves no room above the hint bar's row, for a picture whose text cannot be known.
    pub fn take_the_stage(&mut self) {
        self.taken.push(Frame::STAGE);
    }

    /// Takes the free place that is nearest to `rect`, or `rect` itself if there is none.
    pub fn take_near(&mut self, rect: Rect) -> Rect {
        let place = self.nearest(rect).unwrap_or(rect);
        self.taken.push(place);
        place
    }
}
