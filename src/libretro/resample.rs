//! A core's sound at the console's sample rate.

use serde::{Deserialize, Serialize};

use super::low_pass::LowPass;
use crate::cartridge::SAMPLE_RATE;

/// Up to this rate, what folds back lies above all hearing.
const HIGHEST_UNFILTERED_RATE: f64 = 52_000.0;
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
    /// Only for a core with a higher rate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    low_pass: Option<LowPass>,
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
        let mut all = Vec::from_iter(self.recent.into_iter().chain(samples));
        if rate > HIGHEST_UNFILTERED_RATE {
            self.low_pass.get_or_insert_default().apply(&mut all[self.recent.len()..], rate);
        }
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

    const HIGH_RATES: [f64; 5] = [65_536.0, 96_000.0, 384_000.0, 2_097_152.0, 4e6];

    fn sine(pitch: f64, rate: f64) -> Vec<[i16; 2]> {
        let sample = |n: u32| (30_000.0 * (TAU * pitch * f64::from(n) / rate).sin()).round() as i16;
        (0..(rate / 25.0) as u32).map(|n| [sample(n); 2]).collect()
    }

    /// How much louder a tone comes out than it went in, in decibels, once the filter has settled.
    fn gain(pitch: f64, rate: f64) -> f64 {
        let mut resampler = Resampler::default();
        let mut output = Vec::new();
        for piece in sine(pitch, rate).chunks(997) {
            resampler.feed(piece.iter().copied(), rate, &mut output);
        }
        let settled = &output[output.len() - 960..];
        let power = settled.iter().map(|[left, _]| f64::from(*left).powi(2)).sum::<f64>() / 960.0;
        10.0 * (power / (30_000_f64.powi(2) / 2.0)).log10()
    }

    #[test]
    fn at_a_high_rate_what_can_be_heard_keeps_its_level() {
        for rate in HIGH_RATES {
            for pitch in [100.0, 1000.0, 5000.0, 12_000.0] {
                assert!(gain(pitch, rate).abs() < 0.3, "{pitch} Hz at {rate}");
            }
        }
    }

    #[test]
    fn at_a_high_rate_nothing_folds_back_into_what_can_be_heard() {
        for rate in HIGH_RATES {
            for pitch in [28_000.0, 32_000.0, 47_000.0, 131_072.0, 1_001_000.0] {
                if pitch < rate / 2.0 {
                    let gain = gain(pitch, rate);
                    println!("{pitch} Hz at {rate}: {gain:.1} dB");
                    assert!(gain < -75.0, "{pitch} Hz at {rate}: {gain} dB");
                }
            }
        }
    }

    #[test]
    fn a_state_keeps_the_filter_exactly() {
        let source = sine(440.0, 2e6);
        let mut resampler = Resampler::default();
        resampler.feed(source.into_iter(), 2e6, &mut Vec::new());
        let json = serde_json::to_string(&resampler).unwrap();
        assert!(resampler.low_pass.is_some());
        assert_eq!(serde_json::from_str::<Resampler>(&json).unwrap(), resampler);
    }

    #[test]
    fn a_tone_in_uneven_pieces_comes_out_whole_and_on_time() {
        for rate in [32_040.5, 32_768.0, 44_100.0, 48_000.0, 49_716.0] {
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
