//! The sound of one tick: what a ROM has given, effects, music, and the volume.

use super::skimmer::Skimmer;
pub use crate::cartridge::Cue;
use crate::cartridge::{SAMPLE_RATE, Sound, Speaker};

#[derive(Default)]
pub struct Mixer {
    speaker: Speaker,
    samples: Vec<[i16; 2]>,
    /// How many frames of a game they are from.
    frames: u32,
    skimmer: Skimmer,
}

impl Mixer {
    pub fn begin_tick(&mut self) {
        self.samples.clear();
        self.frames = 0;
    }

    pub fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    /// Takes what a frame of a game has sounded like.
    pub fn add(&mut self, sounds: Vec<Sound>, samples: Vec<[i16; 2]>) {
        for sound in sounds {
            self.speaker.play(sound);
        }
        self.samples.extend(samples);
        self.frames += 1;
    }

    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Whether no effect and no music is under way.
    pub fn is_silent(&self) -> bool {
        self.speaker.is_silent()
    }

    pub fn hush(&mut self) {
        self.speaker.hush();
    }

    /// Says what the music should do. It is called once a tick, before [`Self::end_tick`].
    pub fn cue(&mut self, cue: Cue) {
        self.speaker.cue(cue);
    }

    /// `rate` is ticks a second, and `volume` goes from 0 to 100.
    pub fn end_tick(&mut self, rate: f64, volume: u8) {
        let length = (f64::from(SAMPLE_RATE) / rate).round() as usize;
        if self.samples.is_empty() {
            self.samples.resize(length, [0; 2]);
        }
        if self.frames > 1 {
            self.skimmer.skim(&mut self.samples, length);
        } else {
            self.skimmer.finish(&mut self.samples);
        }
        self.speaker.mix_into(&mut self.samples);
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
