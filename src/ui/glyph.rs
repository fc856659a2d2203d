//! Pictures of keys and pad buttons, 11 pixels high.

use super::palette::{INK, MIST, Ramp, STEEL, WHITE};
use super::shapes;
use super::sprite::{Sheet, Sprite};
use super::text::Text;
use crate::cartridge::{Brand, Direction, Frame, Glyph, Point, Rect};
use crate::language::key_name;

static BUTTONS: Sheet = Sheet::new(include_str!("../../assets/ui/buttons.sprites"));

const HEIGHT: i32 = 11;
const PLAIN: Text = Text::new(INK);
/// From one button of a chord to the next, with a small plus between them.
const CHORD_GAP: i32 = 5;

/// How wide [`glyph`] draws it.
pub fn glyph_width(glyph: &Glyph) -> i32 {
    width(glyph, PLAIN)
}

/// Draws a control as it looks on its device, with its top left corner at `at`. Returns its width.
pub fn glyph(frame: &mut Frame, at: impl Into<Point>, glyph: &Glyph) -> i32 {
    draw(frame, at.into(), glyph, PLAIN)
}

/// Draws a control in the middle of `rect`, in narrow letters if it is too wide in others.
pub(crate) fn glyph_in(frame: &mut Frame, rect: Rect, glyph: &Glyph) {
    let letters = if width(glyph, PLAIN) <= rect.w { PLAIN } else { PLAIN.narrow() };
    let corner = rect.corner() + ((rect.w - width(glyph, letters)) / 2, (rect.h - HEIGHT) / 2);
    draw(frame, corner, glyph, letters);
}

fn width(glyph: &Glyph, letters: Text) -> i32 {
    match glyph {
        Glyph::Keys(names) => {
            names.iter().map(|name| cap_width(name, letters) + 1).sum::<i32>() - 1
        }
        Glyph::Named(name) => cap_width(name, letters) + 2,
        Glyph::Face(side) => face(None, *side).bounds().w,
        Glyph::Branded(brand, side) => face(Some(*brand), *side).bounds().w,
        Glyph::Chord(names) => {
            let buttons = names.iter().map(|name| cap_width(name, letters) + 2 + CHORD_GAP);
            buttons.sum::<i32>() - CHORD_GAP
        }
        Glyph::Dpad { .. } => HEIGHT,
        Glyph::Unbound => 0,
    }
}

fn draw(frame: &mut Frame, at: Point, glyph: &Glyph, letters: Text) -> i32 {
    frame.shifted(at, |frame| match glyph {
        Glyph::Keys(names) => {
            let mut x = 0;
            for name in names {
                let rect = Rect::new(x, 0, cap_width(name, letters), HEIGHT);
                cap(frame, rect, 1, Ramp::PALE, name, letters);
                x = rect.right() + 1;
            }
        }
        Glyph::Named(name) => buttons(frame, std::slice::from_ref(name), letters),
        Glyph::Chord(names) => buttons(frame, names, letters),
        Glyph::Face(side) => face(None, *side).draw(frame, (0, 0)),
        Glyph::Branded(brand, side) => face(Some(*brand), *side).draw(frame, (0, 0)),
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
    width(glyph, letters)
}

fn face(brand: Option<Brand>, side: Direction) -> &'static Sprite {
    let brand = match brand {
        Some(Brand::Xbox) => "xbox",
        Some(Brand::PlayStation) => "playstation",
        Some(Brand::Nintendo) => "nintendo",
        None => "any",
    };
    let side = match side {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    };
    BUTTONS.get(&format!("{brand}-{side}"))
}

/// Pad buttons that are pressed together.
fn buttons(frame: &mut Frame, names: &[String], letters: Text) {
    let mut x = 0;
    for name in names {
        if x > 0 {
            frame.fill(Rect::new(x - 4, 5, 3, 1), MIST);
            frame.fill(Rect::new(x - 3, 4, 1, 3), MIST);
        }
        let rect = Rect::new(x, 0, cap_width(name, letters) + 2, HEIGHT);
        cap(frame, rect, 2, Ramp::GREY, name, letters);
        x = rect.right() + CHORD_GAP;
    }
}

fn cap_width(name: &str, letters: Text) -> i32 {
    (letters.width(&key_name(name).words()) + 4).max(9)
}

fn cap(frame: &mut Frame, rect: Rect, cut: i32, ramp: Ramp, name: &str, letters: Text) {
    let top = Rect { h: rect.h - 1, ..rect };
    shapes::rounded(frame, rect, cut, ramp.dark);
    shapes::rounded(frame, top, cut, ramp.mid);
    letters.colored(ramp.ink()).draw_in(frame, top, &key_name(name).words());
}
