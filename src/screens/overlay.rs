//! The console's own layer over every screen: the hint bar and notices.

use super::notice::Tone;
use crate::cartridge::{CouchSeat, Frame, Glyph, Hue, Player, Rect};
use crate::language::Message;
use crate::ui::palette::{CLOUD, DUSK, INK};
use crate::ui::{self, Ramp, Text};

pub const HINT_BAR: Rect =
    Rect::new(0, Frame::STAGE.h, Frame::WIDTH, Frame::HEIGHT - Frame::STAGE.h);
const MARGIN: i32 = 4;
/// The room between two hints.
const LEAST_GAP: i32 = 5;
const MOST_GAP: i32 = 12;

/// A hint as it is shown.
type Shown = (Glyph, Message);

/// Draws `hints` from the left, as many as fit, and `last` at the right.
pub fn hint_bar(frame: &mut Frame, hints: &[Shown], last: &[Shown]) {
    let text = Text::new(CLOUD);
    let width = |(glyph, verb): &Shown| ui::glyph_width(glyph) + 3 + text.width(&verb.words());
    let draw = |frame: &mut Frame, x: i32, (glyph, verb): &Shown| {
        let taken = ui::glyph(frame, (x, HINT_BAR.y + 1), glyph);
        text.draw(frame, (x + taken + 3, HINT_BAR.y + 3), &verb.words());
    };
    frame.fill(HINT_BAR, INK);
    frame.fill(Rect { h: 1, ..HINT_BAR }, DUSK);
    let mut right = Frame::WIDTH - MARGIN;
    let needed = hints.iter().map(width).sum::<i32>();
    for hint in last {
        // Where the game needs the room, the menu button stands without its word.
        let crowded = MARGIN + needed + LEAST_GAP * hints.len() as i32 + width(hint) > right;
        let hint = (hint.0.clone(), if crowded { Message::default() } else { hint.1.clone() });
        right -= width(&hint) - if crowded { 3 } else { 0 };
        draw(frame, right, &hint);
    }
    let gap = ((right - MARGIN - needed) / hints.len().max(1) as i32).clamp(LEAST_GAP, MOST_GAP);
    let mut x = MARGIN;
    for hint in hints {
        if x + width(hint) < right - 2 {
            draw(frame, x, hint);
            x += width(hint) + gap;
        } else {
            text.note_dropped(frame, HINT_BAR.center(), &hint.1.words());
        }
    }
}

/// A notice at the top of the screen, or `low` on it, where it covers no page's title.
pub fn notice(frame: &mut Frame, message: &str, tone: Tone, low: bool) {
    let ramp = Ramp::of(if tone == Tone::News { Hue::Blue } else { Hue::Red });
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
pub fn joined(frame: &mut Frame, seat: CouchSeat, player: &Player) {
    let area = Rect::new(1 + seat.index() as i32 * 80, HINT_BAR.y - 20, 79, 19);
    ui::plate(frame, area, Ramp::DARK);
    ui::icon("pad").draw(frame, area.corner() + (3, 5));
    ui::name_tag(frame, area.corner() + (17, 4), player);
}
