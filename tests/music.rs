//! The music: the tunes as they are written and as they sound, the format, and the playing.

#[path = "music/ear.rs"]
mod ear;
#[path = "music/format.rs"]
mod format;
#[path = "music/playing.rs"]
mod playing;
#[path = "music/tunes.rs"]
mod tunes;
