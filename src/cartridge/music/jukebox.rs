//! Follows the tune that is wanted: it starts, fades, holds and hurries it, and makes way for effects.

use super::performance::Performance;
use super::reader::read;
use super::tone::{BLOCK, RATE};
use crate::cartridge::tune::Tune;

/// One voice at full volume, with the music at 100, as a part of the loudest sample.
const GAIN: f32 = 0.078;
/// Seconds that each fade takes.
const FADE_IN: f32 = 0.25;
const FADE_OUT: f32 = 0.15;
const FADE_DIMMED: f32 = 3.0;
/// Seconds without a tune after which the last one would start from its top again.
const MEMORY: f32 = 12.0;
/// Under an effect the music sinks to this part of its volume.
const DUCKED: f32 = 0.55;
/// Seconds in which the volume would go all the way down, and all the way up.
const DUCK: f32 = 0.02;
const RECOVER: f32 = 1.8;

/// What the music should be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cue {
    /// Another tune starts from its top. One that comes back after a jingle goes on where it was.
    pub tune: Option<Tune>,
    /// Holds the place in silence.
    pub is_paused: bool,
    /// Fades out slowly, and then holds the place.
    pub is_dimmed: bool,
    /// From 0 to 100.
    pub volume: u8,
}

impl Cue {
    const USUAL_VOLUME: u8 = 60;

    /// That tune, at the usual volume.
    pub fn of(tune: Tune) -> Self {
        Self { tune: Some(tune), ..Self::default() }
    }
}

impl Default for Cue {
    /// No tune, at the usual volume.
    fn default() -> Self {
        Self { tune: None, is_paused: false, is_dimmed: false, volume: Self::USUAL_VOLUME }
    }
}

#[derive(Default)]
pub struct Jukebox {
    cue: Cue,
    track: Option<Track>,
    /// Both go from 0 to 1.
    fade: f32,
    volume: f32,
    /// Seconds for which there has been no tune.
    idle: f32,
}

struct Track {
    tune: Tune,
    /// Nothing for a tune with a mistake in it, which is so read only once.
    performance: Option<Performance>,
}

impl Jukebox {
    pub fn cue(&mut self, cue: Cue) {
        self.cue = cue;
    }

    /// Whether no music is sounding.
    pub fn is_silent(&self) -> bool {
        self.fade == 0.0
    }

    /// Adds the next stretch of music to `samples`.
    pub fn mix_into(&mut self, samples: &mut [[i16; 2]], is_under_effects: bool) {
        let volume = f32::from(self.cue.volume.min(100)) / 100.0;
        let volume = if is_under_effects { volume * DUCKED } else { volume };
        if self.is_silent() {
            self.volume = volume;
            self.change_track(samples.len() as f32 / RATE);
        }
        let Some(Track { tune, performance: Some(performance) }) = &mut self.track else { return };
        let wanted = self.cue.tune.filter(|wanted| wanted.source == tune.source);
        tune.is_hurried = wanted.unwrap_or(*tune).is_hurried;
        // The part of a whole fade in each second.
        let fading = match self.cue {
            cue if wanted.is_none() || cue.is_paused || cue.volume == 0 => -1.0 / FADE_OUT,
            cue if cue.is_dimmed => -1.0 / FADE_DIMMED,
            _ => 1.0 / FADE_IN,
        };
        for samples in samples.chunks_mut(BLOCK) {
            if self.fade == 0.0 && fading < 0.0 {
                return;
            }
            let seconds = samples.len() as f32 / RATE;
            let before = self.fade * self.fade * self.volume;
            self.fade = (self.fade + fading * seconds).clamp(0.0, 1.0);
            self.volume += (volume - self.volume).clamp(-seconds / DUCK, seconds / RECOVER);
            let mut block = [[0.0; 2]; BLOCK];
            let block = &mut block[..samples.len()];
            performance.mix_into(block, tune.is_hurried);
            add(block, samples, before, self.fade * self.fade * self.volume);
        }
    }

    /// While all is silent: drops a tune that is over, and reads one that is to be heard.
    fn change_track(&mut self, seconds: f32) {
        let Cue { tune, is_paused, is_dimmed, volume } = self.cue;
        let Some(tune) = tune else {
            self.idle += if is_paused { 0.0 } else { seconds };
            self.track.take_if(|_| self.idle > MEMORY);
            return;
        };
        self.idle = 0.0;
        self.track.take_if(|track| track.tune.source != tune.source);
        if self.track.is_none() && !is_paused && !is_dimmed && volume > 0 {
            let performance = read(tune.source).ok().map(Performance::new);
            self.fade = if performance.is_some() { 1.0 } else { 0.0 };
            self.track = Some(Track { tune, performance });
        }
    }
}

/// Adds `block` to `samples` at a level that moves evenly between two.
fn add(block: &[[f32; 2]], samples: &mut [[i16; 2]], from: f32, to: f32) {
    let full = GAIN * f32::from(i16::MAX);
    let slope = full * (to - from) / block.len() as f32;
    let mut gain = full * from;
    for index in 0..block.len() {
        gain += slope;
        let ([left, right], sample) = (block[index], &mut samples[index]);
        sample[0] = sample[0].saturating_add((left * gain) as i16);
        sample[1] = sample[1].saturating_add((right * gain) as i16);
    }
}
