//! When a finished match gives way to the next.

use crate::cartridge::{Button, Hint, Input, Seat, Ticks, Tune};
use crate::language::msg;

/// How long the music leaves room for the fanfare.
const FANFARE: Ticks = Ticks(150);

/// The timing of a rematch, which anyone asks for with A. The game keeps the count of how long
/// the match has been over, and hands it in as `waited`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rematch {
    delay: Ticks,
    demo_pause: Option<Ticks>,
}

impl Rematch {
    /// A delay of a third of a second, and a demo pause of three seconds.
    pub const STANDARD: Self = Self { delay: Ticks(20), demo_pause: Some(Ticks::from_seconds(3)) };

    /// Sets how long after the end a press still counts as a late move, which must not sweep the
    /// result away.
    #[must_use]
    pub const fn delay(self, delay: Ticks) -> Self {
        Self { delay, ..self }
    }

    /// Sets how long computers on their own look at the result before they play again. With
    /// `None` they wait for a press.
    #[must_use]
    pub const fn demo_pause(self, demo_pause: Option<Ticks>) -> Self {
        Self { demo_pause, ..self }
    }

    /// Whether the delay is over, for a game that has further ways to go on.
    pub fn is_offered(self, waited: Ticks) -> bool {
        waited >= self.delay
    }

    /// Whether none of `players` is a person, and they have looked at the result for long enough.
    pub(crate) fn starts_by_itself(self, waited: Ticks, players: usize, input: &Input) -> bool {
        self.demo_pause.is_some_and(|pause| waited >= pause)
            && !Seat::first(players).any(|seat| input.is_person(seat))
    }

    /// Whether the next match begins on this tick.
    pub fn starts(self, waited: Ticks, players: usize, input: &Input) -> bool {
        (self.is_offered(waited) && input.anyone.pressed(Button::A))
            || self.starts_by_itself(waited, players, input)
    }

    /// The music while a result is on show: none during the fanfare, and then `tune`.
    pub fn tune(tune: Tune, waited: Ticks) -> Option<Tune> {
        (waited >= FANFARE).then_some(tune)
    }

    /// What the hint bar says of it.
    pub fn hint() -> Hint {
        Hint::new(Button::A, msg!("flow-hint-rematch"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Player, Skill};

    fn first_start(rematch: Rematch, input: &Input) -> Option<u32> {
        (0..999).find(|&waited| rematch.starts(Ticks(waited), 1, input))
    }

    #[test]
    fn a_press_counts_after_the_delay_and_only_computers_go_on_unasked() {
        let mut input = Input::default();
        assert_eq!(first_start(Rematch::STANDARD, &input), None);
        input.players[0] = Player::computer(Seat::ONE, Skill::Easy);
        assert_eq!(first_start(Rematch::STANDARD, &input), Some(180));
        assert_eq!(first_start(Rematch::STANDARD.demo_pause(None), &input), None);
        input.anyone.pressed = Button::A.into();
        assert_eq!(first_start(Rematch::STANDARD.delay(Ticks(7)), &input), Some(7));
    }
}
