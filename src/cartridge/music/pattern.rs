//! A pattern is some bars of chords, and what each voice plays over them.

use std::collections::BTreeMap;

use super::bar::{Action, Bar, PULSES_IN_STEP};
use super::harmony::Harmony;
use super::instrument::Instrument;
use super::song::{Note, Song};

const NOTE_LIMIT: usize = 30_000;

/// How a bar is divided.
#[derive(Clone, Copy)]
pub struct Meter {
    pub beats: u32,
    /// In a beat.
    pub steps: u32,
    /// The part of a beat that its first half takes.
    pub swing: f32,
}

impl Meter {
    fn pulses_in_beat(self) -> u32 {
        self.steps * PULSES_IN_STEP
    }

    /// When a pulse falls, in beats.
    fn time(self, pulse: u32) -> f32 {
        let beat = self.pulses_in_beat();
        let halves = 2.0 * (pulse % beat) as f32 / beat as f32;
        let swung = halves.min(1.0) * self.swing + (halves - 1.0).max(0.0) * (1.0 - self.swing);
        (pulse / beat) as f32 + swung
    }
}

/// The bars of one voice. They repeat until the pattern is full.
#[derive(Clone, Default)]
pub struct Part {
    /// The last line that added to it.
    pub line: usize,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Default)]
pub struct Pattern {
    pub line: usize,
    /// One for each beat.
    pub chords: Vec<Harmony>,
    /// By the voice's place among the instruments.
    pub parts: BTreeMap<u8, Part>,
}

/// A line's number, and what is wrong with it.
pub type Mistake = (usize, String);

impl Pattern {
    /// Takes over the chords and parts of `model` that it has not written itself.
    pub fn fill_from(&mut self, model: &Self) {
        if self.chords.is_empty() {
            self.chords.clone_from(&model.chords);
        }
        for (voice, part) in &model.parts {
            self.parts.entry(*voice).or_insert_with(|| part.clone());
        }
    }

    pub fn check(&self, meter: Meter) -> Result<(), Mistake> {
        let bars = self.chords.len() / meter.beats as usize;
        if bars == 0 {
            return Err((self.line, "the pattern has no `chords`".into()));
        }
        for part in self.parts.values().filter(|part| !part.bars.is_empty()) {
            let written = part.bars.len();
            if !bars.is_multiple_of(written) {
                let cause = format!(
                    "{written} bars do not go evenly into the {bars} of the pattern in line {}",
                    self.line
                );
                return Err((part.line, cause));
            }
        }
        Ok(())
    }

    /// Adds its chords and notes to the end of `song`.
    pub fn append_to(&self, song: &mut Song, meter: Meter) -> Result<(), Mistake> {
        let top = song.chords.len() as u32 * meter.pulses_in_beat();
        for (&voice, part) in &self.parts {
            let instrument = song.instruments[usize::from(voice)];
            self.play(part, (voice, &instrument), meter, top, &mut song.notes)
                .map_err(|cause| (part.line, cause))?;
        }
        song.chords.extend(&self.chords);
        Ok(())
    }

    fn play(
        &self,
        part: &Part,
        (voice, instrument): (u8, &Instrument),
        meter: Meter,
        top: u32,
        notes: &mut Vec<Note>,
    ) -> Result<(), String> {
        let bars = self.chords.len() / meter.beats as usize;
        let mut events = part.bars.iter().cycle().take(bars).flatten().peekable();
        let mut end = top;
        while let Some(event) = events.next() {
            let start = end;
            end += event.pulses;
            while let Some(held) = events.next_if(|next| matches!(next.action, Action::Hold)) {
                end += held.pulses;
            }
            let Action::Play { signs, level } = &event.action else { continue };
            let chord = self.chords[((start - top) / meter.pulses_in_beat()) as usize];
            for sign in signs {
                let note = Note {
                    start: meter.time(start),
                    length: meter.time(end) - meter.time(start),
                    strike: sign.strike(chord, instrument)?,
                    level: *level,
                    voice,
                    is_echo: false,
                };
                notes.push(note);
                if instrument.echo > 0.0 {
                    let start = meter.time(start + instrument.lag * PULSES_IN_STEP);
                    let level = level * instrument.echo;
                    notes.push(Note { start, level, is_echo: true, ..note });
                }
            }
            if notes.len() > NOTE_LIMIT {
                return Err(format!("the tune has more than {NOTE_LIMIT} notes"));
            }
        }
        Ok(())
    }
}
