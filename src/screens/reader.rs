//! A page of text: how to play, how to add games, or what is wrong with a file.

use super::action::Action;
use super::cursor::ScreenId;
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, Frame, Hint, Label, text};
use crate::controls::Reading;
use crate::language::{Message, msg};
use crate::ui::palette::{CLOUD, GOLD};
use crate::ui::{Align, Text};

const WIDTH: i32 = 284;
const MOST_LINES: usize = 16;

pub struct Reader {
    title: Message,
    paragraphs: Vec<Message>,
    top: usize,
}

impl Reader {
    pub fn new(
        title: impl Into<Message>,
        paragraphs: impl IntoIterator<Item = impl Into<Message>>,
    ) -> Self {
        Self {
            title: title.into(),
            paragraphs: paragraphs.into_iter().map(Into::into).collect(),
            top: 0,
        }
    }

    pub fn how_to_play(label: &Label) -> Self {
        Self::new(
            msg!("menu-how-to-play"),
            if label.how_to_play.is_empty() {
                std::slice::from_ref(&label.pitch)
            } else {
                &label.how_to_play
            },
        )
    }

    pub fn add_games(view: &View) -> Self {
        let folder = view.roms.map_or("roms".into(), |roms| roms.display().to_string());
        let paragraphs = [
            msg!("add-folder", folder = text::printable(&folder)),
            msg!("add-roms"),
            msg!("add-word-lists"),
            msg!("add-cartridge-files"),
        ];
        Self::new(msg!("shelf-add-games"), &paragraphs)
    }

    fn lines(&self) -> Vec<String> {
        let paragraphs: Vec<_> = self.paragraphs.iter().map(Message::words).collect();
        Text::new(CLOUD).wrap(&paragraphs.join("\n\n"), WIDTH - 16)
    }

    fn hidden(&self) -> usize {
        self.lines().len().saturating_sub(MOST_LINES)
    }
}

impl Screen for Reader {
    fn id(&self) -> ScreenId {
        ScreenId::Help
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        self.top = self
            .top
            .saturating_add_signed(reading.anyone.step().y as isize + reading.wheel as isize)
            .min(self.hidden());
        if page::backs_out(reading) {
            page::back()
        } else if reading.anyone.pressed(Button::A) || reading.pointer.clicked.is_some() {
            vec![Action::Back]
        } else {
            Vec::new()
        }
    }

    fn draw(&self, frame: &mut Frame, _view: &View) {
        let lines = self.lines();
        let page = Page::around(WIDTH, lines.len().min(MOST_LINES) as i32 * Text::LINE + 4);
        page.draw(frame, &self.title.words());
        let body = page.body();
        for (row, line) in (0..).zip(lines.iter().skip(self.top).take(MOST_LINES)) {
            Text::new(CLOUD).draw(frame, body.corner() + (4, 4 + row * Text::LINE), line);
        }
        let arrows =
            [(self.top > 0, body.y + 2, "▲"), (self.top < self.hidden(), body.bottom() - 8, "▼")];
        for (_, y, arrow) in arrows.into_iter().filter(|(more, ..)| *more) {
            Text::new(GOLD).aligned(Align::Right).draw(frame, (body.right() - 1, y), arrow);
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        let mut hints = vec![page::back_hint()];
        if self.hidden() > 0 {
            hints.insert(0, Hint::new(Control::UpDown, msg!("console-hint-scroll")));
        }
        hints
    }
}
