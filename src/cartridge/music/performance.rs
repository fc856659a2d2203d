//! A song being played, round and round.

use super::song::Song;
use super::tone::{RATE, Tone};

/// Notes sounding, beyond which a new one is left out.
const TONE_LIMIT: usize = 32;

pub struct Performance {
    song: Song,
    /// Beats from the top, and the first note that has not begun.
    place: f64,
    next: usize,
    tones: Vec<Tone>,
}

impl Performance {
    pub fn new(song: Song) -> Self {
        Self { song, place: 0.0, next: 0, tones: Vec::new() }
    }

    /// Adds the next samples to `block`. Notes ring on across the end of the loop.
    pub fn mix_into(&mut self, block: &mut [[f32; 2]], is_hurried: bool) {
        let beat = self.song.beat(is_hurried);
        let length = self.song.chords.len() as f64;
        self.place += block.len() as f64 / f64::from(RATE * beat);
        self.begin_notes(beat);
        if self.place >= length {
            self.place -= length;
            self.next = 0;
            self.begin_notes(beat);
        }
        self.tones.retain_mut(|tone| tone.mix_into(block));
    }

    fn begin_notes(&mut self, beat: f32) {
        while let Some(note) = self.song.notes.get(self.next)
            && f64::from(note.start) < self.place
        {
            if self.tones.len() < TONE_LIMIT {
                let instrument = self.song.instruments[usize::from(note.voice)];
                self.tones.push(Tone::new(note, instrument, beat));
            }
            self.next += 1;
        }
    }
}
