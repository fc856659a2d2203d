//! The pictures of the modes, for the setup screen.

use super::board::{self, GRASS};
use super::camp::label_art;
use super::sprites::{CAMPAIGN, FIELD, Figure};
use crate::cartridge::{Direction, Frame, Hue, Label, Point, Rect};
use crate::games::tanks::layout::TILE;
use crate::ui::palette::{BARK, CREAM, INK, SKY, TAN, WHITE};
use crate::ui::{Ramp, shapes};

pub fn mode_art(frame: &mut Frame, mode: &str) {
    frame.clipped(Label::ART, |frame| match mode {
        "skirmish" => skirmish(frame),
        "campaign" => campaign(frame),
        _ => label_art(frame),
    });
}

fn tank(frame: &mut Frame, center: (i32, i32), hue: Hue, way: Direction) {
    let figure = Figure { number: None, ramp: Ramp::of(hue), hull: way, gun: way, rolling: false };
    figure.draw(frame, center.into());
}

fn skirmish(frame: &mut Frame) {
    for (x, y) in (0..3).flat_map(|y| (0..4).map(move |x| (x, y))) {
        frame.fill(Rect::new(x * TILE, y * TILE, TILE, TILE), GRASS[(x + y) as usize % 2]);
    }
    FIELD.get("parachute").draw(frame, (24, 1));
    FIELD.get("boost").draw(frame, (24, 14));
    FIELD.get("repair").draw(frame, (46, 6));
    FIELD.get("mountain").draw(frame, (2, 4));
    tank(frame, (10, 38), Hue::Blue, Direction::Right);
    tank(frame, (53, 38), Hue::Red, Direction::Left);
    for x in [23, 29, 35, 41] {
        shapes::rounded(frame, Rect::around((x, 38), 4, 4), 1, INK);
        frame.fill(Rect::around((x, 38), 2, 2), WHITE);
    }
}

fn campaign(frame: &mut Frame) {
    board::sea(frame, Label::ART);
    let island = Rect::new(3, 12, 58, 30);
    shapes::rounded(frame, Rect { h: 33, ..island }.inset(-2), 7, SKY);
    shapes::rounded(frame, island.moved((0, 3)), 6, BARK);
    shapes::rounded(frame, island, 6, GRASS[0]);
    let stops = [(13, 33), (34, 35), (50, 24)].map(Point::from);
    for at in stops.windows(2).flat_map(|pair| shapes::points_between(pair[0], pair[1])) {
        shapes::disc(frame, at, 2, TAN);
    }
    shapes::disc(frame, stops[1], 4, INK);
    shapes::disc(frame, stops[1], 3, CREAM);
    FIELD.get("mountain").draw(frame, (24, 13));
    FIELD.get("flag").draw(frame, (47, 11));
    tank(frame, (13, 31), Hue::Blue, Direction::Right);
    for star in 0..3 {
        CAMPAIGN.get("star").draw_tinted(frame, (17 + 10 * star, 2), Ramp::GOLD);
    }
}
