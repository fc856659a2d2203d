//! Takes out of a core's sound what is too high for the console's sample rate. Left in, it would
//! come back as whistles at other pitches.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

/// Up to this many hertz, the level stays within the ripple.
const CUTOFF: f64 = 19_000.0;
const RIPPLE_DECIBELS: f64 = 0.1;
/// Each is of the second order.
const SECTIONS: usize = 6;
/// Added to each sample, so that silence never decays into subnormal numbers, which are slow.
const FLOOR: f64 = 1e-9;

/// A Chebyshev filter of the twelfth order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LowPass {
    /// For each section its two delays, left and right. They are the bits of `f64`s, which a state
    /// keeps exactly.
    delays: [[[u64; 2]; 2]; SECTIONS],
}

impl LowPass {
    /// Filters `samples`, of which there are `rate` in a second.
    pub fn apply(&mut self, samples: &mut [[i16; 2]], rate: f64) {
        let sections: [Section; SECTIONS] = std::array::from_fn(|index| Section::new(index, rate));
        let mut delays = self.delays.map(|pair| pair.map(|sides| sides.map(f64::from_bits)));
        for sample in samples {
            let mut sides = sample.map(|side| f64::from(side) + FLOOR);
            for (section, [first, second]) in sections.iter().zip(&mut delays) {
                for side in 0..2 {
                    let input = section.gain * sides[side];
                    let output = input + first[side];
                    first[side] = 2.0 * input - section.feedback[0] * output + second[side];
                    second[side] = input - section.feedback[1] * output;
                    sides[side] = output;
                }
            }
            *sample = sides.map(|side| (side + 0.5_f64.copysign(side)) as i16);
        }
        self.delays = delays.map(|pair| pair.map(|sides| sides.map(f64::to_bits)));
    }
}

/// One pair of poles. It lets a steady level through unchanged.
struct Section {
    gain: f64,
    feedback: [f64; 2],
}

impl Section {
    /// The analogue filter's poles, through the bilinear transform.
    fn new(index: usize, rate: f64) -> Self {
        let order = 2.0 * SECTIONS as f64;
        let ripple = (10_f64.powf(RIPPLE_DECIBELS / 10.0) - 1.0).sqrt();
        let spread = ripple.recip().asinh() / order;
        let angle = PI * (2 * index + 1) as f64 / (2.0 * order);
        let warped = (PI * CUTOFF / rate).tan();
        let real = warped * spread.sinh() * angle.sin();
        let imaginary = warped * spread.cosh() * angle.cos();
        let square = real * real + imaginary * imaginary;
        let scale = 1.0 + 2.0 * real + square;
        Self {
            gain: square / scale,
            feedback: [2.0 * (square - 1.0) / scale, (1.0 - 2.0 * real + square) / scale],
        }
    }
}
