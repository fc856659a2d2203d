//! How each event is seen, heard and felt. Nothing here holds up the game.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::rules::{Cell, Cells, Event};
use crate::cartridge::Wave::{Noise, Pulse, Triangle};
use crate::cartridge::{Hue, Output, Rumble, Seat, Sound, Ticks, Voice};
use crate::ui::{Effects, sounds};

/// From how many cells on an opening sounds like a landslide.
const LANDSLIDE_CELLS: i32 = 6;

pub const STEP: Sound = Sound::new(&[Voice::sweep(Triangle, 700, 760, 18).volume(30)]);
pub const HINT: Sound = Sound::new(&[Voice::melody(Triangle, 60, "E6 G6 E7:2").volume(55)]);
const DIG: Sound = Sound::new(&[
    Voice::sweep(Pulse, 520, 780, 50).volume(35),
    Voice::sweep(Noise, 7000, 3000, 25).volume(30),
]);
const LANDSLIDE: Sound = Sound::new(&[
    Voice::melody(Pulse, 32, "C5 E5 G5 C6 E6:2").volume(38),
    Voice::sweep(Noise, 2000, 8000, 200).volume(22),
]);
const PULL: Sound = Sound::new(&[Voice::sweep(Triangle, 200, 520, 80).volume(80)]);
const SPARE: Sound = Sound::new(&[Voice::melody(Pulse, 60, "A5 E5 A5 C#6:2").volume(45)]);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    /// The cells that the last move opened. They turn over in a wave from where it was made.
    pub fresh: Cells,
    pub origin: Cell,
    /// Since the last move, and since the round ended.
    pub age: Ticks,
    pub ending: Ticks,
    pub effects: Effects,
}

impl Motion {
    pub fn tick(&mut self, is_over: bool) {
        self.age.count_up();
        self.effects.tick();
        if is_over {
            self.ending.count_up();
        }
    }

    /// Answers an `event` of the player in `seat`, which opened `fresh`.
    pub fn answer(
        &mut self,
        (event, fresh): (Event, Cells),
        (seat, hue): (Seat, Hue),
        layout: &Layout,
        output: &mut Output,
    ) {
        let (sound, rumble) = match event {
            Event::Opened(_) if fresh.len() >= LANDSLIDE_CELLS => (LANDSLIDE, Rumble::Tap),
            Event::Opened(_) => (DIG.pitched(fresh.len() as i8), Rumble::Tap),
            Event::Flagged(_) => (sounds::THUD.pitched(7), Rumble::Tap),
            Event::Unflagged => (PULL, Rumble::Tap),
            Event::Found(_) => (sounds::SCORE, Rumble::Hit),
            Event::Spared(_) => (SPARE, Rumble::Hit),
            Event::Blast(_) | Event::Survived(_) => (sounds::EXPLOSION, Rumble::Blast),
            Event::Refused => return output.play(sounds::REFUSE),
            Event::TimedOut | Event::NoBoard => (sounds::REFUSE, Rumble::Hit),
        };
        output.play(sound);
        output.rumble(seat, rumble);
        let (cell, sparks) = match event {
            Event::Opened(cell) | Event::Flagged(cell) => (cell, None),
            Event::Found(cell) => (cell, Some((hue, 16))),
            Event::Spared(cell) => (cell, Some((Hue::Pink, 14))),
            Event::Blast(cell) | Event::Survived(cell) => {
                self.effects.shake(16);
                (cell, Some((Hue::Orange, 44)))
            }
            _ => return,
        };
        self.fresh = fresh;
        self.origin = cell;
        self.age = Ticks::ZERO;
        if let Some((hue, size)) = sparks {
            self.effects.burst(layout.grid.square(cell).center(), hue, size);
        }
    }
}
