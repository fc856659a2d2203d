//! The chip synthesiser: turns [`Sound`]s into samples.

use super::sound::Score;
use super::{SAMPLE_RATE, Sound, Voice, Wave};

const RATE: f32 = SAMPLE_RATE as f32;
/// Samples over which a note fades in, and out when it is cut short.
const RAMP: f32 = RATE * 0.003;
/// One voice at full volume, as a part of the loudest sample.
const VOICE_GAIN: f32 = 0.3;
/// How much of each new sample gets through the low-pass filter that rounds off the waves' edges.
const SMOOTHING: f32 = 0.45;
/// Notes sounding or waiting, beyond which a new sound is dropped.
const NOTE_LIMIT: usize = 1024;

#[derive(Default)]
pub struct Synth {
    notes: Vec<Note>,
    level: f32,
}

struct Note {
    wave: Wave,
    /// Samples until it starts.
    wait: u32,
    /// Samples played, and in all.
    age: u32,
    length: u32,
    /// Cycles a sample, and the factor by which that changes with each sample.
    pitch: f32,
    slide: f32,
    gain: f32,
    /// The level that it has sunk to by its end.
    sustain: f32,
    phase: f32,
    noise: u16,
}

impl Synth {
    pub fn play(&mut self, sound: Sound) {
        if self.notes.len() < NOTE_LIMIT {
            let factor = (f32::from(sound.semitones) / 12.0).exp2();
            for voice in sound.voices {
                self.add(voice, factor);
            }
        }
    }

    /// Fades out what sounds, and forgets what is still to come.
    pub fn hush(&mut self) {
        self.notes.retain(|note| note.age > 0);
        for note in &mut self.notes {
            let length = note.length.min(note.age + RAMP as u32);
            // The decay is measured along the length, so keep the level that it has reached.
            note.sustain = 1.0 - (1.0 - note.sustain) * length as f32 / note.length as f32;
            note.length = length;
        }
    }

    /// Whether a note is sounding or waiting to.
    pub fn is_sounding(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Adds the next stretch of sound to `samples`.
    pub fn mix_into(&mut self, samples: &mut [[i16; 2]]) {
        if self.notes.is_empty() && self.level == 0.0 {
            return;
        }
        let mut mixed = vec![0.0; samples.len()];
        self.notes.retain_mut(|note| note.mix_into(&mut mixed));
        for (sample, sum) in samples.iter_mut().zip(mixed) {
            // A soft limit, so that many voices at once get denser and do not crack.
            self.level += (sum / (1.0 + sum.abs() * 0.8) - self.level) * SMOOTHING;
            let value = (self.level * f32::from(i16::MAX) * 0.8) as i16;
            *sample = sample.map(|channel| channel.saturating_add(value));
        }
        if self.level.abs() < 1e-6 {
            self.level = 0.0;
        }
    }

    fn add(&mut self, voice: &Voice, factor: f32) {
        let samples = |millis: u16| u32::from(millis) * (SAMPLE_RATE / 1000);
        let note = |wait: u32, length: u32, from_hz: f32, to_hz: f32, sustain: f32| Note {
            wave: voice.wave,
            wait,
            age: 0,
            length: length.max(1),
            pitch: from_hz.max(1.0) * factor / RATE,
            slide: (to_hz.max(1.0) / from_hz.max(1.0)).powf(1.0 / length.max(1) as f32),
            gain: VOICE_GAIN * f32::from(voice.volume) / 100.0,
            sustain,
            phase: 0.0,
            noise: 0x4A35,
        };
        let mut wait = samples(voice.delay_millis);
        match voice.score {
            Score::Sweep { from_hz, to_hz, millis } => {
                self.notes.push(note(wait, samples(millis), from_hz.into(), to_hz.into(), 0.0));
            }
            Score::Melody { beat_millis, notes } => {
                for written in notes.split_whitespace() {
                    let (name, beats) = written.split_once(':').unwrap_or((written, "1"));
                    let length = samples(beat_millis).saturating_mul(beats.parse().unwrap_or(1));
                    self.notes.extend(frequency(name).map(|hz| note(wait, length, hz, hz, 0.35)));
                    wait = wait.saturating_add(length);
                }
            }
        }
    }
}

impl Note {
    /// Adds its part to `mixed`, and says whether it has more to give.
    fn mix_into(&mut self, mixed: &mut [f32]) -> bool {
        let silent = self.wait.min(mixed.len() as u32);
        self.wait -= silent;
        for sum in mixed[silent as usize..].iter_mut().take((self.length - self.age) as usize) {
            let age = self.age as f32;
            let length = self.length as f32;
            let edges = (age.min(length - age) / RAMP).min(1.0);
            let decay = 1.0 - (1.0 - self.sustain) * age / length;
            *sum += self.next_level() * self.gain * edges * decay;
            self.age += 1;
        }
        self.age < self.length
    }

    fn next_level(&mut self) -> f32 {
        self.phase += self.pitch;
        self.pitch *= self.slide;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise = (self.noise >> 1) | (((self.noise ^ (self.noise >> 1)) & 1) << 14);
        }
        match self.wave {
            Wave::Square if self.phase < 0.5 => 0.7,
            Wave::Square => -0.7,
            Wave::Pulse if self.phase < 0.25 => 1.0,
            Wave::Pulse => -1.0 / 3.0,
            Wave::Triangle => 1.4 - 5.6 * (self.phase - 0.5).abs(),
            Wave::Noise => f32::from(self.noise & 1) * 1.6 - 0.8,
        }
    }
}

/// The pitch of a note such as `F#5`; nothing for a rest.
fn frequency(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let semitone = "C-D-EF-G-A-B".find(letter).filter(|_| letter != "-")? as i32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let from_a4 = (i32::from(octave.parse::<u8>().ok()?) - 4) * 12 + semitone + accidental - 9;
    Some(440.0 * (from_a4 as f32 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNE: Sound = Sound::new(&[Voice::melody(Wave::Triangle, 100, "A4:5 . A3")]);

    fn render(synth: &mut Synth, count: usize) -> Vec<i32> {
        let mut samples = vec![[0; 2]; count];
        synth.mix_into(&mut samples);
        samples.iter().map(|sample| sample[0].into()).collect()
    }

    #[test]
    fn a4_sounds_at_440_hz() {
        let mut synth = Synth::default();
        synth.play(TUNE);
        let half_second = render(&mut synth, 24_000);
        let rises = half_second.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!((219..=221).contains(&rises), "{rises}");
    }

    #[test]
    fn a_sound_cut_short_fades_out_without_a_click() {
        let mut synth = Synth::default();
        synth.play(TUNE);
        let mut samples = render(&mut synth, 5_020);
        synth.hush();
        samples.extend(render(&mut synth, 48_000));
        assert!(samples.iter().any(|sample| *sample > 4_000));
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 400));
        assert!(samples[5_300..].iter().all(|sample| *sample == 0));
    }
}
