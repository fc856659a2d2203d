//! Pictures of keys and pad buttons, 11 pixels high.

use super::palette::{GOLD, INK, MIST, Ramp, SLATE, STEEL, WHITE};
use super::shapes;
use super::text::Text;
use crate::cartridge::{Direction, Frame, Glyph, Point, Rect};

const HEIGHT: i32 = 11;

/// How wide [`glyph`] draws it.
pub fn glyph_width(glyph: &Glyph) -> i32 {
    match glyph {
        Glyph::Keys(names) => names.iter().map(|name| cap_width(name) + 1).sum::<i32>() - 1,
        Glyph::Named(name) => cap_width(name) + 2,
        Glyph::Face(_) | Glyph::Dpad { .. } => HEIGHT,
        Glyph::Unbound => 0,
    }
}

/// Draws a control as it looks on its device, with its top left corner at `at`. Returns its width.
pub fn glyph(frame: &mut Frame, at: impl Into<Point>, glyph: &Glyph) -> i32 {
    let width = glyph_width(glyph);
    frame.shifted(at, |frame| match glyph {
        Glyph::Keys(names) => {
            let mut x = 0;
            for name in names {
                cap(frame, Rect::new(x, 0, cap_width(name), HEIGHT), 1, Ramp::PALE, name);
                x += cap_width(name) + 1;
            }
        }
        Glyph::Named(name) => cap(frame, Rect::new(0, 0, width, HEIGHT), 2, Ramp::GREY, name),
        // Pads disagree on letters, so a face button is shown by where it is.
        Glyph::Face(side) => {
            for other in Direction::ALL.into_iter().filter(|other| other != side) {
                let center = Point::new(5, 5) + other.offset() * 4;
                frame.fill(Rect::around(center, 3, 3), SLATE);
                shapes::rounded(frame, Rect::around(center, 3, 3), 1, MIST);
            }
            let center = Point::new(5, 5) + side.offset() * 3;
            shapes::rounded(frame, Rect::around(center, 5, 5), 1, GOLD);
        }
        Glyph::Dpad { across, upright } => {
            let mut bars = [(*across, Rect::new(1, 4, 9, 3)), (*upright, Rect::new(4, 1, 3, 9))];
            bars.sort_by_key(|(lit, _)| *lit);
            for (lit, bar) in bars {
                frame.fill(bar, if lit { WHITE } else { STEEL.mix(INK, 70) });
            }
            frame.set((5, 5), STEEL);
        }
        Glyph::Unbound => {}
    });
    width
}

fn cap_width(name: &str) -> i32 {
    (Text::new(INK).at_most(60).width(name) + 4).max(9)
}

fn cap(frame: &mut Frame, rect: Rect, cut: i32, ramp: Ramp, name: &str) {
    shapes::rounded(frame, rect, cut, ramp.dark);
    shapes::rounded(frame, Rect { h: rect.h - 1, ..rect }, cut, ramp.mid);
    Text::new(ramp.ink()).at_most(60).draw_in(frame, Rect { h: rect.h - 1, ..rect }, name);
}
