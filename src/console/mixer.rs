//! The sound of one tick: what a ROM has given, the synthesiser, and the volume.

use crate::cartridge::synth::Synth;
use crate::cartridge::{SAMPLE_RATE, Sound};

#[derive(Default)]
pub struct Mixer {
    synth: Synth,
    samples: Vec<[i16; 2]>,
}

impl Mixer {
    pub fn begin_tick(&mut self) {
        self.samples.clear();
    }

    pub fn play(&mut self, sound: Sound) {
        self.synth.play(sound);
    }

    /// Takes what a game's tick has sounded like.
    pub fn add(&mut self, sounds: Vec<Sound>, samples: Vec<[i16; 2]>) {
        for sound in sounds {
            self.synth.play(sound);
        }
        self.samples = samples;
    }

    pub fn hush(&mut self) {
        self.synth.hush();
    }

    /// `rate` is ticks a second, and `volume` goes from 0 to 100.
    pub fn end_tick(&mut self, rate: f64, volume: u8) {
        if self.samples.is_empty() {
            self.samples.resize((f64::from(SAMPLE_RATE) / rate).round() as usize, [0; 2]);
        }
        self.synth.mix_into(&mut self.samples);
        // Squared, so that each step of the slider sounds about as large as the next.
        let gain = i32::from(volume).pow(2);
        for sample in self.samples.as_flattened_mut() {
            *sample = (i32::from(*sample) * gain / 10_000) as i16;
        }
    }

    pub fn samples(&self) -> &[[i16; 2]] {
        &self.samples
    }
}
