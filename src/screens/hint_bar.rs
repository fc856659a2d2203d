//! The hint bar. However long its hints are, each is shown, and shown whole.

use std::sync::Arc;

use crate::cartridge::{Frame, Glyph, Rect};
use crate::language::Message;
use crate::ui::palette::{CLOUD, DUSK, INK};
use crate::ui::{self, Text};

pub const HINT_BAR: Rect =
    Rect::new(0, Frame::STAGE.h, Frame::WIDTH, Frame::HEIGHT - Frame::STAGE.h);
const MARGIN: i32 = 4;
const ROOM: i32 = HINT_BAR.w - 2 * MARGIN;
/// From a picture to its words.
const INDENT: i32 = 3;
/// The room between two hints.
const LEAST_GAP: i32 = 5;
const MOST_GAP: i32 = 12;
const PLAIN: Text = Text::new(CLOUD);

/// A hint in words.
type Shown = (Glyph, Arc<str>);

/// Hints from the left, and the menu button at the right.
pub struct HintBar {
    hints: Vec<Shown>,
    menu: Option<Shown>,
}

/// One way to set out the bar.
struct Layout<'a> {
    text: Text,
    menu: Option<(&'a Glyph, &'a str)>,
    /// From the top down. The menu button stands in the last.
    rows: Vec<&'a [Shown]>,
}

impl HintBar {
    pub fn new(hints: &[(Glyph, Message)], menu: Option<&(Glyph, Message)>) -> Self {
        let worded = |(glyph, verb): &(Glyph, Message)| (glyph.clone(), verb.words());
        Self { hints: hints.iter().map(worded).collect(), menu: menu.map(worded) }
    }

    /// What it takes up. That is [`HINT_BAR`], unless its hints need further rows.
    pub fn area(&self) -> Rect {
        let h = HINT_BAR.h * self.layout().rows.len() as i32;
        Rect { y: HINT_BAR.bottom() - h, h, ..HINT_BAR }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let area = self.area();
        let layout = self.layout();
        frame.fill(area, INK);
        frame.fill(Rect { h: 1, ..area }, DUSK);
        let draw = |frame: &mut Frame, x: i32, y: i32, glyph: &Glyph, verb: &str| {
            let left = x + ui::glyph(frame, (x, y + 1), glyph) + INDENT;
            if !verb.is_empty() {
                layout.text.at_most(HINT_BAR.w - left).draw(frame, (left, y + 3), verb);
            }
        };
        for (y, hints) in (area.y..).step_by(HINT_BAR.h as usize).zip(&layout.rows) {
            let room = if y == HINT_BAR.y { layout.room_beside_menu() } else { ROOM };
            let spare = room - layout.row_width(hints);
            let gap = (LEAST_GAP + spare / hints.len().max(1) as i32).clamp(LEAST_GAP, MOST_GAP);
            let mut x = MARGIN;
            for (glyph, verb) in *hints {
                draw(frame, x, y, glyph, verb);
                x += layout.width(glyph, verb) + gap;
            }
        }
        if let Some((glyph, verb)) = layout.menu {
            draw(frame, MARGIN + ROOM - layout.width(glyph, verb), HINT_BAR.y, glyph, verb);
        }
    }

    /// To keep to one row, the menu button first goes without its word, and then the letters get
    /// narrow.
    fn layout(&self) -> Layout<'_> {
        let worded = self.menu.as_ref().map(|(glyph, verb)| (glyph, &**verb));
        let bare = worded.map(|(glyph, _)| (glyph, ""));
        let ways = [(PLAIN, worded), (PLAIN, bare), (PLAIN.narrow(), bare)];
        let mut layouts = ways.into_iter().map(|(text, menu)| Layout::new(&self.hints, text, menu));
        let one_row = layouts.find(|layout| layout.rows.len() == 1);
        one_row.unwrap_or_else(|| Layout::new(&self.hints, PLAIN, worded))
    }
}

impl<'a> Layout<'a> {
    /// Fills the rows from the bottom up.
    fn new(mut hints: &'a [Shown], text: Text, menu: Option<(&'a Glyph, &'a str)>) -> Self {
        let mut layout = Self { text, menu, rows: Vec::new() };
        let mut room = layout.room_beside_menu();
        while !hints.is_empty() || layout.rows.is_empty() {
            let start = (0..hints.len()).find(|&start| layout.row_width(&hints[start..]) <= room);
            // One that is wider than the screen still gets a row.
            let least = usize::from(room == ROOM).min(hints.len());
            let (above, row) = hints.split_at(start.unwrap_or(hints.len() - least));
            layout.rows.insert(0, row);
            hints = above;
            room = ROOM;
        }
        layout
    }

    fn room_beside_menu(&self) -> i32 {
        ROOM - self.menu.map_or(0, |(glyph, verb)| self.width(glyph, verb) + LEAST_GAP)
    }

    fn row_width(&self, hints: &[Shown]) -> i32 {
        let widths = hints.iter().map(|(glyph, verb)| self.width(glyph, verb) + LEAST_GAP);
        widths.sum::<i32>() - LEAST_GAP
    }

    fn width(&self, glyph: &Glyph, verb: &str) -> i32 {
        ui::glyph_width(glyph) + if verb.is_empty() { 0 } else { INDENT + self.text.width(verb) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Direction;

    #[test]
    fn each_hint_is_drawn_whole_however_many_there_are() {
        let verbs = ["Bewegen", "Kanone", "Mörser", "Nachladen", "Zug beenden", "Zurück"].repeat(2);
        let menu = (Glyph::Chord(vec!["SELECT".into(), "START".into()]), Message::from("Menü"));
        let mut rows = Vec::new();
        for count in 0..=verbs.len() {
            let hint = |verb: &&'static str| (Glyph::Face(Direction::Up), Message::from(*verb));
            let hints: Vec<_> = verbs[..count].iter().map(hint).collect();
            let bar = HintBar::new(&hints, Some(&menu));
            let drawn = Frame::transcribe(|frame| bar.draw(frame));
            assert_eq!(drawn.flaws(), [""; 0]);
            assert_eq!(
                drawn.strings()[..count + 2],
                [&verbs[..count], &["SELECT", "START"]].concat()
            );
            rows.push(bar.area().h / HINT_BAR.h);
        }
        assert_eq!([rows[0], rows[4], rows[6], rows[12]], [1, 1, 2, 3]);
    }
}
