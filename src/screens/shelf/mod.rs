//! The shelves of cartridges. A home with only a few games has one; a library has one above the other.

mod caption;
mod furniture;
mod row;

use std::collections::BTreeMap;

use self::row::CartridgeRow;
use super::action::{Action, Destination};
use super::cursor::Cursor;
use super::library::{Position, Shoulders, launch};
use super::room::{self, CONSOLE};
use super::topic::{Company, ShelfSpot, Topic};
use super::view::View;
use super::{overlay, page};
use crate::cartridge::{Button, Control, Direction, Frame, Hint, Point, Ticks};
use crate::catalog::{SHORT_SHELF, ShelfId};
use crate::controls::Reading;
use crate::language::{msg, tr};
use crate::session::Demo;
use crate::store::Thumbnail;
use crate::ui::{self, sounds};

/// How many cartridges L and R skip on a short shelf, and a direction that is held for long.
const STRIDE: usize = 10;
const STRIDE_AFTER: Ticks = Ticks::from_seconds(3);
/// How long the shelf is left alone before the games play themselves, and before it dims.
const DEMO_AFTER: Ticks = Ticks::from_seconds(60);
const SLEEP_AFTER: Ticks = Ticks::from_seconds(600);
const DEMO_TITLE_SHOWN: Ticks = Ticks::from_seconds(4);

pub struct Shelf {
    position: Position,
    /// Whether it goes to the game that was played last once that is found, as nobody has moved yet.
    awaits_last_played: bool,
    /// Where the cursor was on each shelf that it has left.
    left_at: BTreeMap<ShelfId, ShelfSpot>,
    /// The picture of the chosen cartridge's suspended game.
    suspended: Option<Thumbnail>,
    row: CartridgeRow,
    shoulders: Shoulders,
    /// For how long Left or Right has been held.
    held: Ticks,
    /// Ticks since the console started, and since anybody stirred.
    age: Ticks,
    idle: Ticks,
    demo: Option<Demo>,
    allows_demos: bool,
}

impl Shelf {
    /// The shelf, open at the cartridge that was played last.
    pub fn new(view: &View) -> Self {
        let own = view.shelves.number_of(&ShelfId::Own).unwrap_or(0);
        let mut shelf = Self {
            position: Position::start_of(view, own),
            awaits_last_played: true,
            left_at: BTreeMap::new(),
            suspended: None,
            row: CartridgeRow::default(),
            shoulders: Shoulders::default(),
            held: Ticks::ZERO,
            age: Ticks::ZERO,
            idle: Ticks::ZERO,
            demo: None,
            allows_demos: true,
        };
        shelf.refresh(view);
        shelf
    }

    /// Goes to `spot`, or else to the game that was played last: on this shelf, if it stands here.
    pub fn show(&mut self, view: &View, spot: Option<ShelfSpot>) {
        self.awaits_last_played = false;
        self.rouse();
        let key = Some(view.store.last_played().into());
        let last = ShelfSpot { key, ..self.position.spot().clone() };
        self.position = Position::at(view, spot.unwrap_or(last));
        self.look_at_chosen(view);
    }

    pub fn cursor(&self, view: &View) -> Cursor {
        let item = self.position.item(view);
        item.map_or(Cursor::Row("Add games"), |item| Cursor::Named(item.id().into()))
    }

    /// Keeps to the chosen cartridge after the shelves or a save have changed.
    pub fn refresh(&mut self, view: &View) {
        let last = view.catalog.item(view.store.last_played()).filter(|_| self.awaits_last_played);
        match last.filter(|item| !view.catalog.is_hidden(item)) {
            Some(item) => {
                let spot = ShelfSpot { shelf: ShelfId::Continue, key: Some(item.key().into()) };
                self.position = Position::at(view, spot);
            }
            None => self.position.refresh(view),
        }
        self.look_at_chosen(view);
    }

    /// Ends a demo or the dimming if anybody stirs, and says whether it did.
    pub fn wake(&mut self, reading: &Reading) -> bool {
        let woken = reading.is_active() && self.idle >= DEMO_AFTER;
        if reading.is_active() {
            self.rouse();
        }
        woken
    }

    pub fn rouse(&mut self) {
        self.idle = Ticks::ZERO;
        self.demo = None;
    }

    pub fn allow_demos(&mut self, allows_demos: bool) {
        self.allows_demos = allows_demos;
    }

    pub fn is_asleep(&self) -> bool {
        self.idle >= SLEEP_AFTER
    }

    pub fn is_moving(&self) -> bool {
        (DEMO_AFTER..=SLEEP_AFTER).contains(&self.idle)
    }

    pub fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        self.idle.count_up();
        self.row.tick();
        let demo = self.demo.take();
        if self.allows_demos && (DEMO_AFTER..SLEEP_AFTER).contains(&self.idle) {
            self.demo = Demo::go_on(demo, view.catalog, view.seed, view.couch.time);
        }
        self.awaits_last_played &= !reading.has_a_press() && reading.wheel == 0;
        let click = reading.pointer.left_click();
        let clicked = click.and_then(|at| self.cartridge_at(view, at));
        let before = self.position.spot().clone();
        match clicked {
            Some(index) => self.slide_to(view, index),
            None => self.steer(view, reading),
        }
        if *self.position.spot() != before {
            self.look_at_chosen(view);
            return vec![Action::Play(sounds::MOVE)];
        }
        self.answer(view, reading, clicked.is_some())
    }

    pub fn hints(&self, view: &View) -> Vec<Hint> {
        if self.idle >= DEMO_AFTER {
            return vec![Hint::new(Button::A, msg!("shelf-wake"))];
        }
        let item = self.position.item(view);
        let verb = match item {
            None => msg!("shelf-show-how"),
            Some(item) if item.broken().is_some() => msg!("shelf-what-is-wrong"),
            Some(_) if self.suspended.is_some() => msg!("shelf-continue"),
            Some(_) => msg!("console-hint-play"),
        };
        let mut hints = vec![Hint::new(Button::A, verb)];
        if view.shelves.is_library() {
            hints.extend(item.into_iter().flat_map(|_| launch::hints()));
            hints.push(Hint::new(Button::B, msg!("shelf-find")));
            return hints;
        }
        hints.insert(0, Hint::new(Control::LeftRight, msg!("console-hint-choose")));
        if view.couch.is_child_mode() {
            return hints;
        }
        hints.extend(self.suspended.as_ref().map(|_| Hint::new(Button::X, msg!("shelf-new-game"))));
        hints.extend(item.map(|_| Hint::new(Button::Y, msg!("shelf-records"))));
        hints
    }

    pub fn draw(&self, frame: &mut Frame, view: &View) {
        if let Some(demo) = &self.demo {
            demo.draw(frame, view.couch.config.video.calm);
            if demo.age() < DEMO_TITLE_SHOWN {
                let words = tr!("shelf-demo", title = demo.title());
                ui::button(frame, overlay::badge_place(&words), &words, true);
            }
            return;
        }
        room::wallpaper(frame);
        room::lamplight(frame);
        furniture::header(frame, view, &self.position);
        furniture::board(frame, view, &self.position);
        self.row.draw(frame, view, &self.position);
        caption::draw(frame, view, &self.position);
        furniture::cabinet(frame, view, self.position.item(view), self.suspended.as_ref());
    }

    fn look_at_chosen(&mut self, view: &View) {
        let save = self.position.item(view).and_then(|item| launch::suspended(view, item));
        self.suspended = save.map(|save| save.picture);
    }

    /// What the buttons do to the chosen cartridge.
    fn answer(&self, view: &View, reading: &Reading, clicked: bool) -> Vec<Action> {
        let pressed = |button| reading.anyone.pressed(button);
        let is_library = view.shelves.is_library();
        let destination = match self.position.item(view) {
            item if view.couch.is_child_mode() => {
                let answer = |item| launch::answer(view, item, Company::Chooser, reading, clicked);
                return item.map(answer).unwrap_or_default();
            }
            _ if is_library && page::backs_out(reading) => {
                let luck = view.seed.wrapping_add(self.age.0.into());
                Destination::Question(Topic::Find { from: self.position.spot().clone(), luck })
            }
            None if pressed(Button::A) || pressed(Button::Start) || clicked => {
                Destination::AddGames
            }
            None => return Vec::new(),
            Some(item) if !is_library && pressed(Button::X) && self.suspended.is_some() => {
                return launch::new_game(view, item);
            }
            Some(item) if !is_library && pressed(Button::Y) => {
                Destination::Records(item.key().into())
            }
            Some(item) => {
                return launch::answer(
                    view,
                    item,
                    self.position.spot().company(),
                    reading,
                    clicked,
                );
            }
        };
        vec![Action::Play(sounds::CONFIRM), Action::Open(destination)]
    }

    /// Left and Right go along the shelf, L and R by initial, and Up and Down to another shelf.
    fn steer(&mut self, view: &View, reading: &Reading) {
        let at = self.position.index();
        let last = self.position.last(view);
        let is_long = last > SHORT_SHELF;
        let is_fresh = !reading.anyone.pressed.is_empty();
        self.held.count_up();
        if is_fresh || reading.anyone.held.heading().x == 0 {
            self.held = Ticks::ZERO;
        }
        let stride = if is_long && self.held > STRIDE_AFTER { STRIDE } else { 1 };
        let sign = reading.pointer.left_click().and_then(furniture::sign_at);
        let target = match (reading.anyone.direction().or(sign), self.shoulders.step(reading)) {
            (Some(Direction::Up), _) => return self.change_shelf(view, -1, None),
            (Some(Direction::Down), _) => return self.change_shelf(view, 1, None),
            // Only a fresh press goes on from the end of a shelf, to the next one.
            (Some(Direction::Left), _) if at == 0 && is_fresh => {
                return self.change_shelf(view, -1, Some(usize::MAX));
            }
            (Some(Direction::Right), _) if at == last && is_fresh => {
                return self.change_shelf(view, 1, Some(0));
            }
            (Some(Direction::Left), _) => at.saturating_sub(stride),
            (Some(Direction::Right), _) => at + stride,
            (None, 0) => at.saturating_add_signed(reading.wheel as isize),
            (None, way) if is_long => self.position.next_initial(view, way),
            (None, way) => at.saturating_add_signed(way as isize * STRIDE as isize),
        };
        self.slide_to(view, target);
    }

    fn slide_to(&mut self, view: &View, index: usize) {
        let index = index.min(self.position.last(view));
        if index != self.position.index() {
            self.row.slide(index as i32 - self.position.index() as i32);
            self.position.go_to(view, index);
        }
    }

    /// Goes one shelf up or down, round the ends: to `index`, or else to where it was left.
    fn change_shelf(&mut self, view: &View, way: i32, index: Option<usize>) {
        let rows = view.shelves.rows();
        if rows.len() == 1 {
            return self.slide_to(view, index.unwrap_or(self.position.index()));
        }
        let number = (self.position.row_number(view) as i32 + way).rem_euclid(rows.len() as i32);
        let left = std::mem::replace(&mut self.position, Position::start_of(view, number as usize));
        self.left_at.insert(left.spot().shelf.clone(), left.spot().clone());
        let shelf = &rows[number as usize].id;
        let earlier = self.left_at.get(shelf).map(|spot| Position::at(view, spot.clone()));
        let earlier = earlier.filter(|it| it.spot().shelf == *shelf).map(|it| it.index());
        self.position.go_to(view, index.or(earlier).unwrap_or(0));
        self.row.swap(way);
    }

    fn cartridge_at(&self, view: &View, at: Point) -> Option<usize> {
        let chosen = CONSOLE.contains(at).then_some(self.position.index());
        self.row.index_at(view, &self.position, at).or(chosen)
    }
}
