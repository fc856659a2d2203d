//! The map of the path: stepping stones through a meadow, with the stars won on each.

use super::classic::Classic;
use super::lesson;
use super::sprites::{CELLS, PATH};
use crate::cartridge::{Context, Frame, Hue, Point, Progress, Rect, Seat, Ticks};
use crate::games::minesweeper::path::{Path, stone};
use crate::games::minesweeper::rules::Lesson;
use crate::language::tr;
use crate::ui::palette::{CLOUD, CREAM, FOREST, GOLD, GREEN, INK, LIME, TAN, WHITE, WOOD};
use crate::ui::{self, Align, Pose, Ramp, Text, ease_out, scatter, shapes};

const TOP_BAR: Rect = Rect::new(0, 0, Frame::WIDTH, 13);
const CARD: Rect = Rect::new(4, 163, 312, 62);
/// The width of the part of the card that holds the diagram.
const DIAGRAM_WIDTH: i32 = 110;
/// How long a hop from one stone to the next takes.
const HOP: Ticks = Ticks(12);
const SCENERY: [(&str, Point); 11] = [
    ("tree", Point::new(-10, 8)),
    ("bush", Point::new(48, 20)),
    ("tree", Point::new(92, 4)),
    ("pond", Point::new(176, 19)),
    ("tree", Point::new(240, 6)),
    ("tree", Point::new(298, 14)),
    ("bush", Point::new(-4, 92)),
    ("pond", Point::new(88, 96)),
    ("bush", Point::new(194, 98)),
    ("bush", Point::new(142, 148)),
    ("tree", Point::new(300, 128)),
];

pub fn draw(frame: &mut Frame, path: &Path, context: &Context) {
    let player = context.player(Seat::ONE);
    frame.clipped(Frame::STAGE, |frame| {
        meadow(frame);
        for (index, lesson) in Lesson::all().iter().enumerate() {
            step(frame, index, player.progress.stars(lesson.id), index == path.place());
        }
        let (from, to) = (stone(path.from).center(), stone(path.place()).center());
        let along = |from, to| ease_out(from, to, path.since_step, HOP);
        let lift =
            (path.since_step.0.min(HOP.0) * HOP.0.saturating_sub(path.since_step.0) / 5) as i32;
        let feet = Point::new(along(from.x, to.x), along(from.y, to.y) - lift - 6);
        let is_proud = player.progress.stars(path.lesson().id) == Progress::MOST_STARS;
        let pose = if is_proud { Pose::Cheering } else { Pose::Waiting };
        ui::mascot(frame, feet, player, pose, path.age);
        top_bar(frame, &player.progress);
        card(frame, path.lesson());
    });
}

/// The grass and the trail, without the stones.
pub fn meadow(frame: &mut Frame) {
    shapes::gradient(frame, Frame::STAGE, &[GREEN.mix(LIME, 110), GREEN, GREEN.mix(FOREST, 120)]);
    for tuft in 0..110 {
        let at = (scatter(tuft, Frame::WIDTH), scatter(tuft + 200, CARD.y));
        PATH.get(if tuft % 4 == 0 { "daisy" } else { "tuft" }).draw(frame, at);
    }
    for (radius, color) in [(7, FOREST), (6, WOOD), (5, TAN)] {
        for index in 1..Lesson::all().len() {
            let way = shapes::points_between(stone(index - 1).center(), stone(index).center());
            for point in way.step_by(3) {
                shapes::disc(frame, point, radius, color);
            }
        }
    }
    for index in 1..Lesson::all().len() {
        let way = shapes::points_between(stone(index - 1).center(), stone(index).center());
        for (pebble, point) in (index as u32 * 20..).zip(way.step_by(5)) {
            let at = point + (scatter(pebble, 7) - 3, scatter(pebble + 9, 7) - 3);
            frame.fill(Rect::new(at.x, at.y, 2, 1), if pebble % 2 == 0 { CREAM } else { WOOD });
        }
    }
    for (name, at) in SCENERY {
        PATH.get(name).draw(frame, at);
    }
}

/// The stone at `index`, with its `stars` below it and a flag once it has any.
pub fn step(frame: &mut Frame, index: usize, stars: u8, is_chosen: bool) {
    let rect = stone(index);
    frame.blend(rect.moved((2, 2)), INK, 80);
    ui::plate(frame, rect, if is_chosen { Ramp::GOLD } else { Ramp::PALE });
    Text::new(INK).draw_in(frame, rect, &(index + 1).to_string());
    if stars > 0 {
        let red = Ramp::of(Hue::Red);
        CELLS.get("lflag").draw_tinted(frame, (rect.right() - 6, rect.y - 9), red);
    }
    for star in 0..Progress::MOST_STARS {
        let ramp = if star < stars { Ramp::GOLD } else { Ramp::GREY };
        PATH.get("star").draw_tinted(
            frame,
            (rect.x + 8 * i32::from(star), rect.bottom() + 1),
            ramp,
        );
    }
}

fn top_bar(frame: &mut Frame, progress: &Progress) {
    let won: usize = Lesson::all().iter().map(|it| usize::from(progress.stars(it.id))).sum();
    let all = Lesson::all().len() * usize::from(Progress::MOST_STARS);
    frame.blend(TOP_BAR, INK, 200);
    Text::new(WHITE).draw(frame, (4, 3), &tr!("minesweeper-path"));
    Text::new(GOLD).aligned(Align::Right).draw(
        frame,
        (TOP_BAR.w - 4, 3),
        &format!("★ {won}/{all}"),
    );
}

fn card(frame: &mut Frame, lesson: &Lesson) {
    let (title, words) = lesson::words(lesson);
    ui::panel(frame, CARD);
    lesson::diagram(frame, &Classic, Rect { w: DIAGRAM_WIDTH, ..CARD }.center(), &lesson.diagram);
    let room = Rect::new(CARD.x + DIAGRAM_WIDTH, CARD.y + 20, CARD.w - DIAGRAM_WIDTH - 6, 37);
    Text::new(GOLD).draw(frame, room.corner() - (0, 13), &title.words());
    let words = words.words();
    Text::new(CLOUD).fitted_into(room, &words).paragraph(frame, room, &words);
}
