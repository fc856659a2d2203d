//! All that the console itself sounds: effects, and music beneath them.

use super::music::{Cue, Jukebox};
use super::sound::Sound;
use super::synth::Synth;

/// Turns effects and tunes into samples, exactly as the console does.
#[derive(Default)]
pub struct Speaker {
    synth: Synth,
    jukebox: Jukebox,
}

impl Speaker {
    /// Starts an effect.
    pub fn play(&mut self, sound: Sound) {
        self.synth.play(sound);
    }

    /// Says what the music should do from now on.
    pub fn cue(&mut self, cue: Cue) {
        self.jukebox.cue(cue);
    }

    /// Fades out the effects.
    pub(crate) fn hush(&mut self) {
        self.synth.hush();
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.jukebox.is_silent() && !self.synth.is_sounding()
    }

    /// Adds the next tick of sound to `samples`, which are left and right at
    /// [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn mix_into(&mut self, samples: &mut [[i16; 2]]) {
        self.jukebox.mix_into(samples, self.synth.is_sounding());
        self.synth.mix_into(samples);
    }
}
