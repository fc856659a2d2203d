//! Chooses who sits in a seat: a guest, a known player or a new one.

use super::list::{Badge, Field, List, ROW, Row};
use super::naming::Naming;
use super::page::{self, Page};
use super::{Screen, Step};
use crate::cartridge::{Button, Frame, Hint, Player, Seat};
use crate::console::machine::Machine;
use crate::console::table::named;
use crate::controls::Reading;
use crate::store::Profile;
use crate::ui::sounds;

const PAGE: Page = Page::around(170, 8 * ROW);
/// The rows before the known players: Guest and New player.
const FIXED_ROWS: usize = 2;

pub struct SignIn {
    seat: Seat,
    list: List,
}

impl SignIn {
    pub fn new(machine: &mut Machine, seat: Seat) -> Self {
        machine.play(sounds::CONFIRM);
        let mut list = List::new(PAGE.body());
        let known = machine
            .store
            .profiles()
            .iter()
            .position(|profile| machine.signed_in[seat.index()].as_ref() == Some(profile));
        list.go_to(known.map_or(0, |index| index + FIXED_ROWS));
        Self { seat, list }
    }

    fn profile(machine: &Machine, row: usize) -> Option<&Profile> {
        machine.store.profiles().get(row.checked_sub(FIXED_ROWS)?)
    }

    fn row(&self, machine: &Machine, row: usize) -> Row {
        let Some(profile) = Self::profile(machine, row) else {
            let guest = Row::new("Guest").badged(Badge::Emblem(Player::guest(self.seat)));
            return if row == 0 {
                guest
            } else {
                Row::new("New player…").badged(Badge::Icon("person"))
            };
        };
        let seat = Seat::ALL
            .into_iter()
            .find(|seat| machine.signed_in[seat.index()].as_ref() == Some(profile));
        let note = seat.map_or(Field::None, |seat| Field::Note(format!("seat {seat}")));
        Row::new(&profile.name).badged(Badge::Emblem(named(profile))).with(note)
    }
}

/// Puts a player into `seat`, and out of any other.
pub fn seat_player(machine: &mut Machine, seat: Seat, profile: Option<Profile>) {
    for other in &mut machine.signed_in {
        other.take_if(|other| profile.as_ref().is_some_and(|profile| profile.name == other.name));
    }
    machine.signed_in[seat.index()] = profile;
}

impl Screen for SignIn {
    fn name(&self) -> &'static str {
        "sign_in"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        let chosen =
            self.list.choose(machine, reading, FIXED_ROWS + machine.store.profiles().len());
        let profile = Self::profile(machine, self.list.cursor).cloned();
        if (chosen && self.list.cursor == 1)
            || (profile.is_some() && reading.anyone.pressed(Button::X))
        {
            return Step::replace(Naming::new(self.seat, profile));
        }
        if chosen {
            seat_player(machine, self.seat, profile);
        }
        if chosen || page::backs_out(machine, reading) { Step::Back } else { Step::Stay }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, &format!("Seat {}", self.seat));
        self.list
            .draw(frame, FIXED_ROWS + machine.store.profiles().len(), |row| self.row(machine, row));
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        let mut hints = page::list_hints("Choose");
        hints.extend(
            Self::profile(machine, self.list.cursor).map(|_| Hint::new(Button::X, "Change look")),
        );
        hints
    }

    fn cursor(&self, machine: &Machine) -> Option<String> {
        Some(self.row(machine, self.list.cursor).label)
    }
}
