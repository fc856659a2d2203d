//! Who has won what.

use super::action::Action;
use super::cursor::ScreenId;
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Control, Frame, Hint, Rect};
use crate::catalog::ShelfItem;
use crate::controls::Reading;
use crate::language::{Message, msg, player_name, tr};
use crate::store::{Records, Rivalry};
use crate::ui::palette::{CLOUD, GOLD, MIST, STEEL};
use crate::ui::{self, Align, Ramp, Text, sounds};

const LINE: i32 = 13;
const LINES: usize = 13;
const PAGE: Page = Page::around(296, LINES as i32 * LINE);
/// The right edge of each column of figures, from the left of the page.
const COLUMNS: [i32; 4] = [140, 190, 240, 290];

/// A cartridge's record in one line, for the shelf.
pub fn headline(records: &Records, item: &ShelfItem) -> Option<Message> {
    let time = records.best_times(item.key()).first().map(|best| {
        let category = category(item, &best.category);
        msg!(
            "records-best-time",
            category,
            time = best.time.to_string(),
            name = player_name(&best.name)
        )
    });
    let rivalry = records.rivalries(item.key()).first().map(|&pair| rivalry(pair));
    let tally = records.standings(item.key()).first().map(|(name, record)| {
        msg!("records-tally", name = player_name(name), won = record.won, played = record.played)
    });
    time.or(rivalry).or(tally)
}

fn category(item: &ShelfItem, stored: &str) -> Message {
    item.label().map_or_else(|| stored.into(), |label| label.category(stored))
}

fn rivalry(Rivalry { leader, lead, other, trail }: Rivalry) -> Message {
    let leader = player_name(leader);
    let other = player_name(other);
    if lead == trail {
        msg!("records-level", leader, other, lead)
    } else {
        msg!("records-lead", leader, other, lead, trail)
    }
}

enum Line {
    Heading(Message, [Message; 4]),
    Entry(Message, [Message; 4]),
}

pub struct RecordsScreen {
    /// That of the game that is shown.
    key: String,
    top: usize,
}

impl RecordsScreen {
    pub fn new(key: String) -> Self {
        Self { key, top: 0 }
    }

    /// Where the game is in the catalog.
    fn place(&self, view: &View) -> usize {
        view.catalog.place_of(&self.key).unwrap_or(0)
    }

    fn lines(&self, view: &View) -> Vec<Line> {
        let records = view.store.records();
        let Some(item) = view.catalog.items().get(self.place(view)) else { return Vec::new() };
        let standings = records.standings(item.key()).into_iter().map(|(name, it)| {
            let figures = [it.played, it.won, it.streak, it.best_streak];
            Line::Entry(player_name(name), figures.map(|figure| figure.to_string().into()))
        });
        let times = records.best_times(item.key()).into_iter().map(|best| {
            let figures =
                ["".into(), "".into(), player_name(&best.name), best.time.to_string().into()];
            Line::Entry(category(item, &best.category), figures)
        });
        let rivalries = records.rivalries(item.key()).into_iter();
        let rivalries = rivalries.map(|pair| Line::Entry(rivalry(pair), Default::default()));
        let columns = [
            msg!("records-played"),
            msg!("records-won"),
            msg!("records-streak"),
            msg!("records-longest"),
        ];
        let sections: [(Line, Vec<Line>); 3] = [
            (Line::Heading(msg!("records-player"), columns), standings.collect()),
            (Line::Heading(msg!("records-best-times"), Default::default()), times.collect()),
            (Line::Heading(msg!("records-head-to-head"), Default::default()), rivalries.collect()),
        ];
        let filled = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        filled.flat_map(|(heading, lines)| std::iter::once(heading).chain(lines)).collect()
    }
}

impl Screen for RecordsScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Records
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let step = reading.anyone.step();
        if step.x != 0 {
            let items = view.catalog.items();
            let count = items.len() as i32;
            let place = self.place(view) as i32;
            let mut others = (1..=count)
                .map(|ahead| &items[(place + ahead * step.x).rem_euclid(count) as usize]);
            let has_records =
                |item: &ShelfItem| !view.store.records().standings(item.key()).is_empty();
            if let Some(next) = others.find(|item| item.is_built_in() || has_records(item)) {
                self.key = next.key().into();
            }
            self.top = 0;
            actions.push(Action::Play(sounds::MOVE));
        }
        self.top = self
            .top
            .saturating_add_signed(step.y as isize + reading.wheel as isize)
            .min(self.lines(view).len().saturating_sub(LINES));
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let item = view.catalog.items().get(self.place(view));
        PAGE.draw(frame, &item.map_or(msg!("menu-records"), ShelfItem::title).words());
        let body = PAGE.body();
        let lines = self.lines(view);
        if lines.is_empty() {
            ui::icon("trophy").enlarged(3).draw(frame, body.center() - (19, 40));
            Text::new(MIST).draw_in(frame, body.moved((0, 12)), &tr!("records-none"));
        }
        for (row, line) in (0..).zip(lines.iter().skip(self.top).take(LINES)) {
            let rect = Rect { y: body.y + row * LINE, h: LINE - 1, ..body };
            let (colors, label, figures) = match line {
                Line::Heading(label, figures) => {
                    frame.fill(rect, Ramp::DARK.mid);
                    ([GOLD, STEEL], label, figures)
                }
                Line::Entry(label, figures) => ([CLOUD; 2], label, figures),
            };
            let label = &label.words();
            let figures = figures.each_ref().map(Message::words);
            let figures = figures.each_ref().map(|figure| &**figure);
            // A name in the third column reaches into the second, which is then empty.
            let label_room = match figures {
                [_, _, _, ""] => body.w - 10,
                ["", ..] => COLUMNS[0] + 6,
                _ => COLUMNS[0] - 46,
            };
            Text::new(colors[0]).fitted(label_room, label).draw(
                frame,
                rect.corner() + (5, 2),
                label,
            );
            for (right, figure) in COLUMNS.into_iter().zip(figures) {
                Text::new(colors[1])
                    .aligned(Align::Right)
                    .fitted(COLUMNS[2] - COLUMNS[0] - 12, figure)
                    .draw(frame, rect.corner() + (right, 2), figure);
            }
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints =
            vec![Hint::new(Control::LeftRight, msg!("records-other-games")), page::back_hint()];
        if self.lines(view).len() > LINES {
            hints.push(Hint::new(Control::UpDown, msg!("console-hint-scroll")));
        }
        hints
    }
}
