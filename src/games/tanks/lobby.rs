//! Before a match: people declare that they are ready.

use serde::{Deserialize, Serialize};

use super::layout;
use crate::cartridge::{Button, Input, Output, Rumble, Seat, Ticks};
use crate::ui::sounds;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    pub ready: [bool; Seat::COUNT],
    pub age: Ticks,
}

impl Lobby {
    /// Lets a tick pass, and says whether every person is now ready.
    pub fn tick(&mut self, players: usize, input: &Input, output: &mut Output) -> bool {
        self.age.count_up();
        let people = || Seat::first(players).filter(|&seat| input.is_person(seat));
        for seat in people() {
            let (pad, is_ready) = (input.pad(seat), self.ready[seat.index()]);
            let bay = layout::bay(seat, players);
            if input.pointer.left_click().is_some_and(|at| bay.contains(at)) {
                self.declare(seat, !is_ready, output);
            } else if pad.pressed(Button::A) {
                // A pad that is passed around speaks for those who have none, one after another.
                let padless = people().filter(|other| !input.present[other.index()]);
                let next = [seat].into_iter().chain(padless).find(|seat| !self.ready[seat.index()]);
                next.into_iter().for_each(|seat| self.declare(seat, true, output));
            } else if pad.pressed(Button::B) {
                let padless = people().rev().filter(|other| !input.present[other.index()]);
                let last = padless.chain([seat]).find(|seat| self.ready[seat.index()]);
                last.into_iter().for_each(|seat| self.declare(seat, false, output));
            }
        }
        people().all(|seat| self.ready[seat.index()])
    }

    fn declare(&mut self, seat: Seat, ready: bool, output: &mut Output) {
        self.ready[seat.index()] = ready;
        output.play(if ready { sounds::CONFIRM } else { sounds::BACK });
        output.rumble(seat, Rumble::Tap);
    }
}
