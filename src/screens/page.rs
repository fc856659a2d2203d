//! What all screens have in common: a titled panel over a dimmed ground, and the way back.

use super::action::Action;
use crate::cartridge::{Button, Click, Control, Frame, Glyph, Hint, Rect};
use crate::controls::Reading;
use crate::language::{Message, msg};
use crate::ui::palette::{INK, MIST};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

/// The height of a page's title, and of the help at its foot.
const HEAD: i32 = 27;
pub const FOOT: i32 = 26;
/// Stands in a sentence where a button's picture is to be drawn.
pub const GLYPH_MARK: char = '\u{fffc}';

/// A panel in the middle of the stage.
#[derive(Clone, Copy)]
pub struct Page(Rect);

impl Page {
    /// The page whose [`body`](Self::body) has that size.
    pub const fn around(width: i32, height: i32) -> Self {
        let w = width + 12;
        let h = height + HEAD + 6;
        Self(Rect::new((Frame::STAGE.w - w) / 2, (Frame::STAGE.h - h) / 2, w, h))
    }

    pub const fn body(self) -> Rect {
        Rect::new(self.0.x + 6, self.0.y + HEAD, self.0.w - 12, self.0.h - HEAD - 6)
    }

    /// The body, less the room for [`help`](Self::help).
    pub const fn above_help(self) -> Rect {
        Rect { h: self.body().h - FOOT, ..self.body() }
    }

    /// The same for [`long_help`](Self::long_help).
    pub const fn above_long_help(self) -> Rect {
        Rect { h: self.body().h - 2 * FOOT, ..self.body() }
    }

    pub fn draw(self, frame: &mut Frame, title: &str) {
        frame.blend(Frame::STAGE, INK, 150);
        ui::panel(frame, self.0);
        let head = Rect { h: HEAD - 5, ..self.0.inset(2) };
        frame.fill(head, Ramp::DARK.mid);
        frame.fill(Rect { y: head.bottom(), h: 1, ..head }, INK);
        heading(head.w - 8, title).draw_in(frame, head, title);
    }

    /// Up to two lines at the foot of the page.
    pub fn help(self, frame: &mut Frame, text: &str) {
        self.draw_help(frame, self.above_help().bottom(), 2, text);
    }

    /// Up to four.
    pub fn long_help(self, frame: &mut Frame, text: &str) {
        self.draw_help(frame, self.above_long_help().bottom(), 4, text);
    }

    fn draw_help(self, frame: &mut Frame, top: i32, lines: i32, text: &str) {
        let foot = Rect { y: top + 2, h: 1, ..self.body() };
        frame.fill(foot, Ramp::DARK.mid);
        let area = Rect::new(foot.x + 2, foot.y + 5, foot.w - 4, lines * Text::LINE - 4);
        Text::new(MIST).fitted_into(area, text).paragraph(frame, area, text);
    }
}

/// The title font if `title` fits into `width` in it, and else the small one.
pub fn heading(width: i32, title: &str) -> Text {
    let large = Text::title(Ramp::GOLD);
    if large.width(title) <= width {
        large
    } else {
        Text::new(Ramp::GOLD.light).outlined().fitted(width, title)
    }
}

/// Draws `sentence` in the middle of `line`, with `glyph` in place of its [`GLYPH_MARK`].
pub fn sentence_with_glyph(
    frame: &mut Frame,
    line: Rect,
    text: Text,
    sentence: &str,
    glyph: &Glyph,
) {
    const GAP: i32 = 5;
    let (before, after) = sentence.split_once(GLYPH_MARK).unwrap_or((sentence, ""));
    let before = before.trim();
    let after = after.trim();
    let width = text.width(before) + ui::glyph_width(glyph) + text.width(after) + 2 * GAP;
    let mut x = line.center().x - width / 2;
    x += GAP + text.draw(frame, (x, line.y), before);
    x += GAP + ui::glyph(frame, (x, line.y - 2), glyph);
    text.draw(frame, (x, line.y), after);
}

/// Whether somebody asks to go back.
pub fn backs_out(reading: &Reading) -> bool {
    reading.anyone.pressed(Button::B) || reading.pointer.clicked == Some(Click::Right)
}

/// Going back, with its sound.
pub fn back() -> Vec<Action> {
    vec![Action::Play(sounds::BACK), Action::Back]
}

pub fn back_hint() -> Hint {
    Hint::new(Button::B, msg!("console-hint-back"))
}

/// The hints of a list whose A does `verb`.
pub fn list_hints(verb: Message) -> Vec<Hint> {
    vec![
        Hint::new(Control::UpDown, msg!("console-hint-move")),
        Hint::new(Button::A, verb),
        back_hint(),
    ]
}

/// Moves a cursor over a grid, and says whether the key under it was pressed or clicked.
pub fn steer(
    reading: &Reading,
    grid: &KeyGrid,
    cursor: &mut usize,
    actions: &mut Vec<Action>,
) -> bool {
    let next = grid.steer(*cursor, &reading.anyone, &reading.pointer);
    if std::mem::replace(cursor, next) != next {
        actions.push(Action::Play(sounds::MOVE));
    }
    reading.anyone.pressed(Button::A)
        || reading.pointer.left_click().is_some_and(|at| grid.at(at).is_some())
}
