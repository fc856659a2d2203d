//! Finds a game by a few letters of its name, entered by pad or keys.

use super::launch;
use crate::cartridge::{Button, Control, Direction, Frame, Hint, Point, Rect};
use crate::catalog::ShelfItem;
use crate::controls::{Mode, Reading};
use crate::language::{Language, msg, tr};
use crate::screens::action::Action;
use crate::screens::cover::Cover;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::list::{Badge, List, ROW, Row};
use crate::screens::screen::Screen;
use crate::screens::topic::{After, Company};
use crate::screens::view::View;
use crate::screens::{page, room};
use crate::ui::palette::{CREAM, GOLD, INK, MIST, STEEL};
use crate::ui::{self, Align, KeyGrid, Ramp, Text, shapes, sounds};

/// The last is a wide key.
const KEYS: &[u8; 37] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890 ";
const COLUMNS: usize = 13;
const KEY: Rect = Rect::new(11, 31, 22, 17);
const FIELD: Rect = Rect::new(KEY.x, 6, COLUMNS as i32 * (KEY.w + 1) - 1, 21);
const RESULTS: Rect = Rect::new(14, 99, 208, 8 * ROW);
const COVER: Point = Point::new(238, 110);
const LONGEST_QUERY: usize = 24;

/// What the cursor is on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Keys,
    Results,
}

pub struct Search {
    typed: String,
    /// Places in the catalog, the best fit first.
    results: Vec<usize>,
    focus: Focus,
    /// Whether the last letter came from a real keyboard, whose Enter should play the best fit.
    is_typist: bool,
    grid: KeyGrid,
    key: usize,
    list: List,
}

impl Search {
    pub fn new() -> Self {
        let grid = KeyGrid::new(KEY, COLUMNS, KEYS.len() - 1);
        let last = grid.keys()[KEYS.len() - 2];
        let space = Rect { x: last.right() + 1, w: FIELD.right() - last.right() - 1, ..last };
        Self {
            typed: String::new(),
            results: Vec::new(),
            focus: Focus::Keys,
            is_typist: false,
            grid: grid.with(space),
            key: 0,
            list: List::new(RESULTS),
        }
    }

    fn item<'a>(&self, view: &View<'a>, row: usize) -> Option<&'a ShelfItem> {
        view.catalog.items().get(*self.results.get(row)?)
    }

    /// Gives the sound of taking or refusing the letter.
    fn append(&mut self, view: &View, letter: char) -> Action {
        let is_stray_space = letter == ' ' && (self.typed.is_empty() || self.typed.ends_with(' '));
        if is_stray_space || self.typed.chars().count() >= LONGEST_QUERY {
            return Action::Play(sounds::REFUSE);
        }
        self.typed.extend(letter.to_uppercase());
        self.search_anew(view);
        Action::Play(sounds::MOVE.pitched(7))
    }

    fn search_anew(&mut self, view: &View) {
        self.focus = if self.is_typist { Focus::Results } else { Focus::Keys };
        self.list.go_to(0);
        self.refresh(view);
    }

    /// Moves between the keys and the results, and says whether a direction did that.
    fn cross_over(&mut self, reading: &Reading) -> bool {
        if let Some(at) = reading.pointer.pointing() {
            let is_on_results = RESULTS.contains(at) && !self.results.is_empty();
            self.focus = if is_on_results { Focus::Results } else { Focus::Keys };
        }
        self.focus = match (self.focus, reading.anyone.direction()) {
            (Focus::Keys, Some(Direction::Down))
                if self.key >= 2 * COLUMNS && !self.results.is_empty() =>
            {
                Focus::Results
            }
            (Focus::Results, Some(Direction::Up)) if self.list.cursor() == 0 => Focus::Keys,
            _ => return false,
        };
        true
    }

    fn work_keys(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let mut actions = Vec::new();
        let letter = if page::steer(reading, &self.grid, &mut self.key, &mut actions) {
            Some(KEYS[self.key].into())
        } else {
            reading.anyone.pressed(Button::X).then_some(' ')
        };
        if let Some(letter) = letter {
            self.is_typist = false;
            actions.push(self.append(view, letter));
        } else if let Some(item) =
            self.item(view, 0).filter(|_| reading.anyone.pressed(Button::Start))
        {
            actions.extend(launch::play(view, item, After::PlayAtOnce, Company::Chooser));
        }
        actions
    }

    fn work_results(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let mut actions = Vec::new();
        let is_chosen = self.list.choose(reading, self.results.len(), &mut actions);
        if let Some(item) = self.item(view, self.list.cursor()) {
            actions.extend(launch::answer(view, item, Company::Chooser, reading, is_chosen));
        }
        actions
    }

    fn draw_field(&self, frame: &mut Frame) {
        shapes::rounded(frame, FIELD, 2, STEEL);
        shapes::rounded(frame, FIELD.inset(1), 1, INK);
        ui::icon("lens").draw(frame, FIELD.corner() + (6, 6));
        let start = FIELD.corner() + (22, 7);
        if self.typed.is_empty() {
            Text::new(STEEL).draw(frame, start, &tr!("search-prompt"));
            return;
        }
        let count = tr!("search-count", count = self.results.len());
        let right = Point::new(FIELD.right() - 6, start.y);
        let room = FIELD.w - 40 - Text::new(MIST).aligned(Align::Right).draw(frame, right, &count);
        let large = Text::new(CREAM).large();
        let fits = large.width(&self.typed) <= room;
        let text = if fits { large } else { Text::new(CREAM).fitted(room, &self.typed) };
        let width = text.draw(frame, (start.x, FIELD.center().y - text.height() / 2), &self.typed);
        frame.fill(Rect::new(start.x + width + 2, FIELD.bottom() - 5, 8, 2), GOLD);
    }

    fn draw_results(&self, frame: &mut Frame, view: &View) {
        ui::panel(frame, Rect { w: RESULTS.w + 2, ..RESULTS }.inset(-6));
        room::ledge(frame, COVER);
        let Some(chosen) = self.item(view, self.list.cursor()) else {
            let words = if self.typed.is_empty() { tr!("search-help") } else { tr!("search-none") };
            ui::icon("lens").enlarged(3).draw(frame, RESULTS.center() - (14, 42));
            let area = Rect::new(RESULTS.x + 8, RESULTS.center().y, RESULTS.w - 16, 44);
            Text::new(MIST).centered().paragraph(frame, area, &words);
            room::plant(frame, COVER + (room::CARTRIDGE.w / 2, room::CARTRIDGE.h - 1));
            return;
        };
        let row = |row: usize| {
            let Some(item) = self.item(view, row) else { return Row::default() };
            let icon = if view.catalog.is_favourite(item) { "heart" } else { "blank" };
            Row::new(item.title()).badged(Badge::Sprite(ui::icon(icon)))
        };
        match self.focus {
            Focus::Results => self.list.draw(frame, self.results.len(), row),
            Focus::Keys => self.list.draw_at_rest(frame, self.results.len(), row),
        }
        Cover::of(view.catalog, chosen).draw(frame, COVER, 0);
        if let Some(facts) = view.catalog.system(chosen).and_then(|it| view.catalog.facts(it)) {
            let below = Rect::new(COVER.x - 4, COVER.y + 98, room::CARTRIDGE.w + 8, 11);
            Text::new(MIST).shadowed().fitted(below.w, &facts.name).draw_in(
                frame,
                below,
                &facts.name,
            );
        }
    }
}

impl Screen for Search {
    fn id(&self) -> ScreenId {
        ScreenId::Search
    }

    fn refresh(&mut self, view: &View) {
        self.results = view.catalog.search(&self.typed, Language::present().code());
        self.list.go_to(self.list.cursor().min(self.results.len().saturating_sub(1)));
        if self.results.is_empty() {
            self.focus = Focus::Keys;
        }
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if let Some(letter) = reading.typed {
            self.is_typist = true;
            return vec![self.append(view, letter)];
        }
        if page::backs_out(reading) {
            if self.typed.pop().is_none() {
                return page::back();
            }
            self.search_anew(view);
            return vec![Action::Play(sounds::BACK)];
        }
        match (self.cross_over(reading), self.focus) {
            (true, _) => vec![Action::Play(sounds::MOVE)],
            (false, Focus::Keys) => self.work_keys(view, reading),
            (false, Focus::Results) => self.work_results(view, reading),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        room::wallpaper(frame);
        self.draw_field(frame);
        for (index, &key) in KEYS.iter().enumerate() {
            let label =
                if key == b' ' { tr!("search-space") } else { char::from(key).to_string().into() };
            let is_chosen = index == self.key && self.focus == Focus::Keys;
            self.grid.draw_key(
                frame,
                index,
                &label,
                if is_chosen { Ramp::GOLD } else { Ramp::GREY },
            );
        }
        self.draw_results(frame, view);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        let erase = Hint::new(Button::B, msg!("search-erase"));
        if self.focus == Focus::Results {
            let play = Hint::new(Button::A, msg!("console-hint-play"));
            return [play].into_iter().chain(launch::hints()).chain([erase]).collect();
        }
        let mut hints = vec![
            Hint::new(Control::Typing, msg!("naming-type")),
            Hint::new(Button::A, msg!("console-hint-choose")),
            if self.typed.is_empty() { page::back_hint() } else { erase },
        ];
        if !self.results.is_empty() {
            hints.push(Hint::new(Button::Down, msg!("search-to-games")));
        } else if !self.typed.is_empty() {
            hints.push(Hint::new(Control::Menu, msg!("console-hint-back")));
        }
        hints
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        Some(Cursor::Named(match self.focus {
            Focus::Keys => char::from(KEYS[self.key]).into(),
            Focus::Results => self.item(view, self.list.cursor())?.id().into(),
        }))
    }

    fn is_backdrop(&self) -> bool {
        true
    }

    fn mode(&self) -> Mode {
        Mode { menu: true, text_entry: true, ..Mode::default() }
    }
}
