//! Before a match: people declare that they are ready.

use serde::{Deserialize, Serialize, Serializer};

use crate::cartridge::{Button, Hint, Input, Output, Rumble, Seat, Ticks};
use crate::language::msg;
use crate::ui::sounds;

/// How long the computer takes to answer a roll call, and how much longer for each further seat.
const BOT_READING: Ticks = Ticks(60);
const BOT_STAGGER: Ticks = Ticks(12);

/// Who may answer for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyRule {
    /// A pad that is passed around speaks first for its owner, then for those who have none.
    PassedPad,
    /// Each seat answers on a note of its own, also with a passed pad. The computer does so after
    /// a moment, which is measured by how long the check has been on.
    RollCall(Ticks),
}

impl ReadyRule {
    /// How long the roll call has been on, if it is one.
    fn roll_call(self) -> Option<Ticks> {
        match self {
            Self::PassedPad => None,
            Self::RollCall(age) => Some(age),
        }
    }
}

/// Who is ready. A says so and B takes it back, and no person waits for the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Saved")]
pub struct ReadyCheck {
    answers: Vec<Seat>,
    /// Each tick works it out anew, so it is not saved.
    awaited: Option<Seat>,
}

impl Serialize for ReadyCheck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.answers.serialize(serializer)
    }
}

/// Older saves of Tanks have a flag for each seat.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Seats(Vec<Seat>),
    Flags([bool; Seat::COUNT]),
}

impl From<Saved> for ReadyCheck {
    fn from(saved: Saved) -> Self {
        let answers = match saved {
            Saved::Seats(seats) => seats,
            Saved::Flags(flags) => {
                Seat::ALL.into_iter().filter(|seat| flags[seat.index()]).collect()
            }
        };
        Self { answers, awaited: None }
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
    pub(crate) fn tick_by(
        &mut self,
        rule: ReadyRule,
        seats: &[Seat],
        clicked: Option<Seat>,
        input: &Input,
        output: &mut Output,
    ) -> bool {
        let people = || seats.iter().copied().filter(|&seat| input.is_person(seat));
        let has_pad = |seat: Seat| input.present[seat.index()];
        let padless = || people().filter(|&seat| !has_pad(seat));
        let is_roll_call = rule.roll_call().is_some();
        let mut has_passed = false;
        for &seat in seats.iter().filter(|&&seat| is_roll_call || input.is_person(seat)) {
            let pad = input.pad(seat);
            let changing = match rule.roll_call() {
                _ if clicked == Some(seat) => clicked,
                Some(age) if !input.is_person(seat) => {
                    let has_read = age.0 >= BOT_READING.0 + BOT_STAGGER.0 * seat.index() as u32;
                    Some(seat).filter(|&seat| has_read && !self.is_ready(seat))
                }
                // A lent pad may be heard in two seats at once.
                _ if has_passed && !has_pad(seat) => None,
                _ if pad.pressed(Button::A) => {
                    [seat].into_iter().chain(padless()).find(|&next| !self.is_ready(next))
                }
                _ if pad.pressed(Button::B) => {
                    padless().rev().chain([seat]).find(|&last| self.is_ready(last))
                }
                _ => None,
            };
            if let Some(changing) = changing {
                has_passed |= changing != seat;
                self.toggle(changing, rule, output);
            }
        }
        let next = people().filter(|&seat| !self.is_ready(seat)).min_by_key(|&seat| !has_pad(seat));
        self.awaited = next.filter(|_| people().any(|seat| self.is_ready(seat)));
        if is_roll_call && people().next().is_none() {
            return seats.iter().all(|&seat| self.is_ready(seat));
        }
        next.is_none()
    }

    /// For [`Cartridge::turn`](crate::Cartridge::turn): whom those who are ready wait for. People
    /// with a pad come first, so that one is free when it is to be passed.
    pub fn turn(&self) -> Option<Seat> {
        self.awaited
    }

    /// Whether the person in `seat` has said so.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.answers.contains(&seat)
    }

    /// The seats whose people have said so.
    pub(crate) fn ready_seats(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.is_ready(seat)).collect()
    }

    /// The same, in the order in which they said so.
    pub(crate) fn answers(&self) -> &[Seat] {
        &self.answers
    }

    /// What the buttons do now.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::new(Button::A, msg!("flow-hint-ready"))];
        if !self.answers.is_empty() {
            hints.push(Hint::new(Button::B, msg!("flow-hint-wait")));
        }
        hints
    }

    fn toggle(&mut self, seat: Seat, rule: ReadyRule, output: &mut Output) {
        let is_passed = rule == ReadyRule::PassedPad;
        if self.is_ready(seat) {
            self.answers.retain(|&other| other != seat);
            output.play(sounds::BACK);
        } else {
            self.answers.push(seat);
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
    fn the_turn_goes_to_those_with_a_pad_and_then_to_each_without_one() {
        let mut check = ReadyCheck::default();
        let mut press = |heard_in: &[usize]| {
            let mut input = Input { present: [true, false, true, false], ..Input::default() };
            for &index in heard_in {
                input.pads[index].pressed = Button::A.into();
            }
            let rule = ReadyRule::RollCall(Ticks::ZERO);
            check.tick_by(rule, &Seat::ALL, None, &input, &mut Output::default());
            check.turn().map(Seat::number)
        };
        let turns = [&[][..], &[0], &[2], &[0, 1], &[2]].map(&mut press);
        assert_eq!(turns, [None, Some(3), Some(2), Some(4), None]);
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
