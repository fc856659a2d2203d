//! How each answer sounds.

use super::rules::Answer;
use crate::cartridge::Wave::{Noise, Triangle};
use crate::cartridge::{Sound, Voice};
use crate::ui::sounds;

/// Two knocks of a hammer on the gallows.
const HAMMER: Sound = Sound::new(&[
    Voice::sweep(Triangle, 330, 90, 90).volume(100),
    Voice::sweep(Noise, 4000, 900, 40),
    Voice::sweep(Triangle, 280, 70, 120).volume(100).after(130),
    Voice::sweep(Noise, 3500, 800, 50).after(130),
]);

/// A balloon that slips away.
const WHISTLE: Sound = Sound::new(&[
    Voice::sweep(Triangle, 420, 1300, 280).volume(60),
    Voice::sweep(Noise, 3000, 8000, 180).volume(14),
]);

pub fn of(answer: Answer, is_gentle: bool) -> Sound {
    match answer {
        Answer::Hit(count) | Answer::Solved(count) => {
            sounds::SCORE.pitched(2 * count.min(5) as i8 - 2)
        }
        Answer::Miss if is_gentle => WHISTLE,
        Answer::Miss => HAMMER,
        Answer::Forgiven => sounds::BACK,
        Answer::Repeat | Answer::Slip | Answer::Void => sounds::REFUSE,
    }
}
