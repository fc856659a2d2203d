//! The sounds of the battlefield.

use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{Sound, Voice};

pub const TRACKS: Sound = Sound::new(&[
    Voice::sweep(Square, 70, 95, 110).volume(30),
    Voice::sweep(Noise, 900, 1400, 90).volume(25),
]);
pub const CANNON: Sound = Sound::new(&[
    Voice::sweep(Noise, 9000, 900, 160).volume(80),
    Voice::sweep(Triangle, 300, 50, 180).volume(100),
]);
pub const MORTAR: Sound = Sound::new(&[
    Voice::sweep(Triangle, 110, 330, 90).volume(100),
    Voice::sweep(Pulse, 1900, 700, 300).volume(22).after(60),
]);
pub const HIT: Sound = Sound::new(&[
    Voice::sweep(Noise, 4200, 400, 300).volume(85),
    Voice::sweep(Square, 180, 60, 140).volume(45),
]);
pub const MISS: Sound = Sound::new(&[
    Voice::sweep(Pulse, 2200, 900, 200).volume(25),
    Voice::sweep(Noise, 1500, 500, 130).volume(35),
]);
pub const COLLAPSE: Sound = Sound::new(&[Voice::sweep(Noise, 900, 120, 520).volume(80).after(80)]);
pub const RELOAD: Sound = Sound::new(&[
    Voice::sweep(Noise, 7000, 3000, 35).volume(50),
    Voice::melody(Pulse, 50, ". C5 . G5:2").volume(40),
]);
pub const TURN: Sound = Sound::new(&[Voice::melody(Triangle, 70, "G4 C5:2").volume(70).after(90)]);
pub const FIRE: Sound = Sound::new(&[
    Voice::sweep(Noise, 500, 5000, 700).volume(55),
    Voice::melody(Square, 130, "A4 E4 A4 E4").volume(25),
]);
pub const BUGLE: Sound = Sound::new(&[
    Voice::melody(Pulse, 80, "G4 C5 E5 G5:2 E5 G5:4").volume(45),
    Voice::melody(Triangle, 80, "C3:3 G3:3 C3:4").volume(75),
]);
pub const PARACHUTE: Sound = Sound::new(&[Voice::sweep(Triangle, 1300, 500, 300).volume(45)]);
