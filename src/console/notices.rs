//! The notice on screen, and those that wait their turn.

use std::collections::VecDeque;

use crate::cartridge::{Ticks, text};

/// How long a notice stays: this long, and this much more for each character.
const SHORTEST: Ticks = Ticks::from_seconds(2);
const TICKS_A_CHARACTER: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    News,
    Trouble,
}

pub struct Notice {
    pub text: String,
    pub tone: Tone,
    left: Ticks,
}

#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    /// Good news replaces other news, but never hides trouble.
    pub fn tell(&mut self, text: impl AsRef<str>) {
        self.add(text.as_ref(), Tone::News);
    }

    /// Trouble goes to standard error too, and is shown first.
    pub fn warn(&mut self, text: impl ToString) {
        let text = text::printable(&text.to_string());
        if !self.0.iter().any(|notice| notice.text == text) {
            eprintln!("couchcade: {text}");
        }
        self.add(&text, Tone::Trouble);
    }

    /// Trouble that is only for the screen, or has been printed already.
    pub fn object(&mut self, text: impl ToString) {
        self.add(&text.to_string(), Tone::Trouble);
    }

    pub fn current(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Lets a tick pass. Trouble waits for someone to be there to read it, unless `hurried`.
    /// Says whether the notice on screen has changed.
    pub fn tick(&mut self, hurried: bool) -> bool {
        let gone = |notice: &mut Notice| {
            notice.left.count_down() && (hurried || notice.tone == Tone::News)
        };
        self.0.front_mut().is_some_and(gone) && self.0.pop_front().is_some()
    }

    fn add(&mut self, text: &str, tone: Tone) {
        let text = text::printable(text);
        self.0.retain(|notice| {
            notice.tone == Tone::Trouble && notice.text != text && notice.left > Ticks::ZERO
        });
        self.0.truncate(2);
        let left = Ticks(SHORTEST.0 + TICKS_A_CHARACTER * text.chars().count().min(150) as u32);
        match tone {
            Tone::News => self.0.push_back(Notice { text, tone, left }),
            Tone::Trouble => self.0.push_front(Notice { text, tone, left }),
        }
    }
}
