//! The people in front of the console, as screens and games see them.

use super::notice::Notice;
use crate::cartridge::{Button, Context, Control, CouchSeat, Date, Glyph, Hint, Seat, TimeOfDay};
use crate::catalog::Entry;
use crate::config::{Config, Hotkey, Rewind};
use crate::controls::{Controls, InputDevice};
use crate::language::{Languages, Message, msg};
use crate::session::{Allowance, Seating, Session, SignIns, TimeLeft};
use crate::store::{Owner, Profile, Store};

/// With their devices and their wishes.
#[derive(Clone, Copy)]
pub struct Couch<'a> {
    pub config: &'a Config,
    pub languages: &'a Languages,
    pub controls: &'a Controls,
    pub sign_ins: &'a SignIns,
    pub time: TimeOfDay,
    /// The date and time, as `2026-12-25 20:15`; or empty, where only the time is known.
    pub date: &'a str,
    pub today: Date,
}

impl<'a> Couch<'a> {
    pub fn is_child_mode(&self) -> bool {
        self.config.family.child_mode
    }

    /// The seat of whoever works the menus. All sets of keys do that, for a player who has no pad.
    pub fn chooser(&self) -> CouchSeat {
        let device = self.controls.last_device();
        let is_at_the_keys = |seat: &CouchSeat| {
            self.sign_ins.at(*seat).is_some() && self.controls.seats().get(*seat).is_none()
        };
        let is_keys = matches!(device, InputDevice::Keys(_));
        let seats = [device.seat()].into_iter().chain(CouchSeat::ALL);
        seats.filter(|_| is_keys).find(is_at_the_keys).unwrap_or(device.seat())
    }

    /// The player in that seat, unless it is a guest.
    pub fn player(&self) -> Option<&'a Profile> {
        self.sign_ins.at(self.chooser())
    }

    /// Whose favourites and saves the shelf shows.
    pub fn owner(&self) -> Owner {
        self.player().map_or(Owner::Household, Profile::owner)
    }

    /// The seats that have a place in a game, and of which it is known that somebody sits there.
    pub fn company(&self, seating: &Seating) -> Vec<CouchSeat> {
        let places = Seat::ALL.into_iter().filter(|&place| !seating.is_open(place));
        let is_taken = |seat: &CouchSeat| {
            seating.is_solo()
                || seating.is_present(*seat)
                || self.sign_ins.at(*seat).is_some()
                || self.controls.seats().get(*seat).is_some()
        };
        places.filter_map(|place| seating.seat_of(place)).filter(is_taken).collect()
    }

    /// Whose a game is: a player's if they play it alone. Nobody can tell who plays a ROM, so that
    /// is said when it starts.
    pub fn owner_of(&self, entry: &Entry, seating: &Seating) -> Owner {
        match self.company(seating)[..] {
            _ if entry.label.keeps_battery() => entry.owner.clone(),
            [only] => self.sign_ins.at(only).map_or(Owner::Household, Profile::owner),
            _ => Owner::Household,
        }
    }

    /// The names for a save of `game`, by seat.
    pub fn names_in(&self, game: &Session) -> [Option<String>; CouchSeat::COUNT] {
        let company = self.company(game.seating());
        let owner = &game.entry().owner;
        CouchSeat::ALL.map(|seat| {
            let profile = self.sign_ins.at(seat).filter(|_| company.contains(&seat))?;
            (*owner == Owner::Household || *owner == profile.owner()).then(|| profile.name.clone())
        })
    }

    /// Those whose time `game` takes. Nothing stands for a guest.
    pub fn people_in(&self, game: &Session) -> Vec<Option<&'a Profile>> {
        let seating = game.seating();
        let mut seats = self.company(seating);
        seats.retain(|seat| seating.steering().contains(seat));
        if game.label().traits.unknown_players {
            let owns =
                |seat| self.sign_ins.at(seat).is_some_and(|it| it.owner() == game.entry().owner);
            seats.retain(|&seat| seating.is_present(seat) || owns(seat));
        }
        if seating.is_solo() {
            let is_another =
                |seat: &CouchSeat| self.sign_ins.at(*seat).is_some() && !seats.contains(seat);
            seats.extend(Vec::from_iter(seating.present().into_iter().filter(is_another)));
        }
        if seats.is_empty() {
            seats.push(self.chooser());
        }
        seats.into_iter().map(|seat| self.sign_ins.at(seat)).collect()
    }

    pub fn allowance(&self, store: &'a Store) -> Allowance<'a> {
        Allowance { family: &self.config.family, store, date: self.today, time: self.time }
    }

    /// How long they may play on after `unpaid` seconds more, if there is a limit.
    pub fn time_left(&self, store: &'a Store, game: &Session, unpaid: u32) -> Option<TimeLeft> {
        if !self.config.family.limits_anyone() {
            return None;
        }
        let allowance = self.allowance(store);
        allowance.left(&allowance.payers(self.people_in(game)), unpaid)
    }

    /// What a game is drawn with.
    pub fn context(&self, session: &Session, store: &Store) -> Context {
        let seating = session.seating();
        let glyphs = |place: Seat| {
            let seat = seating.seat_of(place).unwrap_or(CouchSeat::numbered_as(place));
            let has_own = self.controls.has_keys(seat) || self.controls.is_occupied(seat);
            let device = self.controls.device_of((has_own && !seating.is_solo()).then_some(seat));
            Control::ALL.map(|control| self.controls.glyphs().of(device, control)).to_vec()
        };
        Context {
            players: session.players(self.sign_ins, store.records()),
            glyphs: Seat::ALL.map(glyphs),
            open: Seat::ALL.map(|place| seating.is_open(place)),
            best_times: store.records().best_times(&session.entry().key),
            calm: self.config.video.calm,
            hint_bar: Vec::new(),
            daily_results: store
                .records()
                .honours()
                .daily_results(&session.entry().key, self.today),
            child_mode: self.is_child_mode(),
            hint_messages: Vec::new(),
        }
    }

    /// A screen's hints as they are shown, less those whose controls are not bound.
    pub fn show_hints(&self, hints: Vec<Hint>) -> Vec<(Glyph, Message)> {
        self.show(hints, |place| Some(CouchSeat::numbered_as(place)))
    }

    /// The same for a game. A place with no device of its own shows the one that is passed around.
    pub fn game_hints(&self, session: &Session) -> Vec<(Glyph, Message)> {
        let seating = session.seating();
        let has_own = |seat: &CouchSeat| !seating.is_solo() && seating.is_present(*seat);
        self.show(session.cartridge().hints(), |place| seating.seat_of(place).filter(has_own))
    }

    /// The way to the menu: from the shelf, or out of `game`.
    pub fn menu_hint(&self, game: Option<&Session>) -> (Glyph, Message) {
        let device = self.controls.last_device();
        let glyphs = self.controls.glyphs();
        let has = |button| glyphs.chord(device, button).is_some();
        let start_stands_in =
            matches!(device, InputDevice::Pad(_)) && !has(Button::Select) && has(Button::Start);
        let glyph = match game.map(Session::label) {
            Some(label) if label.traits.owns_select => glyphs.of_menu_hotkey(device),
            Some(label) if start_stands_in && !label.uses_start => {
                glyphs.of(device, Button::Start.into())
            }
            _ => glyphs.of(device, Control::Menu),
        };
        (glyph, msg!("console-hint-menu"))
    }

    /// What is printed on a hotkey of the device in hand, if that has it.
    pub fn hotkey_name(&self, hotkey: Hotkey) -> Option<String> {
        self.controls.glyphs().hotkey_name(self.controls.last_device(), hotkey)
    }

    /// Why the rewind button does nothing now, if it does not.
    pub fn rewind_refusal(&self, session: &Session) -> Option<Notice> {
        match self.config.rewind {
            Rewind::Off => Some(Notice::RewindIsOff),
            Rewind::Auto if session.rivals() > 1 => Some(Notice::RewindAmongRivals),
            Rewind::Auto | Rewind::On => None,
        }
    }

    fn show(
        &self,
        hints: Vec<Hint>,
        seat_of: impl Fn(Seat) -> Option<CouchSeat>,
    ) -> Vec<(Glyph, Message)> {
        let show = |hint: Hint| {
            let device = self.controls.device_of(hint.seat.and_then(&seat_of));
            (self.controls.glyphs().of(device, hint.control), hint.message())
        };
        hints.into_iter().map(show).filter(|(glyph, _)| *glyph != Glyph::Unbound).collect()
    }
}
