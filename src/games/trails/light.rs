//! The picture of a trail: a glowing tube, with a pattern for each player.

use super::floor::Cell;
use super::scenery::on_screen;
use crate::cartridge::{Frame, Player, Point, Rect, Ticks};
use crate::ui::Ramp;
use crate::ui::palette::WHITE;

/// A straight piece, between two places in the picture.
pub type Piece = (Point, Point);

/// A piece for each cell, which reaches back to the one before if they are neighbours.
pub fn pieces(trail: &[Cell]) -> Vec<Piece> {
    let befores = trail.iter().take(1).chain(trail);
    let piece = |(&before, &cell): (&Cell, &Cell)| {
        let start = if before.steps_to(cell) == 1 { before } else { cell };
        (on_screen(start.middle()), on_screen(cell.middle()))
    };
    befores.zip(trail).map(piece).collect()
}

/// The light that falls on the floor, which goes under every tube.
pub fn glow(frame: &mut Frame, pieces: &[Piece], player: &Player) {
    for &(_, end) in pieces {
        frame.blend(Rect::around(end, 10, 10), Ramp::of(player.hue).mid, 60);
    }
}

/// A pulse runs along it towards the car.
pub fn tube(frame: &mut Frame, pieces: &[Piece], player: &Player, age: Ticks) {
    let ramp = Ramp::of(player.hue);
    for &piece in pieces {
        frame.fill(around(piece, 3).moved((0, 2)), ramp.dark);
    }
    for &piece in pieces {
        frame.fill(around(piece, 3).moved((0, -1)), ramp.mid);
    }
    for (index, &(start, end)) in (0..).zip(pieces) {
        let color = if index % 16 == age.phase(3, 16) { WHITE } else { ramp.light };
        let [line, dot] = [start, end].map(|from| around((from, end), 1).moved((0, -1)));
        match player.emblem % 4 {
            0 => frame.fill(line, color),
            1 => frame.fill(dot, color),
            2 => frame.fill(dot.inset(-1), color),
            _ => {
                frame.fill(line, color);
                frame.fill(around((start, start), 1).moved((0, -1)), ramp.dark);
            }
        }
    }
}

fn around((start, end): Piece, reach: i32) -> Rect {
    let gap = end - start;
    Rect::new(start.x.min(end.x), start.y.min(end.y), gap.x.abs(), gap.y.abs()).inset(-reach)
}
