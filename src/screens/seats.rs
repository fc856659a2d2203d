//! Who is who: each seat's player and pad, signing in, and swapping seats.

use super::action::{Action, Destination};
use super::cursor::{Cursor, ScreenId};
use super::ignoring::Ignoring;
use super::notice::Notice;
use super::page::{self, FOOT, Page};
use super::phones::SeatOffer;
use super::room;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Control, CouchSeat, Frame, Glyph, Hint, Rect, Ticks};
use crate::controls::{InputDevice, Reading};
use crate::language::{Message, key_name, msg, tr};
use crate::ui::palette::{CORAL, MIST};
use crate::ui::{self, KeyGrid, Ramp, Text, sounds};

const CARD: Rect = Rect::new(0, 0, 270, 31);
const PAGE: Page = Page::around(CARD.w, 4 * (CARD.h + 1) + FOOT);
/// A pad that is mirrored presses twice, and its second press must not undo the first.
const ECHO: Ticks = Ticks(20);

pub struct SeatsScreen {
    grid: KeyGrid,
    cursor: usize,
    /// The seat that is about to change places with another.
    lifted: Option<CouchSeat>,
    /// Since a pad was last ignored or used again.
    since_ignoring: Ticks,
}

impl SeatsScreen {
    pub fn new(view: &View) -> Self {
        let seat = Some(view.couch.controls.last_device().seat())
            .filter(|&seat| view.couch.controls.seats().get(seat).is_some());
        Self {
            grid: KeyGrid::new(CARD.moved(PAGE.body().corner()), 1, CouchSeat::COUNT),
            cursor: seat.unwrap_or_default().index(),
            lifted: None,
            since_ignoring: ECHO,
        }
    }

    fn seat(&self) -> CouchSeat {
        CouchSeat::at(self.cursor).unwrap_or_default()
    }

    fn can_leave(&self, view: &View) -> bool {
        view.session.is_some_and(|session| {
            let seating = session.seating();
            !session.label().traits.unknown_players
                && !seating.is_solo()
                && seating.is_playing(self.seat())
        })
    }

    fn offer(&self, view: &View, seat: CouchSeat) -> Option<SeatOffer> {
        SeatOffer::of(view, seat, self.can_leave(view)).filter(|_| self.lifted.is_none())
    }

    fn draw_card(&self, frame: &mut Frame, view: &View, seat: CouchSeat) {
        let card = self.grid.keys()[seat.index()]
            .moved((if self.lifted == Some(seat) { 4 } else { 0 }, 0));
        let player = view.couch.sign_ins.person(seat);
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
        let mut room = card.w - 68;
        if let Some(offer) = self.offer(view, seat) {
            offer.draw(frame, view, card, seat == self.seat());
            room -= SeatOffer::WIDTH;
        }
        let width = ui::name_tag_within(frame, card.corner() + (31, 5), &player, room);
        if view.couch.sign_ins.at(seat).is_none() {
            Text::new(MIST).draw(frame, card.corner() + (37 + width, 6), &tr!("seats-guest"));
        }
        let pad = view.couch.controls.seats().get(seat);
        let keys = match view.couch.controls.glyphs().of(InputDevice::Keys(seat), Control::Dpad) {
            Glyph::Keys(names) => {
                let names = Vec::from_iter(names.iter().map(|name| key_name(name).words()));
                msg!("seats-keys", keys = names.join(" "))
            }
            _ => msg!("seats-keyboard"),
        };
        let (color, device) = match pad {
            Some(pad) if pad.pad.is_phone() && pad.connected => (MIST, msg!("phones-phone")),
            Some(pad) if pad.pad.is_phone() => (CORAL, msg!("phones-asleep")),
            Some(pad) if !pad.connected => (CORAL, msg!("seats-pad-gone")),
            Some(pad) if pad.low_battery => (CORAL, msg!("seats-low-battery")),
            Some(pad) => (MIST, Message::from(&pad.model)),
            None if view.couch.controls.has_keys(seat) => (MIST, keys),
            None if view.couch.sign_ins.at(seat).is_some() => (MIST, msg!("seats-shares")),
            None => (MIST, msg!("seats-empty")),
        };
        let device = device.words();
        Text::new(color).fitted(card.w - 68, &device).draw(
            frame,
            card.corner() + (31, 17),
            &device,
        );
        // A pad hops while its buttons are held, so that everyone can find their seat.
        let at = card.corner()
            + (card.w - 30, if view.couch.controls.held(seat).is_empty() { 11 } else { 7 });
        match pad {
            Some(pad) if pad.low_battery => ui::icon("battery").draw(frame, at + (6, 1)),
            Some(pad) if pad.connected => {
                room::pad(pad.pad).draw_tinted(frame, at, Ramp::of(player.hue))
            }
            None if view.couch.controls.has_keys(seat) => ui::icon("keys").draw(frame, at + (5, 0)),
            _ => {}
        }
    }
}

impl Screen for SeatsScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Seats
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if page::backs_out(reading) {
            return match self.lifted.take() {
                Some(_) => vec![Action::Play(sounds::BACK)],
                None => page::back(),
            };
        }
        let mut actions = Vec::new();
        let confirmed = page::steer(reading, &self.grid, &mut self.cursor, &mut actions);
        let seat = self.seat();
        if let Some(actions) =
            self.offer(view, seat).and_then(|it| it.tick(reading, self.grid.keys()[self.cursor]))
        {
            return actions;
        }
        self.since_ignoring.count_up();
        if reading.anyone.pressed(Ignoring::BUTTON)
            && self.lifted.is_none()
            && self.since_ignoring > ECHO
            && let Some(ignoring) = Ignoring::offered(view, seat)
        {
            self.since_ignoring = Ticks::ZERO;
            return ignoring.actions(view, self.can_leave(view));
        }
        let swapping = reading.anyone.pressed(Button::X);
        match self.lifted {
            Some(other) if confirmed || swapping => {
                actions.push(Action::SwapSeats(seat, other));
                self.lifted = None;
            }
            None if swapping => self.lifted = Some(seat),
            None if confirmed => actions.push(Action::Open(Destination::SignIn(seat))),
            None if reading.anyone.pressed(Button::Y) && self.can_leave(view) => {
                let name = view.couch.sign_ins.person(seat).name.to_string();
                actions.extend([Action::StandIn(seat), Action::Notify(Notice::StandsIn { name })]);
            }
            _ => return actions,
        }
        actions.push(Action::Play(sounds::CONFIRM));
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("menu-players"));
        for seat in CouchSeat::ALL {
            self.draw_card(frame, view, seat);
        }
        match self.lifted {
            Some(seat) => PAGE.help(frame, &tr!("seats-help-swap", seat)),
            None => PAGE.help(frame, &tr!("seats-help")),
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        if self.lifted.is_some() {
            return page::list_hints(msg!("seats-swap-here"));
        }
        let mut hints = vec![
            Hint::new(Button::A, msg!("seats-sign-in")),
            Hint::new(Button::X, msg!("console-hint-swap")),
            page::back_hint(),
        ];
        if self.can_leave(view) {
            hints.push(Hint::new(Button::Y, msg!("seats-stand-in")));
        }
        hints.extend(self.offer(view, self.seat()).map(|offer| offer.hint()));
        hints.extend(Ignoring::offered(view, self.seat()).map(|ignoring| ignoring.hint()));
        hints
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Seat(self.seat()))
    }
}
