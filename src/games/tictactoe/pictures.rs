//! The modes as the setup screen shows them.

use super::{four, view};
use crate::cartridge::{Frame, Hue, Point, Rect};
use crate::ui::Ramp;
use crate::ui::palette::{BARK, CREAM, TAN};

/// The picture of a value of the option `mode`.
pub fn mode(frame: &mut Frame, mode: &str) {
    view::small_beach(frame);
    match mode {
        "four" => four::picture(frame),
        "vanish" => {
            view::small_board(frame, Point::new(17, 1), "BA.AAB..B");
            frame.blend(Rect::new(33, 2, 14, 14), CREAM, 170);
            four::SPRITES.get("ghost").draw(frame, (0, 6));
        }
        "ultimate" => nine_boards(frame),
        _ => view::label_art(frame),
    }
}

fn nine_boards(frame: &mut Frame) {
    const MARKS: &str = "A..B....B...A.B.A....B..A.A.B.....B.A...";
    let corner = Point::new(9, 1);
    view::small_board(frame, corner, "..B.A.A..");
    for board in [0, 1, 3, 5, 7, 8] {
        let tile = Rect::new(1 + board % 3 * 15, 1 + board / 3 * 15, 14, 14).moved(corner);
        frame.fill(tile, TAN.mix(BARK, 80));
        for (cell, mark) in (0..9).zip(MARKS.chars().skip(board as usize * 3)) {
            let color = match mark {
                'A' => Ramp::of(Hue::Green).mid,
                'B' => Ramp::of(Hue::Red).mid,
                _ => CREAM,
            };
            frame.fill(Rect::new(cell % 3 * 5, cell / 3 * 5, 4, 4).moved(tile.corner()), color);
        }
    }
}
