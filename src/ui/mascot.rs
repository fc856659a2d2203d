//! The players in person.

use super::palette::{INK, Ramp};
use super::{Sheet, emblem, wave};
use crate::cartridge::{Frame, Player, Point, Rect, Ticks};

pub(crate) static MASCOTS: Sheet = Sheet::new(include_str!("../../assets/ui/mascots.sprites"));

/// How a mascot stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pose {
    /// It breathes and blinks.
    Waiting,
    /// It hops, with its arms up.
    Cheering,
    /// It has a tear in its eye.
    Glum,
}

/// A player in person, 25 by 29 pixels, standing with the middle of their feet at `feet`.
pub fn mascot(frame: &mut Frame, feet: Point, player: &Player, pose: Pose, age: Ticks) {
    let beat = Ticks(age.0 % 3600 + u32::from(player.emblem) * 37);
    let (name, lift) = match pose {
        Pose::Waiting if beat.phase(8, 24) == 0 => ("blink", 0),
        Pose::Waiting => ("stand", beat.phase(24, 2) as i32),
        Pose::Cheering => ("cheer", wave(beat, 44, 4).abs()),
        Pose::Glum => ("glum", 0),
    };
    let sprite = MASCOTS.get(name);
    let corner = feet - (sprite.bounds().w / 2, sprite.bounds().h + lift);
    frame.blend(Rect::around(feet, 20, 3), INK, 110);
    if player.skill().is_some() {
        MASCOTS.get("aerial").draw(frame, corner + (10, -5));
    }
    sprite.draw_tinted(frame, corner, Ramp::of(player.hue));
    emblem(frame, corner + (8, 15), player);
}
