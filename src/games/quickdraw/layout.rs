//! Where the windows and the players are.

use super::rules::{Gunner, SWING};
use super::script::Window;
use crate::{Frame, Point, Rect, Seat};

const MIDDLE: i32 = Frame::WIDTH / 2;
const MIDDLE_WINDOW: Rect = Rect::new(MIDDLE - 24, 78, 48, 46);
/// From one window to the next, one player to the next, and one sight to the next.
const WINDOW_PITCH: i32 = 74;
const PLAYER_PITCH: i32 = 56;
const SIGHT_PITCH: i32 = 16;
const STREET: i32 = 206;

pub fn window(window: Window) -> Rect {
    MIDDLE_WINDOW.moved(((window as i32 - 1) * WINDOW_PITCH, 0))
}

pub fn feet(seat: Seat, players: usize) -> Point {
    Point::new(MIDDLE + spread(seat, players, PLAYER_PITCH), STREET)
}

/// Each player's sight has its own spot on the sill, so that none hides another.
pub fn sight(seat: Seat, players: usize, gunner: &Gunner) -> Point {
    let aim = window(gunner.aim);
    let behind = i32::from(gunner.swing) * WINDOW_PITCH / i32::from(SWING);
    Point::new(aim.center().x - behind + spread(seat, players, SIGHT_PITCH), aim.bottom() + 1)
}

fn spread(seat: Seat, players: usize, pitch: i32) -> i32 {
    (2 * seat.index() as i32 + 1 - players as i32) * pitch / 2
}
