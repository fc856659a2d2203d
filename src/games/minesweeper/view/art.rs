//! The pictures on the cartridge and on the setup screen.

use super::classic::{self, Classic};
use super::sprites::{PATH, PICTURES};
use super::{lesson, map};
use crate::cartridge::{Context, Frame, Hue, Label, Point, Rect, Seat, Ticks};
use crate::flow::daily;
use crate::ui::{self, Pose, Ramp, palette, shapes};

/// The corner of a board along the bottom of a picture, and its first cell.
const BOARD: [&str; 3] = [".1f####", ".123f##", "...12##"];
const FIRST_CELL: Rect = Rect::new(-3, 21, 10, 10);

/// A mine that looms over a corner of a board.
pub fn label_art(frame: &mut Frame) {
    sky(frame);
    let glow = Point::new(45, 17);
    for (radius, color) in [(19, palette::TEAL), (15, palette::SKY), (12, palette::ICE)] {
        shapes::disc(frame, glow, radius, color);
    }
    lesson::cells(frame, &Classic, FIRST_CELL, &BOARD);
    frame.blend(Rect::new(37, 27, 19, 4), palette::INK, 70);
    PICTURES.get("mine").draw(frame, glow - (11, 11));
    PICTURES.get("cool").draw(frame, (6, 3));
}

pub fn mode_art(frame: &mut Frame, mode: &str) {
    let context = Context::default();
    let mascot = |frame: &mut Frame, x, seat, pose| {
        ui::mascot(frame, Point::new(x, 35), context.player(seat), pose, Ticks(30));
    };
    if mode == "path" {
        return frame.shifted((-18, -36), |frame| {
            map::meadow(frame);
            map::step(frame, 0, 3, false);
            frame.shifted((-18, -8), |frame| map::step(frame, 1, 0, true));
        });
    }
    low_board(frame);
    match mode {
        "together" => {
            mascot(frame, 19, Seat::ONE, Pose::Cheering);
            mascot(frame, 45, Seat::TWO, Pose::Cheering);
        }
        "hunt" => {
            mascot(frame, 11, Seat::ONE, Pose::Cheering);
            mascot(frame, 53, Seat::TWO, Pose::Glum);
            PICTURES.get("mine").draw(frame, (20, 4));
        }
        _ => mascot(frame, 32, Seat::ONE, Pose::Waiting),
    }
}

pub fn daily_art(frame: &mut Frame, daily: &str) {
    low_board(frame);
    if daily == "on" {
        daily::calendar(frame, (21, 4), None);
    } else {
        PICTURES.get("mine").draw(frame, (21, 4));
    }
}

pub fn lives_art(frame: &mut Frame, lives: &str) {
    low_board(frame);
    let heart = PATH.get("heart").enlarged(2);
    let places: &[i32] = if lives == "on" { &[0, 42, 21] } else { &[21] };
    for &x in places {
        heart.draw_tinted(frame, (x, 6), Ramp::of(Hue::Red));
    }
}

fn sky(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[palette::PINE, classic::TEAL, classic::TEAL]);
}

fn low_board(frame: &mut Frame) {
    sky(frame);
    lesson::cells(frame, &Classic, FIRST_CELL.moved((0, 9)), &BOARD[..2]);
}
