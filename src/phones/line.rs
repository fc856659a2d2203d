//! One connected phone as the main loop sees it: what it did, handed out tick by tick.
//!
//! Each phone has a queue of its own, so one that chatters holds up only itself.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Weak};

use super::limits;
use crate::cartridge::Direction;
use crate::config::PadControl;
use crate::controls::{Event, PadId};

/// How many messages may wait to go out to a phone.
const OUTGOING: usize = 16;

/// All that a phone's player holds at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grip {
    pub controls: BTreeSet<PadControl>,
    /// Across and down for the left stick, then for the right one, from -100 to 100.
    pub sticks: [i8; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Hold(Grip),
    Type(char),
    Erase,
    Enter,
}

/// What the phone's keyboard may do on this tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    /// What it types is thrown away.
    Off,
    /// Another phone types on this tick.
    Waits,
    On {
        erases: bool,
    },
}

/// The end that the phone's connection holds. Dropping it ends the line.
pub struct FarEnd {
    pub inputs: SyncSender<Input>,
    pub outgoing: Receiver<String>,
    _is_open: Arc<()>,
}

pub struct Line {
    pub number: usize,
    inputs: Receiver<Input>,
    outgoing: SyncSender<String>,
    is_open: Weak<()>,
    /// What was taken from the queue and had to wait for the next tick.
    next: Option<Input>,
    grip: Grip,
    /// The button that the keyboard pressed on the last tick.
    tapped: Option<PadControl>,
}

impl Line {
    pub fn new(number: usize) -> (Self, FarEnd) {
        let (far_inputs, inputs) = mpsc::sync_channel(limits::BACKLOG);
        let (outgoing, far_outgoing) = mpsc::sync_channel(OUTGOING);
        let is_open = Arc::new(());
        let line = Self {
            number,
            inputs,
            outgoing,
            is_open: Arc::downgrade(&is_open),
            next: None,
            grip: Grip::default(),
            tapped: None,
        };
        (line, FarEnd { inputs: far_inputs, outgoing: far_outgoing, _is_open: is_open })
    }

    pub fn is_open(&self) -> bool {
        self.is_open.strong_count() > 0
    }

    /// Never waits, and says whether there was room for it.
    pub fn send(&self, message: &serde_json::Value) -> bool {
        self.outgoing.try_send(message.to_string()).is_ok()
    }

    /// As much as one tick can show: no button changes twice, and a letter comes alone.
    pub fn events(&mut self, pad: PadId, keyboard: Keyboard) -> Vec<Event> {
        let moved = |(control, amount)| Event::PadMoved { pad, control, amount };
        if let Some(control) = self.tapped.take() {
            return vec![moved((control, 0.0))];
        }
        let mut changes: Vec<(PadControl, f32)> = Vec::new();
        while let Some(input) = self.next.take().or_else(|| self.inputs.try_recv().ok()) {
            match (&input, keyboard) {
                (Input::Hold(grip), _) => {
                    let new = differences(&self.grip, grip);
                    let is_again = |it: &(_, _)| changes.iter().any(|earlier| earlier.0 == it.0);
                    if !new.iter().filter(|it| !it.0.is_axis()).any(is_again) {
                        changes.retain(|earlier| new.iter().all(|it| it.0 != earlier.0));
                        changes.extend(new);
                        self.grip = grip.clone();
                        continue;
                    }
                }
                (_, Keyboard::Off) | (Input::Erase, Keyboard::On { erases: false }) => continue,
                (_, Keyboard::Waits) => {}
                _ if !changes.is_empty() => {}
                (Input::Type(letter), _) => return vec![Event::Text(*letter)],
                (Input::Erase, _) => return vec![moved(self.tap(PadControl::East))],
                (Input::Enter, _) => return vec![moved(self.tap(PadControl::South))],
            }
            self.next = Some(input);
            break;
        }
        changes.into_iter().map(moved).collect()
    }

    fn tap(&mut self, control: PadControl) -> (PadControl, f32) {
        self.tapped = Some(control);
        (control, 1.0)
    }
}

/// Each control that stands otherwise in `after`, and how far it is pressed there.
fn differences(before: &Grip, after: &Grip) -> Vec<(PadControl, f32)> {
    let buttons = before.controls.symmetric_difference(&after.controls);
    let buttons = buttons.map(|control| (*control, f32::from(after.controls.contains(control))));
    let axes = leanings(after).zip(leanings(before)).filter(|(after, before)| after != before);
    buttons.chain(axes.map(|(after, _)| after)).collect()
}

fn leanings(grip: &Grip) -> impl Iterator<Item = (PadControl, f32)> {
    let [left_x, left_y, right_x, right_y] = grip.sticks.map(|it| f32::from(it) / 100.0);
    let halves = |stick: fn(Direction) -> PadControl, x: f32, y: f32| {
        Direction::ALL.map(stick).into_iter().zip([-y, y, -x, x].map(|it| it.clamp(0.0, 1.0)))
    };
    halves(PadControl::LeftStick, left_x, left_y).chain(halves(
        PadControl::RightStick,
        right_x,
        right_y,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::PadControl::{East, South};

    const TYPING: Keyboard = Keyboard::On { erases: true };

    fn hold(controls: &[PadControl]) -> Input {
        Input::Hold(Grip { controls: controls.iter().copied().collect(), ..Grip::default() })
    }

    /// What each tick gets of `inputs`, which all came before the first.
    fn ticks(inputs: Vec<Input>, keyboard: Keyboard) -> Vec<String> {
        let (mut line, far_end) = Line::new(0);
        inputs.into_iter().for_each(|input| far_end.inputs.send(input).unwrap());
        let written = |event: &Event| match event {
            Event::PadMoved { control, amount, .. } => format!("{control}={amount}"),
            other => format!("{other:?}"),
        };
        let tick = || Vec::from_iter(line.events(PadId(0), keyboard).iter().map(written)).join(" ");
        std::iter::repeat_with(tick).take_while(|tick| !tick.is_empty()).collect()
    }

    #[test]
    fn taps_within_one_tick_each_count_once_and_two_thumbs_count_together() {
        let inputs =
            vec![hold(&[South]), hold(&[South, East]), hold(&[]), hold(&[South]), hold(&[])];
        let wanted = ["South=1 East=1", "South=0 East=0", "South=1", "South=0"];
        assert_eq!(ticks(inputs, Keyboard::Off), wanted);
    }

    #[test]
    fn a_stick_skips_to_where_it_is_now() {
        let lean = |x| Input::Hold(Grip { sticks: [x, 0, 0, -128], ..Grip::default() });
        let wanted = ["RightStickUp=1 LeftStickLeft=0.5 LeftStickRight=0"];
        assert_eq!(ticks(vec![lean(20), lean(90), lean(-50)], Keyboard::Off), wanted);
    }

    #[test]
    fn typing_keeps_its_order_and_counts_only_where_it_is_asked_for() {
        let inputs = || vec![Input::Type('a'), Input::Erase, Input::Type('ö'), Input::Enter];
        let wanted = ["Text('a')", "East=1", "East=0", "Text('ö')", "South=1", "South=0"];
        assert_eq!(ticks(inputs(), TYPING), wanted);
        assert_eq!(ticks(inputs(), Keyboard::On { erases: false })[1], "Text('ö')");
        assert_eq!(ticks([inputs(), vec![hold(&[East])]].concat(), Keyboard::Off), ["East=1"]);
    }
}
