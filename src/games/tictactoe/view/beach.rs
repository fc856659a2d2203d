//! The beach on which the game is played, its two mascots, and the picture on the cartridge.

use super::super::rules::Side;
use super::board::small_board;
use crate::cartridge::{Frame, Label, Point, Rect, Ticks};
use crate::ui::palette::{BLUE, CREAM, ICE, SKY, TAN, TEAL, WHITE};
use crate::ui::{Sheet, scatter, shapes, wave};

static BEACH: Sheet = Sheet::new(include_str!("../../../../assets/tictactoe/beach.sprites"));

/// The rows at which the sea begins and ends.
const HORIZON: i32 = 34;
const SHORE: i32 = 66;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    OnTurn,
    Glad,
    Sad,
}

pub fn backdrop(frame: &mut Frame, age: Ticks) {
    let drift = |slowness: u32, start: u32| ((age.0 / slowness + start) % 380) as i32 - 44;
    shapes::gradient(frame, Rect { h: HORIZON, ..Frame::STAGE }, &[SKY, SKY.mix(ICE, 128), ICE]);
    for (slowness, start, y) in [(20, 50, 4), (31, 190, 14), (25, 300, 1)] {
        BEACH.get("cloud").draw(frame, (drift(slowness, start), y));
    }
    BEACH.get("island").draw(frame, (268, HORIZON - 26));
    let sea = Rect::new(0, HORIZON, Frame::WIDTH, SHORE - HORIZON);
    shapes::gradient(frame, sea, &[BLUE, BLUE.mix(TEAL, 128), TEAL, TEAL.mix(ICE, 100)]);
    for glint in 0..36 {
        let length = wave(Ticks(age.0 % 120 + glint * 37), 120, 5);
        let at = (scatter(glint, sea.w), sea.y + 2 + scatter(glint + 50, sea.h - 8));
        frame.fill(Rect::around(at, length, 1), ICE);
    }
    BEACH.get("boat").draw(frame, (drift(45, 70), HORIZON - 6 + wave(age, 110, 1)));
    sand(frame, age);
}

fn sand(frame: &mut Frame, age: Ticks) {
    let sand = Rect::new(0, SHORE, Frame::WIDTH, Frame::STAGE.h - SHORE);
    frame.fill(sand, CREAM.mix(TAN, 70));
    for grain in 0..260 {
        let at = (scatter(grain, sand.w), sand.y + scatter(grain + 999, sand.h));
        frame
            .fill(Rect::around(at, 1 + grain as i32 % 2, 1), [TAN, TAN, WHITE][grain as usize % 3]);
    }
    for x in (0..sand.w).step_by(2) {
        let bay = wave(Ticks(x as u32), 90, 2);
        let tide = 5 + bay + wave(Ticks(age.0 % 300 + x as u32 / 4), 300, 3);
        frame.fill(Rect::new(x, SHORE, 2, 13 + bay), TAN);
        frame.fill(Rect::new(x, SHORE, 2, tide), TEAL.mix(ICE, 100));
        frame.fill(Rect::new(x, SHORE + tide, 2, 2), WHITE);
    }
    BEACH.get("starfish").draw(frame, (14, 205));
    BEACH.get("shell").draw(frame, (296, 210));
}

/// The mascot of `side`, standing on `feet`.
pub fn mascot(frame: &mut Frame, side: Side, mood: Mood, feet: Point, age: Ticks) {
    let (names, hop) = match mood {
        Mood::Waiting => (["frog_calm", "crab_calm"], 0),
        Mood::OnTurn => (["frog_calm", "crab_calm"], wave(age, 50, 3).max(0)),
        Mood::Glad => (["frog_glad", "crab_glad"], wave(age, 50, 9).abs()),
        Mood::Sad => (["frog_sad", "crab_sad"], 0),
    };
    let sprite = BEACH.get(names[side.index()]);
    let Rect { w, h, .. } = sprite.bounds();
    shapes::rounded(frame, Rect::around(feet - (0, 1), w - hop, 6), 2, TAN);
    sprite.draw(frame, feet - (w / 2, h + hop));
}

/// The ground of a picture on the cartridge or the setup screen.
pub fn small_beach(frame: &mut Frame) {
    shapes::gradient(frame, Rect { h: 12, ..Label::ART }, &[SKY, ICE]);
    shapes::gradient(frame, Rect { y: 12, h: 10, ..Label::ART }, &[BLUE, TEAL]);
    frame.fill(Rect { y: 22, h: 26, ..Label::ART }, TAN);
    frame.fill(Rect { y: 22, h: 1, ..Label::ART }, WHITE);
}

pub fn label_art(frame: &mut Frame) {
    small_beach(frame);
    small_board(frame, Point::new(17, 1), "BA.AAB.AB");
    BEACH.get("frog_glad").draw(frame, (-10, 21));
}
