//! The map screen: an island, the road across it, and the missions along the road.

use super::cards;
use super::scene::{Scene, goal_picture, star};
use crate::cartridge::{Color, Context, Frame, Player, Point, Progress, Rect, Seat, Ticks};
use crate::games::tanks::campaign::atlas::STOPS;
use crate::games::tanks::campaign::chapters::{CHAPTERS, furthest};
use crate::games::tanks::layout::{CREW, TILE, TOP_BAR};
use crate::games::tanks::view::board::{self, ASH, GRASS};
use crate::games::tanks::view::sprites::{CAMPAIGN, FIELD, PORTRAITS, centered};
use crate::language::tr;
use crate::ui::palette::{BARK, BLUE, CLOUD, CREAM, GOLD, INK, SKY, TAN, UMBER, WHITE, WOOD};
use crate::ui::{self, Align, Ramp, Text, scatter, shapes, wave};

/// `~` is sea and `b` a boat on it; `.` is grass, with `T`, `^` and `#` on it; `,` is ash, with
/// `f` for fire and `K` for the fort.
const LAND: &str = include_str!("../../../../../assets/tanks/campaign.map");
/// In the rows above this one, mountains stand on ash from this column on.
const WASTELAND: Point = Point::new(8, 3);
const CAPTION: Rect = Rect::new(CREW.w, CREW.y, Frame::WIDTH - CREW.w, CREW.h);

pub fn draw(frame: &mut Frame, context: &Context, scene: &Scene) {
    let state = scene.state;
    let crew: Vec<&Player> = Seat::first(state.crew.size()).map(|it| context.player(it)).collect();
    let stars = CHAPTERS.each_ref().map(|chapter| {
        crew.iter().map(|player| player.progress.stars(chapter.id)).max().unwrap_or(0)
    });
    let open = furthest(&crew).max(state.cursor.stop());
    land(frame, context, state.age);
    for (index, &stars) in stars.iter().enumerate() {
        stop(frame, index, stars, index <= open);
    }
    let tank = PORTRAITS.get("tank");
    let tank = if state.cursor.faces_left() { tank.mirrored() } else { tank.clone() };
    let rattle = if context.calm() { 0 } else { state.age.phase(12, 2) as i32 };
    let center =
        state.cursor.pixel() - (if state.cursor.faces_left() { 3 } else { -3 }, 15 + rattle);
    for (player, behind) in crew.iter().zip([(0, 0), (-9, -5)]).rev() {
        centered(frame, &tank, center + behind, Ramp::of(player.hue));
    }
    top_bar(frame, stars.iter().sum());
    cards::crew(frame, context, state);
    caption(frame, scene, stars[state.cursor.stop()]);
}

fn tiles() -> impl Iterator<Item = (Point, Rect, char)> {
    let row = |(y, row): (i32, &'static str)| {
        (0..).zip(row.chars()).map(move |(x, sign)| {
            (Point::new(x, y), Rect::new(x * TILE, TOP_BAR.h + y * TILE, TILE, TILE), sign)
        })
    };
    (0..).zip(LAND.lines()).flat_map(row)
}

/// The island with its road.
pub fn land(frame: &mut Frame, context: &Context, age: Ticks) {
    board::sea(frame, Frame::STAGE);
    let surf = age.phase(40, 2) as i32;
    let shore: [(i32, i32, Color); 5] =
        [(7 + surf, 2, BLUE), (4, 2, SKY), (3, 2, UMBER), (2, 2, BARK), (2, -1, TAN)];
    let dry = || tiles().filter(|(.., sign)| !"~b".contains(*sign));
    for (margin, drop, color) in shore {
        for (_, rect, _) in dry() {
            shapes::rounded(frame, rect.inset(-margin).moved((0, drop)), margin + 1, color);
        }
    }
    for (at, rect, sign) in dry() {
        let is_ash = ",fK".contains(sign) || (at.x >= WASTELAND.x && at.y < WASTELAND.y);
        let shades = if is_ash { ASH } else { GRASS };
        shapes::rounded(
            frame,
            rect.inset(-1).moved((0, -1)),
            2,
            shades[(at.x + at.y) as usize % 2],
        );
    }
    for (at, rect, _) in dry().filter(|&(.., sign)| sign == '.') {
        let tuft = scatter((at.y * 32 + at.x) as u32, 4);
        FIELD
            .get(&format!("grass{tuft}"))
            .draw(frame, rect.corner() + (2 + tuft * 2, 9 - tuft * 2));
    }
    road(frame);
    for (at, rect, sign) in tiles() {
        let flame = (age.phase(if context.calm() { 24 } else { 8 }, 3) as i32 + at.x) % 3;
        match sign {
            '^' => FIELD.get("mountain").draw(frame, rect.corner()),
            '#' => FIELD.get("building").draw(frame, rect.corner()),
            'f' => FIELD.get(&format!("flame{flame}")).draw(frame, rect.corner() + (3, 2)),
            'T' => CAMPAIGN.get("tree").draw(frame, rect.corner()),
            'K' => CAMPAIGN.get("fort").draw(frame, rect.corner() + (6, 4)),
            'b' => CAMPAIGN.get("boat").draw(frame, rect.corner() + (0, wave(age, 120, 1))),
            _ => {}
        }
    }
}

fn road(frame: &mut Frame) {
    let way = || STOPS.windows(2).flat_map(|pair| shapes::points_between(pair[0], pair[1]));
    for (radius, color) in [(4, WOOD), (3, TAN)] {
        for at in way() {
            shapes::disc(frame, at, radius, color);
        }
    }
    for at in way().step_by(6) {
        frame.fill(Rect::around(at, 2, 1), CREAM);
    }
}

fn stop(frame: &mut Frame, index: usize, stars: u8, is_open: bool) {
    let center = STOPS[index];
    let ramp = match stars {
        _ if !is_open => Ramp::GREY,
        0 => Ramp::PALE,
        _ => Ramp::GOLD,
    };
    shapes::disc(frame, center + (0, 1), 9, INK);
    shapes::disc(frame, center, 9, INK);
    shapes::disc(frame, center + (0, 1), 8, ramp.dark);
    shapes::disc(frame, center, 8, ramp.light);
    shapes::disc(frame, center, 7, ramp.mid);
    if !is_open {
        return centered(frame, CAMPAIGN.get("padlock"), center, ramp);
    }
    Text::new(INK).centered().draw(frame, center + (1, -3), &(index + 1).to_string());
    for place in 0..Progress::MOST_STARS {
        let offset = (8 * i32::from(place) - 8, 11 + 2 * i32::from(place == 1));
        star(frame, "star", center + offset, place < stars);
    }
}

fn top_bar(frame: &mut Frame, stars: u8) {
    ui::plate(frame, TOP_BAR, Ramp::DARK);
    Text::title(Ramp::GOLD).draw(frame, (6, 3), &tr!("tanks-mode-campaign"));
    let count = format!("{stars} / {}", CHAPTERS.len() * usize::from(Progress::MOST_STARS));
    let width = Text::new(WHITE).shadowed().aligned(Align::Right).draw(frame, (313, 6), &count);
    star(frame, "star", Point::new(305 - width, 9), true);
}

fn caption(frame: &mut Frame, scene: &Scene, stars: u8) {
    ui::plate(frame, CAPTION, Ramp::DARK);
    let picture = scene.chapter.map_or(goal_picture(scene.mission.goal), |it| it.picture);
    cards::portrait(frame, picture, CAPTION.corner() + (4, 4));
    let left = CAPTION.x + 47;
    let title = scene.title().words();
    Text::new(GOLD).shadowed().fitted(150, &title).draw(frame, (left, CAPTION.y + 7), &title);
    let words = Rect::new(left, CAPTION.y + 20, CAPTION.right() - left - 4, 22);
    Text::new(CLOUD).paragraph(frame, words, &scene.goal().words());
    for place in 0..Progress::MOST_STARS {
        star(frame, "star", Point::new(288 + 10 * i32::from(place), CAPTION.y + 10), place < stars);
    }
}
