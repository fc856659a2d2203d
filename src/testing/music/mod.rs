//! The music: the tunes as they are written and as they sound, the format, and the playing.

mod ear;
mod format;
mod playing;
mod tunes;
mod written_tune;
