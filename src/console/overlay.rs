//! The console's own layer over every screen: the hint bar and notices.

use super::game::Game;
use super::machine::Machine;
use super::notices::Tone;
use crate::cartridge::{Control, Frame, Glyph, Hint, Hue, Player, Rect, Seat};
use crate::ui::palette::{CLOUD, DUSK, INK};
use crate::ui::{self, Ramp, Text};

pub const HINT_BAR: Rect =
    Rect::new(0, Frame::STAGE.h, Frame::WIDTH, Frame::HEIGHT - Frame::STAGE.h);
const MARGIN: i32 = 4;
/// The least and the most room between two hints.
const GAPS: (i32, i32) = (5, 12);

/// A hint as it is shown.
pub type Shown = (Glyph, String);

/// The hints whose controls are bound. `seat_of` gives the seat that plays a hint's place.
pub fn resolve(
    machine: &Machine,
    hints: Vec<Hint>,
    seat_of: impl Fn(Seat) -> Option<Seat>,
) -> Vec<Shown> {
    let show = |hint: Hint| {
        let hands = machine.controls.hands(hint.seat.and_then(&seat_of));
        (machine.controls.glyph(hands, hint.control), hint.verb.into_owned())
    };
    hints.into_iter().map(show).filter(|(glyph, _)| *glyph != Glyph::Unbound).collect()
}

pub fn game_hints(machine: &Machine, game: &Game) -> Vec<Shown> {
    // A hint for a place with no device of its own shows the one that is passed around.
    let has_own = |seat: &Seat| !game.table.is_solo() && game.table.has_played(*seat);
    let hints = if game.waiting { Vec::new() } else { game.cartridge.hints() };
    resolve(machine, hints, |place| game.table.seat_of(place).filter(has_own))
}

pub fn menu_hint(machine: &Machine) -> Vec<Shown> {
    resolve(machine, vec![Hint::new(Control::Menu, "Menu")], Some)
}

/// Draws `hints` from the left, as many as fit, and `last` at the right.
pub fn hint_bar(frame: &mut Frame, hints: &[Shown], last: &[Shown]) {
    let text = Text::new(CLOUD);
    let width = |(glyph, verb): &Shown| ui::glyph_width(glyph) + 3 + text.width(verb);
    let draw = |frame: &mut Frame, x: i32, (glyph, verb): &Shown| {
        let taken = ui::glyph(frame, (x, HINT_BAR.y + 1), glyph);
        text.draw(frame, (x + taken + 3, HINT_BAR.y + 3), verb);
    };
    frame.fill(HINT_BAR, INK);
    frame.fill(Rect { h: 1, ..HINT_BAR }, DUSK);
    let mut right = Frame::WIDTH - MARGIN;
    let needed = hints.iter().map(width).sum::<i32>();
    for hint in last {
        // Where the game needs the room, the menu button stands without its word.
        let crowded = MARGIN + needed + GAPS.0 * hints.len() as i32 + width(hint) > right;
        let hint = (hint.0.clone(), if crowded { String::new() } else { hint.1.clone() });
        right -= width(&hint) - if crowded { 3 } else { 0 };
        draw(frame, right, &hint);
    }
    let gap = ((right - MARGIN - needed) / hints.len().max(1) as i32).clamp(GAPS.0, GAPS.1);
    let mut x = MARGIN;
    for hint in hints {
        if x + width(hint) < right - 2 {
            draw(frame, x, hint);
            x += width(hint) + gap;
        }
    }
}

/// A notice at the top of the screen, or `low` on it, where it covers no page's title.
pub fn notice(frame: &mut Frame, message: &str, tone: Tone, low: bool) {
    let ramp = Ramp::of(if tone == Tone::Trouble { Hue::Red } else { Hue::Blue });
    let text = Text::new(ramp.ink()).centered();
    let lines = text.wrap(message, Frame::WIDTH - 28);
    let width = lines.iter().map(|line| text.width(line)).max().unwrap_or(0) + 16;
    let area =
        Rect::new((Frame::WIDTH - width) / 2, 3, width, lines.len().min(5) as i32 * Text::LINE + 8);
    let area = Rect { y: if low { Frame::STAGE.h - area.h - 3 } else { area.y }, ..area };
    frame.blend(area.moved((2, 3)), INK, 110);
    ui::plate(frame, area, Ramp::new(INK, ramp.dark, ramp.mid));
    text.paragraph(frame, area.inset(5), message);
}

/// A few words in the middle of a game that stands still or runs backwards.
pub fn badge(frame: &mut Frame, words: &str) {
    let text = Text::new(INK);
    // Above the place where a pad that joins is shown.
    let area = Rect::around((Frame::WIDTH / 2, Frame::STAGE.h - 31), text.width(words) + 18, 17);
    ui::button(frame, area, words, true);
}

/// Says which seat a pad has just taken, at that seat's place along the bottom.
pub fn joined(frame: &mut Frame, seat: Seat, player: &Player) {
    let area = Rect::new(1 + seat.index() as i32 * 80, HINT_BAR.y - 20, 79, 19);
    ui::plate(frame, area, Ramp::DARK);
    ui::icon("pad").draw(frame, area.corner() + (3, 5));
    ui::name_tag(frame, area.corner() + (17, 4), player);
}
