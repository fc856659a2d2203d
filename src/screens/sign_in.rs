//! Chooses who sits in a seat: a guest, a known player, a new one, or one who was removed.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::list::{Badge, Field, List, ROW, Row};
use super::page::{self, Page};
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, CouchSeat, Frame, Hint, Player};
use crate::controls::Reading;
use crate::language::{msg, tr};
use crate::session::player_of;
use crate::store::{PlayersChange, Profile};
use crate::ui;

const PAGE: Page = Page::around(200, 8 * ROW);
/// The rows before the known players: Guest and New player.
const FIXED_ROWS: usize = 2;
const NEW_PLAYER_ROW: usize = 1;

pub struct SignIn {
    seat: CouchSeat,
    list: List,
}

impl SignIn {
    pub fn new(view: &View, seat: CouchSeat) -> Self {
        let mut list = List::new(PAGE.body());
        let known = view
            .store
            .players()
            .all()
            .iter()
            .position(|profile| view.couch.sign_ins.at(seat) == Some(profile));
        list.go_to(known.map_or(0, |index| index + FIXED_ROWS));
        Self { seat, list }
    }

    fn profile<'a>(view: &View<'a>, row: usize) -> Option<&'a Profile> {
        let players = view.store.players();
        players.all().iter().chain(players.removed()).nth(row.checked_sub(FIXED_ROWS)?)
    }

    fn count(view: &View) -> usize {
        FIXED_ROWS + view.store.players().all().len() + view.store.players().removed().len()
    }

    fn is_removed(view: &View, row: usize) -> bool {
        row >= FIXED_ROWS + view.store.players().all().len()
    }

    fn row(&self, view: &View, row: usize) -> Row {
        let Some(profile) = Self::profile(view, row) else {
            let guest = Row::new(msg!("sign-in-guest"))
                .badged(Badge::Emblem(Player::guest(self.seat.usual_place())));
            return if row == 0 {
                guest
            } else {
                Row::new(msg!("sign-in-new")).badged(Badge::Sprite(ui::icon("person")))
            };
        };
        if Self::is_removed(view, row) {
            let note = Field::Note(tr!("sign-in-removed").to_string());
            return Row::new(&profile.name).badged(Badge::Sprite(ui::icon("blank"))).with(note);
        }
        let seat = view.couch.sign_ins.seat_of(profile);
        let note =
            seat.map_or(Field::None, |seat| Field::Note(tr!("sign-in-seated", seat).to_string()));
        Row::new(&profile.name).badged(Badge::Emblem(player_of(profile))).with(note)
    }
}

impl Screen for SignIn {
    fn id(&self) -> ScreenId {
        ScreenId::SignIn
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return page::back();
        }
        let mut actions = Vec::new();
        let chosen = self.list.choose(reading, Self::count(view), &mut actions);
        let profile = Self::profile(view, self.list.cursor()).cloned();
        let is_new = chosen && self.list.cursor() == NEW_PLAYER_ROW;
        if Self::is_removed(view, self.list.cursor()) {
            let back = profile.filter(|_| chosen).map(PlayersChange::Keep);
            if back.is_some() {
                self.list.go_to(FIXED_ROWS + view.store.players().all().len());
            }
            actions.extend(back.map(Action::ChangePlayers));
        } else if is_new || (profile.is_some() && reading.anyone.pressed(Button::X)) {
            actions.extend([Action::Back, Action::Open(Destination::Naming(self.seat, profile))]);
        } else if chosen {
            actions.extend([Action::SignIn(self.seat, profile.map(|it| it.name)), Action::Back]);
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("sign-in-title", seat = self.seat));
        self.list.draw(frame, Self::count(view), |row| self.row(view, row));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        if Self::is_removed(view, self.list.cursor()) {
            return page::list_hints(msg!("sign-in-bring-back"));
        }
        let mut hints = page::list_hints(msg!("console-hint-choose"));
        if Self::profile(view, self.list.cursor()).is_some() {
            hints.push(Hint::new(Button::X, msg!("sign-in-look")));
        }
        hints
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        Some(match Self::profile(view, self.list.cursor()) {
            Some(profile) => Cursor::Named(profile.name.clone()),
            None if self.list.cursor() == NEW_PLAYER_ROW => Cursor::Row("New player…"),
            None => Cursor::Row("Guest"),
        })
    }
}
