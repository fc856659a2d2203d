//! The drum kit. Each drum is a falling tone and a band of noise that die away together.

use super::words::look_up;

#[derive(Debug, PartialEq)]
pub struct Drum {
    /// The level of the tone, and its first and last pitch in Hz.
    pub body: f32,
    pub from_hz: f32,
    pub to_hz: f32,
    /// The level of the noise, and its band in Hz.
    pub noise: f32,
    pub band_hz: (f32, f32),
    /// Seconds to full level, and in all.
    pub attack: f32,
    pub length: f32,
}

const fn skin(body: f32, from_hz: f32, to_hz: f32, length: f32) -> Drum {
    Drum { body, from_hz, to_hz, noise: 0.15, band_hz: (300.0, 1500.0), attack: 0.002, length }
}

const fn hiss(noise: f32, band_hz: (f32, f32), attack: f32, length: f32) -> Drum {
    Drum { body: 0.0, from_hz: 1.0, to_hz: 1.0, noise, band_hz, attack, length }
}

const KIT: [(&str, &Drum); 10] = [
    ("k", &skin(1.7, 150.0, 48.0, 0.17)),
    ("s", &Drum { noise: 1.9, band_hz: (900.0, 5000.0), ..skin(0.6, 250.0, 170.0, 0.17) }),
    ("h", &hiss(1.3, (6000.0, 9000.0), 0.002, 0.05)),
    ("o", &hiss(1.1, (5500.0, 9000.0), 0.003, 0.22)),
    ("c", &hiss(1.2, (3000.0, 7500.0), 0.004, 1.1)),
    ("m", &hiss(0.9, (4000.0, 7000.0), 0.018, 0.09)),
    ("p", &hiss(3.2, (1000.0, 2200.0), 0.005, 0.12)),
    ("t", &skin(1.1, 220.0, 135.0, 0.2)),
    ("l", &skin(1.3, 140.0, 82.0, 0.28)),
    ("b", &skin(0.7, 1150.0, 880.0, 0.045)),
];

impl Drum {
    pub fn named(letter: &str) -> Result<&'static Self, String> {
        look_up("drum", letter, &KIT)
    }
}
