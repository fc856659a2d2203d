//! What a voice of a tune sounds like, as its `voice` line says.

use super::harmony;
use super::words::{look_up, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timbre {
    Pulse,
    Saw,
    Triangle,
    Sine,
    /// A sine with overtones that die away sooner than it does.
    Bell,
    Drums,
}

const TIMBRES: [(&str, Timbre); 6] = [
    ("pulse", Timbre::Pulse),
    ("saw", Timbre::Saw),
    ("triangle", Timbre::Triangle),
    ("sine", Timbre::Sine),
    ("bell", Timbre::Bell),
    ("drums", Timbre::Drums),
];

/// Times are in seconds, and levels and parts go from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Instrument {
    pub timbre: Timbre,
    pub volume: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// The part of a pulse's cycle that is high.
    pub duty: f32,
    /// How much of the overtones is heard.
    pub bright: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The part of its written length for which a note is held.
    pub gate: f32,
    /// In semitones: how far a long note wavers, and from how far below a note slides in.
    pub vibrato: f32,
    pub scoop: f32,
    /// The level at which each note comes again, `lag` steps later and from the other side.
    pub echo: f32,
    pub lag: u32,
    /// The pitch from which the notes of a chord are counted.
    pub floor: i16,
    /// Semitones by which it sounds higher than it is written: whole octaves.
    pub shift: i16,
}

impl Instrument {
    /// From a timbre and settings such as `duty=25`.
    pub fn read(timbre: &str, settings: &[&str]) -> Result<Self, String> {
        let mut instrument = Self {
            timbre: look_up("timbre", timbre, &TIMBRES)?,
            volume: 0.5,
            pan: 0.0,
            duty: 0.5,
            bright: 0.5,
            attack: 0.005,
            decay: 0.3,
            sustain: 0.6,
            release: 0.06,
            gate: 0.9,
            vibrato: 0.0,
            scoop: 0.0,
            echo: 0.0,
            lag: 1,
            floor: harmony::pitch("G3")?,
            shift: 0,
        };
        for setting in settings {
            let (name, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("`{setting}` is no setting such as volume=50"))?;
            instrument.set(name, value)?;
        }
        Ok(instrument)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let hundredths = |range| number(name, value, range).map(|number| f32::from(number) / 100.0);
        let millis = |range| number(name, value, range).map(|number| f32::from(number) / 1000.0);
        match name {
            "volume" => self.volume = hundredths(0..=100)?,
            "pan" => self.pan = hundredths(-100..=100)?,
            "duty" => self.duty = hundredths(10..=50)?,
            "bright" => self.bright = hundredths(0..=100)?,
            "attack" => self.attack = millis(3..=2000)?,
            "decay" => self.decay = millis(10..=5000)?,
            "sustain" => self.sustain = hundredths(0..=100)?,
            "release" => self.release = millis(10..=2000)?,
            "gate" => self.gate = hundredths(10..=100)?,
            "vibrato" => self.vibrato = hundredths(0..=100)?,
            "scoop" => self.scoop = hundredths(0..=1200)?,
            "echo" => self.echo = hundredths(0..=100)?,
            "lag" => self.lag = number(name, value, 1..=8)?.unsigned_abs().into(),
            "from" => self.floor = harmony::pitch(value)?,
            "octave" => self.shift = number(name, value, -2..=2)? * harmony::OCTAVE,
            _ => return Err(format!("a voice has no setting `{name}`")),
        }
        Ok(())
    }

    /// The level of a note `age` seconds after its start, if it is held for `held` seconds.
    pub fn envelope(&self, age: f32, held: f32) -> f32 {
        let rise = (age / self.attack).min(1.0);
        let decay = self.sustain + (1.0 - self.sustain) * (-age / self.decay).exp();
        let release = (1.0 - (age - held) / self.release).clamp(0.0, 1.0);
        rise * decay * release * release
    }
}
