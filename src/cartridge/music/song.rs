//! A tune that has been read: every note of its loop, in the order of time.

use super::drum::Drum;
use super::harmony::Harmony;
use super::instrument::Instrument;

pub struct Song {
    /// Beats a minute, at ease and hurried.
    pub tempo: f32,
    pub hurried_tempo: f32,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests hold the sound against it"))]
    pub beats_in_bar: u32,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests hold the sound against it"))]
    pub key: Harmony,
    /// One for each beat of the loop, of which there is at least one.
    pub chords: Vec<Harmony>,
    pub instruments: Vec<Instrument>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// In beats, from the top of the song.
    pub start: f32,
    pub length: f32,
    pub strike: Strike,
    /// 1 unless it is accented, soft or an echo.
    pub level: f32,
    /// Its place among the instruments.
    pub voice: u8,
    pub is_echo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strike {
    Pitch(i16),
    Drum(&'static Drum),
}

impl Song {
    /// Seconds a beat.
    pub fn beat(&self, is_hurried: bool) -> f32 {
        60.0 / if is_hurried { self.hurried_tempo } else { self.tempo }
    }
}
