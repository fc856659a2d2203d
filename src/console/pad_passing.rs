//! Knows when a pad has to change hands, in a game that takes turns.

use crate::cartridge::{CouchSeat, Seat, Ticks};
use crate::controls::{InputDevice, Reading};
use crate::screens::Couch;
use crate::session::Session;

#[derive(Default)]
pub struct PadPassing {
    /// The last person whose turn it was, and whether they have pressed anything since.
    turn: Option<Seat>,
    has_begun: bool,
    waited: Ticks,
    /// By seat: whether its pad was last used for someone else.
    is_lent: [bool; CouchSeat::COUNT],
}

impl PadPassing {
    /// Takes in a tick that `game` has just played with `reading`.
    pub fn follow(&mut self, couch: Couch, game: &Session, reading: &Reading) {
        if let Some(seat) = self.turn.and_then(|place| game.seating().seat_of(place)) {
            let has_none = !has_a_device(couch, game, seat);
            let has_pressed = |pad: &CouchSeat| !reading.pads[pad.index()].pressed.is_empty();
            for pad in CouchSeat::ALL.into_iter().filter(has_pressed) {
                if has_none || pad == seat {
                    self.is_lent[pad.index()] = has_none;
                    self.has_begun = true;
                }
            }
            self.has_begun |= reading.typed.is_some() || reading.pointer.clicked.is_some();
        }
        if let Some(place) = persons_turn(game).filter(|&place| Some(place) != self.turn) {
            self.turn = Some(place);
            self.has_begun = false;
            self.waited = Ticks::ZERO;
        }
        self.waited.count_up();
    }

    /// How long the turn has lasted.
    pub fn waited(&self) -> Ticks {
        self.waited
    }

    /// The place that waits for a pad, and its seat if that is to get its own pad back.
    pub fn wanted(&self, couch: Couch, game: &Session) -> Option<(Seat, Option<CouchSeat>)> {
        let place =
            persons_turn(game).filter(|&place| Some(place) == self.turn && !self.has_begun)?;
        let seat = game.seating().seat_of(place)?;
        if has_a_device(couch, game, seat) {
            return self.is_lent[seat.index()].then_some((place, Some(seat)));
        }
        let is_on_a_pad = matches!(couch.controls.last_device(), InputDevice::Pad(_));
        is_on_a_pad.then_some((place, None))
    }
}

fn persons_turn(game: &Session) -> Option<Seat> {
    let seating = game.seating();
    let place = game.cartridge().turn().filter(|_| !seating.is_solo())?;
    seating.steering().contains(&seating.seat_of(place)?).then_some(place)
}

fn has_a_device(couch: Couch, game: &Session, seat: CouchSeat) -> bool {
    game.seating().is_present(seat) || couch.controls.is_occupied(seat)
}
