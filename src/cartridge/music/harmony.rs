//! Notes, keys and chords. A pitch is a MIDI number: 60 is C4, and 69 the A of 440 Hz.

use std::ops::RangeInclusive;

use super::words::look_up;

pub const OCTAVE: i16 = 12;
/// From C1 to C8.
pub const PITCHES: RangeInclusive<i16> = 24..=108;

const LETTERS: [(char, i16); 7] =
    [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];
const MODES: [(&str, &[i16]); 6] = [
    ("major", &[0, 2, 4, 5, 7, 9, 11]),
    ("minor", &[0, 2, 3, 5, 7, 8, 10]),
    ("dorian", &[0, 2, 3, 5, 7, 9, 10]),
    ("phrygian", &[0, 1, 3, 5, 7, 8, 10]),
    ("lydian", &[0, 2, 4, 6, 7, 9, 11]),
    ("mixolydian", &[0, 2, 4, 5, 7, 9, 10]),
];
const CHORDS: [(&str, &[i16]); 11] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
    ("m7b5", &[0, 3, 6, 10]),
];

/// The semitones above C of the note that `word` begins with, and the rest of the word.
fn split_note(word: &str) -> Option<(i16, &str)> {
    let (semitone, rest) = LETTERS
        .iter()
        .find_map(|&(letter, semitone)| Some((semitone, word.strip_prefix(letter)?)))?;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (semitone + 1, rest),
        Some(("b", rest)) => (semitone - 1, rest),
        _ => (semitone, rest),
    })
}

/// A note with no octave, such as `F#`.
fn bare_note(word: &str) -> Result<i16, String> {
    match split_note(word) {
        Some((semitone, "")) => Ok(semitone),
        _ => Err(format!("`{word}` is no note such as C, F# or Bb")),
    }
}

/// The pitch of a note such as `F#5`.
pub fn pitch(word: &str) -> Result<i16, String> {
    split_note(word)
        .and_then(|(semitone, octave)| {
            Some((i16::from(octave.parse::<u8>().ok()?) + 1) * OCTAVE + semitone)
        })
        .filter(|pitch| PITCHES.contains(pitch))
        .ok_or_else(|| format!("`{word}` is no note from C1 to C8, such as F#5 or Bb3"))
}

/// The lowest pitch from `floor` up that is `note` in some octave.
fn at_or_above(floor: i16, note: i16) -> i16 {
    floor + (note - floor).rem_euclid(OCTAVE)
}

/// The notes of a key or a chord, in any octave.
#[derive(Clone, Copy, Debug)]
pub struct Harmony {
    root: i16,
    bass: i16,
    intervals: &'static [i16],
}

impl Harmony {
    /// A key such as `F#` `minor`.
    pub fn key(tonic: &str, mode: &str) -> Result<Self, String> {
        let root = bare_note(tonic)?;
        Ok(Self { root, bass: root, intervals: look_up("mode", mode, &MODES)? })
    }

    /// A chord such as `Am7` or `C/E`.
    pub fn chord(word: &str) -> Result<Self, String> {
        let (name, bass) = match word.split_once('/') {
            Some((name, bass)) => (name, Some(bare_note(bass)?)),
            None => (word, None),
        };
        let (root, kind) =
            split_note(name).ok_or_else(|| format!("`{word}` is no chord such as Am7 or C/E"))?;
        let intervals = look_up("kind of chord", kind, &CHORDS)?;
        Ok(Self { root, bass: bass.unwrap_or(root), intervals })
    }

    /// Its notes as semitones above C, the root first.
    pub fn notes(self) -> impl Iterator<Item = i16> {
        self.intervals.iter().map(move |interval| (self.root + interval).rem_euclid(OCTAVE))
    }

    /// Its bass (0), or its third, fifth or seventh (1 to 3) above that, with the bass at `floor`
    /// or higher. A chord with no seventh gives the bass an octave up.
    pub fn member(self, index: usize, floor: i16) -> i16 {
        let bass = at_or_above(floor, self.bass);
        match self.notes().nth(index) {
            _ if index == 0 => bass,
            Some(note) => at_or_above(bass, note),
            None => bass + OCTAVE,
        }
    }

    /// Its notes counted upwards from `floor`, whichever comes first, so that a figure moves little
    /// from chord to chord.
    pub fn rung(self, index: usize, floor: i16) -> i16 {
        let next = |from| self.notes().map(|note| at_or_above(from, note)).min().unwrap_or(from);
        (0..index).fold(next(floor), |pitch, _| next(pitch + 1))
    }
}
