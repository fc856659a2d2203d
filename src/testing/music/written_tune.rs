//! What a tune's text says, to hold its sound against.

use crate::cartridge::Tune;
use crate::cartridge::music::{self, Song, Strike};

/// A tune as it is written. Notes of keys and chords are semitones above C, the root first.
pub struct WrittenTune {
    song: Song,
    is_hurried: bool,
}

/// A note with a pitch, as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenNote {
    /// Which `voice` line it belongs to, from 0.
    pub voice: usize,
    /// Beats from the top of the tune.
    pub start: f32,
    /// In beats.
    pub length: f32,
    /// A MIDI number: 60 is C4.
    pub pitch: i16,
}

impl WrittenTune {
    /// Reads a tune, or gives the first mistake in it, with its line.
    pub fn of(tune: Tune) -> Result<Self, String> {
        Ok(Self { song: music::read(tune.source)?, is_hurried: tune.is_hurried })
    }

    /// The length of the loop.
    pub fn seconds(&self) -> f32 {
        self.song.chords.len() as f32 * self.song.beat(self.is_hurried)
    }

    /// The beats in a bar.
    pub fn beats_in_bar(&self) -> usize {
        self.song.beats_in_bar as usize
    }

    /// The notes of its key.
    pub fn key(&self) -> Vec<i16> {
        self.song.key.notes().collect()
    }

    /// The notes of the chord on each beat.
    pub fn chords(&self) -> Vec<Vec<i16>> {
        self.song.chords.iter().map(|chord| chord.notes().collect()).collect()
    }

    /// Every note but drums and echoes, in the order of time.
    pub fn notes(&self) -> Vec<WrittenNote> {
        let notes = self.song.notes.iter().filter(|note| !note.is_echo).filter_map(|note| {
            let Strike::Pitch(pitch) = note.strike else { return None };
            let (start, length) = (note.start, note.length);
            Some(WrittenNote { voice: note.voice.into(), start, length, pitch })
        });
        notes.collect()
    }
}
