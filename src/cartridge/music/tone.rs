//! One note of a tune while it sounds.

use std::f32::consts::TAU;

use super::drum::Drum;
use super::instrument::{Instrument, Timbre};
use super::song::{Note, Strike};
use crate::cartridge::sound::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;
/// Samples for which pitch and colour stand still, and the level moves in a straight line.
pub const BLOCK: usize = 40;

const VIBRATO_HZ: f32 = 5.5;
/// Seconds before a note begins to waver, and from then until it wavers fully.
const VIBRATO_WAIT: f32 = 0.14;
const VIBRATO_RISE: f32 = 0.25;
/// Seconds in which a scoop, a drum's fall and a bell's overtones shrink to about a third.
const SCOOP_TIME: f32 = 0.022;
const FALL_TIME: f32 = 0.028;
const RING_TIME: f32 = 0.16;
/// A bell's sine is bent by another, so many times as high, by at most this part of a cycle.
const BELL_RATIO: f32 = 3.0;
const BELL_DEPTH: f32 = 0.3;
/// At full brightness the filter opens to this multiple of the pitch, and never past the limit.
const BRIGHTEST: f32 = 14.0;
const CUTOFF_LIMIT_HZ: f32 = 6000.0;

pub struct Tone {
    instrument: Instrument,
    strike: Strike,
    /// Left and right.
    gains: [f32; 2],
    /// Seconds played, and for which it is held.
    age: f32,
    held: f32,
    level: f32,
    phase: f32,
    /// Two low-pass filters in a row, and a third whose output is taken away from noise.
    filters: [f32; 3],
    noise: u32,
}

impl Tone {
    /// `beat` is in seconds.
    pub fn new(note: &Note, instrument: Instrument, beat: f32) -> Self {
        let pan = if note.is_echo { -instrument.pan } else { instrument.pan };
        Self {
            instrument,
            strike: note.strike,
            gains: [1.0 - pan, 1.0 + pan].map(|side| side.sqrt() * instrument.volume * note.level),
            age: 0.0,
            held: note.length * beat * instrument.gate,
            level: 0.0,
            phase: 0.0,
            filters: [0.0; 3],
            noise: note.start.to_bits() | 1,
        }
    }

    /// Adds its next samples to `block`, which is no longer than [`BLOCK`], and says whether it has
    /// more to give.
    pub fn mix_into(&mut self, block: &mut [[f32; 2]]) -> bool {
        let mut wave = [0.0; BLOCK];
        let wave = &mut wave[..block.len()];
        self.age += block.len() as f32 / RATE;
        let level = match self.strike {
            Strike::Pitch(pitch) => self.sing(pitch, wave),
            Strike::Drum(drum) => self.beat(drum, wave),
        };
        let slope = (level - self.level) / block.len() as f32;
        let [left, right] = self.gains;
        let mut ramp = self.level;
        for index in 0..block.len() {
            ramp += slope;
            let value = wave[index] * ramp;
            block[index][0] += value * left;
            block[index][1] += value * right;
        }
        self.level = level;
        level > 1e-5
    }

    /// Fills `wave`, and gives the level at its end.
    fn sing(&mut self, pitch: i16, wave: &mut [f32]) -> f32 {
        let Instrument { timbre, duty, bright, vibrato, scoop, .. } = self.instrument;
        let level = self.instrument.envelope(self.age, self.held);
        let waver = ((self.age - VIBRATO_WAIT) / VIBRATO_RISE).clamp(0.0, 1.0) * vibrato;
        let bend = waver * sine(self.age * VIBRATO_HZ) - scoop * dying(self.age, SCOOP_TIME);
        let hz = 440.0 * ((f32::from(pitch - 69) + bend) / 12.0).exp2();
        let step = hz / RATE;
        // A note grows duller as it dies away.
        let cutoff = (hz * (1.5 + BRIGHTEST * bright * level)).min(CUTOFF_LIMIT_HZ);
        match timbre {
            Timbre::Pulse => self.filtered(wave, step, cutoff, |phase| {
                0.8 * (saw(phase, step) - saw(wrap(phase + duty), step))
            }),
            Timbre::Saw => self.filtered(wave, step, cutoff, |phase| 1.3 * saw(phase, step)),
            Timbre::Triangle => self.plain(wave, step, |phase| 1.3 - 5.2 * (phase - 0.5).abs()),
            Timbre::Bell => {
                let depth = BELL_DEPTH * bright * (0.2 + 0.8 * dying(self.age, RING_TIME));
                self.plain(wave, step, |phase| {
                    sine(1.0 + phase + depth * sine(phase * BELL_RATIO))
                });
            }
            Timbre::Sine | Timbre::Drums => self.plain(wave, step, sine),
        }
        level
    }

    fn plain(&mut self, wave: &mut [f32], step: f32, shape: impl Fn(f32) -> f32) {
        let mut phase = self.phase;
        for value in wave {
            phase = wrap(phase + step);
            *value = shape(phase);
        }
        self.phase = phase;
    }

    fn filtered(&mut self, wave: &mut [f32], step: f32, hz: f32, shape: impl Fn(f32) -> f32) {
        let pass = passing(hz);
        let [mut first, mut second, _] = self.filters;
        let mut phase = self.phase;
        for value in wave {
            phase = wrap(phase + step);
            first += (shape(phase) - first) * pass;
            second += (first - second) * pass;
            *value = second;
        }
        self.phase = phase;
        self.filters = [first, second, 0.0];
    }

    /// Fills `wave`, and gives the level at its end.
    fn beat(&mut self, drum: &Drum, wave: &mut [f32]) -> f32 {
        if drum.body > 0.0 {
            let hz = drum.to_hz + (drum.from_hz - drum.to_hz) * dying(self.age, FALL_TIME);
            self.plain(wave, hz / RATE, |phase| sine(phase) * drum.body);
        }
        let (low, high) = (passing(drum.band_hz.0), passing(drum.band_hz.1));
        let [mut first, mut second, mut rumble] = self.filters;
        let mut noise = self.noise;
        for value in wave {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            first += (noise.cast_signed() as f32 / i32::MAX as f32 - first) * high;
            second += (first - second) * high;
            rumble += (second - rumble) * low;
            *value += (second - rumble) * drum.noise * 2.0;
        }
        self.noise = noise;
        self.filters = [first, second, rumble];
        let left = (1.0 - self.age / drum.length).max(0.0);
        (self.age / drum.attack).min(1.0) * left * left * left
    }
}

/// What is left after `age` of something that shrinks to about a third in each `time`.
fn dying(age: f32, time: f32) -> f32 {
    if age > 12.0 * time { 0.0 } else { (-age / time).exp() }
}

/// How much of each new sample gets through a low-pass filter at `hz`.
fn passing(hz: f32) -> f32 {
    let angle = TAU * hz / RATE;
    angle / (1.0 + 0.6 * angle)
}

/// Brings a phase that is under 2 back under 1.
#[inline(always)]
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// Within a thousandth of the sine of so many cycles, and much cheaper.
#[inline(always)]
fn sine(cycles: f32) -> f32 {
    let x = 1.0 - 2.0 * (cycles - cycles as i32 as f32);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A sawtooth whose edge is rounded over one `step` each side, so that high notes do not alias.
#[inline(always)]
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        let near = 1.0 - phase / step;
        ramp + near * near
    } else if phase > 1.0 - step {
        let near = 1.0 - (1.0 - phase) / step;
        ramp - near * near
    } else {
        ramp
    }
}
