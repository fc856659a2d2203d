//! Before a match: people declare that they are ready.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Button, Hint, Input, Output, Rumble, Seat, Ticks};
use crate::language::msg;
use crate::ui::sounds;

/// How long the computer takes to answer a roll call, and how much longer for each further seat.
const BOT_READING: Ticks = Ticks(60);
const BOT_STAGGER: Ticks = Ticks(12);

/// Who may answer for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadyRule {
    /// A pad that is passed around speaks first for its owner, then for those who have none.
    PassedPad,
    /// Each seat answers for itself, on a note of its own. The computer does so after a moment,
    /// which is measured by how long the check has been on.
    RollCall(Ticks),
}

/// Who is ready. A says so and B takes it back, and no person waits for the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct ReadyCheck(Vec<Seat>);

/// Older saves of Tanks have a flag for each seat.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Seats(Vec<Seat>),
    Flags([bool; Seat::COUNT]),
}

impl From<Saved> for ReadyCheck {
    fn from(saved: Saved) -> Self {
        Self(match saved {
            Saved::Seats(seats) => seats,
            Saved::Flags(flags) => {
                Seat::ALL.into_iter().filter(|seat| flags[seat.index()]).collect()
            }
        })
    }
}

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
        self.tick_by(ReadyRule::PassedPad, seats, clicked, input, output)
    }

    /// The same by another `rule` than that of the passed pad.
    pub fn tick_by(
        &mut self,
        rule: ReadyRule,
        seats: &[Seat],
        clicked: Option<Seat>,
        input: &Input,
        output: &mut Output,
    ) -> bool {
        let people = || seats.iter().copied().filter(|&seat| input.is_person(seat));
        let is_passed = rule == ReadyRule::PassedPad;
        let padless = || people().filter(|seat| is_passed && !input.present[seat.index()]);
        for &seat in seats.iter().filter(|&&seat| !is_passed || input.is_person(seat)) {
            let agrees = match rule {
                ReadyRule::RollCall(age) if !input.is_person(seat) => {
                    age.0 >= BOT_READING.0 + BOT_STAGGER.0 * seat.index() as u32
                }
                _ => input.pad(seat).pressed(Button::A),
            };
            let next = [seat].into_iter().chain(padless()).find(|&next| !self.is_ready(next));
            let changing = if clicked == Some(seat) {
                clicked
            } else if agrees && (is_passed || next.is_some()) {
                next
            } else if input.pad(seat).pressed(Button::B) {
                padless().rev().chain([seat]).find(|&last| self.is_ready(last))
            } else {
                None
            };
            if let Some(seat) = changing {
                self.toggle(seat, rule, output);
            }
        }
        if is_passed || people().next().is_some() {
            people().all(|seat| self.is_ready(seat))
        } else {
            seats.iter().all(|&seat| self.is_ready(seat))
        }
    }

    /// Whether the person in `seat` has said so.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.0.contains(&seat)
    }

    /// The seats whose people have said so.
    pub fn ready_seats(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.is_ready(seat)).collect()
    }

    /// The same, in the order in which they said so.
    pub fn answers(&self) -> &[Seat] {
        &self.0
    }

    /// What the buttons do now.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::new(Button::A, msg!("flow-hint-ready"))];
        if !self.0.is_empty() {
            hints.push(Hint::new(Button::B, msg!("flow-hint-wait")));
        }
        hints
    }

    fn toggle(&mut self, seat: Seat, rule: ReadyRule, output: &mut Output) {
        let is_passed = rule == ReadyRule::PassedPad;
        if self.is_ready(seat) {
            self.0.retain(|&other| other != seat);
            output.play(sounds::BACK);
        } else {
            self.0.push(seat);
            output.play(sounds::CONFIRM.pitched(if is_passed {
                0
            } else {
                2 * seat.index() as i8
            }));
        }
        if is_passed || self.is_ready(seat) {
            output.rumble(seat, Rumble::Tap);
        }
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
    fn a_check_is_read_from_seats_or_from_the_flags_of_an_older_save() {
        for saved in ["[1,3]", "[true,false,true,false]"] {
            let check: ReadyCheck = serde_json::from_str(saved).unwrap();
            assert_eq!(check.answers(), [Seat::ONE, Seat::THREE]);
        }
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
