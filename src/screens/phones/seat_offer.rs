//! What a seat on the Players screen offers: to add a phone, or to send its phone away.

use crate::cartridge::{Button, CouchSeat, Frame, Hint, Rect};
use crate::controls::{PadId, Reading};
use crate::language::{Message, msg};
use crate::screens::action::Action;
use crate::screens::notice::Notice;
use crate::screens::phone_state::PhoneAction;
use crate::screens::phones::invite;
use crate::screens::view::View;
use crate::ui::palette::{GOLD, STEEL};
use crate::ui::{self, Text, sounds};

/// Where it stands, from the top right corner of the seat's card.
const PLACE: Rect = Rect::new(-35 - SeatOffer::WIDTH, 4, SeatOffer::WIDTH, 11);

pub struct SeatOffer {
    seat: CouchSeat,
    phone: Option<PadId>,
    /// Whether the computer can take the seat's place in the game.
    can_leave: bool,
}

impl SeatOffer {
    /// What it takes of a card.
    pub const WIDTH: i32 = 100;

    /// Nothing for a seat that has a pad.
    pub fn of(view: &View, seat: CouchSeat, can_leave: bool) -> Option<Self> {
        let phone = match view.couch.controls.seats().get(seat) {
            Some(seated) if seated.pad.is_phone() => Some(seated.pad),
            Some(seated) if seated.connected => return None,
            _ => None,
        };
        Some(Self { seat, phone, can_leave })
    }

    pub fn hint(&self) -> Hint {
        Hint::new(self.button(), self.verb())
    }

    /// What it does, if it is taken up on this tick.
    pub fn tick(&self, reading: &Reading, card: Rect) -> Option<Vec<Action>> {
        let is_clicked = reading.pointer.left_click().is_some_and(|at| place(card).contains(at));
        if !is_clicked && !reading.anyone.pressed(self.button()) {
            return None;
        }
        let Some(phone) = self.phone else { return Some(invite::open(Some(self.seat))) };
        let mut actions = vec![
            Action::Phones(PhoneAction::SendAway(phone)),
            Action::Notify(Notice::Phones(msg!("phones-sent-away"))),
            Action::Play(sounds::BACK),
        ];
        actions.extend(self.can_leave.then_some(Action::StandIn(self.seat)));
        Some(actions)
    }

    /// Only the chosen seat shows the button to press.
    pub fn draw(&self, frame: &mut Frame, view: &View, card: Rect, is_chosen: bool) {
        let place = place(card);
        let glyph = view.couch.show_hints(vec![self.hint()]).pop().filter(|_| is_chosen);
        let indent = glyph.as_ref().map_or(0, |(glyph, _)| ui::glyph_width(glyph) + 3);
        let verb = self.verb().words();
        let text = Text::new(if is_chosen { GOLD } else { STEEL }).fitted(place.w - indent, &verb);
        let left = place.right() - text.width(&verb);
        text.draw(frame, (left, place.y + 2), &verb);
        if let Some((glyph, _)) = glyph {
            ui::glyph(frame, (left - indent, place.y), &glyph);
        }
    }

    /// Where Y hands the place to the computer, it is R.
    fn button(&self) -> Button {
        if self.can_leave { Button::R } else { Button::Y }
    }

    fn verb(&self) -> Message {
        if self.phone.is_some() { msg!("phones-send-away") } else { msg!("phones-add") }
    }
}

fn place(card: Rect) -> Rect {
    PLACE.moved((card.right(), card.y))
}
