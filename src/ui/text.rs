//! Measuring, wrapping and drawing text.

use std::borrow::Cow;

use super::font::{self, Face, HEADROOM};
use super::palette::{INK, Ramp, WHITE};
use crate::cartridge::{Color, Flaw, Frame, Lettering, Point, Rect};

/// Which part of a line stands at the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Center,
    Right,
}

/// A way to write: font, colour and alignment. Text is placed by the top of its capitals, which
/// are 7 pixels high, or 14 in a title. Accents reach 3 above that and tails 2 below.
///
/// ```
/// use couchcade::{Frame, ui::{Text, palette}};
///
/// Text::new(palette::GOLD).centered().shadowed().draw(&mut Frame::new(), (160, 20), "Hello");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Text {
    /// Of the upper and the lower half of each letter.
    colors: [Color; 2],
    face: Face,
    align: Align,
    shadow: bool,
    outline: bool,
    limit: i32,
}

impl Text {
    /// From one line of plain text to the next.
    pub const LINE: i32 = 11;

    /// Plain text in `color`.
    pub const fn new(color: Color) -> Self {
        let colors = [color; 2];
        let limit = i32::MAX;
        Self { colors, face: Face::Plain, align: Align::Left, shadow: false, outline: false, limit }
    }

    /// The title font, lit from above and outlined.
    pub const fn title(ramp: Ramp) -> Self {
        Self { colors: [ramp.light, ramp.mid], ..Self::new(WHITE).large().outlined().shadowed() }
    }

    /// The same in the title font.
    #[must_use]
    pub const fn large(self) -> Self {
        Self { face: Face::Title, ..self }
    }

    /// The same in another colour.
    #[must_use]
    pub const fn colored(self, color: Color) -> Self {
        Self { colors: [color; 2], ..self }
    }

    /// The same in narrow letters.
    #[must_use]
    pub const fn narrow(self) -> Self {
        Self { face: Face::Narrow, ..self }
    }

    /// The same, in narrower letters if `text` needs them to be a whole paragraph in `rect`.
    #[must_use]
    pub fn fitted_into(self, rect: Rect, text: &str) -> Self {
        let room = (rect.h + Self::LINE - self.height()) / Self::LINE;
        if self.wrap(text, rect.w).len() as i32 <= room { self } else { self.narrow() }
    }

    /// The same, at most `width` wide, in smaller or narrower letters if `text` needs them. Any
    /// player's name fits into 47 pixels.
    #[must_use]
    pub fn fitted(self, width: i32, text: &str) -> Self {
        let text = font::composed(text);
        let styles = [self.face, Face::Plain, Face::Narrow, Face::Narrowest]
            .map(|face| Self { face, ..self.at_most(width) });
        styles.into_iter().find(|style| style.full_width(&text) <= width).unwrap_or(styles[2])
    }

    /// The same, aligned otherwise.
    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same, centred.
    #[must_use]
    pub const fn centered(self) -> Self {
        self.aligned(Align::Center)
    }

    /// The same with a shadow below.
    #[must_use]
    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// The same with a dark outline, to be read on any ground.
    #[must_use]
    pub const fn outlined(self) -> Self {
        Self { outline: true, ..self }
    }

    /// The same, cut short with `…` where it would be more than `width` wide.
    #[must_use]
    pub const fn at_most(self, width: i32) -> Self {
        Self { limit: width, ..self }
    }

    /// The height of a capital.
    pub const fn height(&self) -> i32 {
        7 * self.scale()
    }

    /// How wide `text` is drawn.
    pub fn width(&self, text: &str) -> i32 {
        self.full_width(&self.shortened(text))
    }

    /// Draws one line, and returns its width.
    pub fn draw(&self, frame: &mut Frame, at: impl Into<Point>, text: &str) -> i32 {
        self.draw_line(frame, at.into(), text, None)
    }

    /// Draws one line in the middle of `rect`, cut short if need be.
    pub fn draw_in(&self, frame: &mut Frame, rect: Rect, text: &str) {
        let style = self.centered().at_most(rect.w.min(self.limit));
        style.draw(frame, rect.corner() + (rect.w / 2, (rect.h - self.height()) / 2), text);
    }

    /// Draws as many wrapped lines as fit into `rect`, and returns the height that they took.
    pub fn paragraph(&self, frame: &mut Frame, rect: Rect, text: &str) -> i32 {
        let step = Self::LINE * self.scale();
        let room = ((rect.h + step - self.height()) / step).max(0) as usize;
        let mut lines = self.wrap(text, rect.w);
        if lines.len() > room && room > 0 {
            lines[room - 1].push('…');
        }
        let dropped = lines.split_off(room.min(lines.len()));
        let text = font::composed(text);
        let mut rest = &*text;
        for (row, line) in (0..).zip(&lines) {
            rest = rest.trim_start().strip_prefix(line.trim_start()).unwrap_or_default();
            let is_mid_word = rest.starts_with(|c: char| !c.is_whitespace() && font::can_show(c));
            let flaw = (is_mid_word && !line.is_empty()).then_some(Flaw::Broken);
            let at = rect.corner() + (rect.w * self.align as i32 / 2, row * step);
            self.at_most(rect.w).draw_line(frame, at, line, flaw);
        }
        if !dropped.is_empty() {
            self.note_dropped(frame, rect.corner(), &dropped.join(" "));
        }
        lines.len() as i32 * step
    }

    /// `text` broken into lines no wider than `width`: at spaces, or within a word that is longer.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in font::composed(text).lines() {
            loop {
                let first = rest.chars().next().map_or(0, char::len_utf8);
                let fits = self.fitting(rest, width).max(first);
                let space = rest.get(..fits + 1).unwrap_or(&rest[..fits]).rfind(' ');
                let end = space.filter(|&at| at > 0 && fits < rest.len()).unwrap_or(fits);
                lines.push(rest[..end].to_owned());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Tells a transcript that there was no room for `text`, which belongs near `at`.
    pub(crate) fn note_dropped(&self, frame: &mut Frame, at: Point, text: &str) {
        let describe = || Lettering {
            text: text.into(),
            area: Rect::new(at.x, at.y, 0, self.height()),
            anchor: at,
            ink: Vec::new(),
            flaws: vec![Flaw::Dropped],
        };
        frame.write(|_| (), describe);
    }

    fn draw_line(&self, frame: &mut Frame, at: Point, whole: &str, flaw: Option<Flaw>) -> i32 {
        let text = self.shortened(whole);
        let width = self.full_width(&text);
        let corner = at - (width * self.align as i32 / 2, 0);
        let start = corner - (0, HEADROOM as i32 * self.scale());
        let describe = || {
            let mut ink = Vec::new();
            self.each_run(&text, |run| {
                ink.extend((run.x..run.right()).map(|x| start + (x, run.y)))
            });
            Lettering {
                text: text.to_string(),
                area: Rect::new(corner.x, corner.y, width, self.height()),
                anchor: corner + ((width - 1) * self.align as i32 / 2, self.height() / 2),
                ink,
                flaws: flaw
                    .into_iter()
                    .chain((text != font::composed(whole)).then_some(Flaw::Shortened))
                    .collect(),
            }
        };
        frame.write(|frame| self.paint(frame, start, &text), describe);
        width
    }

    fn paint(&self, frame: &mut Frame, start: Point, text: &str) {
        let spread = i32::from(self.outline);
        if self.outline || self.shadow {
            let top = if self.outline { -1 } else { 1 };
            let rows = if self.outline { 3 + i32::from(self.shadow) } else { 1 };
            self.each_run(text, |run| {
                let edge = Rect::new(run.x - spread, run.y + top, run.w + 2 * spread, rows);
                frame.fill(edge.moved(start), INK);
            });
        }
        let waist = (HEADROOM as i32 + 4) * self.scale() - 1;
        self.each_run(text, |run| {
            frame.fill(run.moved(start), self.colors[usize::from(run.y >= waist)])
        });
    }

    const fn scale(&self) -> i32 {
        self.face.scale()
    }

    fn advance(&self, character: char) -> i32 {
        font::shape(character, self.face).advance
    }

    fn full_width(&self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() - self.scale()).max(0)
    }

    /// How many bytes of `text` fit into `width`.
    fn fitting(&self, text: &str, width: i32) -> usize {
        let mut used = -self.scale();
        let overflow = text.char_indices().find(|&(_, character)| {
            used += self.advance(character);
            used > width
        });
        overflow.map_or(text.len(), |(at, _)| at)
    }

    fn shortened<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let limit = self.limit.min(4 * Frame::WIDTH);
        let text = font::composed(text);
        if self.fitting(&text, limit) == text.len() {
            return text;
        }
        let kept = &text[..self.fitting(&text, limit.saturating_sub(self.advance('…')))];
        format!("{}…", kept.trim_end()).into()
    }

    /// Calls `paint` with each level stretch of inked pixels.
    fn each_run(&self, text: &str, mut paint: impl FnMut(Rect)) {
        let mut left = 0;
        for character in text.chars() {
            let shape = font::shape(character, self.face);
            for (y, mut row) in (0..).zip(shape.rows) {
                while row != 0 {
                    let x = row.trailing_zeros();
                    let length = (row >> x).trailing_ones();
                    paint(Rect::new(left + shape.left + x as i32, y, length as i32, 1));
                    row &= !0 << (x + length);
                }
            }
            left += shape.advance;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, Message};

    const PLAIN: Text = Text::new(WHITE);

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_only_when_they_must() {
        let width = PLAIN.width("one two");
        assert_eq!(PLAIN.wrap("one two one\nsix", width), ["one two", "one", "six"]);
        assert_eq!(PLAIN.wrap("ääää", PLAIN.width("äää")), ["äää", "ä"]);
        assert_eq!(PLAIN.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn text_that_is_cut_short_stays_within_its_limit() {
        for limit in 6..90 {
            assert!(PLAIN.at_most(limit).width("A rather long title for a game") <= limit);
        }
    }

    #[test]
    fn the_made_up_language_can_be_shown_and_is_about_a_third_wider() {
        let english = "The quick brown fox jumps over the lazy dog. Whoever is last picks a game.";
        let made_up = |text: &str| {
            Language::made_up().during(|| Message::from(text).translated("de", "").words())
        };
        let percent = 100 * PLAIN.width(&made_up(english)) / PLAIN.width(english);
        assert!((130..=140).contains(&percent), "{percent}");
        let letters = made_up(&format!("{english}{}", english.to_uppercase()));
        assert_eq!(letters.matches(|c| !font::can_show(c)).collect::<String>(), "");
    }
}
