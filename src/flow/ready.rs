//! Before a match: people declare that they are ready.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Button, Hint, Input, Output, Rumble, Seat};
use crate::ui::sounds;

/// Who is ready. A says so and B takes it back, and nobody waits for the computer.
///
/// A pad that is passed around speaks first for its owner, then for those who have none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReadyCheck([bool; Seat::COUNT]);

impl ReadyCheck {
    /// Reads the pads of `seats`, and says whether every person among them is now ready.
    /// `clicked` is the seat that the mouse has clicked on, which changes its mind.
    pub fn tick(
        &mut self,
        seats: &[Seat],
        clicked: Option<Seat>,
        input: &Input,
        output: &mut Output,
    ) -> bool {
        let people = || seats.iter().copied().filter(|&seat| input.is_person(seat));
        let padless = || people().filter(|seat| !input.present[seat.index()]);
        for seat in people() {
            let changing = if clicked == Some(seat) {
                clicked
            } else if input.pad(seat).pressed(Button::A) {
                [seat].into_iter().chain(padless()).find(|&next| !self.is_ready(next))
            } else if input.pad(seat).pressed(Button::B) {
                padless().rev().chain([seat]).find(|&last| self.is_ready(last))
            } else {
                None
            };
            if let Some(seat) = changing {
                self.toggle(seat, output);
            }
        }
        people().all(|seat| self.is_ready(seat))
    }

    /// Whether the person in `seat` has said so.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.0[seat.index()]
    }

    /// The seats whose people have said so.
    pub fn ready_seats(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.is_ready(seat)).collect()
    }

    /// What the buttons do now.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::new(Button::A, "Ready")];
        if self.0.contains(&true) {
            hints.push(Hint::new(Button::B, "Wait"));
        }
        hints
    }

    fn toggle(&mut self, seat: Seat, output: &mut Output) {
        self.0[seat.index()] = !self.is_ready(seat);
        output.play(if self.is_ready(seat) { sounds::CONFIRM } else { sounds::BACK });
        output.rumble(seat, Rumble::Tap);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Player, Skill};

    /// Seat 1 presses `button`. Seat 2 has a pad too, seat 3 has none, and seat 4 is the computer.
    fn press(check: &mut ReadyCheck, button: Button, clicked: Option<Seat>) -> bool {
        let mut input = Input { present: [true, true, false, false], ..Input::default() };
        input.players[3] = Player::computer(Seat::FOUR, Skill::Easy);
        input.pads[0].pressed = button.into();
        check.tick(&Seat::ALL, clicked, &input, &mut Output::default())
    }

    #[test]
    fn a_passed_pad_speaks_for_those_without_one_and_takes_back_the_last_first() {
        let mut check = ReadyCheck::default();
        for _ in 0..4 {
            assert!(!press(&mut check, Button::A, None));
        }
        assert_eq!(check.ready_seats(), [Seat::ONE, Seat::THREE]);
        press(&mut check, Button::B, None);
        assert_eq!(check.ready_seats(), [Seat::ONE]);
        assert!(press(&mut check, Button::A, Some(Seat::TWO)));
    }
}
