//! Renders sound as the console does, and measures it.

use std::f32::consts::TAU;

use crate::testing::{Cue, Speaker};
use crate::{SAMPLE_RATE, Tune};

pub type Samples = Vec<[i16; 2]>;

/// Samples in a tick.
pub const TICK: usize = SAMPLE_RATE as usize / 60;
/// The most [`roughness`] that sines have. A jump of a thousandth of full scale has more.
pub const SMOOTH: i32 = 80;

pub fn tune(text: &str) -> Tune {
    Tune::new(text.to_owned().leak())
}

pub fn cue(tune: Tune) -> Cue {
    Cue { tune: Some(tune), ..Cue::default() }
}

/// The sample at so many seconds.
pub fn at(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// The next sound from `speaker`, a tick at a time.
pub fn listen(speaker: &mut Speaker, seconds: f32) -> Samples {
    let mut samples = vec![[0; 2]; (seconds * 60.0).round() as usize * TICK];
    for tick in samples.chunks_mut(TICK) {
        speaker.mix_into(tick);
    }
    samples
}

/// The sound of each cue in turn, for its seconds.
pub fn follow(cues: &[(Cue, f32)]) -> Samples {
    let mut speaker = Speaker::default();
    let mut samples = Samples::new();
    for &(cue, seconds) in cues {
        speaker.cue(cue);
        samples.extend(listen(&mut speaker, seconds));
    }
    samples
}

pub fn render(tune: Tune, seconds: f32) -> Samples {
    follow(&[(cue(tune), seconds)])
}

/// The RMS in dB of full scale.
pub fn level(samples: &[[i16; 2]]) -> f32 {
    let values = samples.as_flattened();
    let sum: i64 = values.iter().map(|&value| i64::from(value).pow(2)).sum();
    10.0 * (sum as f32 / values.len() as f32 / 32768_f32.powi(2)).log10()
}

/// The largest sample in dB of full scale.
pub fn peak(samples: &[[i16; 2]]) -> f32 {
    let peak = samples.as_flattened().iter().map(|value| value.unsigned_abs()).max().unwrap();
    20.0 * (f32::from(peak) / 32768.0).log10()
}

pub fn is_silent(samples: &[[i16; 2]]) -> bool {
    samples.iter().all(|sample| *sample == [0; 2])
}

/// The largest fourth difference, which hardly feels a sine and trebles a jump.
pub fn roughness(samples: &[[i16; 2]]) -> i32 {
    let differences = samples.as_flattened().windows(9).map(|near| {
        let value = |index: usize| i32::from(near[2 * index]);
        (value(0) - 4 * value(1) + 6 * value(2) - 4 * value(3) + value(4)).abs()
    });
    differences.max().unwrap()
}

/// How often a second the wave rises through zero.
pub fn hertz(samples: &[[i16; 2]]) -> f32 {
    let rises = samples.windows(2).filter(|pair| pair[0][0] < 0 && pair[1][0] >= 0).count();
    rises as f32 * SAMPLE_RATE as f32 / samples.len() as f32
}

/// The power of each note from C to B, over the octaves from C2 to B6, by Goertzel's method.
pub fn chroma(samples: &[[i16; 2]]) -> [f32; 12] {
    const THINNED: usize = 8;
    const C2_HZ: f32 = 65.406;
    let length = (samples.len() / THINNED) as f32;
    let mut filters: [[f32; 3]; 60] = std::array::from_fn(|semitone| {
        let hz = C2_HZ * (semitone as f32 / 12.0).exp2();
        [2.0 * (TAU * hz * THINNED as f32 / SAMPLE_RATE as f32).cos(), 0.0, 0.0]
    });
    for (index, some) in samples.chunks_exact(THINNED).enumerate() {
        let sum: i32 = some.as_flattened().iter().map(|&value| i32::from(value)).sum();
        let value = sum as f32 * (TAU / 2.0 * index as f32 / length).sin();
        for [factor, last, before] in &mut filters {
            let next = value + *factor * *last - *before;
            *before = *last;
            *last = next;
        }
    }
    let mut powers = [0.0; 12];
    for (semitone, [factor, last, before]) in filters.into_iter().enumerate() {
        powers[semitone % 12] += last * last + before * before - factor * last * before;
    }
    powers
}
