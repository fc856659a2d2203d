//! The cup's jingles and its anthem.

use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{Sound, Ticks, Voice};

/// A round is announced.
pub const NEXT_ROUND: Sound = Sound::new(&[
    Voice::melody(Pulse, 80, "C5 E5 G5 . E5 G5:4").volume(50),
    Voice::melody(Triangle, 80, "C3:2 G3:2 . C4:4").volume(80),
]);
/// The final, or sudden death, is announced.
pub const FINAL_ROUND: Sound = Sound::new(&[
    Voice::melody(Square, 110, "A4 A4 . A4 C5:2 B4:2 E5:5").volume(40),
    Voice::melody(Triangle, 110, "A2 A2 . A2 F2:2 G2:2 E2:5").volume(95),
    Voice::sweep(Noise, 7000, 2500, 500).volume(30).after(880),
]);
/// A round has a twist.
pub const TWIST: Sound = Sound::new(&[
    Voice::melody(Pulse, 55, "C5 D5 E5 F#5 G#5 A#5 C6:2 . G5 C6:5").volume(50),
    Voice::melody(Triangle, 110, "C3 E3 G#3 C4 . C3:3").volume(85),
]);
/// The awards are handed out.
pub const AWARDS: Sound = Sound::new(&[Voice::melody(Pulse, 70, "G5 C6 E6 G6:4").volume(40)]);
/// One point is counted.
pub const TALLY: Sound = Sound::new(&[Voice::melody(Pulse, 35, "C5 G5:2").volume(40)]);
/// How long the [`ANTHEM`] takes.
pub const ANTHEM_LENGTH: Ticks = Ticks::from_seconds(9);
/// The champion stands on the podium.
pub const ANTHEM: Sound = Sound::new(&[
    Voice::melody(
        Pulse,
        125,
        "G4 C5 E5 G5:3 E5 G5 A5:3 G5 F5:2 A5:2 G5:3 E5 C5:2 E5:2 D5:5 G4 A4 B4 \
         C5:2 E5 G5 C6:3 B5 A5:2 F5 A5 C6:3 A5 G5:2 E5:2 F5:2 D5:2 C6 . C6 C6 C6:8",
    ),
    Voice::melody(
        Square,
        125,
        ".:3 E5:3 C5 E5 F5:3 E5 C5:2 F5:2 E5:3 C5 G4:2 C5:2 B4:5 .:3 \
         G4:2 C5 E5 G5:3 G5 F5:2 C5 F5 A5:3 F5 E5:2 C5:2 D5:2 B4:2 E5 . E5 E5 E5:8",
    )
    .volume(25),
    Voice::melody(
        Triangle,
        125,
        ".:3 C3:2 G3:2 E3 F3:2 C4:2 F3:2 C4:2 C3:2 G3:2 E3:2 G3:2 G2:2 D3:2 G3:2 G2:2 \
         C3:2 G3:2 E3:2 G3:2 F3:2 C4:2 F3:2 C4:2 G3:2 G2:2 G3:2 G2:2 C3 . C3 C3 C3:8",
    )
    .volume(85),
    Voice::sweep(Noise, 9000, 4000, 700).volume(30).after(375),
]);
