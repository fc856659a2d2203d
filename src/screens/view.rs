//! What a screen may look at.

use std::path::Path;

use super::notice::Notice;
use super::undo_kind::UndoKind;
use crate::cartridge::{Button, Context, Control, CouchSeat, Glyph, Hint, Seat, TimeOfDay};
use crate::catalog::{Catalog, Progress, Shelves};
use crate::config::{Config, Hotkey, Rewind};
use crate::controls::{Controls, InputDevice};
use crate::language::{Languages, Message, msg};
use crate::session::{Session, SignIns};
use crate::store::Store;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub couch: Couch<'a>,
    pub catalog: &'a Catalog,
    pub shelves: &'a Shelves,
    /// How far the search of `roms/` has come, while that takes a while.
    pub progress: Option<Progress>,
    pub store: &'a Store,
    /// The game that is in.
    pub session: Option<&'a Session>,
    pub undo: Option<UndoKind>,
    /// The slot that was last saved or loaded since the cartridge was put in.
    pub last_slot: Option<u8>,
    /// The home's `roms/`.
    pub roms: Option<&'a Path>,
    pub displays: u8,
    /// The seed that the next game gets.
    pub seed: u64,
}

/// The people in front of the console, their devices, and their wishes.
#[derive(Clone, Copy)]
pub struct Couch<'a> {
    pub config: &'a Config,
    pub languages: &'a Languages,
    pub controls: &'a Controls,
    pub sign_ins: &'a SignIns,
    pub time: TimeOfDay,
    /// The date and time, as `2026-12-25 20:15`; or empty, where only the time is known.
    pub date: &'a str,
}

impl Couch<'_> {
    /// What a game is drawn with.
    pub fn context(&self, session: &Session, store: &Store) -> Context {
        let seating = session.seating();
        let glyphs = |place: Seat| {
            let seat = seating.seat_of(place).unwrap_or(CouchSeat::numbered_as(place));
            let device = self.controls.device_of(Some(seat).filter(|_| !seating.is_solo()));
            Control::ALL.map(|control| self.controls.glyphs().of(device, control)).to_vec()
        };
        Context {
            players: seating.players(self.sign_ins),
            glyphs: Seat::ALL.map(glyphs),
            open: Seat::ALL.map(|place| seating.is_open(place)),
            best_times: store.records().best_times(&session.entry().key),
            calm: self.config.video.calm,
            hint_bar: Vec::new(),
            daily_results: Vec::new(),
            child_mode: false,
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
