//! Which of the pads' messages are worth waking the main loop for. A resting stick jitters.

use std::collections::BTreeMap;

use super::message::Message;
use crate::config::PadControl;
use crate::controls::{Event, PadId};
use crate::desktop::alarm::Urgency;

/// A control that has moved by less than this waits for the next tick that runs anyway.
const JITTER: f32 = 0.05;

#[derive(Default)]
pub struct Waking {
    /// Where each control was when it last woke the loop.
    amounts: BTreeMap<(PadId, PadControl), f32>,
}

impl Waking {
    pub fn urgency(&mut self, message: &Message) -> Option<Urgency> {
        match *message {
            Message::Event(Event::PadMoved { pad, control, amount }) => {
                let last = self.amounts.entry((pad, control)).or_default();
                if (amount - *last).abs() < JITTER {
                    return None;
                }
                *last = amount;
                Some(if amount == 1.0 { Urgency::Press } else { Urgency::News })
            }
            Message::Event(Event::PadDisconnected(gone)) => {
                self.amounts.retain(|&(pad, _), _| pad != gone);
                Some(Urgency::News)
            }
            _ => Some(Urgency::News),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Urgency::{News, Press};

    #[test]
    fn jitter_wakes_nothing_but_a_slow_push_a_press_a_release_and_an_unplugging_do() {
        let mut waking = Waking::default();
        let mut urgency = |event| waking.urgency(&Message::Event(event));
        let moved = |amount| Event::PadMoved { pad: PadId(0), control: PadControl::R2, amount };
        assert_eq!(
            [0.03, 0.01, 0.04, 0.07, 0.09, 1.0, 0.0].map(moved).map(&mut urgency),
            [None, None, None, Some(News), None, Some(Press), Some(News)]
        );
        assert_eq!(urgency(Event::PadDisconnected(PadId(0))), Some(News));
    }
}
