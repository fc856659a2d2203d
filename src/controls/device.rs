//! What one keyboard or pad holds, and which buttons and hotkeys that makes.

use std::collections::{BTreeMap, BTreeSet};

use crate::cartridge::{Button, Buttons, CouchSeat, Direction, Stick};
use crate::config::{Chord, Hotkey, Mapping, PadControl, Source};

/// How far an axis must lean to count as pressed, and by how much less to count as released.
const PRESS_POINT: f32 = 0.5;
const HYSTERESIS: f32 = 0.15;

#[derive(Default)]
pub struct Device {
    held: BTreeSet<Source>,
    /// Held, but already used up by a hotkey, by joining, or by a screen that has closed.
    swallowed: BTreeSet<Source>,
    /// Held as the later part of a chord, and so not on its own.
    chorded: BTreeSet<Source>,
    /// What went down or up during this tick.
    changed: BTreeSet<Source>,
    amounts: BTreeMap<PadControl, f32>,
}

impl Device {
    pub fn begin_tick(&mut self) {
        self.changed.clear();
    }

    pub fn holds(&self, source: Source) -> bool {
        self.held.contains(&source)
    }

    /// Whether this change would undo one that no tick has seen yet, and so has to wait.
    pub fn would_undo(&self, source: Source, down: bool) -> bool {
        self.holds(source) != down && self.changed.contains(&source)
    }

    /// Whether a control that is `amount` along counts as pressed.
    pub fn counts_as_down(&self, control: PadControl, amount: f32, deadzone: f32) -> bool {
        let press = PRESS_POINT.max(deadzone + 0.05);
        amount
            > if self.holds(Source::Pad(control)) {
                (press - HYSTERESIS).max(deadzone)
            } else {
                press
            }
    }

    pub fn lean(&mut self, control: PadControl, amount: f32) {
        self.amounts.insert(control, amount);
    }

    /// Notes that `source` is down or up, and says whether that is a new press.
    pub fn set(&mut self, source: Source, down: bool) -> bool {
        if self.holds(source) == down {
            return false;
        }
        self.changed.insert(source);
        self.swallowed.remove(&source);
        self.chorded.remove(&source);
        if down {
            self.held.insert(source);
        } else {
            self.held.remove(&source);
        }
        down
    }

    pub fn swallow(&mut self, source: Source) {
        self.swallowed.insert(source);
    }

    /// Swallows all that is held, except what steers.
    pub fn swallow_buttons(&mut self, mapping: &Mapping) {
        let steering = mapping.iter().filter(|((_, button), _)| Buttons::DPAD.contains(*button));
        let steering: Vec<Source> =
            steering.flat_map(|(_, chords)| chords).flat_map(|chord| chord.0.clone()).collect();
        self.swallowed.extend(self.held.iter().filter(|source| !steering.contains(source)));
    }

    /// Gives the press of `source` its meaning in chords, and returns the hotkey that it completes.
    pub fn complete(
        &mut self,
        source: Source,
        mapping: &Mapping,
        hotkeys: &[(Hotkey, Chord)],
    ) -> Option<Hotkey> {
        let completes = |chord: &&Chord| {
            chord.0.contains(&source) && chord.0.iter().all(|part| self.holds(*part))
        };
        if mapping.values().flatten().filter(completes).any(|chord| chord.0.len() > 1) {
            self.chorded.insert(source);
        }
        let completed =
            hotkeys.iter().filter(|(_, chord)| chord.0.contains(&source) && self.holds_all(chord));
        let (hotkey, chord) = completed.max_by_key(|(_, chord)| chord.0.len())?;
        self.swallowed.extend(&chord.0);
        Some(*hotkey)
    }

    pub fn holds_all(&self, chord: &Chord) -> bool {
        chord.0.iter().all(|source| self.holds(*source))
    }

    /// The buttons that it holds for each seat.
    pub fn buttons(&self, mapping: &Mapping) -> [Buttons; CouchSeat::COUNT] {
        let mut buttons = [Buttons::NONE; CouchSeat::COUNT];
        if self.held.is_empty() {
            return buttons;
        }
        let works = |chord: &Chord| {
            let spent = |source: &Source| {
                self.swallowed.contains(source)
                    || (chord.0.len() == 1 && self.chorded.contains(source))
            };
            self.holds_all(chord) && !chord.0.iter().any(spent)
        };
        for ((seat, button), _) in mapping.iter().filter(|(_, chords)| chords.iter().any(works)) {
            buttons[seat.index()] = buttons[seat.index()] | Buttons::from(*button);
        }
        buttons
    }

    /// How far the axes that are bound to the directions lean, beyond the dead zone.
    pub fn stick(&self, mapping: &Mapping, seat: CouchSeat, deadzone: f32) -> Stick {
        if self.amounts.is_empty() {
            return Stick::default();
        }
        let lean = |direction: Direction| {
            let chords = mapping.get(&(seat, Button::from(direction))).into_iter().flatten();
            let amounts = chords.filter_map(|chord| match chord.0[..] {
                [Source::Pad(control)] if control.is_axis() => self.amounts.get(&control),
                _ => None,
            });
            amounts.fold(0.0, |most: f32, amount| most.max((amount - deadzone) / (1.0 - deadzone)))
        };
        Stick::leaning(
            lean(Direction::Right) - lean(Direction::Left),
            lean(Direction::Down) - lean(Direction::Up),
        )
    }
}
