//! One bar of one voice, such as `E5:2 G5 . C6,B5 A5:3`.

use super::drum::Drum;
use super::harmony::{self, Harmony, OCTAVE, PITCHES};
use super::instrument::{Instrument, Timbre};
use super::song::Strike;
use super::words::number;

/// The unit of time within a tune. A step has so many that 2, 3, 4 or 6 notes can share it.
pub const PULSES_IN_STEP: u32 = 12;
const ACCENT: f32 = 1.35;
const SOFT: f32 = 0.55;
const MOST_AT_ONCE: usize = 4;

pub type Bar = Vec<Event>;

#[derive(Clone)]
pub struct Event {
    pub pulses: u32,
    pub action: Action,
}

#[derive(Clone)]
pub enum Action {
    Rest,
    /// What came before goes on.
    Hold,
    Play {
        signs: Vec<Sign>,
        level: f32,
    },
}

/// A note as it is written, which may depend on the chord.
#[derive(Clone, Copy)]
pub enum Sign {
    Fixed(Strike),
    Member { index: usize, shift: i16 },
    Rung { index: usize, shift: i16 },
}

impl Sign {
    fn read(word: &str, timbre: Timbre) -> Result<Self, String> {
        if timbre == Timbre::Drums {
            return Ok(Self::Fixed(Strike::Drum(Drum::named(word)?)));
        }
        let (name, shift) = match (word.strip_suffix('\''), word.strip_suffix('_')) {
            (Some(name), _) => (name, OCTAVE),
            (_, Some(name)) => (name, -OCTAVE),
            _ => (word, 0),
        };
        let among = |names: [&str; 4]| names.iter().position(|other| *other == name);
        Ok(match (among(["1", "3", "5", "7"]), among(["w", "x", "y", "z"])) {
            (Some(index), _) => Self::Member { index, shift },
            (_, Some(index)) => Self::Rung { index, shift },
            _ => Self::Fixed(Strike::Pitch(harmony::pitch(word)?)),
        })
    }

    /// What it means under `chord`, on `instrument`.
    pub fn strike(self, chord: Harmony, instrument: &Instrument) -> Result<Strike, String> {
        let written = match self {
            Self::Fixed(Strike::Pitch(pitch)) => pitch,
            Self::Fixed(drum) => return Ok(drum),
            Self::Member { index, shift } => chord.member(index, instrument.floor) + shift,
            Self::Rung { index, shift } => chord.rung(index, instrument.floor) + shift,
        };
        let pitch = written + instrument.shift;
        if !PITCHES.contains(&pitch) {
            return Err("a note is outside C1 to C8; change the voice's `from` or `octave`".into());
        }
        Ok(Strike::Pitch(pitch))
    }
}

/// Reads the words between two bar lines, which must fill `steps`.
pub fn read(words: &[&str], timbre: Timbre, steps: u32) -> Result<Bar, String> {
    let mut bar = Bar::new();
    let mut written = 0_u32;
    for word in words {
        let (shared, length) = word.split_once(':').unwrap_or((word, "1"));
        let length = u32::from(number("a length", length, 1..=96)?.unsigned_abs());
        written = written.saturating_add(length);
        let pulses = length * PULSES_IN_STEP;
        let sharers = shared.split(',').count() as u32;
        if !pulses.is_multiple_of(sharers) {
            return Err(format!("{sharers} notes cannot share `{word}` evenly"));
        }
        for part in shared.split(',') {
            bar.push(Event { pulses: pulses / sharers, action: action(part, timbre)? });
        }
    }
    if written != steps {
        return Err(format!("the bar `{}` has {written} steps, not {steps}", words.join(" ")));
    }
    Ok(bar)
}

fn action(word: &str, timbre: Timbre) -> Result<Action, String> {
    let (notes, level) = match (word, word.strip_suffix('!'), word.strip_suffix('?')) {
        (".", ..) => return Ok(Action::Rest),
        ("-", ..) => return Ok(Action::Hold),
        (_, Some(notes), _) => (notes, ACCENT),
        (_, _, Some(notes)) => (notes, SOFT),
        _ => (word, 1.0),
    };
    if notes.split('+').count() > MOST_AT_ONCE {
        return Err(format!("`{word}` has more than {MOST_AT_ONCE} notes at once"));
    }
    let signs = notes.split('+').map(|note| Sign::read(note, timbre));
    Ok(Action::Play { signs: signs.collect::<Result<_, _>>()?, level })
}
