//! Sounds, written as constants for the chip synthesiser.

/// Samples a second, for each of left and right.
pub const SAMPLE_RATE: u32 = 48_000;

/// The timbre of a voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// A square wave: hollow and loud.
    Square,
    /// A narrow pulse: thin and bright.
    Pulse,
    /// Soft and round, good for bass.
    Triangle,
    /// Hiss at a high pitch, rumble at a low one.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Score {
    Sweep { from_hz: u16, to_hz: u16, millis: u16 },
    Melody { beat_millis: u16, notes: &'static str },
}

/// One line of a sound. Every note fades in and out, so none clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub(super) wave: Wave,
    pub(super) score: Score,
    pub(super) volume: u8,
    pub(super) delay_millis: u16,
}

impl Voice {
    /// One note that slides from one pitch to another as it dies away.
    pub const fn sweep(wave: Wave, from_hz: u16, to_hz: u16, millis: u16) -> Self {
        Self::new(wave, Score::Sweep { from_hz, to_hz, millis })
    }

    /// Notes between spaces, such as `"C5 E5 . F#5 Bb5:3"`: a letter, perhaps `#` or `b`, and the
    /// octave, with the number of beats after a colon. A dot is a rest.
    pub const fn melody(wave: Wave, beat_millis: u16, notes: &'static str) -> Self {
        Self::new(wave, Score::Melody { beat_millis, notes })
    }

    const fn new(wave: Wave, score: Score) -> Self {
        Self { wave, score, volume: 60, delay_millis: 0 }
    }

    /// The same voice at `percent` of full volume; 60 unless set.
    #[must_use]
    pub const fn volume(self, percent: u8) -> Self {
        Self { volume: percent, ..self }
    }

    /// The same voice, starting later than its sound.
    #[must_use]
    pub const fn after(self, millis: u16) -> Self {
        Self { delay_millis: millis, ..self }
    }
}

/// Voices that start together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub(super) voices: &'static [Voice],
    pub(super) semitones: i8,
}

impl Sound {
    /// The sound of those voices.
    pub const fn new(voices: &'static [Voice]) -> Self {
        Self { voices, semitones: 0 }
    }

    /// The same sound, higher by `semitones`, or lower if that is negative.
    #[must_use]
    pub const fn pitched(self, semitones: i8) -> Self {
        Self { semitones, ..self }
    }
}
