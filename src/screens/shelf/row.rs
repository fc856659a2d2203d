//! The cartridges that can be seen of a shelf, and how they slide.

use crate::cartridge::{Frame, Point, Rect, Ticks};
use crate::catalog::ShelfId;
use crate::screens::cover::Cover;
use crate::screens::header;
use crate::screens::library::Position;
use crate::screens::room::{self, BOARD, CARTRIDGE};
use crate::screens::view::View;
use crate::ui;
use crate::ui::palette::NIGHT;

/// From one cartridge to the next, and how far the chosen one is lifted, in pixels.
const SPACING: i32 = 84;
const LIFT: i32 = 7;
const SLIDE: Ticks = Ticks(9);
/// How many on each side of the chosen one can come into sight.
const REACH: usize = 4;
/// Between the bar and the board.
const AREA: Rect = Rect::new(0, header::HEIGHT, Frame::WIDTH, BOARD + 1 - header::HEIGHT);

pub struct CartridgeRow {
    /// How far from its place the row was when it began to slide, and how long ago.
    slid_from: Point,
    age: Ticks,
}

impl Default for CartridgeRow {
    fn default() -> Self {
        Self { slid_from: Point::default(), age: SLIDE }
    }
}

impl CartridgeRow {
    pub fn tick(&mut self) {
        self.age.count_up();
    }

    /// The cursor has gone that many `steps` to the right.
    pub fn slide(&mut self, steps: i32) {
        let x = (self.offset().x + steps.clamp(-2, 2) * SPACING).clamp(-2 * SPACING, 2 * SPACING);
        *self = Self { slid_from: Point::new(x, 0), age: Ticks::ZERO };
    }

    /// The cursor has gone to the shelf below, or with -1 to that above.
    pub fn swap(&mut self, way: i32) {
        *self = Self { slid_from: Point::new(0, way * CARTRIDGE.h), age: Ticks::ZERO };
    }

    pub fn index_at(&self, view: &View, position: &Position, at: Point) -> Option<usize> {
        near(view, position).find(|&index| self.place(position, index).contains(at))
    }

    pub fn draw(&self, frame: &mut Frame, view: &View, position: &Position) {
        let shelf = &position.spot().shelf;
        frame.clipped(AREA, |frame| {
            for index in near(view, position) {
                let rect = self.place(position, index);
                // Asking for the cover of one that is out of sight has its picture ready in time.
                let cover = position.item_at(view, index).map(|it| Cover::of(view.catalog, it));
                let releases = position.place_at(view, index).map(|it| view.catalog.releases(it));
                let is_stack = !matches!(shelf, ShelfId::Continue | ShelfId::Favourites);
                let others = releases.filter(|_| is_stack).map_or(0, |it| it.len() - 1);
                let draw = |frame: &mut Frame| match &cover {
                    Some(cover) => cover.draw(frame, rect.corner(), others),
                    None => room::blank_cartridge(frame, rect.corner()),
                };
                if index == position.index() {
                    draw(frame);
                } else if !rect.overlap(AREA).is_empty() {
                    draw(frame);
                    frame.blend(rect.inset(1), NIGHT, 105);
                }
            }
        });
        if position.index() < 2 {
            room::ornaments(frame, self.place(position, 0).x);
        }
    }

    fn offset(&self) -> Point {
        let ease = |from| ui::ease_out(from, 0, self.age, SLIDE);
        Point::new(ease(self.slid_from.x), ease(self.slid_from.y))
    }

    fn place(&self, position: &Position, index: usize) -> Rect {
        let steps = index as i32 - position.index() as i32;
        let lift = if steps == 0 { ui::ease_out(1, LIFT, self.age, SLIDE) } else { 0 };
        let x = (Frame::WIDTH - CARTRIDGE.w) / 2 + steps * SPACING;
        CARTRIDGE.moved(self.offset() + (x, BOARD + 1 - CARTRIDGE.h - lift))
    }
}

fn near(view: &View, position: &Position) -> std::ops::RangeInclusive<usize> {
    position.index().saturating_sub(REACH)..=position.last(view).min(position.index() + REACH)
}
