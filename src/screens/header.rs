//! The dark bar over the shelf and the wall, which says how far along the cursor is.

use super::view::View;
use crate::cartridge::{Button, Frame, Hint, Rect};
use crate::catalog::SHORT_SHELF;
use crate::language::{Message, tr};
use crate::ui::palette::{GOLD, INK, MIST};
use crate::ui::{self, Align, Text};

pub const HEIGHT: i32 = 17;
/// Where the buttons for the next letter end, before the clock.
const LETTERS_END: i32 = 280;

pub fn draw_bar(frame: &mut Frame) {
    frame.blend(Rect::new(0, 0, Frame::WIDTH, HEIGHT), INK, 190);
}

/// The cursor's place among `count`, and the clock. On a long shelf, also its `initial` between the
/// buttons that change that.
pub fn draw_position(
    frame: &mut Frame,
    view: &View,
    index: usize,
    count: usize,
    initial: Option<char>,
) {
    let plain = Text::new(MIST);
    if index < count {
        let words = tr!("shelf-position", number = index + 1, count);
        plain.centered().fitted(90, &words).draw(frame, (Frame::WIDTH / 2, 5), &words);
    }
    plain.aligned(Align::Right).draw(frame, (Frame::WIDTH - 6, 5), &view.couch.time.to_string());
    let hints = [Button::L, Button::R].map(|button| Hint::new(button, Message::default()));
    let shown = view.couch.show_hints(hints.into());
    if let ([(left, _), (right, _)], true) = (&shown[..], count > SHORT_SHELF) {
        let letter =
            initial.map_or_else(|| tr!("console-hint-initial"), |it| it.to_string().into());
        let width = Text::new(GOLD).width(&letter).max(7) + 8;
        let end = LETTERS_END - ui::glyph_width(right);
        let start = end - width - ui::glyph_width(left);
        // The names of some keys are too long for the room.
        if start > Frame::WIDTH / 2 + 45 {
            ui::glyph(frame, (start, 3), left);
            Text::new(GOLD).centered().draw(frame, (end - width / 2, 5), &letter);
            ui::glyph(frame, (end, 3), right);
        }
    }
}
