//! The case of a game, in the shape of its system's.

use crate::cartridge::{Color, Frame, Label, Point, Rect, Shape};
use crate::ui::palette::{CREAM, GOLD, INK, MAROON, NAVY, UMBER, WHITE};
use crate::ui::{Ramp, Sheet, Text, shapes};

/// What every shape fits into. It stands on the bottom edge.
pub const BOUNDS: Rect = Rect::new(0, 0, 76, 84);
/// How far its shadow falls to the right, and how far down.
const SHADOW: Point = Point::new(3, 4);
const STRIP_HEIGHT: i32 = 12;

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/console/shells.sprites"));

/// A shape that is a sprite. Places count from that sprite's top left corner.
struct Layout {
    sprite: &'static str,
    /// The left edge of both the picture and the title's strip.
    left: i32,
    picture_top: i32,
    strip_top: i32,
    ink: Color,
    /// The part of it that casts a shadow on the wall.
    body: Rect,
}

impl Layout {
    fn of(shape: Shape) -> Option<Self> {
        let layout = |sprite, [left, picture_top, strip_top]: [i32; 3], ink, body| Self {
            sprite,
            left,
            picture_top,
            strip_top,
            ink,
            body,
        };
        Some(match shape {
            Shape::Cartridge => return None,
            Shape::MegaDrive => layout("mega_drive", [6, 9, 56], WHITE, Rect::new(0, 5, 76, 69)),
            Shape::MasterSystem => {
                layout("master_system", [6, 21, 4], WHITE, Rect::new(0, 0, 76, 70))
            }
            Shape::GameGear => layout("game_gear", [6, 14, 61], WHITE, Rect::new(2, 7, 72, 72)),
            Shape::Atari => layout("atari", [6, 17, 3], GOLD, Rect::new(1, 0, 74, 80)),
            Shape::JewelCase => layout("jewel_case", [9, 19, 67], WHITE, Rect::new(0, 14, 76, 70)),
            Shape::DsCard => layout("ds_card", [6, 20, 7], INK, Rect::new(1, 0, 74, 80)),
            Shape::WonderSwan => layout("wonderswan", [6, 6, 53], NAVY, Rect::new(0, 1, 76, 70)),
            Shape::Cabinet => layout("cabinet", [6, 18, 2], MAROON, Rect::new(2, 0, 72, 76)),
        })
    }
}

/// Draws a game within [`BOUNDS`] at `at`. `art` paints its picture into [`Label::ART`].
pub fn draw(
    frame: &mut Frame,
    at: Point,
    shape: Shape,
    color: Color,
    title: &str,
    art: impl FnOnce(&mut Frame),
) {
    let ramp = Ramp::around(color);
    let Some(layout) = Layout::of(shape) else {
        return frame.shifted(at, |frame| own_cartridge(frame, ramp, title, art));
    };
    let sprite = SPRITES.get(layout.sprite);
    frame.shifted(at + (0, BOUNDS.h - sprite.bounds().h), |frame| {
        cast_shadow(frame, layout.body);
        sprite.draw_tinted(frame, (0, 0), ramp);
        let picture = Label::ART.moved(Point::from((layout.left, layout.picture_top)));
        frame.within(picture, art);
        if shape == Shape::JewelCase {
            glint(frame, picture);
        }
        write_title(frame, Rect { y: layout.strip_top, ..picture }, layout.ink, title);
    });
}

fn own_cartridge(frame: &mut Frame, ramp: Ramp, title: &str, art: impl FnOnce(&mut Frame)) {
    cast_shadow(frame, BOUNDS);
    shapes::rounded(frame, BOUNDS, 3, INK);
    shapes::rounded(frame, BOUNDS.inset(1), 2, ramp.dark);
    shapes::rounded(frame, Rect::new(1, 1, 72, 80), 2, ramp.light);
    shapes::rounded(frame, Rect::new(2, 2, 71, 79), 2, ramp.mid);
    for ridge in 0..3 {
        frame.fill(Rect::new(8, 4 + ridge * 3, 60, 1), ramp.dark);
        frame.fill(Rect::new(8, 5 + ridge * 3, 60, 1), ramp.light);
    }
    let sticker = Rect::new(6, 15, Label::ART.w, Label::ART.h + STRIP_HEIGHT);
    shapes::bevel(frame, sticker.inset(-2), ramp.dark, ramp.light);
    frame.fill(sticker.inset(-1), INK);
    frame.within(Label::ART.moved(sticker.corner()), art);
    let strip = Rect { y: sticker.bottom() - STRIP_HEIGHT, h: STRIP_HEIGHT, ..sticker };
    frame.fill(strip, CREAM);
    write_title(frame, strip, UMBER, title);
    frame.fill(Rect::new(18, 79, 40, 4), INK);
    for pin in 0..13 {
        frame.fill(Rect::new(19 + pin * 3, 80, 2, 3), GOLD);
    }
}

fn cast_shadow(frame: &mut Frame, body: Rect) {
    frame.blend(Rect::new(body.right(), body.y + SHADOW.y, SHADOW.x, body.h - SHADOW.y), INK, 110);
}

/// Writes into the top of `strip`, low enough for the accent of a capital.
fn write_title(frame: &mut Frame, strip: Rect, ink: Color, title: &str) {
    let line = Rect { h: STRIP_HEIGHT + 1, ..strip };
    Text::new(ink).fitted(strip.w, title).draw_in(frame, line, title);
}

/// Two streaks of light on clear plastic, across the top left corner of `picture`.
fn glint(frame: &mut Frame, picture: Rect) {
    for (reach, width) in [(12, 4), (17, 1)] {
        for row in 0..reach + width {
            let streak = Rect::new(picture.x + reach - row, picture.y + row, width, 1);
            frame.blend(streak.overlap(picture), WHITE, 60);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::libretro::{CoreChoices, Cores};
    use crate::ui::palette::{BLUSH, PINE, SLATE};

    const SYSTEMS: [&str; 9] = [
        "nes",
        "megadrive",
        "mastersystem",
        "gamegear",
        "atari2600",
        "psx",
        "nds",
        "wswan",
        "arcade",
    ];
    const AT: Point = Point::new(20, 20);

    fn shapes() -> [Shape; SYSTEMS.len()] {
        let cores = Cores::find(None, CoreChoices::default());
        SYSTEMS.map(|system| cores.about(&system.into()).shape)
    }

    fn drawn(shape: Shape, title: &str, picture: Color) -> Frame {
        let mut frame = Frame::new();
        frame.clear(BLUSH.mix(PINE, 9));
        draw(&mut frame, AT, shape, SLATE, title, |frame| frame.fill(Frame::STAGE, picture));
        frame
    }

    /// The points at which two frames differ.
    fn changes(one: &Frame, other: &Frame) -> Vec<(i32, i32)> {
        let points = (0..150).flat_map(|y| (0..150).map(move |x| (x, y)));
        points.filter(|&at| one.get(at) != other.get(at)).collect()
    }

    #[test]
    fn each_system_has_an_outline_of_its_own_that_stands_within_the_bounds() {
        let mut wall = Frame::new();
        wall.clear(BLUSH.mix(PINE, 9));
        let room = Rect { w: BOUNDS.w + SHADOW.x, ..BOUNDS }.moved(AT);
        let outlines =
            BTreeSet::from(shapes().map(|shape| changes(&wall, &drawn(shape, "A", INK))));
        assert_eq!(outlines.len(), SYSTEMS.len());
        for outline in outlines {
            assert!(outline.iter().all(|&at| room.contains(at.into())));
            assert_eq!(outline.last().unwrap().1, room.bottom() - 1);
        }
    }

    #[test]
    fn each_shape_shows_the_whole_picture_and_its_title_beside_it() {
        for shape in shapes() {
            let picture = changes(&drawn(shape, "", INK), &drawn(shape, "", WHITE));
            assert_eq!(picture.len() as i32, Label::ART.w * Label::ART.h, "{shape:?}");
            let title = changes(&drawn(shape, "", INK), &drawn(shape, "Quest of Glory", INK));
            assert!(title.len() > 100 && title.iter().all(|at| !picture.contains(at)), "{shape:?}");
        }
    }
}
