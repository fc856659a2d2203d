//! The sounds that mean the same in every game and menu.

use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{Input, Seat, Sound, Voice};

/// A cursor moves.
pub const MOVE: Sound = Sound::new(&[Voice::sweep(Pulse, 880, 990, 35).volume(30)]);
/// Something is chosen.
pub const CONFIRM: Sound = Sound::new(&[Voice::melody(Pulse, 45, "E5 B5:2").volume(45)]);
/// A step back.
pub const BACK: Sound = Sound::new(&[Voice::melody(Pulse, 45, "A4 E4:2").volume(40)]);
/// That cannot be done.
pub const REFUSE: Sound = Sound::new(&[Voice::melody(Square, 50, "D3 . C#3:2").volume(40)]);
/// Something is put down.
pub const THUD: Sound = Sound::new(&[
    Voice::sweep(Triangle, 260, 70, 110).volume(95),
    Voice::sweep(Noise, 6000, 1500, 35),
]);
/// A point, a find, a right answer.
pub const SCORE: Sound = Sound::new(&[Voice::melody(Pulse, 55, "G5 C6 E6:3").volume(50)]);
/// Something blows up.
pub const EXPLOSION: Sound = Sound::new(&[
    Voice::sweep(Noise, 5000, 220, 650).volume(95),
    Voice::sweep(Triangle, 130, 30, 450).volume(100),
]);
/// A person has won.
pub const FANFARE: Sound = Sound::new(&[
    Voice::melody(Pulse, 90, "G4 C5 E5 G5:2 E5 A5:2 B5:2 C6:6"),
    Voice::melody(Square, 90, "E4 G4 C5 E5:2 C5 F5:2 G5:2 E5:6").volume(30),
    Voice::melody(Triangle, 90, "C3:3 C4:3 F3:2 G3:2 C3:6").volume(85),
]);
/// The people have lost.
pub const DEFEAT: Sound = Sound::new(&[
    Voice::melody(Pulse, 150, "E4 D#4 D4 C#4:4").volume(50),
    Voice::melody(Triangle, 150, "A2 G#2 G2 F#2:4").volume(85),
]);
/// Nobody has won.
pub const DRAW: Sound = Sound::new(&[
    Voice::melody(Pulse, 120, "C5 G4 A4 G4:3").volume(50),
    Voice::melody(Triangle, 120, "C3:2 F3 G3:3").volume(80),
]);

/// The tune for the end of a contest among the first `players` seats.
pub fn verdict(winners: &[Seat], players: usize, input: &Input) -> Sound {
    let is_person = |seat: Seat| input.is_person(seat);
    match winners {
        [] => DRAW,
        _ if winners.iter().copied().any(is_person) => FANFARE,
        _ if Seat::first(players).any(is_person) => DEFEAT,
        _ => FANFARE,
    }
}
