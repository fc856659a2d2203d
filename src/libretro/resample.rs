//! A core's sound at the console's sample rate.

use serde::{Deserialize, Serialize};

use crate::cartridge::SAMPLE_RATE;

/// Rates are counted in these parts of a hertz. Whole numbers cannot drift.
const PARTS: u32 = 1000;
/// The distance from one of the core's samples to the next, as `position` counts it.
const SPAN: u64 = SAMPLE_RATE as u64 * PARTS as u64;

/// Lays a cubic curve through the samples, and carries on where the last frame left off.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resampler {
    recent: [[i16; 2]; 4],
    /// How far the next sample to be made lies beyond `recent[1]`.
    position: u32,
}

impl Resampler {
    /// Turns `samples`, of which there are `rate` in a second, into more of `output`.
    pub fn feed(
        &mut self,
        samples: impl Iterator<Item = [i16; 2]>,
        rate: f64,
        output: &mut Vec<[i16; 2]>,
    ) {
        let step = (rate * f64::from(PARTS)).round() as u64;
        let all = Vec::from_iter(self.recent.into_iter().chain(samples));
        let count = all.len() - self.recent.len();
        let mut position = u64::from(self.position);
        self.recent.copy_from_slice(&all[count..]);
        if step == SPAN && position == 0 {
            // The core has our own rate, so the curve would only give its samples back.
            return output.extend(&all[2..][..count]);
        }
        output.reserve(SAMPLE_RATE as usize / 50);
        for around in all[1..].windows(4) {
            while position < SPAN {
                output.push(between(around, position));
                position += step;
            }
            position -= SPAN;
        }
        self.position = position as u32;
    }
}

/// The Catmull-Rom spline between the middle two of four samples.
fn between(samples: &[[i16; 2]], position: u64) -> [i16; 2] {
    let t = position as u32 as f32 / SPAN as f32;
    let on = |side: usize| {
        let at = |index: usize| f32::from(samples[index][side]);
        let a = at(0);
        let b = at(1);
        let c = at(2);
        let d = at(3);
        let curve = c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a));
        (b + 0.5 * t * curve) as i16
    };
    [on(0), on(1)]
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn a_tone_in_uneven_pieces_comes_out_whole_and_on_time() {
        for rate in [32_040.5, 32_768.0, 44_100.0, 48_000.0, 96_000.0] {
            let tone = |seconds: f64| 20_000.0 * (TAU * 440.0 * seconds).sin();
            let count = (rate * 10.0) as u32;
            let source: Vec<_> =
                (0..count).map(|n| [tone(f64::from(n) / rate) as i16; 2]).collect();
            let mut resampler = Resampler::default();
            let mut output = Vec::new();
            for piece in source.chunks(1500).flat_map(|pair| pair.chunks(962)) {
                resampler.feed(piece.iter().copied(), rate, &mut output);
            }
            assert_eq!(output.len(), 10 * SAMPLE_RATE as usize);
            for (n, [left, _]) in (0..).zip(output).skip(8) {
                // The curve runs two samples behind.
                let expected = tone(f64::from(n) / f64::from(SAMPLE_RATE) - 2.0 / rate);
                assert!((f64::from(left) - expected).abs() < 4.0, "sample {n} at {rate}");
            }
        }
    }
}
