//! The walls and the floor of the trophy room, and the things that its pages share.

use crate::cartridge::{Frame, Hue, Point, Rect};
use crate::screens::room::{FAMILY, WOODEN};
use crate::store::PastCup;
use crate::ui::palette::{BARK, CREAM, FOREST, GOLD, INK, MAROON, ORANGE, PINE, RED, UMBER};
use crate::ui::{self, Ramp, Sprite, Text, shapes};

const WAINSCOT: i32 = 150;
pub const FLOOR: i32 = 204;

pub fn draw(frame: &mut Frame) {
    frame.fill(Frame::STAGE, PINE);
    for stripe in 0..20 {
        frame.fill(Rect::new(stripe * 16 + 5, 0, 6, WAINSCOT), PINE.mix(FOREST, 50));
    }
    frame.fill(Rect::new(0, WAINSCOT, Frame::WIDTH, FLOOR - WAINSCOT), BARK);
    frame.fill(Rect::new(0, WAINSCOT, Frame::WIDTH, 2), WOODEN.light);
    frame.fill(Rect::new(0, WAINSCOT + 2, Frame::WIDTH, 2), WOODEN.mid);
    for panel in 0..8 {
        shapes::bevel(frame, Rect::new(panel * 40 + 5, WAINSCOT + 10, 30, 36), UMBER, WOODEN.mid);
    }
    let carpet = Rect::new(0, FLOOR, Frame::WIDTH, Frame::STAGE.h - FLOOR);
    shapes::gradient(frame, carpet, &[MAROON, RED]);
    frame.fill(Rect { h: 2, ..carpet }, UMBER);
    frame.fill(Rect::new(0, Frame::STAGE.h - 4, Frame::WIDTH, 1), ORANGE);
    for (flag, hue) in (0..27).zip(Hue::ALL.iter().cycle()) {
        let sag = [0, 2, 3, 4, 4, 4, 3, 2, 0][flag as usize % 9];
        FAMILY.get("pennant").draw_tinted(frame, (flag * 12 - 1, sag - 1), Ramp::of(*hue));
    }
}

/// A wooden case that is lined with dark cloth. Gives its inside.
pub fn case(frame: &mut Frame, rect: Rect, is_chosen: bool) -> Rect {
    frame.blend(rect.moved((2, 3)), INK, 100);
    ui::plate(frame, rect, if is_chosen { Ramp::GOLD } else { WOODEN });
    let inside = Rect { h: rect.h - 9, ..rect.inset(4) };
    frame.fill(inside, UMBER);
    shapes::bevel(frame, inside, INK, BARK);
    inside
}

/// A brass plate with a few words on it.
pub fn plaque(frame: &mut Frame, center: Point, most: i32, words: &str) {
    let text = Text::new(UMBER).fitted(most - 8, words);
    let plate = Rect::around(center, text.width(words) + 8, 14);
    ui::plate(frame, plate, Ramp::new(ORANGE, GOLD, CREAM));
    text.draw_in(frame, Rect { h: plate.h - 1, ..plate }, words);
}

/// A cup with its winner's ribbon, standing at `foot`; or the shadow of one to come.
pub fn cup(frame: &mut Frame, sprite: &Sprite, foot: Point, cup: Option<&PastCup>) {
    let at = foot - (sprite.bounds().w / 2, sprite.bounds().h);
    match cup.and_then(|cup| cup.entrants.first()) {
        Some(winner) => sprite.draw_tinted(frame, at, Ramp::of(winner.hue)),
        None => sprite.draw_silhouette(frame, at, UMBER.mix(INK, 130)),
    }
}
