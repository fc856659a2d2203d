//! Where an axis rests. A pedal or a throttle does so at one end, and a worn stick off its centre.

use std::time::Duration;

/// An axis that is found nearer than this to its neutral value is taken as it is.
const SLACK: f32 = 0.15;
/// So near to a value, an axis is at it.
const NEAR: f32 = 0.05;
/// How far an axis may tremble at its rest.
const TREMBLE: f32 = 0.1;
/// An axis that stays at its neutral value for so long was only being held when it was found.
const SETTLES_AFTER: Duration = Duration::from_millis(1500);
/// The same on a pad whose axes a database names, which are hardly ever pedals.
const KNOWN_SETTLES_AFTER: Duration = Duration::from_millis(100);
/// What comes so soon after the pad itself only says where its axes are.
const FIRST_REPORT: Duration = Duration::from_millis(250);

/// Takes an axis's rest out of its values, which go from -1 to 1.
pub struct Rest {
    /// The value that presses nothing: the middle, or one end for a trigger.
    neutral: f32,
    is_known: bool,
    at: f32,
    /// Nothing until it has moved.
    last: Option<f32>,
}

impl Rest {
    /// Of an axis that was `found` at that value when its pad came.
    pub fn new(neutral: f32, found: f32, is_known: bool) -> Self {
        Self {
            neutral,
            is_known,
            at: if (found - neutral).abs() > SLACK { found } else { neutral },
            last: None,
        }
    }

    /// Where the system does not say, the `first` value has to do. At one end, it is a d-pad's press.
    pub fn guessed(neutral: f32, first: f32, is_known: bool) -> Self {
        Self::new(neutral, if is_at_an_end(first) { neutral } else { first }, is_known)
    }

    /// What `value` amounts to, which has come after the axis stood `still` for so long, or at first
    /// so long after it was found.
    pub fn follow(&mut self, value: f32, still: Duration) -> f32 {
        let is_neutral = |value: f32| (value - self.neutral).abs() < NEAR;
        let settles_after = if self.is_known { KNOWN_SETTLES_AFTER } else { SETTLES_AFTER };
        // Linux has an axis at its least until the pad first reports.
        let was_unreported = self.at < NEAR - 1.0 && !is_neutral(self.at);
        self.at = match self.last {
            Some(last) if is_neutral(last) && still >= settles_after => self.neutral,
            // It was found where a hand had just pushed it.
            None if self.is_known && still.is_zero() && is_at_an_end(value) => self.neutral,
            None if was_unreported && is_neutral(value) => self.neutral,
            None if was_unreported && still < FIRST_REPORT => value,
            _ => self.at,
        };
        self.last = Some(value);
        let offset = self.at - self.neutral;
        if offset * (value - self.neutral) <= 0.0 {
            return value;
        }
        // On the side of its rest, only the travel beyond that counts.
        let end = offset.signum();
        let room = (end - self.at).abs() - TREMBLE;
        let beyond = (value - self.at) * end - TREMBLE;
        let share = if room > TREMBLE { (beyond / room).clamp(0.0, 1.0) } else { 0.0 };
        self.neutral + share * (end - self.neutral)
    }
}

fn is_at_an_end(value: f32) -> bool {
    value.abs() > 0.999
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOMENT: Duration = Duration::from_millis(10);

    fn follow<const N: usize>(rest: &mut Rest, values: [f32; N]) -> [f32; N] {
        values.map(|value| rest.follow(value, MOMENT))
    }

    #[test]
    fn a_pedal_presses_when_it_is_down_and_not_when_it_trembles_or_comes_back() {
        for end in [1.0, -1.0] {
            let values = [0.98, 1.0, 0.0, -1.0, 0.0, 0.7, 1.0].map(|value| value * end);
            let expected = [0.0, 0.0, 0.0, -end, 0.0, 0.0, 0.0];
            assert_eq!(follow(&mut Rest::new(0.0, end, false), values), expected);
            assert_eq!(follow(&mut Rest::guessed(0.0, values[0], false), values), expected);
        }
    }

    #[test]
    fn a_worn_stick_still_reaches_both_ends() {
        let mut stick = Rest::new(0.0, 0.6, true);
        assert_eq!(follow(&mut stick, [0.65, 1.0, -1.0, 0.6]), [0.0, 1.0, -1.0, 0.0]);
    }

    #[test]
    fn a_stick_or_trigger_that_was_held_when_its_pad_came_works_once_it_is_let_go() {
        for neutral in [0.0, -1.0] {
            let mut axis = Rest::new(neutral, 1.0, true);
            assert_eq!(follow(&mut axis, [0.9, neutral]), [neutral; 2]);
            assert_eq!(axis.follow(1.0, KNOWN_SETTLES_AFTER), 1.0);
        }
    }

    #[test]
    fn a_pedals_first_report_is_no_press() {
        assert_eq!(follow(&mut Rest::new(0.0, -1.0, false), [1.0, -1.0, 1.0]), [0.0, -1.0, 0.0]);
    }

    #[test]
    fn a_dpad_works_at_once_whose_rest_the_system_did_not_know() {
        assert_eq!(follow(&mut Rest::new(0.0, -1.0, false), [0.0, -1.0]), [0.0, -1.0]);
        assert_eq!(follow(&mut Rest::guessed(0.0, -1.0, false), [-1.0]), [-1.0]);
    }
}
