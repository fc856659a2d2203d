//! What one keyboard or pad holds, and which buttons that makes.

use std::collections::{BTreeMap, BTreeSet};

use crate::cartridge::{Buttons, CouchSeat};
use crate::config::{Bindable, Chord, Mapping, PadControl, Source};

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

    /// Whether nothing is held and nothing leans, which spares looking through the bindings.
    pub fn is_at_rest(&self) -> bool {
        self.held.is_empty() && self.amounts.values().all(|&amount| amount == 0.0)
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
        let steering = mapping.iter().filter(|((_, bindable), _)| bindable.steers());
        let steering: Vec<Source> =
            steering.flat_map(|(_, chords)| chords).flat_map(|chord| chord.0.clone()).collect();
        self.swallowed.extend(self.held.iter().filter(|source| !steering.contains(source)));
    }

    /// Notes whether the press of `source` completes a chord of `mapping`.
    pub fn note_chords(&mut self, source: Source, mapping: &Mapping) {
        let mut chords = mapping.values().flatten().filter(|chord| chord.0.len() > 1);
        if chords.any(|chord| chord.0.contains(&source) && self.holds_all(chord)) {
            self.chorded.insert(source);
        }
    }

    pub fn holds_all(&self, chord: &Chord) -> bool {
        chord.0.iter().all(|source| self.holds(*source))
    }

    /// Whether `chord` is held, and no part of it is used up.
    pub fn works(&self, chord: &Chord) -> bool {
        let spent = |source: &Source| {
            self.swallowed.contains(source) || (chord.0.len() == 1 && self.chorded.contains(source))
        };
        self.holds_all(chord) && !chord.0.iter().any(spent)
    }

    /// The buttons that it holds for each seat.
    pub fn buttons(&self, mapping: &Mapping) -> [Buttons; CouchSeat::COUNT] {
        let mut buttons = [Buttons::NONE; CouchSeat::COUNT];
        if self.held.is_empty() {
            return buttons;
        }
        for (&(seat, bindable), chords) in mapping {
            if let Bindable::Button(button) = bindable
                && chords.iter().any(|chord| self.works(chord))
            {
                buttons[seat.index()] = buttons[seat.index()] | button.into();
            }
        }
        buttons
    }

    /// How far `chord` leans beyond the dead zone, from 0 to 1, if it is half of an axis.
    pub fn travel(&self, chord: &Chord, deadzone: f32) -> Option<f32> {
        let [Source::Pad(control)] = chord.0[..] else { return None };
        let amount = self.amounts.get(&control).filter(|_| control.is_axis())?;
        Some(((amount - deadzone) / (1.0 - deadzone)).max(0.0))
    }
}
