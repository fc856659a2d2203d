//! Asks each pad that has just joined who is holding it.

use std::collections::BTreeMap;

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::page::{self, Page};
use super::room::{FAMILY, SPRITES};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{
    Button, Control, CouchSeat, Frame, Hint, Pad, Player, Point, Pointer, Rect, Ticks,
};
use crate::controls::{InputDevice, PadId, Reading};
use crate::language::{msg, tr};
use crate::session::player_of;
use crate::store::Profile;
use crate::ui::palette::{CLOUD, INK, NIGHT};
use crate::ui::{self, KeyGrid, Pose, Ramp, Text, shapes, sounds};

const CARD: Rect = Rect::new(0, 0, 56, 68);
const COLUMNS: usize = 5;
const ROWS: usize = 2;
/// For this long, the menu button is taken for the press that woke the pad.
const FIRST_PRESS: Ticks = Ticks::SECOND;

/// The seats whose pads have not said who holds them.
pub fn unasked(view: &View) -> impl Iterator<Item = CouchSeat> {
    let is_unasked =
        |seat: &CouchSeat| has_a_pad(view, *seat) && !view.couch.sign_ins.has_answered(*seat);
    CouchSeat::ALL.into_iter().filter(is_unasked)
}

/// Whether a new pad could be anybody's but a guest's.
pub fn has_a_choice(view: &View) -> bool {
    view.store.players().all().iter().any(|profile| !is_taken(view, profile))
}

fn has_a_pad(view: &View, seat: CouchSeat) -> bool {
    view.couch.controls.seats().get(seat).is_some_and(|seated| seated.connected)
}

fn is_taken(view: &View, profile: &Profile) -> bool {
    let sign_ins = view.couch.sign_ins;
    sign_ins
        .seat_of(profile)
        .is_some_and(|seat| sign_ins.has_answered(seat) && has_a_pad(view, seat))
}

pub struct Who {
    /// The players, and nothing for the guest.
    faces: Vec<Option<Profile>>,
    page: Page,
    grid: KeyGrid,
    /// Pads may change seats here, so their cursors go by the pad.
    cursors: BTreeMap<PadId, usize>,
    /// The first row that is shown.
    top: usize,
    is_waved_off: bool,
    age: Ticks,
}

impl Who {
    pub fn new(view: &View) -> Self {
        let faces =
            Vec::from_iter(view.store.players().all().iter().cloned().map(Some).chain([None]));
        let columns = faces.len().min(COLUMNS) as i32;
        let rows = faces.len().div_ceil(COLUMNS).min(ROWS) as i32;
        let page = Page::around(COLUMNS as i32 * (CARD.w + 1) - 1, rows * (CARD.h + 1));
        let indent = (COLUMNS as i32 - columns) * (CARD.w + 1) / 2;
        let grid =
            KeyGrid::new(CARD.moved(page.body().corner() + (indent, 0)), COLUMNS, faces.len());
        let mut who = Self {
            faces,
            page,
            grid,
            cursors: BTreeMap::new(),
            top: 0,
            is_waved_off: false,
            age: Ticks::ZERO,
        };
        who.welcome(view);
        who
    }

    /// Each pad that is asked, with its seat and the face under its cursor.
    fn asked(&self, view: &View) -> Vec<(CouchSeat, PadId, usize)> {
        let with_cursor = |seat| {
            let pad = view.couch.controls.seats().get(seat)?.pad;
            Some((seat, pad, *self.cursors.get(&pad)?))
        };
        unasked(view).filter_map(with_cursor).collect()
    }

    /// Gives each new pad a cursor: on its last owner, or else on whom its seat is kept for.
    fn welcome(&mut self, view: &View) {
        for seat in unasked(view) {
            let Some(seated) = view.couch.controls.seats().get(seat) else { continue };
            if self.cursors.contains_key(&seated.pad) {
                continue;
            }
            let mut likely = view.store.players().owners_of(&seated.known());
            likely.push(view.couch.sign_ins.at(seat));
            let face_of = |owner| self.faces.iter().position(|face| face.as_ref() == owner);
            let is_free = |&index: &usize| {
                self.faces[index].as_ref().is_none_or(|profile| {
                    !is_taken(view, profile) && !self.cursors.values().any(|&other| other == index)
                })
            };
            let face = likely.into_iter().filter_map(face_of).find(is_free);
            self.point(seated.pad, face.unwrap_or(self.faces.len() - 1));
        }
    }

    fn point(&mut self, pad: PadId, face: usize) {
        self.cursors.insert(pad, face);
        let row = face / COLUMNS;
        self.top = self.top.clamp((row + 1).saturating_sub(ROWS), row);
    }

    fn scrolled(&self) -> Point {
        Point::new(0, self.top as i32 * (CARD.h + 1))
    }

    fn leave(view: &View, mut actions: Vec<Action>) -> Vec<Action> {
        actions.extend([Action::Back, Action::SwallowHeld]);
        actions.extend(view.session.map(|_| Action::WaitForPress));
        actions
    }

    fn draw_card(&self, frame: &mut Frame, view: &View, index: usize, seats: &[CouchSeat]) {
        let card = self.grid.keys()[index].moved(Point::default() - self.scrolled());
        let guest = || Player::guest(seats.first().copied().unwrap_or_default().usual_place());
        let player = self.faces[index].as_ref().map_or_else(guest, player_of);
        let ramp = if seats.is_empty() { Ramp::DARK } else { Ramp::GOLD };
        ui::plate(frame, card, ramp);
        let portrait = Rect::new(card.x + 3, card.y + 3, card.w - 6, 47);
        shapes::rounded(frame, portrait, 2, INK);
        shapes::gradient(frame, portrait.inset(1), &[NIGHT, Ramp::of(player.hue).dark]);
        let feet = Point::new(card.center().x, portrait.bottom() - 3);
        match (&self.faces[index], seats) {
            (None, _) => FAMILY.get("guest").draw(frame, feet - (10, 27)),
            (_, []) => ui::mascot(frame, feet, &player, Pose::Waiting, self.age),
            _ => ui::mascot(frame, feet, &player, Pose::Cheering, self.age),
        }
        let name = if self.faces[index].is_some() { player.name } else { tr!("sign-in-guest") };
        let line = Rect::new(card.x + 3, card.y + 54, card.w - 6, 7);
        Text::new(ramp.ink()).fitted(line.w, &name).draw_in(frame, line, &name);
        if self.faces[index].as_ref().is_some_and(|profile| is_taken(view, profile)) {
            frame.blend(card.inset(1), NIGHT, 150);
        }
        if let [seat] = seats {
            SPRITES.get("pad").draw_tinted(frame, portrait.corner() + (10, 2), Ramp::PALE);
            Text::new(CLOUD).outlined().draw(frame, portrait.corner() + (35, 3), &seat.to_string());
        } else if !seats.is_empty() {
            let numbers = Vec::from_iter(seats.iter().map(CouchSeat::to_string)).join(" ");
            Text::new(CLOUD).outlined().draw_in(frame, Rect { h: 13, ..portrait }, &numbers);
        }
    }
}

impl Screen for Who {
    fn id(&self) -> ScreenId {
        ScreenId::Who
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        self.welcome(view);
        let asked = self.asked(view);
        if asked.is_empty() || self.is_waved_off || page::backs_out(reading) {
            let guests = asked.iter().map(|(seat, ..)| Action::Identify(*seat, None));
            return Self::leave(view, guests.collect());
        }
        let mut actions = Vec::new();
        let is_at_the_keys = matches!(view.couch.controls.last_device(), InputDevice::Keys(_));
        for (number, &(seat, pad, face)) in asked.iter().enumerate() {
            // Keys and the mouse answer for the first.
            let mut pointer = if number == 0 { reading.pointer } else { Pointer::default() };
            pointer.at = pointer
                .at
                .filter(|at| self.page.body().contains(*at))
                .map(|at| at + self.scrolled());
            let buttons = match (is_at_the_keys, number) {
                (true, 0) => reading.anyone,
                (true, _) => Pad::default(),
                (false, _) => reading.pads[seat.index()],
            };
            let next = self.grid.steer(face, &buttons, &pointer);
            if next != face {
                self.point(pad, next);
                actions.push(Action::Play(sounds::MOVE));
            }
            let is_clicked = pointer.left_click().is_some_and(|at| self.grid.at(at).is_some());
            if !is_clicked && !buttons.pressed(Button::A) && !buttons.pressed(Button::Start) {
                continue;
            }
            if self.faces[next].as_ref().is_some_and(|profile| is_taken(view, profile)) {
                actions.push(Action::Play(sounds::REFUSE));
                continue;
            }
            // One answer a tick, as it may move pads to other seats.
            actions.extend([
                Action::Play(sounds::SCORE),
                Action::Identify(seat, self.faces[next].clone()),
            ]);
            return if asked.len() == 1 { Self::leave(view, actions) } else { actions };
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let asked = self.asked(view);
        let pads = CouchSeat::ALL.into_iter().filter(|&seat| has_a_pad(view, seat)).count();
        let title = match asked.first() {
            // Whoever has answered must see that it is somebody else's turn.
            Some((seat, ..)) if asked.len() < pads => tr!("who-has-pad", seat = seat.to_string()),
            _ => tr!("who-title"),
        };
        self.page.draw(frame, &title);
        for index in (self.top * COLUMNS..self.faces.len()).take(ROWS * COLUMNS) {
            let here = asked.iter().filter(|(.., face)| *face == index);
            self.draw_card(frame, view, index, &Vec::from_iter(here.map(|(seat, ..)| *seat)));
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Control::LeftRight, msg!("console-hint-choose")),
            Hint::new(Button::A, msg!("who-me")),
            Hint::new(Button::B, msg!("sign-in-guest")),
        ]
    }

    /// Closing would only open it again, so the next tick answers for the pads.
    fn on_menu(&mut self) -> Vec<Action> {
        self.is_waved_off = self.age >= FIRST_PRESS;
        Vec::new()
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        let face = &self.faces[self.asked(view).last()?.2];
        Some(face.as_ref().map_or(Cursor::Row("Guest"), |it| Cursor::Named(it.name.clone())))
    }

    fn is_moving(&self) -> bool {
        self.age < Ticks::from_seconds(60)
    }
}
