//! The notice on screen, and those that wait their turn.

use std::collections::VecDeque;
use std::io::{self, Write};

use crate::cartridge::{Ticks, text};
use crate::language::Message;
use crate::screens::{Notice, Tone};

/// How long a notice stays: this long, and this much more for each character.
const SHORTEST: Ticks = Ticks::from_seconds(2);
const TICKS_A_CHARACTER: u32 = 4;
/// How long each part stays of a notice that has no room to be shown at once.
const PAGE_TIME: Ticks = Ticks::from_seconds(3);

struct Queued {
    notice: Notice,
    left: Ticks,
    /// How long it has been on screen.
    age: Ticks,
}

#[derive(Default)]
pub struct Notices(VecDeque<Queued>);

impl Notices {
    /// News and refused presses give way to the next notice. What is worse stays, and comes before news.
    pub fn add(&mut self, notice: Notice) {
        let words = notice.words();
        if notice.tone() == Tone::Trouble && !self.0.iter().any(|old| old.notice == notice) {
            log(&notice.message());
        }
        self.0.retain(|old| {
            let gives_way = old.notice.tone() == Tone::News || old.notice.refuses_a_press();
            !gives_way && old.notice != notice && old.left > Ticks::ZERO
        });
        self.0.truncate(2);
        let left = Ticks(SHORTEST.0 + TICKS_A_CHARACTER * words.chars().count().min(150) as u32);
        match notice.tone() {
            Tone::News => self.0.push_back(Queued { notice, left, age: Ticks::ZERO }),
            Tone::Refusal | Tone::Trouble => {
                self.0.push_front(Queued { notice, left, age: Ticks::ZERO })
            }
        }
    }

    /// Shows the first of the config's mistakes, and prints them all.
    pub fn add_mistakes(&mut self, mistakes: &[Message]) {
        for mistake in mistakes {
            log(mistake);
        }
        if let [first, rest @ ..] = mistakes {
            self.add(Notice::ConfigMistakes { first: first.clone(), more: rest.len() });
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.0.front().map(|queued| &queued.notice)
    }

    /// How many pages of the current notice have had their time.
    pub fn page(&self) -> usize {
        self.0.front().map_or(0, |queued| (queued.age.0 / PAGE_TIME.0) as usize)
    }

    pub fn withdraw_missing(&mut self) {
        self.0.retain(|queued| !matches!(queued.notice, Notice::Missing(_)));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Lets a tick pass. What is no mere news waits for someone to be there to read it, unless
    /// `hurried`. Says whether the notice on screen has changed.
    pub fn tick(&mut self, hurried: bool) -> bool {
        let Some(front) = self.0.front_mut() else { return false };
        let is_over = front.left.count_down() && (hurried || front.notice.tone() == Tone::News);
        front.age.count_up();
        let turns_the_page = front.age.0.is_multiple_of(PAGE_TIME.0);
        if is_over {
            self.0.pop_front();
        }
        is_over || turns_the_page
    }
}

/// After a logout there may be no terminal, which must not keep the game from being saved.
fn log(message: &Message) {
    let line = text::printable(&message.english());
    writeln!(io::stderr(), "couchcade: {line}").ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_press_does_not_come_back_or_hide_news_but_a_lasting_refusal_does() {
        let mut notices = Notices::default();
        for notice in [Notice::GuideNeedsPad, Notice::NameMissing, Notice::Restarted] {
            notices.add(notice.clone());
            assert!(notices.current() == Some(&notice));
        }
        notices.add(Notice::NoHome);
        notices.add(Notice::Restarted);
        assert!(notices.current() == Some(&Notice::NoHome));
    }
}
