//! A shelf seen as a wall of labels.

use super::launch;
use super::position::{Position, Shoulders};
use crate::cartridge::{Button, Frame, Hint, Point, Rect, Ticks};
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::action::Action;
use crate::screens::cover::{Cover, STICKER};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::screen::Screen;
use crate::screens::topic::ShelfSpot;
use crate::screens::view::View;
use crate::screens::{header, page, room};
use crate::ui::palette::{CREAM, GOLD, INK, LEMON, NIGHT};
use crate::ui::{self, Text, shapes, sounds};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// From one label to the next.
const SPACING: Point = Point::new(76, 66);
const AREA: Rect = Rect::new(0, header::HEIGHT, Frame::WIDTH, ROWS as i32 * SPACING.y);
const CAPTION: Rect = Rect::new(0, AREA.bottom(), Frame::WIDTH, Frame::STAGE.h - AREA.bottom());
const SCROLL: Ticks = Ticks(6);

pub struct Wall {
    position: Position,
    shoulders: Shoulders,
    /// The first row that is shown.
    top: usize,
    /// How far from their place the rows were when they began to scroll, and how long ago.
    scrolled_from: i32,
    age: Ticks,
}

impl Wall {
    pub fn new(view: &View, from: ShelfSpot) -> Self {
        let position = Position::at(view, from);
        let top = (position.index() / COLUMNS).saturating_sub(1);
        let shoulders = Shoulders::default();
        let mut wall = Self { position, shoulders, top, scrolled_from: 0, age: SCROLL };
        wall.refresh(view);
        wall
    }

    fn count(&self, view: &View) -> usize {
        self.position.row(view).places.len()
    }

    fn go_to(&mut self, view: &View, index: usize) {
        let count = self.count(view);
        self.position.go_to(view, index.min(count.saturating_sub(1)));
        let row = self.position.index() / COLUMNS;
        let top = self.top.clamp(row.saturating_sub(ROWS - 1), row);
        let top = top.min(count.div_ceil(COLUMNS).saturating_sub(ROWS));
        if top != self.top {
            self.scrolled_from = if top > self.top { SPACING.y } else { -SPACING.y };
            self.age = Ticks::ZERO;
        }
        self.top = top;
    }

    /// The rows that can be seen, also while they scroll.
    fn rows(&self) -> std::ops::Range<usize> {
        self.top.saturating_sub(1)..self.top + ROWS + 1
    }

    fn place(&self, index: usize) -> Rect {
        let row = (index / COLUMNS) as i32 - self.top as i32;
        let y =
            AREA.y + 3 + row * SPACING.y + ui::ease_out(self.scrolled_from, 0, self.age, SCROLL);
        STICKER.moved((12 + (index % COLUMNS) as i32 * SPACING.x, y))
    }

    fn index_at(&self, view: &View, at: Point) -> Option<usize> {
        let mut shown = self.top * COLUMNS..self.count(view).min((self.top + ROWS) * COLUMNS);
        shown.find(|&index| self.place(index).contains(at))
    }

    fn leave(&self) -> Vec<Action> {
        vec![Action::ShowOnShelf(self.position.spot().clone())]
    }

    fn draw_rows(&self, frame: &mut Frame, view: &View) {
        for row in self.rows() {
            room::plank(frame, self.place(row * COLUMNS).bottom() + 1, 5);
        }
        for index in self.rows().start * COLUMNS..self.rows().end * COLUMNS {
            let Some(item) = self.position.item_at(view, index) else { break };
            // Asking for the cover of one that is out of sight has its picture ready in time.
            let cover = Cover::of(view.catalog, item);
            let place = self.place(index);
            if place.overlap(AREA).is_empty() {
                continue;
            }
            if index == self.position.index() {
                shapes::rounded(frame, place.inset(-4), 2, INK);
                shapes::rounded(frame, place.inset(-3), 1, GOLD);
                shapes::outline(frame, place.inset(-2), LEMON);
            }
            cover.draw_sticker(frame, place.corner());
            if index != self.position.index() {
                frame.blend(place, NIGHT, 60);
            }
        }
    }
}

impl Screen for Wall {
    fn id(&self) -> ScreenId {
        ScreenId::Wall
    }

    fn refresh(&mut self, view: &View) {
        self.position.refresh(view);
        self.go_to(view, self.position.index());
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if page::backs_out(reading) {
            return [Action::Play(sounds::BACK)].into_iter().chain(self.leave()).collect();
        }
        let before = self.position.index();
        let step = reading.anyone.step();
        let rows = (step.y + reading.wheel) as isize;
        let pointed = reading.pointer.pointing().and_then(|at| self.index_at(view, at));
        let target = match self.shoulders.step(reading) {
            0 => before.checked_add_signed(step.x as isize + rows * COLUMNS as isize),
            way => Some(self.position.next_initial(view, way)),
        };
        self.go_to(view, pointed.or(target).unwrap_or(before));
        let mut actions = Vec::new();
        if self.position.index() != before {
            actions.push(Action::Play(sounds::MOVE));
        }
        let clicked = reading.pointer.left_click().and_then(|at| self.index_at(view, at)).is_some();
        if let Some(item) = self.position.item(view) {
            actions.extend(launch::answer(
                view,
                item,
                self.position.spot().company(),
                reading,
                clicked,
            ));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        room::wallpaper(frame);
        frame.clipped(AREA, |frame| self.draw_rows(frame, view));
        let rows = self.count(view).div_ceil(COLUMNS);
        if rows > ROWS {
            let track = Rect::new(Frame::WIDTH - 6, AREA.y + 3, 3, AREA.h - 6);
            let length = (track.h as usize * ROWS / rows).max(8);
            let offset = (track.h as usize - length) * self.top.min(rows - ROWS) / (rows - ROWS);
            frame.fill(track.inset(-1), INK);
            frame.fill(Rect { y: track.y + offset as i32, h: length as i32, ..track }, GOLD);
        }
        header::draw_bar(frame);
        let name = self.position.row(view).name.words();
        Text::new(GOLD).shadowed().fitted(110, &name).draw(frame, (6, 5), &name);
        let initial = self.position.initial_at(view, self.position.index());
        header::draw_position(frame, view, self.position.index(), self.count(view), initial);
        frame.fill(CAPTION, NIGHT.mix(INK, 150));
        if let Some(title) = self.position.item(view).map(|item| item.title().words()) {
            Text::new(CREAM).fitted(CAPTION.w - 8, &title).draw_in(frame, CAPTION, &title);
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        let play = Hint::new(Button::A, msg!("console-hint-play"));
        [play].into_iter().chain(launch::hints()).chain([page::back_hint()]).collect()
    }

    fn on_menu(&mut self) -> Vec<Action> {
        self.leave()
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        self.position.item(view).map(|item| Cursor::Named(item.id().into()))
    }

    fn is_backdrop(&self) -> bool {
        true
    }
}
