//! Where the players stand, and how high they are.

use super::rules::{Jumper, Stance};
use crate::ui::{Figure, wave};
use crate::{Frame, Point, Seat, Ticks};

pub const FLOOR: i32 = 186;
/// From one plate of a stack to the next.
pub const PLATE_PITCH: i32 = 3;
const PLAYER_PITCH: i32 = 36;

pub fn feet(seat: Seat, players: usize) -> Point {
    let spread = (2 * seat.index() as i32 + 1 - players as i32) * PLAYER_PITCH / 2;
    Point::new(Frame::WIDTH / 2 + spread, FLOOR)
}

pub fn lift(jumper: &Jumper) -> i32 {
    match jumper.stance {
        Stance::Jumping(air) => wave(Ticks(jumper.age.into()), 2 * u32::from(air), air.into()),
        _ => 0,
    }
}

/// The top of their stack, or of their head.
pub fn top(feet: Point, jumper: &Jumper) -> Point {
    feet - (0, lift(jumper) + Figure::HEIGHT + PLATE_PITCH * i32::from(jumper.stack))
}
