//! Who is who: each seat's player and pad, signing in, and swapping seats.

use super::page::{self, FOOT, Page};
use super::sign_in::SignIn;
use super::{Screen, Step, room};
use crate::cartridge::{Button, Control, Frame, Glyph, Hint, Rect, Seat};
use crate::console::machine::Machine;
use crate::console::table::person;
use crate::controls::{Hands, Reading};
use crate::ui::palette::{CORAL, MIST};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

const CARD: Rect = Rect::new(0, 0, 270, 31);
const PAGE: Page = Page::around(CARD.w, 4 * (CARD.h + 1) + FOOT);

pub struct SeatsScreen {
    grid: KeyGrid,
    cursor: usize,
    /// The seat that is about to change places with another.
    lifted: Option<Seat>,
}

impl SeatsScreen {
    pub fn new(machine: &Machine) -> Self {
        let seat = Some(machine.hands().seat())
            .filter(|&seat| machine.controls.seats().get(seat).is_some());
        Self {
            grid: KeyGrid::new(CARD.moved(PAGE.body().corner()), 1, Seat::COUNT),
            cursor: seat.unwrap_or_default().index(),
            lifted: None,
        }
    }

    fn seat(&self) -> Seat {
        Seat::at(self.cursor).unwrap_or_default()
    }

    fn can_leave(&self, machine: &Machine) -> bool {
        let game = machine
            .game
            .as_ref()
            .filter(|game| !game.label().keeps_battery() && !game.table.is_solo());
        game.is_some_and(|game| game.table.is_playing(self.seat()))
    }

    fn draw_card(&self, frame: &mut Frame, machine: &Machine, seat: Seat) {
        let card = self.grid.keys()[seat.index()]
            .moved((if self.lifted == Some(seat) { 4 } else { 0 }, 0));
        let player = person(seat, &machine.signed_in);
        ui::plate(frame, card, if seat == self.seat() { Ramp::GOLD } else { Ramp::GREY });
        ui::shapes::rounded(
            frame,
            Rect::new(card.x + 26, card.y + 3, card.w - 29, card.h - 7),
            1,
            Ramp::DARK.dark,
        );
        Text::title(Ramp::of(player.hue)).draw_in(
            frame,
            Rect { w: 26, h: card.h - 2, ..card },
            &seat.to_string(),
        );
        let width = ui::name_tag(frame, card.corner() + (31, 5), &player);
        if machine.signed_in[seat.index()].is_none() {
            Text::new(MIST).draw(frame, card.corner() + (37 + width, 6), "(guest)");
        }
        let pad = machine.controls.seats().get(seat);
        let keys = match machine.controls.glyph(Hands::Keys(seat), Control::Dpad) {
            Glyph::Keys(names) => format!("Keys {}, or press a pad's button", names.join(" ")),
            _ => "Keyboard, or press a pad's button".into(),
        };
        let (color, device) = match pad {
            Some(pad) if !pad.connected => (CORAL, "Its pad is gone. Press a button on any"),
            Some(pad) if pad.low_battery => (CORAL, "The pad's battery is low"),
            Some(pad) => (MIST, pad.model.as_str()),
            None if machine.controls.has_keys(seat) => (MIST, keys.as_str()),
            None => (MIST, "Press a button on a pad to join"),
        };
        Text::new(color).at_most(card.w - 68).draw(frame, card.corner() + (31, 17), device);
        // A pad hops while its buttons are held, so that everyone can find their seat.
        let at = card.corner()
            + (card.w - 30, if machine.controls.held(seat).is_empty() { 11 } else { 7 });
        match pad {
            Some(pad) if pad.low_battery => ui::icon("battery").draw(frame, at + (6, 1)),
            Some(pad) if pad.connected => {
                room::SPRITES.get("pad").draw_tinted(frame, at, Ramp::of(player.hue))
            }
            None if machine.controls.has_keys(seat) => ui::icon("keys").draw(frame, at + (5, 0)),
            _ => {}
        }
    }
}

impl Screen for SeatsScreen {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        if page::backs_out(machine, reading) {
            return if self.lifted.take().is_some() { Step::Stay } else { Step::Back };
        }
        let confirmed = page::steer(machine, reading, &self.grid, &mut self.cursor);
        let (seat, swapping) = (self.seat(), reading.anyone.pressed(Button::X));
        match self.lifted {
            Some(other) if confirmed || swapping => {
                machine.controls.swap(seat, other);
                machine.signed_in.swap(seat.index(), other.index());
                machine.game.iter_mut().for_each(|game| game.table.swap(seat, other));
                self.lifted = None;
            }
            None if swapping => self.lifted = Some(seat),
            None if confirmed => return Step::open(SignIn::new(machine, seat)),
            None if reading.anyone.pressed(Button::Y) && self.can_leave(machine) => {
                machine.game.iter_mut().for_each(|game| game.table.stand_in_for(seat));
                machine.notices.tell(format!(
                    "The computer plays for {} until they press a button",
                    person(seat, &machine.signed_in).name
                ));
            }
            _ => return Step::Stay,
        }
        machine.play(sounds::CONFIRM);
        Step::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Players");
        Seat::ALL.into_iter().for_each(|seat| self.draw_card(frame, machine, seat));
        match self.lifted {
            Some(seat) => PAGE.help(frame, &format!("Choose the seat that changes places with seat {seat}.")),
            None => PAGE.help(frame, "Sign in to keep records under your own name. Hold a button to see which seat is yours."),
        }
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        if self.lifted.is_some() {
            return page::list_hints("Swap here");
        }
        let mut hints =
            vec![Hint::new(Button::A, "Sign in"), Hint::new(Button::X, "Swap"), page::back_hint()];
        hints.extend(self.can_leave(machine).then(|| Hint::new(Button::Y, "Hand to CPU")));
        hints
    }

    fn cursor(&self, _machine: &Machine) -> Option<String> {
        Some(format!("Seat {}", self.seat()))
    }
}
